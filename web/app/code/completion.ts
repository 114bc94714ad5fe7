// What may come next in a script.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { callSitesAt, type CallSite, nodeBefore } from "./call-site.ts";
import { CHECK, choicesOf } from "./callables.ts";
import { describeArgument, signatureOf } from "./help.ts";
import type { Names } from "./names.ts";

const WORD = /^\w*$/;

/** Also those that have only just been typed, which no build knows yet. */
function assignedIn(text: string): string[] {
  return [...new Set(text.match(/(?<=^|^def +|\bas +)\w+(?= *(=[^=]|\(.*\):|:))/gm))];
}

function members(owner: string, names: Names): Completion[] {
  if (`${owner}.` !== CHECK) return names.rolesOf(owner).map((label) => ({ label, type: "face", detail: "face" }));
  return names.callables
    .filter(({ name }) => name.startsWith(CHECK))
    .map(({ name, summary }) => ({ label: name.slice(CHECK.length), type: "call", info: summary }));
}

function keywords(site: CallSite, names: Names): Completion[] {
  const { positional = [], arguments: all = [] } = names.callable(site.name) ?? {};
  const taken = new Set([...site.keywords, ...positional.slice(0, site.positionals)]);
  return all
    .filter(({ name }) => !taken.has(name))
    .map((argument) => ({
      label: `${argument.name}=`,
      type: "argument",
      info: describeArgument(argument),
      boost: argument.required ? 3 : 2,
    }));
}

function words(text: string, names: Names, site: CallSite | undefined): Completion[] {
  const own = assignedIn(text).map((label): Completion => {
    const parameter = names.parameters.find(({ name }) => name === label);
    const detail = parameter ? `= ${parameter.value}` : names.steps.find(({ id }) => id === label)?.skill;
    return { label, type: "name", detail, info: parameter?.label, boost: 1 };
  });
  // A path's moves are spread over its arguments, so its one type serves for them all.
  const wanted = site && (names.argumentAt(site)?.type ?? names.callable(site.name)?.positional.join() ?? "");
  const kinds = wanted?.replace(/\bprofile\b/, "shape").split(/\W+/) ?? ["step"];
  const calls = names.callables
    .filter(({ kind }) => kind === "function" || kinds.includes(kind))
    .map((callable) => ({
      label: callable.name,
      type: "call",
      detail: signatureOf(callable).slice(callable.name.length),
      info: callable.summary || undefined,
      boost: callable.kind === "function" ? -1 : 0,
    }));
  return [...own, ...calls, ...(site ? [] : [{ label: "check", type: "call", info: "A check on the solid" }])];
}

export function complete(context: CompletionContext, names: Names): CompletionResult | null {
  const { state, pos, explicit } = context;
  const node = nodeBefore(state, pos);
  if (node.name === "Comment" || node.name === "Number") return null;
  const [site] = callSitesAt(state, pos);
  const argument = site && names.argumentAt(site);
  const choices = argument ? choicesOf(argument) : [];
  if (node.name === "String") {
    const options = choices.map((label) => ({ label, type: "choice" }));
    return pos < node.to ? { from: node.from + 1, to: node.to - 1, options } : null;
  }

  const text = state.doc.toString();
  const member = context.matchBefore(/[A-Za-z_]\w*(\[[^\]]*\])?\.\w*/);
  if (member) {
    const from = member.from + member.text.lastIndexOf(".") + 1;
    return { from, options: members(/^\w+/.exec(member.text)?.[0] ?? "", names), validFor: WORD };
  }
  const from = context.matchBefore(/\w*/)?.from ?? pos;
  const before = state.sliceDoc(Math.max(from - 200, 0), from).trimEnd();
  const quoted = before.endsWith("=")
    ? choices.map((choice) => ({ label: JSON.stringify(choice), type: "choice", boost: 4 }))
    : [];
  if (from === pos && !explicit) return quoted.length > 0 ? { from, options: quoted } : null;
  const startsArgument = site?.isDirect && /[(,]$/.test(before);
  const others = words(text, names, site);
  return { from, options: [...quoted, ...(startsArgument ? keywords(site, names) : []), ...others], validFor: WORD };
}
