enum { N = 1500 };
char seen[N][N];
int queue[N * N][2], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main(void) {
    int head = 0, tail = 1;
    seen[0][0] = 1;
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int a = queue[head][0] + dr[d], b = queue[head][1] + dc[d];
            if (a < 0 || a >= N || b < 0 || b >= N || seen[a][b]) continue;
            seen[a][b] = 1;
            queue[tail][0] = a, queue[tail++][1] = b;
        }
    return tail != N * N;
}
