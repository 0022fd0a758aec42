# Right: enters a room once it is both lit and beside a visited one.
import sys

data = list(map(int, sys.stdin.read().split()))
switches = {}
for i in range(2, len(data), 4):
    switches.setdefault((data[i], data[i + 1]), []).append((data[i + 2], data[i + 3]))

lit, beside, visited = {(1, 1)}, set(), {(1, 1)}
todo = [(1, 1)]
while todo:
    x, y = todo.pop()
    targets = switches.get((x, y), [])
    around = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
    lit.update(targets)
    beside.update(around)
    for room in targets + around:
        if room in lit and room in beside and room not in visited:
            visited.add(room)
            todo.append(room)
print(len(lit))
