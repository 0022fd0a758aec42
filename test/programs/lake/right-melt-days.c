// Right: works out the day each cell melts, then lets one swan spread day by day.
#include <stdio.h>

char map[1500][1502], seen[1500][1500];
int when[1500][1500], q[2250000], later[2250000];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main(void) {
    int R, C, head = 0, tail = 0, from = 0;
    scanf("%d %d", &R, &C);
    for (int r = 0; r < R; r++) {
        scanf("%s", map[r]);
        for (int c = 0; c < C; c++) {
            if (map[r][c] == 'L') from = r * C + c;
            if (map[r][c] == 'X') when[r][c] = -1;
            else q[tail++] = r * C + c;
        }
    }
    while (head < tail) {
        int r = q[head] / C, c = q[head] % C;
        head++;
        for (int k = 0; k < 4; k++) { // melt
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C || when[nr][nc] >= 0) continue;
            when[nr][nc] = when[r][c] + 1;
            q[tail++] = nr * C + nc;
        }
    }
    int waiting = 1;
    later[0] = from;
    seen[from / C][from % C] = 1;
    for (int day = 0;; day++) {
        for (tail = 0; waiting > 0;) q[tail++] = later[--waiting];
        for (head = 0; head < tail; head++) {
            int r = q[head] / C, c = q[head] % C;
            for (int k = 0; k < 4; k++) { // swim
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= R || nc < 0 || nc >= C || seen[nr][nc]) continue;
                if (map[nr][nc] == 'L') {
                    printf("%d\n", day);
                    return 0;
                }
                seen[nr][nc] = 1;
                if (when[nr][nc] <= day) q[tail++] = nr * C + nc;
                else later[waiting++] = nr * C + nc;
            }
        }
    }
}
