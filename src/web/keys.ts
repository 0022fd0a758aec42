// Keys that work anywhere on the page.
import { dispatch, isSolving } from "./state.js";

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && ["number", "text"].includes(target.type))
  );
}

export function acceptKeys(): void {
  window.addEventListener("keydown", (event) => {
    if (isSolving.value) return;
    if (event.key === "Escape") dispatch({ name: "cancelStroke" });
    // While Hangul is being typed, the keys of Z and Y give other letters.
    const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (!(event.ctrlKey || event.metaKey) || !["KeyY", "KeyZ"].includes(key) || isTyping(event)) return;
    event.preventDefault();
    dispatch({ name: key === "KeyY" || event.shiftKey ? "redo" : "undo" });
  });
}
