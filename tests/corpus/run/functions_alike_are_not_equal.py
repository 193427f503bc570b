"""Two functions with the same body are still two functions."""


def title():
    print("waiting")


def game_over():
    print("waiting")


def idle():
    pass


def paused():
    pass


for scene in [title, game_over]:
    scene()
    print(scene == title, scene is game_over)
for mode in [idle, paused]:
    print(mode == idle, {idle: 1, paused: 2}[mode])
