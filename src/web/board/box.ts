// How much of the window the boards may take.
import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../core/index.js";
import { isEmbedded } from "../reader.js";
import type { Box } from "./camera.js";

// In pixels.
const BOARD_GAP = 16;
const HEIGHTS = { least: 220, most: 636, leastEmbedded: 150 };
/** What the header, a message and a row of buttons take. */
const AROUND = 220;
const HEIGHT_FOR_CODE = 1000;

/** An embed cannot grow, so its boards shrink until the words fit. They stay so, and do not jump from step to step. */
function embeddedHeight(boards: HTMLElement, before: number): number {
  // In a frame too low for code, only its heading counts, and what a reader opens runs past the end.
  const heading = window.innerHeight < HEIGHT_FOR_CODE ? boards.parentElement?.querySelector("summary") : undefined;
  const end = heading ?? boards.parentElement ?? boards;
  const spill = Math.ceil(end.getBoundingClientRect().bottom + window.scrollY + 12 - window.innerHeight);
  const drawn = boards.querySelector(".ruled")?.clientHeight ?? before;
  return spill > 0 ? Math.max(Math.min(before, drawn - spill), HEIGHTS.leastEmbedded) : before;
}

/** The room for each of `count` boards side by side in an element, less some `spare` height. */
export function useBox(count = 1, spare = 0): [RefObject<HTMLDivElement | null>, Box] {
  const element = useRef<HTMLDivElement>(null);
  const room = useSignal<Box>({ width: 320, height: HEIGHTS.most });
  useLayoutEffect(() => {
    const measure = (event?: Event): void => {
      const [boards, before] = [element.current, room.peek()];
      if (boards === null) return;
      const width = boards.clientWidth || before.width;
      // Words wrap anew in another width, so then the fit starts again.
      const fitted = event || width !== before.width ? HEIGHTS.most : embeddedHeight(boards, before.height);
      const height = isEmbedded ? fitted : clamp(window.innerHeight - AROUND - spare, HEIGHTS.least, HEIGHTS.most);
      if (width !== before.width || height !== before.height) room.value = { width, height };
    };
    measure();
    window.addEventListener("resize", measure);
    return () => window.removeEventListener("resize", measure);
  });
  return [element, { width: (room.value.width - (count - 1) * BOARD_GAP) / count, height: room.value.height }];
}
