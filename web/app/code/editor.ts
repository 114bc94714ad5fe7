// CodeMirror, set up for a script or a program.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { html } from "../../viewer/dom.ts";
import { complete } from "./completion.ts";
import { replacementsBetween } from "./differences.ts";
import { helpOnWord } from "./help.ts";
import type { Names } from "./names.ts";
import type { Problem } from "./problems.ts";

const EXAMPLE = `# Type a script, or paste a CadQuery program
width = 60
plate = box(width, 40, 6)
hole(plate.top, 10)`;

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "comment" },
  { tag: [tags.keyword, tags.bool, tags.null, tags.meta], class: "keyword" },
  { tag: tags.number, class: "number" },
  { tag: tags.string, class: "string" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "call" },
]);

export interface EditorListeners {
  /** Nothing for a CadQuery program, whose names are not ours. */
  names(): Names | undefined;
  onType(text: string): void;
  /** The user has moved the cursor, or typed. */
  onCursor(state: EditorState): void;
  onLeave(): void;
  onApply(): void;
}

function diagnosticOf({ severity, message, span, column }: Problem, doc: Text): Diagnostic[] {
  if (!span) return [];
  const [first, last] = span.map((line) => doc.line(Math.min(Math.max(line, 1), doc.lines)));
  if (!first || !last) return [];
  const indented = first.from + Math.max(first.text.search(/\S/), 0);
  // An error at the end of a line still needs something to underline.
  const from = column && column <= first.length ? first.from + column - 1 : indented;
  return [{ severity, message, from, to: last.to }];
}

export class Editor {
  readonly #view: EditorView;

  /** In a shadow root CodeMirror adopts its style sheet. In the document it would add an element, which the policy forbids. */
  constructor(root: ShadowRoot, listeners: EditorListeners) {
    const source = (context: CompletionContext) => {
      const names = listeners.names();
      return names ? complete(context, names) : localCompletionSource(context);
    };
    const hover = hoverTooltip(({ state }, pos) => {
      const names = listeners.names();
      const help = names && helpOnWord(state, pos, names);
      if (!help) return null;
      const lines = [html("code", {}, help.subject), ...help.lines.map((line) => html("p", {}, line))];
      return {
        pos: state.wordAt(pos)?.from ?? pos,
        end: state.wordAt(pos)?.to,
        above: true,
        create: () => ({ dom: html("div", { class: "help" }, ...lines) }),
      };
    });
    const apply = (): boolean => {
      listeners.onApply();
      return true;
    };
    this.#view = new EditorView({
      root,
      parent: root,
      extensions: [
        pythonLanguage,
        syntaxHighlighting(COLOURS),
        indentUnit.of("    "),
        EditorState.tabSize.of(4),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
        [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars()],
        [history(), indentOnInput(), bracketMatching(), closeBrackets(), placeholder(EXAMPLE)],
        autocompletion({ override: [source], icons: false }),
        hover,
        // Tab otherwise leaves the editor, as it leaves any field.
        keymap.of([
          { key: "Tab", run: acceptCompletion },
          { key: "Mod-Enter", run: apply },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          ...lintKeymap,
        ]),
        EditorView.domEventHandlers({ blur: () => listeners.onLeave() }),
        // The page opens a file that is dropped, and the editor would take its text as well.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files") }),
        EditorView.updateListener.of(({ state, transactions }) => {
          const own = transactions.filter((transaction) => !transaction.annotation(Transaction.remote));
          if (own.some(({ docChanged }) => docChanged)) listeners.onType(state.doc.toString());
          if (own.some(({ docChanged, selection }) => docChanged || selection)) listeners.onCursor(state);
        }),
      ],
    });
  }

  /** The cursor keeps its place, and the editor's own undo passes over this change. */
  setText(text: string): void {
    const changes = replacementsBetween(this.#view.state.doc.toString(), text);
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    if (changes.length > 0) this.#view.dispatch({ changes, annotations });
  }

  setProblems(problems: Problem[]): void {
    const { state } = this.#view;
    const diagnostics = problems.flatMap((problem) => diagnosticOf(problem, state.doc));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Puts the cursor on a line, in the middle of the pane. */
  goTo(line: number, column = 1): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    const anchor = Math.min(from + column - 1, to);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects, annotations: Transaction.remote.of(true) });
  }

  focus(): void {
    this.#view.focus();
  }

  dispose(): void {
    this.#view.destroy();
  }
}
