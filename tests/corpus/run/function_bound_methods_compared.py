class Game:
    def __init__(self):
        self.scene = self.title

    def title(self, *args):
        self.scene = self.play

    def play(self, *args):
        print("playing", *args)

    def step(self, *args):
        self.scene(*args)


class Demo(Game):
    def play(self, *args):
        print("showing", len(args))


games = [Game(), Demo()]
listeners = [game.play for game in games]
for game in games:
    print(game.scene == game.title, game.scene == game.play)
    game.step()
    game.step(1, 2)
    print(game.scene != game.title, game.scene == games[0].play, game.play in listeners)
listeners.remove(games[0].play)
for listener in listeners:
    listener(7)
