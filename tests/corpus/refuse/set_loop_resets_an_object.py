class Cursor:
    def __init__(self, x):
        self.x = x


cursor = Cursor(0)
for x in {5, 2, 40}:  # refused
    cursor.__init__(x)
