from collections import deque

items = [1, 2, 1, 3]
print(items.index(1, 1), items.index(1, -2), items.index(3, -9, 9), (5, 6, 5).index(5, 1))
print(min(*items), max(4, *items), max(*items, key=lambda n: -n), list(zip(items, "abcd", strict=True)))
stats = {"hp": 1}
stats.update(mp=2)
stats.update({"xp": 3}, hp=4)
print(stats, {"gold": 0, **stats, "mp": 9})
trail = deque(range(5), maxlen=3)
trail.append(5)
print(list(trail))
trail.appendleft(9)
print(list(trail))
trail.extend(trail)
trail += [7]
twin = trail.copy()
twin.extendleft([0, 1])
print(list(trail), list(twin))
turns = deque("abcd")
for steps in (1, -2, 9, 0):
    turns.rotate(steps)
    print("".join(turns))
seen = {((1, 2, 3)[:length], "x"): length for length in range(3)}
print(seen, (tuple(items[:2]), "x") in seen, (tuple(items), "x") in seen)
