// Gives each pair of faces a level, such that every solution holds a pair whose level is at most its own presses.
// So once all pairs below a level have been tried, that level is a lower bound.
//
// One of the two diagonals has at most half of a solution's presses. If both of its faces were kept, their level is twice
// their sum. If one was not, it has at least the cut. Then the other is very light, and it is paired with the lighter
// face of the other diagonal. That adjacent pair is what lets so few faces be kept.
import type { LightFaces } from "./light-faces.js";

/** The presses of the face that is a 64th of the way down the list, near which the search spends its time. */
function originOf({ weights, groups, size, cut }: LightFaces): number {
  let ahead = size / 64;
  for (const presses of weights) {
    ahead -= groups.get(presses)?.length ?? 0;
    if (ahead <= 0) return presses;
  }
  return cut;
}

function isDiagonal([first, second]: readonly number[]): boolean {
  return first + second === 3;
}

export class Levels {
  readonly #light: readonly LightFaces[];
  /** Each class's presses are counted from here, since classes differ in size. The argument holds for any origins. */
  readonly #origins: readonly number[];
  readonly #base: number;

  constructor(light: readonly LightFaces[]) {
    this.#light = light;
    this.#origins = light.map(originOf);
    this.#base = this.#origins.reduce((sum, origin) => sum + origin);
  }

  /** It never falls as either number of presses rises. */
  of(classes: readonly number[], firstPresses: number, secondPresses: number): number {
    const origins = this.#origins;
    const [first, second] = [firstPresses - origins[classes[0]], secondPresses - origins[classes[1]]];
    if (isDiagonal(classes)) return this.#base + 2 * (first + second);
    const diagonal = first + this.#light[classes[2]].cut - origins[classes[2]];
    return this.#base + diagonal + Math.max(diagonal, 2 * second);
  }

  /** The lowest level at which these pairs could need a face that was not kept. */
  ceiling(pairs: readonly (readonly number[])[]): number {
    const adjacent = pairs.filter((classes) => !isDiagonal(classes));
    return Math.min(
      ...(adjacent.length > 0 ? adjacent : pairs).flatMap((classes) => {
        const [first, second] = classes.map((onClass) => this.#light[onClass]);
        return [this.of(classes, first.lightest, second.cut), this.of(classes, first.cut, second.lightest)];
      }),
    );
  }
}
