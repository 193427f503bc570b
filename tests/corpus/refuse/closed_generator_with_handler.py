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


for steps in scene([1]), None:
    scene(steps).close()
