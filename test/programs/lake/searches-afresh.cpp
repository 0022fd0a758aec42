// Too slow: searches and scans the whole lake again every day.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int R, C, sy, sx;
char lake[1502][1503];
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

bool meet() {
    vector<vector<bool>> visited(R + 2, vector<bool>(C + 2));
    queue<pair<int, int>> q;
    q.push({sy, sx});
    visited[sy][sx] = true;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (visited[ny][nx]) continue;
            if (lake[ny][nx] == 'L') return true;
            if (lake[ny][nx] == '.') visited[ny][nx] = true, q.push({ny, nx});
        }
    }
    return false;
}

int main() {
    scanf("%d %d", &R, &C);
    for (int i = 1; i <= R; i++) {
        scanf("%s", lake[i] + 1);
        for (int j = 1; j <= C; j++)
            if (lake[i][j] == 'L') sy = i, sx = j;
    }
    int day = 0;
    for (; !meet(); day++) {
        vector<pair<int, int>> melting;
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                for (int d = 0; d < 4 && lake[i][j] == 'X'; d++) {
                    char next = lake[i + dy[d]][j + dx[d]];
                    if (next == '.' || next == 'L') melting.push_back({i, j});
                }
        for (auto [i, j] : melting) lake[i][j] = '.';
    }
    printf("%d\n", day);
}
