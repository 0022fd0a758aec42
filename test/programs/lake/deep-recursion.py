# Crashes: the swan recurses once a cell under Python's default recursion limit.
import sys

R, C = map(int, sys.stdin.readline().split())
W = C + 1
lake = list("#" * W + "".join(sys.stdin.readline().strip() + "#" for _ in range(R)) + "#" * W)
start = lake.index("L")
visited = bytearray(len(lake))
visited[start] = 1


def swim(v):
    for u in (v + 1, v + W, v - 1, v - W):
        if visited[u] or lake[u] == "#":
            continue
        visited[u] = 1
        if lake[u] == "X":
            blocked.append(u)
        elif lake[u] == "L" or swim(u):
            return True
    return False


water = [v for v, ch in enumerate(lake) if ch in ".L"]
today, blocked, day = [start], [], 0
while not any(swim(v) for v in today):
    melted = []
    for v in water:
        for u in (v + 1, v + W, v - 1, v - W):
            if lake[u] == "X":
                lake[u] = "."
                melted.append(u)
    water, today, blocked = melted, blocked, []
    day += 1
print(day)
