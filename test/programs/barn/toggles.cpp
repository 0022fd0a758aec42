// Wrong: a switch flips its room, so a second one darkens it again.
#include <iostream>
#include <vector>
using namespace std;

vector<pair<int, int>> sw[102][102], q;
bool light[102][102], border[102][102], visited[102][102];
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};

void enter(int x, int y) {
    if (!light[x][y] || !border[x][y] || visited[x][y]) return;
    visited[x][y] = true;
    q.push_back({x, y});
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int x, y, a, b;
        cin >> x >> y >> a >> b;
        sw[x][y].push_back({a, b});
    }
    light[1][1] = border[1][1] = true;
    enter(1, 1);
    for (size_t i = 0; i < q.size(); i++) {
        auto [x, y] = q[i];
        for (auto [a, b] : sw[x][y]) light[a][b] = !light[a][b];
        for (auto [a, b] : sw[x][y]) enter(a, b);
        for (int d = 0; d < 4; d++) {
            border[x + dx[d]][y + dy[d]] = true;
            enter(x + dx[d], y + dy[d]);
        }
    }
    int ans = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) ans += light[i][j];
    cout << ans << endl;
}
