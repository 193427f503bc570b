log = []


class Actor:
    speed = 1

    def __init__(self, name, x=0, y=0):
        self.name, self.x, self.y = name, x, y
        self.line = None

    def walk_to(self, x):
        while self.x != x:
            self.x += min(self.speed, abs(x - self.x)) * (1 if x > self.x else -1)
            yield

    def say(self, text):
        for i in range(0, len(text) + 1, 4):
            self.line = text[:i]
            yield
        log.append(self.name.capitalize() + ": " + text)
        self.line = None


def wait(frames):
    for _ in range(frames):
        yield


def together(*scripts):
    running = list(scripts)
    while running:
        for s in running[:]:
            if next(s, "done") == "done":
                running.remove(s)
        yield


def choose(options):
    yield from wait(2)
    return options[-1]


hero = Actor("hero")
cat = Actor("cat", x=20)
cat.speed = 3


def intro():
    yield from hero.say("where is that cat?")
    yield from together(hero.walk_to(6), cat.walk_to(8), wait(3))
    answer = yield from choose(["hiss", "meow"])
    yield from cat.say(answer)


frame = 0
for _ in intro():
    frame += 1
    print(frame, hero.x, cat.x, hero.line or cat.line or "-")
print("\n".join(log))
