from collections import deque

N = 200
seen = [[False] * N for _ in range(N)]
seen[0][0] = True
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        a, b = r + dr, c + dc
        if 0 <= a < N and 0 <= b < N and not seen[a][b]:
            seen[a][b] = True
            queue.append((a, b))
