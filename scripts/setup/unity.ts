// OCCT's files spend most of their compile time on headers, so they are compiled in groups.
import { readFileSync } from "node:fs";
import path from "node:path";

const FILES_PER_GROUP = 48;
const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const DIRECTIVES = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const NOT_NAMES = /^(IMPLEMENT_|DEFINE_|Handle$|const$|operator$|std$)/;

/** What a file declares outside any class or function. Two files that share such a name cannot share a group. */
export function fileScopeNames(text: string): Set<string> {
  const names = new Set(text.match(/\w+\.[gp]xx/g));
  const tokens =
    text
      .replace(COMMENTS_AND_STRINGS, " ")
      .replace(DIRECTIVES, "")
      .match(/\w+|::|\S/g) ?? [];
  let depth = 0;
  let inMember = false;
  tokens.forEach((token, at) => {
    const [before = "", after = ""] = [tokens[at - 1], tokens[at + 1]];
    if (token === "{" && depth === 0 && [before, tokens[at - 2]].includes("namespace")) return;
    if ("({".includes(token)) depth += 1;
    else if (")}".includes(token)) depth = Math.max(0, depth - 1);
    if (depth > 0) return;
    if ("};".includes(token)) inMember = false;
    else if (before === "::" && after === "(") inMember = true;
    else if (!inMember && before !== "::" && /^[A-Za-z_]/.test(token) && "(=[;{:,".includes(after)) {
      if (!NOT_NAMES.test(token)) names.add(token);
    }
  });
  return names;
}

/** A file's text with that of the generic code it includes, which declares names too. */
function withGenerics(file: string, includes: string): string {
  const text = readFileSync(file, "latin1");
  const generics = (text.match(/(?<=^[ \t]*#[ \t]*include[ \t]*[<"])\w+\.gxx/gm) ?? []).map((name) =>
    path.join(includes, name),
  );
  return [text, ...generics.map((generic) => readFileSync(generic, "latin1"))].join("\n");
}

interface Group {
  files: number;
  names: Set<string>;
  text: string;
}

/** The text of each group's source file. A file's macros end with it, so they cannot change the next one. */
export function unityGroups(files: string[], includes: string): string[] {
  const groups: Group[] = [];
  for (const file of files) {
    const text = withGenerics(file, includes);
    const names = fileScopeNames(text);
    let group = groups.find((other) => other.files < FILES_PER_GROUP && other.names.isDisjointFrom(names));
    if (!group) groups.push((group = { files: 0, names: new Set(), text: "" }));
    const macros = [...new Set(text.match(/(?<=^[ \t]*#[ \t]*define[ \t]+)\w+/gm))];
    group.files += 1;
    group.names = group.names.union(names);
    group.text += [
      ...macros.map((macro) => `#pragma push_macro("${macro}")`),
      `#include "${path.resolve(file)}"`,
      ...macros.map((macro) => `#pragma pop_macro("${macro}")`),
      "",
    ].join("\n");
  }
  return groups.map((group) => group.text);
}
