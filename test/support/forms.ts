// The ways in which pasting and saving change a clean text without changing its meaning.

export function utf8(text: string): Buffer {
  return Buffer.from(text, "utf8");
}

export function utf16le(text: string): Buffer {
  return Buffer.from(text, "utf16le");
}

export function utf16be(text: string): Buffer {
  return utf16le(text).swap16();
}

function crlf(text: string): string {
  return text.replaceAll("\n", "\r\n");
}

function mixedLineEnds(text: string): string {
  let count = 0;
  return text.replaceAll("\n", () => ["\r\n", "\n", "\r"][count++ % 3]);
}

function eachLine(text: string, change: (line: string) => string): string {
  return text.replace(/^.+$/gm, change);
}

/** A Korean word in CP949, which is not valid UTF-8. */
const LEGACY_TITLE = Buffer.from([0xbf, 0xb9, 0xc1, 0xa6, 0x20, 0x31, 0x0a]);

export const FORMS: [name: string, rewrite: (clean: string) => string | Uint8Array][] = [
  ["no change", (text) => text],
  ["UTF-8 bytes", utf8],
  ["CRLF line ends", crlf],
  ["CR line ends", (text) => text.replaceAll("\n", "\r")],
  ["mixed line ends", mixedLineEnds],
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["a byte order mark in UTF-8 bytes", (text) => utf8(`\uFEFF${text}`)],
  ["UTF-16 LE and CRLF", (text) => utf16le(`\uFEFF${crlf(text)}`)],
  ["UTF-16 BE", (text) => utf16be(`\uFEFF${text}`)],
  ["UTF-16 LE without a mark", utf16le],
  ["UTF-16 BE without a mark", utf16be],
  ["no final newline", (text) => text.trimEnd()],
  ["blank lines", (text) => `\n\n${text.replaceAll("\n", "\n\n")} \t\n`],
  ["indentation", (text) => eachLine(text, (line) => `  \t${line}`)],
  ["trailing blanks", (text) => eachLine(text, (line) => `${line} \t `)],
  ["a long run of trailing blanks", (text) => text.replace("\n", `${" ".repeat(700)}\n`)],
  ["no-break spaces", (text) => eachLine(text, (line) => `\u00A0${line.replaceAll(" ", "\u00A0")}\u00A0`)],
  ["zero-width spaces", (text) => eachLine(text, (line) => `\u200B${line.replaceAll(" ", " \u200B")}\u200B`)],
  ["tabs", (text) => text.replaceAll(" ", "\t")],
  ["runs of spaces", (text) => text.replaceAll(" ", "   ")],
  ["commas", (text) => text.replaceAll(" ", ",")],
  ["commas and spaces", (text) => text.replaceAll(" ", ", ")],
  ["semicolons", (text) => text.replaceAll(" ", ";")],
  ["a comma ending each line", (text) => eachLine(text, (line) => `${line.replaceAll(" ", ",")},`)],
  ["lower case", (text) => text.toLowerCase()],
  ["a title", (text) => `Sample input 1\n${text}`],
  ["a Korean title", (text) => `예제 입력 1 복사\n${text}`],
  ["a title in a legacy encoding", (text) => Buffer.concat([LEGACY_TITLE, utf8(text)])],
  ["a code fence", (text) => `\`\`\`\n${text}\`\`\`\n`],
  ["a named code fence", (text) => `~~~text\n${text}~~~`],
  [
    "a heading, a fence, indentation and UTF-16",
    (text) => utf16le(crlf(`\uFEFF## 입력 🦢\n\n\`\`\`txt\n${eachLine(text, (line) => ` ${line} `)}\`\`\`\n\n`)),
  ],
];
