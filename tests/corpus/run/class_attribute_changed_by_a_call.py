class Game:
    target = None
    turns = 0


def aim():
    Game.target = 5


def tick():
    Game.turns += 1
    return 1


def play():
    if Game.target is None:
        aim()
        print(Game.target)
    print(Game.turns + sum(tick() for _ in range(2)))
    Game.turns, before = 7, Game.turns
    print(before)
    match Game.turns:
        case 7 if tick() == 0:
            print("never")
        case 7:
            print("still seven")


play()
Game.target = None
for _ in range(2):
    print(Game.target)
    Game.target = 3
