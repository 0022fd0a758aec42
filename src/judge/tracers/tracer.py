# Runs main.py as it is, and writes its trace. src/trace/trace.ts describes the format.
import collections
import itertools
import json
import os
import queue
import sys
import threading

MAX_STEPS, MAX_QUIET, SIDE, LENGTH, MAX_CHARACTERS = map(int, os.environ["GRIDGLOW_TRACE_LIMITS"].split())
MAX_ITEM = 5
MAX_DEPTH = 4
KEPT_FRAMES = 4
SCALARS = frozenset([int, bool])
SEQUENCES = (list, tuple, collections.deque)

out = open(os.environ["GRIDGLOW_TRACE"], "w", encoding="ascii")
main = {"__name__": "__main__", "__file__": "main.py"}
frames = []
shown = {}
quiet_lines = set()
steps = quiet = skipped = 0


def plain(value, depth):
    kind = type(value)
    if kind in SCALARS:
        return value
    if kind is str:
        return value[:LENGTH]
    if kind is float:
        return value if value - value == 0 else str(value)
    if depth > MAX_DEPTH:
        return None
    if isinstance(value, SEQUENCES):
        first = value[0] if value else None
        is_row = depth > 0 or isinstance(first, SEQUENCES) and len(first) > MAX_ITEM
        items = list(itertools.islice(value, SIDE if is_row else LENGTH))
        if SCALARS.issuperset(map(type, items)):
            return items
        return [item if type(item) is str and len(item) == 1 else plain(item, depth + 1) for item in items]
    if kind in (bytes, bytearray):
        return [chr(byte) if 32 <= byte < 127 else byte for byte in value[: SIDE if depth else LENGTH]]
    if isinstance(value, (set, frozenset)):
        return {"$set": [plain(item, depth + 1) for item in itertools.islice(value, LENGTH)]}
    if isinstance(value, dict):
        return {"$map": [plain(entry, depth + 1) for entry in itertools.islice(value.items(), LENGTH)]}
    if isinstance(value, queue.Queue):
        return plain(value.queue, depth)
    if kind.__module__ == "__main__":
        names = getattr(value, "__dict__", None) or getattr(kind, "__slots__", ())
        return {name: plain(getattr(value, name, None), depth + 1) for name in names}
    return None


def variables():
    now, seen = {}, set()
    kept = frames if len(frames) <= 2 * KEPT_FRAMES else frames[:KEPT_FRAMES] + frames[-KEPT_FRAMES:]
    scopes = [(frame.f_code.co_name + ".", frame.f_locals) for frame in kept if frame.f_code.co_name != "<module>"]
    for prefix, names in [("", main)] + scopes:
        own = []
        for name, value in list(names.items()):
            # A list that was passed in keeps the name that it has outside.
            if name[:2] == "__" or id(value) in seen:
                continue
            copy = plain(value, 0)
            if copy is not None:
                now[prefix + name] = copy
                if type(copy) in (list, dict) and type(value) is not tuple:
                    own.append(id(value))
        seen.update(own)
    return now


def step(line):
    global shown, steps, quiet, skipped
    if quiet >= MAX_QUIET and line in quiet_lines:
        skipped += 1
        return
    now = variables()
    changes = {key: value for key, value in now.items() if shown.get(key) != value}
    if any(type(value) in (list, dict) for value in changes.values()):
        quiet = 0
        quiet_lines.clear()
    quiet = 0 if skipped else quiet + 1
    quiet_lines.add(line)
    changes.update((key, None) for key in shown if key not in now)
    out.write(json.dumps([line, skipped, changes], separators=(",", ":")) + "\n")
    out.flush()
    shown, skipped = now, 0
    steps = MAX_STEPS if out.tell() > MAX_CHARACTERS else steps + 1
    if steps >= MAX_STEPS:
        sys.settrace(None)


def on_event(frame, event, _):
    if steps >= MAX_STEPS:
        return None
    try:
        if event == "line":
            step(frame.f_lineno)
        elif event == "return" and frame in frames[-1:]:
            step(frames[-2].f_lineno if len(frames) > 1 else 0)
            frames.pop()
    except RecursionError:
        # The program is about to overflow by itself, and must do so in its own line.
        pass
    return on_event


def on_call(frame, _event, _):
    # A comprehension or a lambda is part of the line that holds it.
    name = frame.f_code.co_name
    if frame.f_globals is not main or name != "<module>" and name.startswith(("<", "__")):
        return None
    frames.append(frame)
    return on_event


with open("main.py", encoding="utf-8") as file:
    code = compile(file.read(), "main.py", "exec")
threading.settrace(on_call)
sys.settrace(on_call)
exec(code, main)
