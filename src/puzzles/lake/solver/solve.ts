import type { Lake } from "./model.js";
import { Thaw } from "./thaw.js";

/**
 * The most days that one dilation may add to the water of `day`. A cell that melts within them lies at least
 * this far from its nearest first water along one axis, so one straight step toward that water lands on
 * water of `day`, inside the lake.
 */
function longestLeap(day: number): number {
  return (day >> 1) + 1;
}

/** The first day on which all swans are together. O(log(answer)) dilations and floods, each of at most the whole bitmap. */
export function meetingDay(lake: Lake, diagonal: boolean): number {
  return Thaw.of(lake, diagonal, (thaw) => {
    if (thaw.areTogether()) return 0;
    let [kept, together] = [0, 0];
    do {
      thaw.keepTrial();
      kept = together;
      together = kept + longestLeap(kept);
      thaw.melt(together - kept);
    } while (!thaw.areTogether());
    // Every day that is left is within one leap of the kept one, so no more planes need to be finished.
    for (let apart = kept; together - apart > 1; ) {
      const day = Math.floor((apart + together) / 2);
      thaw.melt(day - kept);
      if (thaw.areTogether()) together = day;
      else apart = day;
    }
    return together;
  });
}

export type Water = (row: number, column: number) => boolean;

/** Which cells are water on a day. O(log(day)) dilations. */
export function waterOn(lake: Lake, diagonal: boolean, day: number): Water {
  return Thaw.of(lake, diagonal, (thaw) => {
    thaw.keepTrial();
    for (let melted = 0; melted < day; ) {
      const days = Math.min(longestLeap(melted), day - melted);
      thaw.melt(days);
      thaw.keepTrial();
      melted += days;
    }
    return thaw.keptWater();
  });
}
