// Whoever is given the site or the package must be given these with it.
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { occtSource } from "../setup/occt-source.ts";
import { numpyLicences } from "../setup/python-sources.ts";
import { root } from "../setup/system.mjs";
import { EMSCRIPTEN } from "../setup/toolchain.mjs";

/** Of what Vite does not see: the WebAssembly modules' contents, and the fonts. */
function licenceFiles(): Record<string, string> {
  const emscripten = path.join(process.env.TRAMMEL_TOOLCHAIN ?? "", "lib", EMSCRIPTEN.replace("=", "-"));
  const [python = ""] = globSync(path.join(process.env.TRAMMEL_TOOLCHAIN ?? "", "lib/python3.*/LICENSE.txt"));
  return {
    "trammel.txt": path.join(root, "LICENSE"),
    "NOTICE.md": path.join(root, "NOTICE.md"),
    "opencascade-lgpl-2.1.txt": path.join(occtSource(), "LICENSE_LGPL_21.txt"),
    "opencascade-exception.txt": path.join(occtSource(), "OCCT_LGPL_EXCEPTION.txt"),
    "emscripten.txt": path.join(emscripten, "LICENSE"),
    "python.txt": python,
    "pdfium.txt": path.join(root, "node_modules/@embedpdf/pdfium/LICENSE.pdfium"),
    "dejavu.txt": path.join(root, "node_modules/dejavu-fonts-ttf/LICENSE"),
    "inter.txt": path.join(root, "node_modules/@fontsource-variable/inter/LICENSE"),
  };
}

/** Adds the folder licences/ to the site's build. */
export function licences(): Plugin {
  return {
    name: "trammel-licences",
    apply: "build",
    config: () => ({ build: { license: { fileName: "licences/packages.md" } } }),
    generateBundle() {
      for (const [name, file] of Object.entries(licenceFiles())) {
        this.emitFile({ type: "asset", fileName: `licences/${name}`, source: readFileSync(file) });
      }
      this.emitFile({ type: "asset", fileName: "licences/numpy.txt", source: numpyLicences() });
    },
  };
}
