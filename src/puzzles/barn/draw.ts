import { type Cell, formatNumber, plural, type Shape } from "../../core/index.js";
import type { Arrow, Frame } from "../../draw/frame.js";
import { FrameBuilder } from "../../draw/frame-builder.js";
import { scaledView, type View } from "../../draw/view.js";
import type { Wire } from "./input.js";
import type { BarnProof } from "./solver/proof.js";
import type { LazyWhy } from "./solver/why.js";
import { STYLES } from "./styles.js";

const MAX_WIRES_DRAWN = 24;

/** An arrow for each wire, or none if they would hide the board. */
export function wireArrows(wires: readonly Wire[]): Arrow[] {
  return wires.length > MAX_WIRES_DRAWN ? [] : wires.map(([from, to]) => ({ style: STYLES.wire, from, to }));
}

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
  why?: LazyWhy,
): Frame & { readonly picture: FrameBuilder } {
  const { enteredCount } = proof;
  const [start] = proof.entered;
  const picture = new FrameBuilder(barnView(size, fit, proof.lit), [STYLES.dark, STYLES.lit, STYLES.entered], () => 0)
    .paint(STYLES.lit, proof.lit)
    .paint(STYLES.entered, proof.entered)
    .mark(STYLES.walk, why?.walk ?? [])
    .mark(STYLES.blocked, why?.causes.map(({ room }) => room) ?? [])
    .mark(STYLES.start, [start])
    .mark(STYLES.asked, why ? [why.room] : []);
  const caption = {
    en: `${plural(litCount, "room")} can be lit, and ${formatNumber(enteredCount)} can be entered.`,
    ko: `불을 켤 수 있는 방은 ${formatNumber(litCount)}개이고, 그중 ${formatNumber(enteredCount)}개에 들어갈 수 있습니다.`,
  };
  return { picture, caption };
}
