export type Language = "en" | "ko";

/** A phrase in every language: leaving one out is a type error. */
export type Text = Readonly<Record<Language, string>>;

/** For what reads the same in every language. */
export function untranslated(text: string): Text {
  return { en: text, ko: text };
}

/** Phrases in a row. */
export function sentences(...texts: (Text | false | undefined)[]): Text {
  const given = texts.filter((text) => typeof text === "object");
  return { en: given.map(({ en }) => en).join(" "), ko: given.map(({ ko }) => ko).join(" ") };
}

/** 1234567 as "1,234,567". Loading `Intl` for this would cost more than solving a small puzzle. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row", "2 rows". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** Text with its control and invisible characters spelled out, so that it cannot steer a terminal. */
export function visible(text: string): string {
  return text.replace(/[^\n -~]/gu, (character) =>
    /[\p{C}\p{Zl}\p{Zp}]/u.test(character) ? `<${codePointName(character)}>` : character,
  );
}

function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** A user's value, short and safe, for an error message. */
export function quoted(value: unknown): string {
  if (value === '"') return "a quote";
  if (typeof value === "string") {
    return `"${visible(value.length > 40 ? `${value.slice(0, 40)}...` : value).replaceAll("\n", "\\n")}"`;
  }
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}
