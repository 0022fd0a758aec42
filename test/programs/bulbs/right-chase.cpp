// Right: tries every first row, chases each downward and keeps the fewest presses.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1e9;
int n;

int chase(vector<int> rows, int mask) {
    int presses = 0;
    for (int r = 0; r < n; r++) {
        if (r > 0) mask = rows[r - 1];
        presses += bitset<18>(mask).count();
        rows[r] ^= (mask ^ mask * 2 ^ mask / 2) & ((1 << n) - 1);
        if (r + 1 < n) rows[r + 1] ^= mask;
    }
    return rows[n - 1] == 0 ? presses : INF;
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
    int ans = INF;
    for (int mask = 0; mask < (1 << n); mask++) ans = min(ans, chase(rows, mask));
    cout << (ans == INF ? -1 : ans) << '\n';
}
