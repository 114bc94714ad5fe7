import { expect, test } from "vitest";
import { brokenLinks } from "../../scripts/lint/links.ts";
import { importCycles, repeatedTypes, strayImports, strayIncludes } from "../../scripts/lint/structure.ts";

const sources = (texts: Record<string, string>) => new Map(Object.entries(texts));

test.each([
  `import { a } from "../app/a.ts";`,
  `import type { A } from "../app/a.ts";`,
  `await import("../app/a.ts");`,
  `import "../app/a.css?raw";`,
])("the agent may not use the page: %s", (line) => {
  const text = `import { k } from "../kernel/k.ts";\nimport { own } from "./own.ts";\n${line}`;
  expect(strayImports(sources({ "web/agent/b.ts": text }))).toEqual([expect.stringContaining("imports web/app/a.")]);
});

test("a cycle is named, unless only a type closes it", () => {
  const closedBy = (line: string) =>
    importCycles(sources({ "a.ts": `import { b } from "./b.ts";`, "b.ts": `await import("./c.ts");`, "c.ts": line }));
  expect(closedBy(`import { a, type A } from "./a.ts";`)).toEqual(["Imports go round: a.ts → b.ts → c.ts → a.ts."]);
  expect(closedBy(`import type {\n  A,\n} from "./a.ts";`)).toEqual([]);
});

test("an include may follow links through other libraries, and never against them", () => {
  const links = "trammel_library(low)\ntrammel_library(middle low)\ntrammel_library(high middle ${others})";
  const texts = sources({ "src/high/a.cpp": `#include "low/b.hpp"`, "src/low/b.hpp": `#include "middle/c.hpp"` });
  expect(strayIncludes(texts, links)).toEqual([expect.stringContaining("src/low/b.hpp includes middle/c.hpp")]);
});

test("a type's name may repeat only in another namespace", () => {
  const header = (namespace: string) => `namespace ${namespace} {\nstruct Point {};\n}`;
  const headers = sources({ "a.hpp": header("one"), "b.hpp": header("two"), "c.hpp": header("one") });
  expect(repeatedTypes(headers)).toEqual(["one::Point is defined in both a.hpp and c.hpp."]);
});

test("a link needs its file and its heading", () => {
  const links = ["b.md#the-sheets-files", "#own", "../src", "https://example.com", "b.md#gone", "c.md"];
  const table = `# Own\n\n| Links |\n| - |\n${links.map((link) => `| [x](${link}) |`).join("\n")}`;
  const pages = sources({ "docs/a.md": table, "docs/b.md": "## The `sheet`'s files" });
  expect(brokenLinks(pages, [...pages.keys(), "src/a.cpp"])).toEqual([
    expect.stringContaining("b.md#gone"),
    expect.stringContaining("c.md"),
  ]);
});
