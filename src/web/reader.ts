// How the reader views any page: in which language, and whether inside an article.
import { signal } from "@preact/signals";
import type { Language, Text } from "../core/index.js";

export const isEmbedded = new URLSearchParams(location.search).has("embed");
export const language = signal<Language>(navigator.language.startsWith("ko") ? "ko" : "en");

export function say(text: Text): string {
  return text[language.value];
}
