"""Each mention of a bound method makes a new closure in the cart."""


class Game:
    def play(self):
        pass


game = Game()
scene = game.play
print(scene == game.play)  # refused
