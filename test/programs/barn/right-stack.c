// Right: enters a room once it is both lit and beside a visited one.
#include <stdio.h>

int head[10500], nxt[20001], to[20001];
int lit[10500], near[10500], seen[10500], stack[10500], top;
int d[4] = {-102, 1, 102, -1};

void go(int v) {
    if (lit[v] && near[v] && !seen[v]) {
        seen[v] = 1;
        stack[top++] = v;
    }
}

int main(void) {
    int n, m, x, y, a, b, cnt = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= m; i++) {
        scanf("%d %d %d %d", &x, &y, &a, &b);
        to[i] = a * 102 + b;
        nxt[i] = head[x * 102 + y];
        head[x * 102 + y] = i;
    }
    lit[103] = near[103] = 1;
    go(103);
    while (top) {
        int v = stack[--top];
        for (int e = head[v]; e; e = nxt[e]) {
            lit[to[e]] = 1;
            go(to[e]);
        }
        for (int k = 0; k < 4; k++) {
            near[v + d[k]] = 1;
            go(v + d[k]);
        }
    }
    for (x = 1; x <= n; x++)
        for (y = 1; y <= n; y++) cnt += lit[x * 102 + y];
    printf("%d\n", cnt);
    return 0;
}
