import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { documentText } from "../web/agent/document-text.ts";
import { nodeKernel } from "../web/kernel/node.ts";
import { root } from "./setup/system.mjs";

async function typesFile(name: string, imports: string, source: string): Promise<[string, string]> {
  const file = path.join(root, `web/kernel/generated/${name}.ts`);
  const text = `// \`npm run task reference\` writes this from the kernel's declarations.
import type { ${imports} } from "../document.ts";
${source}`;
  return [file, await format(text, { ...(await resolveConfig(file)), filepath: file })];
}

/** The files that are generated from the kernel's declarations and the examples' scripts, with the text that each should have. */
export async function referenceFiles(): Promise<[string, string][]> {
  const kernel = nodeKernel();
  try {
    const { reference, schema } = await kernel.registry();
    const examples: [string, string][] = [];
    for (const script of globSync("public/examples/*.trammel", { cwd: root }).map((file) => path.join(root, file)))
      examples.push([`${script}.json`, documentText(await kernel.parse(readFileSync(script)))]);
    const types = (await kernel.ask("typeScript", {})).result;
    return [
      ...examples,
      await typesFile("design", "Expression, Json", types.design),
      await typesFile("arguments", "Check, Expression, Json, Step", types.arguments),
      await typesFile("report", "Json", (await kernel.ask("reportTypes", {})).result),
      [path.join(root, "docs/skills.md"), `${reference.trimEnd()}\n`],
      [path.join(root, "public/trammel.schema.json"), `${JSON.stringify(schema, null, 1)}\n`],
    ];
  } finally {
    kernel.close();
  }
}
