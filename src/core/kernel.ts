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
  readonly #code: string;
  #module: WebAssembly.Module | undefined;
  #spare: (Api & Instance) | undefined;

  /** `code` has a character for each byte. Base 64 would be shorter, but Node's `atob` slows every start. */
  constructor(code: string) {
    this.#code = code;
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

  /** A new instance with `bytes` of zeros, for work that pauses and so cannot borrow one. */
  keep(bytes: number): { api: Api; memory: ArrayBuffer } {
    this.#spare = undefined;
    const instance = this.#instanceWith(bytes);
    return { api: instance, memory: instance.memory.buffer };
  }

  #instanceWith(bytes: number): Api & Instance {
    this.#module ??= new WebAssembly.Module(bytesOf(this.#code));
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
        throw new InputError({
          en: `this system refused the ${Math.ceil(bytes / 2 ** 20)} MB that the input needs`,
          ko: `이 입력에 필요한 메모리 ${Math.ceil(bytes / 2 ** 20)} MB를 할당하지 못했습니다`,
        });
      throw new InputError(
        {
          en: "this system refused the address space that WebAssembly reserves",
          ko: "WebAssembly가 쓸 주소 공간을 예약하지 못했습니다",
        },
        {
          hint: {
            en: "under `ulimit -v`, start Node with NODE_OPTIONS=--disable-wasm-trap-handler",
            ko: "`ulimit -v`가 걸려 있다면 NODE_OPTIONS=--disable-wasm-trap-handler로 실행하세요",
          },
        },
      );
    }
  }
}

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** So much work is long enough to hide the cost of a call, and short enough for optimised code to take over soon. */
const PIECE_WORDS = 16_384;

/** Calls `work` on consecutive ranges of `count` items, each item about `itemCost` words of work. */
export function inPieces(count: number, itemCost: number, work: (from: number, to: number) => void): void {
  const step = Math.ceil(PIECE_WORDS / itemCost);
  for (let from = 0; from < count; from += step) work(from, Math.min(from + step, count));
}
