// The files that a C or a JavaScript program writes, in memory.
import { withRoom } from "../../../core/index.js";
import { MAX_FILE_BYTES } from "../../run-files.js";
import type { Folder } from "./watch.js";

const MAX_PENDING = 2 ** 16;

interface WrittenFile {
  bytes: Uint8Array;
  size: number;
  /** It follows the bytes. Encoding each line alone is so slow that time could run out before a flood of output is seen. */
  pendingText: string;
}

function appendBytes(file: WrittenFile, more: Uint8Array): void {
  file.bytes = withRoom(file.bytes, file.size + more.length, 2 * MAX_FILE_BYTES);
  file.bytes.set(more, file.size);
  file.size += more.length;
}

function encoded(file: WrittenFile): WrittenFile {
  if (file.pendingText !== "") appendBytes(file, new TextEncoder().encode(file.pendingText));
  file.pendingText = "";
  return file;
}

export class WrittenFiles implements Folder {
  readonly #files = new Map<string, WrittenFile>();

  append(name: string, more: Uint8Array | string): void {
    const file = this.#named(name);
    if (typeof more === "string") file.pendingText += more;
    else appendBytes(encoded(file), more);
    if (file.pendingText.length > MAX_PENDING) encoded(file);
  }

  sizeOf(name: string): number {
    return encoded(this.#named(name)).size;
  }

  bytesOf(name: string): Uint8Array {
    const { bytes, size } = encoded(this.#named(name));
    return bytes.subarray(0, size);
  }

  #named(name: string): WrittenFile {
    const file = this.#files.get(name) ?? { bytes: new Uint8Array(), size: 0, pendingText: "" };
    this.#files.set(name, file);
    return file;
  }
}
