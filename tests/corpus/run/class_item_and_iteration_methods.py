"""__setitem__, __contains__, __iter__, __call__, reflected and in-place operators, and abstract bases."""

from abc import ABC, abstractmethod


class Grid:
    def __init__(self):
        self.cells = {}

    def __getitem__(self, at):
        return self.cells.get(at, ".")

    def __setitem__(self, at, tile):
        self.cells[at] = tile

    def __contains__(self, at):
        return at in self.cells

    def __iter__(self):
        for (x, y), tile in self.cells.items():
            yield f"{tile}{x}{y}"


class Purse:
    def __init__(self, coins):
        self.__coins = coins

    def __iadd__(self, more):
        self.__coins += more
        return self

    def __rmul__(self, times):
        return Purse(self.__coins * times)

    def __call__(self):
        return self.__coins


class Spell(ABC):
    @abstractmethod
    def cost(self) -> int: ...


class Fire(Spell):
    def cost(self):
        return 3


class Ice(Spell):
    def cost(self):
        return 5


grid = Grid()
grid[1, -2] = "#"
grid[0, 0] += "!"
print(grid[1, -2], grid[5, 5], (0, 0) in grid, (2, 2) not in grid, " ".join(grid))
purse = same = Purse(2)
purse += 5
print(same(), (3 * purse)())
kinds = [Fire, Ice]
print([kind().cost() for kind in kinds], [kind.__name__ for kind in kinds][1], type(kinds[0]()) is Fire)
