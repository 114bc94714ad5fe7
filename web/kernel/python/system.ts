// Everything outside its own memory that the interpreter can call. Pyodide's JavaScript is not loaded, so there is no
// file system, socket or JavaScript object to hide: an import that is not written here fails.

/** The interpreter's end of the conversation with whoever runs it. */
export interface Pipe {
  write(descriptor: number, bytes: Uint8Array): void;
  /** Up to `most` bytes of the last answer. */
  read(most: number): Uint8Array;
}

export const MOST_MEMORY = 512 << 20;
export const PAGE = 1 << 16;
/** As in python/trammel/pipe.py. */
export const QUESTIONS = 3;
export const RESULT = 4;

// WASI's numbers.
const EACCES = 2;
const EBADF = 8;
const ENOENT = 44;

type Import = (...words: never[]) => unknown;

/** The call would leave the sandbox, or the interpreter has given up. */
export class Denied extends Error {}

/** What a function that is not provided does. */
export function refusal(name: string): Import {
  if (name.startsWith("__syscall_")) return () => (/stat|access|readlink/.test(name) ? -ENOENT : -EACCES);
  if (name.startsWith("fd_")) return () => EBADF;
  return () => {
    throw new Denied(name);
  };
}

export function systemOf(
  machine: { readonly memory: WebAssembly.Memory; readonly table: WebAssembly.Table },
  pipe: Pipe,
): Record<string, Import> {
  const bytes = (at: number, length: number) => new Uint8Array(machine.memory.buffer, at, length);
  const view = () => new DataView(machine.memory.buffer);
  const word = (at: number) => view().getUint32(at, true);
  const put = (at: number, value: number) => (view().setUint32(at, value, true), 0);
  const putWide = (at: number, value: number) => (view().setBigUint64(at, BigInt(value), true), 0);
  const nothing = () => 0;
  // Time passes only when it is asked for, and chance is fixed, so that a program gives the same part everywhere.
  let ms = 0;
  const now = () => ++ms;

  return {
    // Each moves the first of its buffers only, which POSIX allows.
    fd_write: (descriptor: number, buffers: number, _count: number, moved: number) => {
      const length = word(buffers + 4);
      if (descriptor === QUESTIONS || descriptor === RESULT) pipe.write(descriptor, bytes(word(buffers), length));
      return put(moved, length);
    },
    fd_read: (descriptor: number, buffers: number, _count: number, moved: number) => {
      if (descriptor !== QUESTIONS) return EBADF;
      const some = pipe.read(word(buffers + 4));
      bytes(word(buffers), some.length).set(some);
      return put(moved, some.length);
    },

    emscripten_get_heap_max: () => MOST_MEMORY,
    emscripten_resize_heap: (wanted: number) => {
      const size = machine.memory.buffer.byteLength;
      if (wanted >>> 0 > MOST_MEMORY) return 0;
      machine.memory.grow(Math.ceil((Math.min(Math.max(wanted, size * 1.25), MOST_MEMORY) - size) / PAGE));
      return 1;
    },
    // CPython calls C functions with more arguments than some take, which only JavaScript forgives.
    _PyEM_TrampolineCall_JS: (pointer: number, a: number, b: number, c: number) =>
      (machine.table.get(pointer) as (...words: number[]) => number)(a, b, c),

    emscripten_get_now: now,
    emscripten_date_now: now,
    clock_time_get: (_clock: number, _precision: bigint, at: number) => putWide(at, now() * 1e6),
    clock_res_get: (_clock: number, at: number) => putWide(at, 1e6),
    random_get: (at: number, length: number) => (bytes(at, length).fill(now()), 0),
    environ_sizes_get: (count: number, size: number) => put(count, 0) + put(size, 0),
    environ_get: nothing,
    // Programs make a folder for what they export, and log the time of day.
    __syscall_getcwd: (at: number) => (bytes(at, 2).set([0x2f, 0]), 2),
    __syscall_mkdirat: nothing,
    _tzset_js: nothing,
    _localtime_js: (_time: bigint, at: number) => setToEpoch(bytes(at, 40)),
    _gmtime_js: (_time: bigint, at: number) => setToEpoch(bytes(at, 32)),
    _Py_CheckEmscriptenSignals_Helper: nothing,
    _Py_emscripten_runtime: nothing,
    __syscall_getuid32_js: nothing,
    _emscripten_get_progname: nothing,
    __hiwire_deduplicate_new: nothing,
  };
}

/** Fills a `struct tm` with 1 January 1970. */
function setToEpoch(fields: Uint8Array): number {
  fields.fill(0);
  [fields[12], fields[20]] = [1, 70];
  return 0;
}
