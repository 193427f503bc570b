lives = 1


class Game:
    lives = 2
