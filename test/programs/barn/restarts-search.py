# Too slow: searches again from (1, 1) whenever a new room is lit.
import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
switch = [[[] for _ in range(n)] for _ in range(n)]
for _ in range(m):
    x, y, a, b = map(int, input().split())
    switch[x - 1][y - 1].append((a - 1, b - 1))
light = [[False] * n for _ in range(n)]
light[0][0] = True


def bfs():
    visited = [[False] * n for _ in range(n)]
    visited[0][0] = True
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for a, b in switch[x][y]:
            if not light[a][b]:
                light[a][b] = True
                return True
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and light[nx][ny] and not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny))
    return False


answer = 1
while bfs():
    answer += 1
print(answer)
