// Which code may use which. Each rule gives a sentence for each place that breaks it.
import path from "node:path";

/** Texts by their paths from the repository's root. */
export type Sources = Map<string, string>;

/** The other folders of web/ that each may import. */
const WEB_LINKS: Record<string, string[]> = {
  kernel: [],
  pictures: ["kernel"],
  viewer: ["kernel"],
  agent: ["kernel", "pictures"],
  share: ["kernel", "agent"],
  embed: ["kernel", "share", "viewer"],
  app: ["kernel", "pictures", "viewer", "agent", "share", "embed"],
  cli: ["kernel", "pictures", "agent", "share", "embed"],
};

const folderOf = (file: string) => file.split("/")[1] ?? "";

function importsOf(file: string, text: string): string[] {
  const names = text.match(/(?<=\b(?:from |import |import\(\s*)")\.[^"?]+/g) ?? [];
  return names.map((name) => path.posix.join(path.posix.dirname(file), name));
}

export function strayImports(sources: Sources): string[] {
  return [...sources].flatMap(([file, text]) => {
    const allowed = [folderOf(file), ...(WEB_LINKS[folderOf(file)] ?? [])];
    return importsOf(file, text)
      .filter((other) => other.startsWith("web/") && !allowed.includes(folderOf(other)))
      .map((other) => `${file} imports ${other}, but may use only web/{${allowed.join(",")}}.`);
  });
}

/** A part may name its owner's type, since that import is gone at run time. */
export function importCycles(sources: Sources): string[] {
  const cycles: string[] = [];
  const visited = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file))
      cycles.push(`Imports go round: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}.`);
    if (visited.has(file)) return;
    visited.add(file);
    const code = sources.get(file)?.replace(/^(?:import|export) type \{[^;]*;/gm, "") ?? "";
    for (const other of importsOf(file, code)) visit(other, [...trail, file]);
  };
  for (const file of sources.keys()) visit(file, []);
  return cycles;
}

/** The compiler sees all of src/, so only this holds includes to the libraries' links. */
export function strayIncludes(sources: Sources, cmakeLists: string): string[] {
  const reach = new Map<string, Set<string>>();
  for (const call of cmakeLists.match(/(?<=^trammel_library\()[^)]+/gm) ?? []) {
    const [name = "", ...links] = call.split(/\s+/);
    reach.set(name, new Set([name, "embedded", ...links.flatMap((link) => [...(reach.get(link) ?? [])])]));
  }
  return [...sources].flatMap(([file, text]) =>
    (text.match(/(?<=^#include ")[^"]+/gm) ?? [])
      .filter((header) => !reach.get(folderOf(file))?.has(header.split("/")[0] ?? ""))
      .map((header) => `${file} includes ${header}, which CMakeLists.txt does not link to ${folderOf(file)}.`),
  );
}

/** Two types of one name link without complaint, and then corrupt each other's memory. */
export function repeatedTypes(headers: Sources): string[] {
  const homes = new Map<string, string>();
  return [...headers].flatMap(([file, text]) => {
    const namespace = /^namespace (\S+)/m.exec(text)?.[1] ?? "";
    return (text.match(/(?<=^(?:struct|class|enum class) )\w+(?=[^;]*\{)/gm) ?? []).flatMap((name) => {
      const other = homes.get(`${namespace}::${name}`);
      homes.set(`${namespace}::${name}`, file);
      return other ? `${namespace}::${name} is defined in both ${other} and ${file}.` : [];
    });
  });
}
