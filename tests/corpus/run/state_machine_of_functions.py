"""Functions keep their identity as values, and may differ in what they return if nothing uses it."""


def title():
    global scene
    scene = play
    return "ignored"


def play():
    print("playing")
    return 1


scene = title
for _ in range(2):
    print(scene == title, scene is play, scene in (title, play))
    scene()
double = lambda n, by=2: n * by
print(double(3), double(3, by=5), double(n=1))
