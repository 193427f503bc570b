from collections.abc import Generator
from types import GeneratorType


def wait(frames):
    for _ in range(frames):
        yield


def script():
    yield wait(2)
    print("halfway")
    yield 3


stack, frames = [script()], 0
while stack:
    frames += 1
    step = next(stack[-1], "done")
    if isinstance(step, GeneratorType):
        stack.append(step)
    elif isinstance(step, int):
        stack.append(wait(step))
    elif step == "done":
        stack.pop()
print(frames, isinstance(script(), Generator), isinstance([], Generator))
