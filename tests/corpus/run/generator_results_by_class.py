def ask(options):
    yield "asking"
    return options[-1]


class Hero:
    def decide(self):
        choice = yield from ask(["wait", "attack"])
        return choice, 2


class Slime:
    def decide(self):
        yield "wobbling"
        return "spit", 1


class Statue:
    def decide(self):
        yield (yield from ask(["staring"]))


def fight(fighters):
    for fighter in fighters:
        print((yield from fighter.decide()))
    kept = ask([7])
    print((yield from kept), (yield from kept))
    for step in (ask, lambda options: Slime().decide()):
        print((yield from step("ab")))


def depth(n):
    yield n
    return 0 if n == 0 else 1 + (yield from depth(n - 1))


def dig():
    print((yield from depth(3)))


print(list(fight([Hero(), Statue(), Slime()])), list(dig()))
