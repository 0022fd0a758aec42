// Wrong: starts its minimum at 101, though large boards need more presses.
#include <stdio.h>

int main(void) {
    int n, board[18] = {0};
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int on;
            scanf("%d", &on);
            board[i] |= on << j;
        }
    int full = (1 << n) - 1, best = 101;
    for (int first = 0; first <= full; first++) {
        int above = 0, press = first, count = 0;
        for (int i = 0; i < n; i++) {
            count += __builtin_popcount(press);
            int lit = (board[i] ^ above ^ press ^ (press << 1) ^ (press >> 1)) & full;
            above = press;
            press = lit;
        }
        if (press == 0 && count < best) best = count;
    }
    printf("%d\n", best == 101 ? -1 : best);
    return 0;
}
