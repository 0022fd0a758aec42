// Wrong: reads one switch too few.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<pair<int, int>> sw[102][102];
bool on[102][102], vis[102][102];
const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};

bool reachable(int r, int c) {
    return vis[r - 1][c] || vis[r + 1][c] || vis[r][c - 1] || vis[r][c + 1];
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i < m; i++) {
        int x, y, a, b;
        scanf("%d %d %d %d", &x, &y, &a, &b);
        sw[x][y].emplace_back(a, b);
    }
    int cnt = 1;
    on[1][1] = true;
    vis[1][1] = true;
    queue<pair<int, int>> q;
    q.emplace(1, 1);
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (auto [a, b] : sw[r][c]) {
            if (on[a][b]) continue;
            on[a][b] = true;
            cnt++;
            if (!vis[a][b] && reachable(a, b)) {
                vis[a][b] = true;
                q.emplace(a, b);
            }
        }
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (!on[nr][nc] || vis[nr][nc]) continue;
            vis[nr][nc] = true;
            q.emplace(nr, nc);
        }
    }
    printf("%d\n", cnt);
}
