import type { Cell, Shape } from "../../core/cell.js";
import { type Frame, Sketch } from "../../core/frame.js";
import { scaledView, type View } from "../../core/view.js";
import { counted, grouped } from "../../core/words.js";
import { LOOKS } from "./looks.js";
import type { BarnProof } from "./proof.js";
import type { Why } from "./why.js";

/** The whole barn if it fits, and otherwise the part around the rooms that matter. */
function barnView(size: number, fit: Shape, rooms: Iterable<Readonly<Cell>>): View {
  const whole = { rows: size, columns: size };
  if (size <= Math.min(fit.rows, fit.columns)) return scaledView(whole, fit);
  let [top, left, bottom, right] = [size, size, 0, 0];
  for (const [row, column] of rooms) {
    top = Math.min(top, Math.max(row - 1, 0));
    left = Math.min(left, Math.max(column - 1, 0));
    bottom = Math.max(bottom, Math.min(row + 2, size));
    right = Math.max(right, Math.min(column + 2, size));
  }
  return scaledView(whole, fit, { top, left, rows: bottom - top, columns: right - left });
}

export function drawBarn(
  size: number,
  litCount: number,
  proof: BarnProof,
  fit: Shape,
  why?: Why<Iterable<Cell>>,
): Frame & { readonly picture: Sketch } {
  const { enteredCount } = proof;
  const [start] = proof.entered;
  const picture = new Sketch(barnView(size, fit, proof.lit), [LOOKS.dark, LOOKS.lit, LOOKS.entered], () => 0)
    .paint(LOOKS.lit, proof.lit)
    .paint(LOOKS.entered, proof.entered)
    .mark(LOOKS.walk, why?.walk ?? [])
    .mark(LOOKS.blocked, why?.causes.map(({ room }) => room) ?? [])
    .mark(LOOKS.start, [start])
    .mark(LOOKS.asked, why ? [why.room] : []);
  const caption = {
    en: `${counted(litCount, "room")} can be lit, and ${grouped(enteredCount)} can be entered.`,
    ko: `불을 켤 수 있는 방은 ${grouped(litCount)}개이고, 그중 ${grouped(enteredCount)}개에 들어갈 수 있습니다.`,
  };
  return { picture, caption };
}
