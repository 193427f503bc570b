def fade():
    yield 1
    yield 2
    return "faded"


def wait(name, script):
    result = yield from script
    print(name, result)


shared = fade()
waiting = [wait("king", shared), wait("guard", shared)]
for _ in range(2):
    print([next(each, "over") for each in waiting])
