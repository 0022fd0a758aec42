import type { ProblemTexts } from "../../../core/kit/kit.js";

export const problem: ProblemTexts = {
  name: "Bulbs Out",
  statement: String.raw`A panel holds $N \times N$ bulbs, each on or off.
Pressing a bulb flips it, and every bulb that shares a side with it.
What is the fewest presses after which all bulbs are off?

\section*{Input}
The first line holds $N$ ($2 \le N \le 18$).
Each of the next $N$ lines holds $N$ digits with single spaces between them: $1$ for on and $0$ for off.

\section*{Output}
Print the fewest presses, or $-1$ if no presses turn all bulbs off.`,
  validator: String.raw`  const int size = number(2, 18);
  expect('\n');
  for (int cell = 1; cell <= size * size; cell++) {
    symbol("01");
    expect(cell % size == 0 ? '\n' : ' ');
  }`,
  solution: String.raw`// Try every first row; each later press is forced by the bulb above it.
#include <bitset>
#include <cstdio>
#include <vector>

int main() {
  int size, digit, best = -1;
  if (scanf("%d", &size) != 1) return 1;
  std::vector<int> rows(size);
  for (int &row : rows)
    for (int column = 0; column < size && scanf("%d", &digit) == 1; column++) row |= digit << column;
  const int inside = (1 << size) - 1;
  for (int first = 0; first <= inside; first++) {
    int above = 0, here = first, presses = 0;
    for (int row : rows) {
      presses += std::bitset<32>(here).count();
      const int stillOn = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & inside;
      above = here;
      here = stillOn;
    }
    if (here == 0 && (best < 0 || presses < best)) best = presses;
  }
  printf("%d\n", best);
}`,
};
