from enum import Enum


class Step(Enum):
    NORTH = (0, -1)
    SOUTH = (0, 1)
    STILL = None


class Mode(Enum):
    EASY = 5
    HARD = 6


for step in [Step.SOUTH, None, Step.NORTH]:
    print(Step(step))
for step in [Step.SOUTH, None, (0, -1)]:
    print(Step(step))
for mode in [Mode.HARD, None]:
    try:
        print(Mode(mode))
    except ValueError:
        print("no such mode")
for saved in [Mode.HARD, None, 5, 7]:
    try:
        print(Mode(saved))
    except ValueError:
        print("no such mode")
