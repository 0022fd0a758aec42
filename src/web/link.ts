// Keeps the address and the page in step.
import { effect } from "@preact/signals";
import { decodeLink, encodeLink, LONGEST_LINK } from "./shared.js";
import { against, attempt, current, method, mode, notice, open, opened, step } from "./state.js";
import { WORDS } from "./words.js";

/** Deflate gains a thousandfold at best; it is not tried on more than this, which would stall the page. */
const MOST_DEFLATED = 400_000;
const SETTLE_MS = 300;

/** Undefined when the board is too large for a link. */
export function linkFragment(): string | undefined {
  const shared = current();
  const fragment = shared.text.length <= MOST_DEFLATED ? encodeLink(shared) : undefined;
  return fragment !== undefined && fragment.length <= LONGEST_LINK ? fragment : undefined;
}

function openLink(): void {
  if (location.hash.length <= 1) return;
  notice.value = undefined;
  attempt(WORDS.brokenLink, () => open(decodeLink(location.hash.slice(1))));
}

export function followLink(): void {
  openLink();
  window.addEventListener("hashchange", openLink);
  let isFirst = true;
  effect(() => {
    for (const watched of [opened, mode, method, against, step]) watched.value;
    // A broken link stays in the address until the reader does something, so that it can be mended.
    const timer = isFirst
      ? undefined
      : setTimeout(() => history.replaceState(null, "", `#${linkFragment() ?? ""}`), SETTLE_MS);
    isFirst = false;
    return () => clearTimeout(timer);
  });
}
