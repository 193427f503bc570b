SPEED, SIZE, HULL, LIVES = 1, 2, 3, 4
score = 10
level = 1
shown = hidden = added = "settings"


def draw():
    return "shared"
