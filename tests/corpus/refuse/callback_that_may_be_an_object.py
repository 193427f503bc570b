class Game:
    def __call__(self):
        print("fast")


for wants_speed in [False]:
    if wants_speed:
        _update60 = Game()  # refused


def _update():
    print("slow")
