// Starts Python, imports what programs use, and keeps its memory as an image, from which each program starts at once.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import type { ImageHeader } from "../../web/kernel/python/image.ts";
import { Interpreter } from "../../web/kernel/python/interpreter.ts";
import { PAGE } from "../../web/kernel/python/system.ts";
import { fontModules } from "./fonts.ts";
import { type Linked, linkExtensions } from "./python-linking.ts";
import { type Library, numpyLibrary, ownPackages, PYODIDE, standardLibrary } from "./python-sources.ts";
import { once, root, SetupError } from "./system.mjs";

const COMMON = "cmath, copy, dataclasses, enum, functools, itertools, os, pathlib, random, typing";
const OF_NUMPY = "numpy, numpy.linalg";
const BLOCK = 4096;

function archiveOf(library: Library): Uint8Array {
  const sources = Object.entries(library).filter(([name]) => name.endsWith(".py"));
  return Buffer.concat(
    sources.flatMap(([name, source]) => {
      const packed = deflateSync(source);
      return [Buffer.from(`${packed.length} ${name}\n`), packed];
    }),
  );
}

/** Python cannot finish starting without `encodings`, so it stops half way to be given the library. */
function start(python: Interpreter, library: Library): void {
  const initialise = (wholly: number) => {
    const config = python.call("PyInitConfig_Create");
    const settings = { _init_main: wholly, site_import: 0, utf8_mode: 1, use_hash_seed: 1, module_search_paths_set: 1 };
    for (const [name, value] of Object.entries(settings))
      python.call("PyInitConfig_SetInt", config, python.text(name), BigInt(value));
    python.call("PyInitConfig_SetStr", config, python.text("home"), python.text("/"));
    if (python.call("Py_InitializeFromInitConfig", config) !== 0) throw new SetupError("Python did not start.");
  };
  initialise(0);
  const code = ["trammel/pipe.py", "trammel/library.py"].map((name) => new TextDecoder().decode(library[name]));
  python.run([...code, "install(receive())"].join("\n"), archiveOf(library), () => new Uint8Array());
  initialise(1);
}

function preload(python: Interpreter, modules: string): void {
  const code = `
import gc, traceback
from trammel.pipe import conclude
try:
    import ${modules}
except BaseException:
    conclude(traceback.format_exc())
else:
    gc.collect()
    gc.freeze()
    conclude("")`;
  const fault = python.run(code, new Uint8Array(), () => new Uint8Array());
  if (fault?.length !== 0) throw new SetupError(`Python could not import.\n${new TextDecoder().decode(fault)}`);
}

/** What has been freed would otherwise be a third of the download. */
function zeroFreeMemory(python: Interpreter): void {
  const end = python.call("sbrk", 0);
  const taken: number[] = [];
  for (let size = 1 << 20; size >= 16; size /= 2) {
    let at: number;
    while ((at = python.call("malloc", size)) + size <= end) {
      new Uint8Array(python.memory.buffer, at, size).fill(0);
      taken.push(at);
    }
    python.call("free", at);
  }
  for (const at of taken) python.call("free", at);
}

/** The runs of blocks that differ from `initial`, the memory of an instance that has not started. */
function segmentsOf(memory: Buffer, initial: Buffer): ImageHeader["segments"] {
  const segments: ImageHeader["segments"] = [];
  for (let at = 0; at < memory.length; at += BLOCK) {
    if (memory.compare(initial, at, at + BLOCK, at, at + BLOCK) === 0) continue;
    const last = segments.at(-1);
    if (last && last.at + last.length === at) last.length += BLOCK;
    else segments.push({ at, length: BLOCK });
  }
  return segments;
}

function imageOf(module: WebAssembly.Module, library: Library, modules: string): Uint8Array {
  const python = new Interpreter(module);
  python.call("__wasm_call_ctors");
  const files = Object.entries(library).filter(([name]) => name.endsWith(".so"));
  const linked = linkExtensions(python, files);
  start(python, library);
  preload(python, modules);
  zeroFreeMemory(python);
  return packed(python, module, linked);
}

function packed(python: Interpreter, module: WebAssembly.Module, linked: Linked[]): Uint8Array {
  const memory = Buffer.from(python.memory.buffer);
  // The stack holds only what is left of calls that have returned.
  memory.fill(0, python.call("emscripten_stack_get_end"), python.call("emscripten_stack_get_base"));
  const sizes = { pages: memory.length / PAGE, tableLength: python.table.length };
  const extensions = linked.map((each) => ({ ...each, module: new WebAssembly.Module(Buffer.from(each.bytes)) }));
  const unstarted = Interpreter.from(module, { ...sizes, segments: [], extensions });
  const header: ImageHeader = {
    ...sizes,
    segments: segmentsOf(memory, Buffer.from(unstarted.memory.buffer)),
    extensions: linked.map(({ bytes, ...placement }) => ({ ...placement, length: bytes.length })),
  };
  const text = Buffer.from(JSON.stringify(header));
  const segments = header.segments.map(({ at, length }) => memory.subarray(at, at + length));
  const length = new Uint8Array(Uint32Array.of(text.length).buffer);
  return gzipSync(Buffer.concat([length, text, ...segments, ...linked.map(({ bytes }) => bytes)]));
}

function buildPython(): void {
  const folder = path.join(root, "build/wasm");
  const own = ownPackages();
  const recipe = [
    "scripts/setup/python.ts",
    "scripts/setup/python-linking.ts",
    "scripts/setup/python-sources.ts",
    "scripts/setup/fonts.ts",
  ];
  const hash = createHash("sha256").update(Object.keys(own).join());
  for (const file of [...recipe, "web/kernel/python/system.ts", "node_modules/pyodide/package.json"])
    hash.update(readFileSync(path.join(root, file)));
  for (const source of Object.values(own)) hash.update(source);
  once(path.join(folder, ".python"), hash.digest("hex"), () => {
    copyFileSync(path.join(PYODIDE, "pyodide.asm.wasm"), path.join(folder, "python.wasm"));
    const module = new WebAssembly.Module(readFileSync(path.join(folder, "python.wasm")));
    const modules = Object.keys(own).map((file) => file.replace(/(\/__init__)?\.py$/, "").replaceAll("/", "."));
    const common = [...modules, COMMON].join(", ");
    const library = { ...standardLibrary(), ...fontModules(), ...own };
    writeFileSync(path.join(folder, "python.image"), imageOf(module, library, common));
    const withNumpy = imageOf(module, { ...library, ...numpyLibrary() }, `${common}, ${OF_NUMPY}`);
    writeFileSync(path.join(folder, "numpy.image"), withNumpy);
  });
}

buildPython();
