def flood(walls):
    seen, frontier = {0}, {0}
    while frontier:
        reached = set()
        reached.add(0)
        reached.update(n for p in frontier for n in (p - 1, p + 1) if n not in walls and n not in seen)
        frontier = reached - seen
        seen |= reached
    return sorted(seen)


print(flood({-2, 3}))

alive = {1, 2, 5}


def neighbours(cell):
    return sum(n in alive for n in (cell - 1, cell + 1))


for _ in range(2):
    born = set()
    born.update(cell + 1 for cell in alive if neighbours(cell) == 1)
    alive = born
    print(sorted(alive))
