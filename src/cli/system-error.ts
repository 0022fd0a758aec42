import { InputError } from "../core/input-error.js";

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than allowed",
  EISDIR: "it is a folder",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** If the error is the system's refusal, "cannot ACTION: why"; otherwise the error itself. */
export function explained(action: string, error: unknown): unknown {
  const code = error instanceof Error && "syscall" in error ? errorCode(error) : undefined;
  return code === undefined ? error : new InputError(`cannot ${action}: ${CAUSES[code] ?? code}`);
}

export function attempt<Result>(action: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw explained(action, error);
  }
}

/** Repeats a read or write for as long as a non-blocking pipe or terminal is not ready. */
export function whenReady(operation: () => number): number {
  for (;;) {
    try {
      return operation();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}
