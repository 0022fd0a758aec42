// The files that a C or a JavaScript program writes, in memory.
import { withRoom } from "../../../core/index.js";
import { MAX_FILE_BYTES } from "../../run-files.js";
import type { Folder } from "./watch.js";

export class WrittenFiles implements Folder {
  readonly #files = new Map<string, { bytes: Uint8Array; size: number }>();

  append(name: string, more: Uint8Array): void {
    const file = this.#files.get(name) ?? { bytes: new Uint8Array(256), size: 0 };
    this.#files.set(name, file);
    file.bytes = withRoom(file.bytes, file.size + more.length, 2 * MAX_FILE_BYTES);
    file.bytes.set(more, file.size);
    file.size += more.length;
  }

  sizeOf(name: string): number {
    return this.#files.get(name)?.size ?? 0;
  }

  bytesOf(name: string): Uint8Array {
    return this.#files.get(name)?.bytes.subarray(0, this.sizeOf(name)) ?? new Uint8Array();
  }
}
