// Wrong: uses 0 for no solution, so a dark board gets -1.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <vector>
using namespace std;

int n;

int chase(vector<int> rows, int mask) {
    int presses = 0;
    for (int r = 0; r < n; r++) {
        if (r > 0) mask = rows[r - 1];
        presses += bitset<18>(mask).count();
        rows[r] ^= (mask ^ mask * 2 ^ mask / 2) & ((1 << n) - 1);
        if (r + 1 < n) rows[r + 1] ^= mask;
    }
    return rows[n - 1] == 0 ? presses : -1;
}

int main() {
    cin >> n;
    vector<int> rows(n);
    for (int &row : rows)
        for (int c = 0; c < n; c++) {
            int bulb;
            cin >> bulb;
            row = row * 2 + bulb;
        }
    int ans = 0;
    bool found = false;
    for (int mask = 0; mask < (1 << n); mask++) {
        int presses = chase(rows, mask);
        if (presses < 0) continue;
        ans = found ? min(ans, presses) : presses;
        found = true;
    }
    cout << (ans ? ans : -1) << '\n';
}
