import type { ProblemTexts } from "../../../core/kit/kit.js";

export const problem: ProblemTexts = {
  name: "Thawing Lake",
  statement: String.raw`Two swans sit on a lake of $R \times C$ cells, each of which is water or ice. A swan's cell is water.
Every night, each cell of ice that shares a side with water turns into water.
A swan swims any distance in no time, from water to water that shares a side with it.
After how many nights can the swans get to each other? If they can at once, the answer is $0$.

\section*{Input}
The first line holds $R$ and $C$ ($1 \le R, C \le 1500$).
Each of the next $R$ lines holds $C$ characters: \texttt{.} for water, \texttt{X} for ice and \texttt{L} for a swan.
There are exactly two swans.

\section*{Output}
Print the number of nights.`,
  validator: String.raw`  const int rows = number(1, 1500);
  expect(' ');
  const int columns = number(1, 1500);
  expect('\n');
  int swans = 0;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) swans += symbol(".XL") == 'L';
    expect('\n');
  }
  require(swans == 2, "two swans");`,
  solution: String.raw`// Four queues: the swan's and the water's, each for today and for tomorrow.
#include <cstdio>
#include <vector>

const int WIDTH = 1502;
char lake[WIDTH * WIDTH];  // zero outside
bool seen[WIDTH * WIDTH];

int main() {
  int rows, columns;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int row = 1; row <= rows; row++)
    if (scanf("%1500s", &lake[row * WIDTH + 1]) != 1) return 1;
  std::vector<int> swans, water;
  for (int cell = 0; cell < WIDTH * WIDTH; cell++) {
    if (lake[cell] == 'L') swans.push_back(cell);
    if (lake[cell] == 'L' || lake[cell] == '.') water.push_back(cell);
  }
  std::vector<int> swim{swans[0]};
  seen[swans[0]] = true;
  for (int day = 0;; day++) {
    std::vector<int> swimTomorrow, waterTomorrow;
    for (size_t head = 0; head < swim.size(); head++)
      for (int step : {-WIDTH, -1, 1, WIDTH}) {
        const int cell = swim[head] + step;
        if (!lake[cell] || seen[cell]) continue;
        seen[cell] = true;
        (lake[cell] == 'X' ? swimTomorrow : swim).push_back(cell);
      }
    if (seen[swans[1]]) return printf("%d\n", day), 0;
    for (int cell : water)
      for (int step : {-WIDTH, -1, 1, WIDTH})
        if (lake[cell + step] == 'X') lake[cell + step] = '.', waterTomorrow.push_back(cell + step);
    swim.swap(swimTomorrow);
    water.swap(waterTomorrow);
  }
}`,
};
