// One instance of CPython's WebAssembly module, with the extension modules that are linked into it.
import { PAGE, QUESTIONS, refusal, systemOf } from "./system.ts";

/** Where an extension module lies in the interpreter's memory and its table of functions. */
export interface Placement {
  memoryBase: number;
  tableBase: number;
  /** The table slots of the functions whose addresses it takes. */
  slots: Record<string, number>;
}

export interface Extension extends Placement {
  module: WebAssembly.Module;
}

/** An interpreter that has started and imported its packages. */
export interface Image {
  pages: number;
  tableLength: number;
  /** The memory that is not zero. */
  segments: { at: number; bytes: Uint8Array }[];
  extensions: Extension[];
}

export type CFunction = (...words: (number | bigint)[]) => number;

const address = (value: number) => new WebAssembly.Global({ value: "i32", mutable: true }, value);
const valueOf = (symbol: unknown) => (symbol as WebAssembly.Global).value as number;

/** An import object that makes each entry when it is asked for. */
function importsFrom(find: (space: string, name: string) => unknown): WebAssembly.Imports {
  const lazy = (get: (key: string) => unknown) => new Proxy({}, { get: (_, key: string) => get(key) });
  return lazy((space) => lazy((name) => find(space, name)));
}

export class Interpreter {
  readonly exports: WebAssembly.Exports;
  readonly memory: WebAssembly.Memory;
  readonly table: WebAssembly.Table;
  #unread: Uint8Array = new Uint8Array();
  #receive?: (descriptor: number, bytes: Uint8Array) => void;

  constructor(module: WebAssembly.Module) {
    const system = systemOf(this, {
      write: (descriptor, bytes) => this.#receive?.(descriptor, bytes),
      read: (most) => {
        const some = this.#unread.subarray(0, most);
        this.#unread = this.#unread.subarray(most);
        return some;
      },
    });
    const imports = importsFrom((space, name) => (space === "GOT.func" ? address(0) : (system[name] ?? refusal(name))));
    this.exports = new WebAssembly.Instance(module, imports).exports;
    this.memory = this.exports.memory as WebAssembly.Memory;
    this.table = this.exports.__indirect_function_table as WebAssembly.Table;
  }

  static from(module: WebAssembly.Module, image: Image): Interpreter {
    const python = new Interpreter(module);
    python.memory.grow(image.pages - python.memory.buffer.byteLength / PAGE);
    python.table.grow(image.tableLength - python.table.length);
    for (const extension of image.extensions) python.link(extension);
    const memory = new Uint8Array(python.memory.buffer);
    for (const { at, bytes } of image.segments) memory.set(bytes, at);
    python.call("emscripten_stack_init");
    return python;
  }

  call(name: string, ...words: (number | bigint)[]): number {
    return (this.exports[name] as CFunction)(...words);
  }

  /** A C string in the interpreter's memory. */
  text(text: string): number {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const at = this.call("malloc", bytes.length);
    new Uint8Array(this.memory.buffer).set(bytes, at);
    return at;
  }

  /** Runs Python statements, which read `input` from the pipe, may ask questions there, and leave a result or none. */
  run(code: string, input: Uint8Array, answer: (question: Uint8Array) => Uint8Array): Uint8Array | undefined {
    let result: Uint8Array | undefined;
    this.#unread = input;
    this.#receive = (descriptor, bytes) => {
      if (descriptor === QUESTIONS) this.#unread = answer(bytes);
      else result = bytes.slice();
    };
    this.call("PyRun_SimpleString", this.text(code));
    return result;
  }

  /** By WebAssembly's conventions for dynamic linking. It gets the interpreter's exports and its own, and no more. */
  link({ module, memoryBase, tableBase, slots }: Extension): WebAssembly.Exports {
    const bases: Record<string, number> = { __memory_base: memoryBase, __table_base: tableBase };
    const unresolved = new Map<string, WebAssembly.Global>();
    const imports = importsFrom((space, name) => {
      const shared = this.exports[name];
      if (space === "GOT.func") return address(slots[name] ?? 0);
      if (space !== "GOT.mem")
        return bases[name] ?? shared ?? ((...words: number[]) => (own[name] as CFunction)(...words));
      return shared ? address(valueOf(shared)) : unresolved.set(name, address(0)).get(name);
    });
    const own: WebAssembly.Exports = new WebAssembly.Instance(module, imports).exports;
    for (const [name, entry] of unresolved) entry.value = memoryBase + valueOf(own[name]);
    for (const [name, slot] of Object.entries(slots)) this.table.set(slot, this.exports[name] ?? own[name]);
    return own;
  }
}
