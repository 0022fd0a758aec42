// Too slow: tries pressing or not pressing every one of the N x N bulbs.
#include <iostream>
using namespace std;

int n, best = -1, board[20][20];

void press(int r, int c) {
    board[r][c] ^= 1;
    board[r - 1][c] ^= 1;
    board[r + 1][c] ^= 1;
    board[r][c - 1] ^= 1;
    board[r][c + 1] ^= 1;
}

void dfs(int k, int cnt) {
    if (k == n * n) {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (board[r][c]) return;
        if (best < 0 || cnt < best) best = cnt;
        return;
    }
    dfs(k + 1, cnt);
    press(k / n + 1, k % n + 1);
    dfs(k + 1, cnt + 1);
    press(k / n + 1, k % n + 1);
}

int main() {
    cin >> n;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) cin >> board[r][c];
    dfs(0, 0);
    cout << best << endl;
}
