// Wrong: a room lit after its neighbour left the queue is never entered.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n, m;
vector<pair<int, int>> sw[101][101];
bool light[101][101], visited[101][101];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    while (m--) {
        int x, y, a, b;
        cin >> x >> y >> a >> b;
        sw[x][y].push_back({a, b});
    }
    queue<pair<int, int>> q;
    q.push({1, 1});
    light[1][1] = visited[1][1] = true;
    int ans = 1;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (auto [a, b] : sw[x][y]) {
            if (!light[a][b]) ans++;
            light[a][b] = true;
        }
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 1 || ny < 1 || nx > n || ny > n) continue;
            if (visited[nx][ny] || !light[nx][ny]) continue;
            visited[nx][ny] = true;
            q.push({nx, ny});
        }
    }
    cout << ans << '\n';
}
