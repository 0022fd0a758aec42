// The picture that `solve -o` writes.
import { crc32, deflateSync } from "node:zlib";
import { stillSlide } from "../draw/frame.js";
import { greyOf, type Pattern, patternSvg, pixelsACell } from "../draw/pattern.js";
import { SHEET_FIT, sheetOf } from "../draw/svg.js";
import { lacks } from "../puzzles/index.js";
import type { Puzzle, Solved } from "../puzzles/puzzle.js";
import { filesRead } from "./input.js";
import { language } from "./language.js";
import { checkWritable, formatOf, writeAtomically } from "./write-file.js";

function pngChunk(type: string, data: Uint8Array): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** With two shades, a pixel takes one bit. The SVG renderer would take 32, which the largest boards could not afford. */
function patternPng(pattern: Pattern): Uint8Array {
  const { rows, columns, at, darkest } = pattern;
  const [cell, depth] = [pixelsACell(pattern), darkest === 1 ? 1 : 8];
  const [width, height] = [cell * columns, cell * rows];
  // Each line starts with a zero, which says that it is not filtered.
  const stride = 1 + Math.ceil((width * depth) / 8);
  const lines = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, first = Math.floor(y / cell) * columns; x < width; x++) {
      const digit = at(first + Math.floor(x / cell));
      if (depth === 8) lines[y * stride + 1 + x] = greyOf(digit, pattern);
      else lines[y * stride + 1 + (x >> 3)] |= (1 - digit) << (7 - (x & 7));
    }
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header[8] = depth;
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", header),
    pngChunk("IDAT", deflateSync(lines)),
    pngChunk("IEND", new Uint8Array()),
  ]);
}

async function proofPicture(puzzle: Puzzle, solved: Solved, format: string): Promise<string | Uint8Array> {
  const pattern = await solved.pattern?.();
  if (pattern) return format === ".svg" ? patternSvg(pattern, language()) : patternPng(pattern);
  const frame = await (solved.draw?.(SHEET_FIT) ?? lacks(puzzle));
  const sheet = sheetOf([stillSlide({ ...frame, title: puzzle.name })], { language: language() });
  return format === ".svg" ? sheet.svg : (await import("./raster.js")).pngOf(sheet);
}

/** Checks the path at once, so that no search is wasted. */
export function pictureSaver(path: string, input: string): (puzzle: Puzzle, solved: Solved) => Promise<void> {
  const format = formatOf(path, [".svg", ".png"]);
  checkWritable(path, [input]);
  return async (puzzle, solved) => {
    checkWritable(path, filesRead);
    writeAtomically(path, await proofPicture(puzzle, solved, format));
  };
}
