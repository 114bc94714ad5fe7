import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { documentText } from "../web/agent/document-text.ts";
import { nodeKernel } from "../web/kernel/node.ts";
import { root } from "./setup/system.mjs";

/** The files that are generated from the kernel's registry and from the examples' scripts, with the text that each should have. */
export async function referenceFiles(): Promise<[string, string][]> {
  const kernel = nodeKernel();
  try {
    const { reference, schema } = await kernel.registry();
    const examples: [string, string][] = [];
    for (const script of globSync("public/examples/*.trammel", { cwd: root }).map((file) => path.join(root, file)))
      examples.push([`${script}.json`, documentText(await kernel.parse(readFileSync(script)))]);
    return [
      ...examples,
      [path.join(root, "docs/skills.md"), `${reference.trimEnd()}\n`],
      [path.join(root, "public/trammel.schema.json"), `${JSON.stringify(schema, null, 1)}\n`],
    ];
  } finally {
    kernel.close();
  }
}
