// Judge input that is pasted or dropped.
import type { TextInput } from "../parse/index.js";
import { isTyping } from "./keys.js";
import { readGiven, rulesForPaste } from "./model/given-input.js";
import { complain, dispatch, isSolving, loaded, opened, orComplain } from "./state.js";
import { WORDS } from "./words.js";

const MAX_DROPPED_BYTES = 2 ** 25;

function openPasted(text: TextInput): void {
  orComplain(WORDS.badInput, () => {
    const { of, open } = readGiven(loaded.value, text, rulesForPaste(opened.value));
    dispatch({ name: "paste", open }, of);
  });
}

function openDropped(files: FileList): void {
  if (files.length > 1) complain(WORDS.oneFile);
  else if (files[0].size > MAX_DROPPED_BYTES) complain(WORDS.tooLargeForPage);
  // A folder arrives as a file that cannot be read.
  else files[0].arrayBuffer().then(openPasted, () => complain(WORDS.unreadableFile));
}

/** Takes input pasted or dropped anywhere on the page. */
export function acceptPastes(): void {
  window.addEventListener("paste", (event) => {
    if (!isTyping(event) && !isSolving.value) openPasted(event.clipboardData?.getData("text") ?? "");
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    if (isSolving.value) return;
    event.preventDefault();
    const data = event.dataTransfer;
    if (data !== null && data.files.length > 0) openDropped(data.files);
    else openPasted(data?.getData("text") ?? "");
  });
}
