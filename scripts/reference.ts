import path from "node:path";
import { nodeKernel } from "../web/kernel/node.ts";
import { root } from "./setup/system.mjs";

/** The files that are generated from the kernel's registry, with the text that each should have. */
export async function referenceFiles(): Promise<[string, string][]> {
  const kernel = nodeKernel();
  try {
    const { reference, schema } = await kernel.registry();
    return [
      [path.join(root, "docs/skills.md"), `${reference.trimEnd()}\n`],
      [path.join(root, "public/trammel.schema.json"), `${JSON.stringify(schema, null, 1)}\n`],
    ];
  } finally {
    kernel.close();
  }
}
