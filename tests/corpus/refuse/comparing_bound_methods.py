"""Python makes a new object at each mention of a bound method, and at each run of a nested `def`."""


class Game:
    def play(self):
        pass


def handler():
    def handle():
        pass

    return handle


game = Game()
scene = game.play
print(scene is game.play)  # refused
print(handler() == handler())  # refused
