class Command:
    def do(self, g): raise NotImplementedError
    def undo(self, g): raise NotImplementedError


class Move(Command):
    DIRS = dict(zip("udlr", [(0, -1), (0, 1), (-1, 0), (1, 0)]))

    def __init__(self, key):
        self.key = key
        self.d = self.DIRS[key]
        self.pushed = False

    def do(self, g):
        to = add(g.man, self.d)
        if to in g.walls: return False
        if to in g.boxes:
            beyond = add(to, self.d)
            if beyond in g.walls | g.boxes: return False
            g.boxes ^= {to, beyond}
            self.pushed = True
        g.man = to
        return True

    def undo(self, g):
        if self.pushed:
            g.boxes.symmetric_difference_update([g.man, add(g.man, self.d)])
        g.man = add(g.man, tuple(-v for v in self.d))

    def __str__(self):
        return self.key.upper() if self.pushed else self.key


def add(a, b):
    return tuple(map(sum, zip(a, b)))


class Game(object):
    def __init__(self, text):
        grid = {(x, y): c for y, l in enumerate(text.strip("\n").split("\n")) for x, c in enumerate(l)}
        where = lambda chars: set(p for p in grid if grid[p] in chars)
        self.walls, self.boxes, self.goals = where("#"), where("$*"), where(".*+")
        [self.man] = where("@+")
        self.size = max(grid)
        self.done, self.undone = [], []

    def key(self, k):
        if k == "z":
            if self.done:
                self.undone.append(self.done.pop())
                self.undone[-1].undo(self)
        elif k == "y":
            if self.undone:
                cmd = self.undone.pop()
                cmd.do(self)
                self.done.append(cmd)
        else:
            cmd = Move(k)
            if cmd.do(self):
                self.done.append(cmd)
                del self.undone[:]

    def solve(self):
        start = (self.man, frozenset(self.boxes))
        paths, todo = {start: ""}, [start]
        for state in todo:
            if state[1] == self.goals:
                self.man, self.boxes = start[0], set(start[1])
                return paths[state]
            for k in Move.DIRS:
                self.man, self.boxes = state[0], set(state[1])
                if Move(k).do(self):
                    nxt = (self.man, frozenset(self.boxes))
                    if nxt not in paths:
                        paths[nxt] = paths[state] + k
                        todo.append(nxt)

    def show(self):
        w, h = self.size
        for y in range(h + 1):
            row = ""
            for x in range(w + 1):
                p = x, y
                row += "#" if p in self.walls else " .$*@+"[(p in self.goals) + 2 * (p in self.boxes) + 4 * (p == self.man)]
            print(row)


g = Game("""
######
#@ $.#
# $  #
# .  #
######
""")
for k in "rrzzyuld":
    g.key(k)
g.show()
for k in g.solve():
    g.key(k)
g.show()
print("".join(map(str, g.done)), g.boxes == g.goals)
