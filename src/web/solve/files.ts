// Source files that are opened, dropped and saved. A file only ever fills the editor: nothing runs until a button is pressed.
import { formatNumber, type Text } from "../../core/index.js";
import { sourceEncoding } from "../../parse/index.js";
import { download } from "../share/save.js";
import { complain, isSolving, notice } from "../state.js";
import { WORDS } from "../words.js";
import { chooseLanguage, draft, editorLanguage, key } from "./choice.js";
import { rememberDraft } from "./editor.js";
import { LANGUAGES } from "./languages.js";
import { ownInput } from "./own-input.js";
import { SOLVE_WORDS } from "./words.js";
import { keep } from "./work.js";

export const MAX_SOURCE_BYTES = 500_000;
/** Room for the largest input of any problem, in UTF-16. */
const MAX_INPUT_BYTES = 5_000_000;

export function tooLarge(bytes: number): Text {
  return {
    en: `That is too large: the limit is ${formatNumber(bytes)} bytes.`,
    ko: `너무 큽니다. ${formatNumber(bytes)}바이트까지만 됩니다.`,
  };
}

export const SOURCE_LIMIT: Text = {
  en: `Up to ${formatNumber(MAX_SOURCE_BYTES)} bytes.`,
  ko: `코드는 ${formatNumber(MAX_SOURCE_BYTES)}바이트까지 쓸 수 있습니다.`,
};

export function replaceDraft(text: string): void {
  rememberDraft();
  keep(key.value, text.replace(/\r\n?/g, "\n"));
  notice.value = { text: SOLVE_WORDS.replaced, isError: false };
}

/** A source goes to its language's draft, and a .txt or .in file becomes the input to run on. */
export async function openFiles(files: FileList): Promise<void> {
  const [file] = files;
  if (files.length !== 1) return complain(WORDS.oneFile);
  const language = LANGUAGES.find(({ extensions }) => extensions.test(file.name));
  if (language === undefined && !/\.(txt|in)$/i.test(file.name)) return complain(SOLVE_WORDS.unknownFile);
  const limit = language ? MAX_SOURCE_BYTES : MAX_INPUT_BYTES;
  if (file.size > limit) return complain(tooLarge(limit));
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (buffer === undefined) return complain(WORDS.unreadableFile);
  const text = new TextDecoder(sourceEncoding(new Uint8Array(buffer))).decode(buffer);
  if (language === undefined) return ownInput.set(text);
  chooseLanguage(language.id);
  replaceDraft(text);
}

export function saveDraft(): void {
  download(editorLanguage.value.file, new Blob([draft.value]));
}

export function acceptFiles(): void {
  const onDrop = (event: DragEvent): void => {
    const files = event.dataTransfer?.files;
    if (!isSolving.value || !files?.length) return;
    // The editor would put the file's text in at the pointer.
    event.stopPropagation();
    event.preventDefault();
    void openFiles(files);
  };
  window.addEventListener("drop", onDrop, true);
}
