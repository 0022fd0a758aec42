# Crashes: recurses once a room under Python's default recursion limit.
import sys
from collections import defaultdict

n, m = map(int, sys.stdin.readline().split())
switches = defaultdict(list)
for _ in range(m):
    x, y, a, b = map(int, sys.stdin.readline().split())
    switches[x, y].append((a, b))
lit = {(1, 1)}
visited = set()


def around(x, y):
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def dfs(room):
    visited.add(room)
    lit.update(switches[room])
    for other in switches[room] + around(*room):
        if other in lit and other not in visited and not visited.isdisjoint(around(*other)):
            dfs(other)


dfs((1, 1))
print(len(lit))
