"""xs[-a] counts from the end even when `a` is an object."""


class Depth:
    def __init__(self, n):
        self.n = n

    def __neg__(self):
        return -self.n


for n in [0, 1, 2]:
    print([5, 6, 7][-Depth(n)])
