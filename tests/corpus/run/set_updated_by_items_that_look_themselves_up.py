seen, frontier = {(0, 0)}, {(0, 0), (1, 0), (5, 5)}
seen.update(cell for cell in frontier if cell not in seen)
seen.update((x + 1, y) for x, y in frontier if (x + 1, y) not in seen)
print(sorted(seen))
seen.difference_update(cell for cell in [(0, 0), (9, 9), (0, 0)] if cell in seen)
print(sorted(seen))

steps = {0}
steps.update(n for n in [1, 2, 4] if n - 1 in steps)
steps.update(n + 10 for n in {1, 2} if n + 10 not in steps)
print(sorted(steps))
