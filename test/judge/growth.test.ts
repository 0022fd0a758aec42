import { expect, it } from "vitest";
import { factorOf } from "../../src/judge/growth.js";

const timings = (...times: number[]) =>
  times.map((seconds, index) => ({ size: 2 ** index, seconds, timedOut: index === times.length - 1 }));

it("does not take the noise of a slow start for steep growth", () => {
  const factor = factorOf(timings(0.31, 0.33, 0.45, 1.2, 3.9), 0.3);
  expect(factor?.times).toBeCloseTo(4);
});

it("reports growth that is really steep", () => {
  expect(factorOf(timings(0.004, 0.03, 0.21, 1.61, 2), 0.01)).toEqual({ times: expect.closeTo(8), isLeast: false });
});
