def walk(name, steps):
    try:
        for step in range(steps):
            yield step
        return steps
    finally:
        print(name, "stops")


def scene():
    try:
        print((yield from walk("hero", 2)), "steps")
        yield from [7, 8]
        for step in walk("cat", 1):
            yield step
        yield from walk("king", 3)
    except ValueError:
        print("unseen")
    finally:
        print("curtain")


for frames in 0, 1, 3, 6, 20:
    script = scene()
    print([next(script, None) for _ in range(min(frames, 7))])
    script.close()
    script.close()
    print(list(script), list(walk("dog", 2)))


def echo():
    heard = yield
    while True:
        heard = yield heard * 2


parrot = echo()
next(parrot)
print(parrot.send("a"), parrot.close(), next(parrot, "silent"))
