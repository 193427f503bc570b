ENDS = FIRST, LAST = 0, -1
print([1, 2, 3][FIRST], [1, 2, 3][LAST], 7 % LAST, ENDS)

a, b = 1, 2
pair = a, b = b, a
print(pair, a, b)


class Enemy:
    pass


class Boss(Enemy):
    pass


def spawn():
    enemies.append(Boss())


# The compiler learns that a Boss is made only after it has first worked out the test.
enemies: list[Enemy] = []
waves = [spawn]
waves[0]()
leader: Enemy = enemies[0]
HAS_BOSS = isinstance(leader, Boss)


def report(has_boss=isinstance(leader, Boss)):
    print(HAS_BOSS, has_boss)


report()
