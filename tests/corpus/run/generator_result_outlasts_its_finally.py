def fade(name):
    yield f"{name} fades"
    return "faded"


def ask(name, answer):
    try:
        yield f"{name} asks"
        return answer
    finally:
        yield from fade(name)


def talk(name, answer):
    picked = yield from ask(name, answer)
    print(name, "picked", picked)


scripts = [talk("king", 1), talk("guard", 2)]
for _ in range(3):
    print([next(script, "over") for script in scripts])
