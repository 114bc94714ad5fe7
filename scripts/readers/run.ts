// `npm run task readers`: installs the independent readers, and has them check every export. Given folders, it
// compares their CadQuery programs with real CadQuery instead.
import { statSync } from "node:fs";
import path from "node:path";
import { findProgram, once, root, run, SetupError } from "../setup/system.mjs";
import { condaPrefix } from "../setup/toolchain.mjs";

const READERS = ["python=3.12", "cadquery=2.8", "ezdxf", "trimesh", "lxml", "networkx", "pip"];
// The 3MF Consortium publishes its library on PyPI only.
const LIB3MF = "lib3mf~=2.4";

export function runReaders(documents: string[]): void {
  const prefix = condaPrefix("readers", READERS);
  const python = path.join(prefix, "bin/python");
  if (documents.some((each) => statSync(each, { throwIfNoEntry: false })?.isDirectory())) {
    run(python, [path.join(root, "scripts/readers/programs.py"), ...documents]);
    return;
  }
  const freeCad = findProgram(["freecadcmd", "FreeCADCmd"]);
  if (!freeCad) throw new SetupError("This needs FreeCAD. Install it with `sudo apt install freecad-python3`.");
  once(path.join(prefix, ".lib3mf"), LIB3MF, () => run(python, ["-m", "pip", "install", "--quiet", LIB3MF]));
  run(python, [path.join(root, "scripts/readers/check.py"), ...documents], {
    env: { ...process.env, TRAMMEL_FREECAD: freeCad },
  });
}
