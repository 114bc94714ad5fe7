// Finds room in a new interpreter for extension modules, and makes them built-in modules.
import type { CFunction, Interpreter, Placement } from "../../web/kernel/python/interpreter.ts";

export type Linked = Placement & { bytes: Uint8Array };

/** The first part of the section `dylink.0`: its kind and size, then the memory's and the table's size and alignment. */
function needsOf(module: WebAssembly.Module): { memory: number; alignment: number; table: number } {
  const section = new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0] ?? new ArrayBuffer());
  let at = 0;
  const leb128 = (): number => {
    const byte = section[at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * leb128();
  };
  const [, , memory = 0, power = 0, table = 0] = Array.from({ length: 5 }, leb128);
  return { memory, alignment: 2 ** power, table };
}

/** `files` are by path, such as `numpy/linalg/lapack_lite.cpython-314-wasm32-emscripten.so`. */
export function linkExtensions(python: Interpreter, files: [string, Uint8Array][]): Linked[] {
  const { table } = python;
  // C compares the addresses of functions, so each must have only one.
  const known = new Map(Array.from({ length: table.length }, (_, slot) => [table.get(slot) as unknown, slot]));
  const slotOf = (name: string): number => {
    const shared = python.exports[name];
    const slot = (shared && known.get(shared)) ?? table.grow(1);
    if (shared) known.set(shared, slot);
    return slot;
  };
  return files.map(([file, bytes]) => {
    const module = new WebAssembly.Module(bytes as Uint8Array<ArrayBuffer>);
    const name = file.replace(/\..*/, "").replaceAll("/", ".");
    const entry = `PyInit_${name.replace(/.*\./, "")}`;
    const needs = needsOf(module);
    const room = python.call("calloc", needs.memory + needs.alignment, 1);
    const addressed = WebAssembly.Module.imports(module).filter((each) => each.module === "GOT.func");
    const placement = {
      memoryBase: Math.ceil(room / needs.alignment) * needs.alignment,
      tableBase: table.grow(needs.table),
      slots: Object.fromEntries([entry, ...addressed.map((each) => each.name)].map((each) => [each, slotOf(each)])),
    };
    const own = python.link({ module, ...placement });
    for (const start of ["__wasm_apply_data_relocs", "__wasm_call_ctors"]) (own[start] as CFunction)();
    python.call("PyImport_AppendInittab", python.text(name), placement.slots[entry] ?? 0);
    return { ...placement, bytes };
  });
}
