// What a first visit fetches, gzipped.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { ModuleName } from "../../web/kernel/messages.ts";
import { moduleFiles } from "../../web/kernel/node.ts";
import { configFile } from "../setup/site.ts";
import { SetupError } from "../setup/system.mjs";
import { installRival, rivalFolder } from "./compare.ts";
import { figure, printTable } from "./measure.ts";

function kilobytes(contents: (string | Buffer)[]): string {
  return figure(contents.reduce((total, content) => total + gzipSync(content, { level: 9 }).length, 0) / 1000);
}

/** The code of each of these modules' chunks, and of all that they import statically. */
async function pageScripts(): Promise<(...modules: string[]) => string[]> {
  const { build } = await import("vite");
  const chunks = [await build({ configFile })]
    .flat()
    .flatMap((built) => ("output" in built ? built.output : []))
    .filter((file) => file.type === "chunk");
  return (...modules) => {
    const needed = new Set(
      modules.map((module) => {
        const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
        if (!chunk) throw new SetupError(`No script of the site holds ${module}.`);
        return chunk;
      }),
    );
    for (const { imports } of needed) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    }
    return [...needed].map(({ code }) => code);
  };
}

export async function downloads(): Promise<void> {
  installRival();
  const scripts = await pageScripts();
  const read = (url: string) => readFileSync(new URL(url));
  const { python } = moduleFiles;
  const ours = (name: ModuleName) => [moduleFiles[name].script, moduleFiles[name].wasm].map(read);
  const theirs = ["js", "wasm"].map((ending) =>
    readFileSync(path.join(rivalFolder, `node_modules/replicad-opencascadejs/dist/replicad_single.${ending}`)),
  );
  printTable(
    ["Download", "Gzipped, kB"],
    [
      ["The page's first script", kilobytes(scripts("web/app/index.html"))],
      ["The same with the viewer", kilobytes(scripts("web/app/index.html", "web/viewer/viewer.ts"))],
      ["The kernel", kilobytes(ours("kernel"))],
      ["The STEP module, on demand", kilobytes(ours("step"))],
      ["Python, on demand", kilobytes([python.wasm, python.plain].map(read))],
      ["Python with NumPy, on demand", kilobytes([python.wasm, python.numpy].map(read))],
      ["replicad's kernel, with STEP", kilobytes(theirs)],
    ],
  );
}
