def walk():
    try:
        yield 1
    except GeneratorExit:  # refused
        print("stopped")


script = walk()
next(script)
script.close()


def scene(steps):
    yield from steps or ()  # refused


scene(walk() if script else None).close()
