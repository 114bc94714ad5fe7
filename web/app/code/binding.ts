// Ties an editor to the open design: its text, its problems, its drafts, and its faces on the stage.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { EditorState } from "@codemirror/state";
import type { Pick } from "../../kernel/operations/probing.ts";
import { type Callable, callablesIn } from "./callables.ts";
import type { Scene } from "../../kernel/report.ts";
import type { App } from "../state/app.ts";
import { shelf } from "../state/storage.ts";
import { lineMap } from "./differences.ts";
import { Editor } from "./editor.ts";
import { type Help, helpOnCall, helpOnWord } from "./help.ts";
import { Names } from "./names.ts";
import { lineOf, marksAt, placesIn } from "./places.ts";
import type { Problem } from "./problems.ts";
import { codeSettler, draftKeyOf, hasUnappliedCode, side } from "./state.ts";
import { type Draft, Typing } from "./typing.ts";
import { isProgram } from "./writing.ts";

const device = shelf("localStorage");

export class Binding {
  readonly typing: Typing;
  readonly editor: Editor;
  readonly #app: App;
  readonly #callables = signal<Callable[]>([]);
  /** The editor as the user last left it. A pick on the stage moves the cursor without them. */
  readonly #cursor = signal<EditorState>();
  readonly #stops: (() => void)[];
  #draftKey?: string;

  readonly isProgram = computed(() => isProgram(this.typing.text.value, this.#app.workbench.design.value));
  readonly #names = computed(() =>
    this.isProgram.value ? undefined : new Names(this.#callables.value, this.#app.workbench.built.value),
  );
  readonly help = computed((): Help | undefined => {
    const [state, names] = [this.#cursor.value, this.#names.value];
    const at = state?.selection.main.head ?? 0;
    return state && names && (helpOnCall(state, at, names) ?? helpOnWord(state, at, names));
  });
  /** At the lines of the text as it now stands. */
  readonly problems = computed((): Problem[] => {
    const { text, list = [] } = this.typing.problems.value ?? {};
    if (text === undefined || list.length === 0) return [];
    const moved = lineMap(text, this.typing.text.value);
    return list.map((problem) => {
      const [first, last] = problem.span?.map(moved) ?? [];
      return { ...problem, span: first === undefined ? undefined : [first, last ?? first] };
    });
  });

  constructor(app: App, root: ShadowRoot) {
    const { workbench, library, conversation } = app;
    const id = library.openId.peek();
    const stored = id === undefined ? null : device.getItem(draftKeyOf(id));
    const typing = new Typing(workbench, conversation.running, stored ? (JSON.parse(stored) as Draft) : undefined);
    this.#app = app;
    this.typing = typing;
    this.editor = new Editor(root, {
      names: () => this.#names.value,
      onType: (text) => typing.type(text),
      onCursor: (state) => (this.#cursor.value = state),
      onLeave: () => void typing.settle(),
      onApply: () => void typing.retry(),
    });
    codeSettler.settle = () => typing.settle();
    // Without them there is no completion, and the missing kernel is reported where the text should be.
    workbench.kernel.registry().then(
      (registry) => (this.#callables.value = callablesIn(registry)),
      () => undefined,
    );
    const session = workbench.session.peek();
    const effects = [
      () => this.editor.setText(typing.text.value),
      () => this.editor.setProblems(typing.problems.value ? this.problems.peek() : []),
      () => this.#keepDraft(),
      () => this.#showFaces(),
      () => this.#showLine(),
    ];
    // The next design is adopted before this binding is taken down.
    this.#stops = effects.map((update) => effect(() => (workbench.session.value === session ? update() : undefined)));
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.editor.dispose();
    this.typing.dispose();
    codeSettler.settle = undefined;
    hasUnappliedCode.value = false;
  }

  /** Typing that does not build is in no design, so it is stored beside the one that it was made to. */
  #keepDraft(): void {
    const { library, workbench } = this.#app;
    const [draft, id] = [this.typing.draft.value, library.openId.value];
    hasUnappliedCode.value = draft !== undefined;
    if (library.session !== workbench.session.peek()) return;
    if (this.#draftKey !== undefined) device.removeItem(this.#draftKey);
    this.#draftKey = id && draftKeyOf(id);
    if (draft && this.#draftKey) device.setItem(this.#draftKey, JSON.stringify(draft));
    else if (draft && this.typing.isRefused.value)
      untracked(() => library.state.value === "untouched" && void library.keep());
  }

  #showFaces(): (() => void) | undefined {
    const { view, timeline } = this.#app.workbench;
    const [state, shown, built] = [this.#cursor.value, this.typing.shown.value, this.typing.built.value];
    if (side.value !== "code" || timeline.position.value !== undefined || !state || !shown || !built?.scene) return;
    const line = lineMap(state.doc.toString(), shown.text)(state.doc.lineAt(state.selection.main.head).number);
    const marks = line === undefined ? [] : marksAt(line, shown, built.report, built.scene);
    view.written.value = marks.length > 0 ? marks : undefined;
    return () => (view.written.value = undefined);
  }

  readonly #lastPick = computed(() => this.#app.workbench.picks.value.at(-1));
  readonly #isReady = computed(() => side.value === "code" && this.typing.shown.value !== undefined);

  #showLine(): void {
    const pick = this.#lastPick.value;
    if (!pick || !this.#isReady.value) return;
    untracked(() => {
      const { built, shown: stage, selection } = this.#app.workbench;
      const [shown, report] = [this.typing.shown.value, built.value?.report];
      const index = selection.measured.value?.picks.at(-1)?.index;
      const faces = facesOf(stage.value.scene, pick, index);
      const line = shown && report && lineOf(faces, placesIn(shown, report));
      const now = line && lineMap(shown.text, this.typing.text.value)(line);
      if (!now) return;
      this.#cursor.value = undefined;
      this.editor.goTo(now);
    });
  }
}

/** The name of a picked face, or those of an edge's two faces. */
function facesOf(scene: Scene | undefined, { kind, body, selector }: Pick, index?: number): string[] {
  const placed = scene?.bodies.find(({ name }) => name === body);
  const sides = kind === "edge" && placed && index !== undefined && scene?.parts[placed.part]?.edgeFaces;
  return sides
    ? [...sides.subarray(2 * index, 2 * index + 2)].flatMap((face) => placed.faceNames[face] ?? [])
    : [selector];
}
