import { InputError } from "./input-error.js";

const PAGE_BYTES = 65_536;
/** An instance with more memory than this is dropped after use, so that the collector frees it. */
const KEPT_BYTES = 16 * 2 ** 20;

interface Instance {
  readonly memory: WebAssembly.Memory;
}

/** Hands out addresses in a kernel's memory, aligned for SIMD and with slack on both sides for wide loads. */
export class Layout {
  bytes = 64;

  reserve(bytes: number): number {
    const address = this.bytes;
    this.bytes += (Math.ceil(bytes / 64) + 1) * 64;
    return address;
  }
}

/**
 * A WebAssembly module from `kernels/`, compiled on first use.
 *
 * V8 optimises a function between calls, never during one, so callers hand long work over in pieces.
 */
export class Kernel<Api> {
  readonly #base64: string;
  #module: WebAssembly.Module | undefined;
  #spare: (Api & Instance) | undefined;

  constructor(base64: string) {
    this.#base64 = base64;
  }

  /** Lends `work` an instance of its own with `bytes` of memory, of which the first `zeroed` are zero. */
  use<Result>(bytes: number, zeroed: number, work: (api: Api, memory: ArrayBuffer) => Result): Result {
    if (this.#spare) new Uint8Array(this.#spare.memory.buffer).fill(0, 0, zeroed);
    const instance = this.#instanceWith(bytes);
    try {
      return work(instance, instance.memory.buffer);
    } finally {
      if (instance.memory.buffer.byteLength <= KEPT_BYTES) this.#spare = instance;
    }
  }

  #instanceWith(bytes: number): Api & Instance {
    this.#module ??= new WebAssembly.Module(decodeBase64(this.#base64));
    let instance = this.#spare;
    this.#spare = undefined;
    try {
      instance ??= new WebAssembly.Instance(this.#module).exports as unknown as Api & Instance;
      const missing = bytes - instance.memory.buffer.byteLength;
      if (missing > 0) instance.memory.grow(Math.ceil(missing / PAGE_BYTES));
      return instance;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      if (instance)
        throw new InputError(`this system refused the ${Math.ceil(bytes / 2 ** 20)} MB that the input needs`);
      throw new InputError("this system refused the address space that WebAssembly reserves", {
        hint: "under `ulimit -v`, start Node with NODE_OPTIONS=--disable-wasm-trap-handler",
      });
    }
  }
}

function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Calls `work` on consecutive ranges of `count` items, each item about `itemCost` words of work. */
export function inPieces(count: number, itemCost: number, work: (from: number, to: number) => void): void {
  const step = Math.ceil(16_384 / itemCost);
  for (let from = 0; from < count; from += step) work(from, Math.min(from + step, count));
}
