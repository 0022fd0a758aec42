// The files through which a program takes its input and gives its answer, wherever it runs.

export const MAX_OUTPUT_BYTES = 2 ** 20;
/** For any file that the program writes. */
export const MAX_FILE_BYTES = 2 ** 26;
export const KEPT_ERROR_BYTES = 2 ** 17;

export function inputFiles(fileStem: string): string[] {
  return ["input.txt", `${fileStem}.in`];
}

/** Where an answer may be, in the order of trust. A program that writes STEM.out keeps standard output for its notes. */
export function outputFiles(fileStem: string): string[] {
  return [`${fileStem}.out`, ".stdout", "output.txt"];
}

/** The output to judge. `tailOf` gives a file's last bytes; one more than the limit is read, so that a longer one can be told. */
export function outputOf(fileStem: string, tailOf: (file: string, bytes: number) => string): string {
  const outputs = outputFiles(fileStem).map((file) => tailOf(file, MAX_OUTPUT_BYTES + 1));
  return outputs.find((text) => text.length > MAX_OUTPUT_BYTES || text.trim() !== "") ?? "";
}
