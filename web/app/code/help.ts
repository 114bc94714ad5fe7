// What a name in a script means, in the words of its declaration or of the solver.
import type { EditorState } from "@codemirror/state";
import type { Callable } from "./callables.ts";
import { callSitesAt } from "./call-site.ts";
import type { Names } from "./names.ts";

export interface Help {
  /** A signature, or a name. */
  subject: string;
  lines: string[];
}

export function signatureOf({ name, positional, arguments: all }: Callable): string {
  return `${name}(${[...positional, ...(all.some((each) => !positional.includes(each.name)) ? ["…"] : [])].join(", ")})`;
}

export function describeArgument({ name, type, summary, default: fallback }: Callable["arguments"][number]): string {
  return `${name}: ${type}${fallback === undefined ? "" : ` = ${JSON.stringify(fallback)}`}${summary && `. ${summary}`}`;
}

function helpOn(callable: Callable): Help {
  const keywords = callable.arguments.map(({ name }) => name).filter((name) => !callable.positional.includes(name));
  const lines = [
    callable.summary,
    keywords.length > 0 && `Also takes ${keywords.join(", ")}`,
    callable.faces && `Faces: ${callable.faces}`,
  ];
  return { subject: signatureOf(callable), lines: lines.filter((line): line is string => !!line) };
}

/** For the name at this position. */
export function helpOnWord(state: EditorState, position: number, names: Names): Help | undefined {
  const range = state.wordAt(position);
  if (!range) return undefined;
  const line = state.doc.lineAt(position);
  const [before, after] = [state.sliceDoc(line.from, range.from), state.sliceDoc(range.to, line.to)];
  const word = state.sliceDoc(range.from, range.to);
  if (/^ *\(/.test(after)) {
    const callable = names.callable((/\bcheck\.$/.exec(before)?.[0] ?? "") + word);
    return callable && helpOn(callable);
  }
  const [site] = callSitesAt(state, range.to);
  if (site?.argument === word && /^ *=/.test(after)) return helpOnCall(state, range.to, names);
  if (before.endsWith(".")) return undefined;
  const parameter = names.parameters.find(({ name }) => name === word);
  if (parameter) {
    const { value, label, min, max } = parameter;
    const range = min !== undefined && max !== undefined ? [`From ${min} to ${max}`] : [];
    const shown = typeof value === "number" ? Number(value.toPrecision(8)) : value;
    return { subject: `${word} = ${shown}`, lines: [...(label ? [label] : []), ...range] };
  }
  const step = names.steps.find(({ id }) => id === word);
  return step && { subject: word, lines: [step.summary] };
}

/** For the argument at this position. */
export function helpOnCall(state: EditorState, position: number, names: Names): Help | undefined {
  for (const site of callSitesAt(state, position)) {
    const [callable, argument] = [names.callable(site.name), names.argumentAt(site)];
    if (callable)
      return argument ? { subject: signatureOf(callable), lines: [describeArgument(argument)] } : helpOn(callable);
  }
  return undefined;
}
