import type { ProblemTexts } from "../../../core/kit/kit.js";

export const problem: ProblemTexts = {
  name: "The Dark Barn",
  statement: String.raw`A barn is a square of $N \times N$ rooms. All are dark but room $(1, 1)$, where you stand.
Some rooms hold switches, and each switch turns on the light of one room.
You may use the switches of the room that you are in, and you may step into a lit room that shares a side with it.
How many rooms can be lit in the end? A lit room counts even if you cannot get to it, and so does the first.

\section*{Input}
The first line holds $N$ and $M$ ($2 \le N \le 100$, $1 \le M \le 20\,000$).
Each of the next $M$ lines holds $x$, $y$, $a$ and $b$, all from $1$ to $N$: room $(x, y)$ has a switch for room $(a, b)$.
Switches may repeat, and a switch may be for its own room.

\section*{Output}
Print the largest number of lit rooms.`,
  validator: String.raw`  const int size = number(2, 100);
  expect(' ');
  const int count = number(1, 20000);
  expect('\n');
  for (int i = 0; i < 4 * count; i++) {
    number(1, size);
    expect(i % 4 == 3 ? '\n' : ' ');
  }`,
  solution: String.raw`// A room joins the queue once it is both lit and beside a visited room.
#include <cstdio>
#include <vector>

const int WIDTH = 102, LIT = 1, BORDERING = 2;
std::vector<int> switches[WIDTH * WIDTH], queue;
int known[WIDTH * WIDTH], lit;

void note(int room, int fact) {
  if (known[room] & fact) return;
  if (known[room]) queue.push_back(room);
  known[room] |= fact;
  lit += fact == LIT;
}

int main() {
  int size, count, x, y, a, b;
  if (scanf("%d %d", &size, &count) != 2) return 1;
  while (count-- > 0 && scanf("%d %d %d %d", &x, &y, &a, &b) == 4) switches[x * WIDTH + y].push_back(a * WIDTH + b);
  note(WIDTH + 1, BORDERING);
  note(WIDTH + 1, LIT);
  for (size_t head = 0; head < queue.size(); head++) {
    const int room = queue[head];
    for (int target : switches[room]) note(target, LIT);
    for (int step : {-WIDTH, -1, 1, WIDTH}) note(room + step, BORDERING);
  }
  printf("%d\n", lit);
}`,
};
