"""Ordinary Python that looks like what a pass rewrites, but would mean something else afterwards."""

from textwrap import dedent

import pytest

from tests.language.support import agreed_output

FOLLOWS_ITS_CLASS = """
    class Foe:
        level = {start}
        def step(self, n):
            {statement}
    foes = [Foe(), Foe()]
    for foe in foes:
        foe.step(0)
    Foe.level = 7
    print(foes[0].level)
"""

PROGRAMS = {
    "a variable that a loop's else assigns is still each call's own afterwards": (
        """
        def walk(stops, n, loud):
            for stop in stops:
                if stop == n: break
            else:
                x = n * n + 1
                print(x, x, x + n)
            if n > 1:
                x = n + 5
                print("far")
            elif loud:
                print("near")
                x = n + 7
            if n < 2: walk(stops, n + 1, True)
            print(x)
        walk([1, 3], 1, True)
        """,
        ["near", "5 5 7", "far", "7", "8"],
    ),
    "a store that is skipped leaves a class attribute showing": (
        FOLLOWS_ITS_CLASS.format(start=5, statement="if self.level < n: self.level = n"),
        ["7"],
    ),
    "so does a countdown at zero": (
        FOLLOWS_ITS_CLASS.format(start=0, statement="if self.level > 0: self.level -= 1"),
        ["7"],
    ),
    "adding zero hides a class attribute": (FOLLOWS_ITS_CLASS.format(start=5, statement="self.level += n"), ["5"]),
    "the first two characters are not a tuple's items": (
        """
        first = second = "-"
        for word in ["xyz", "abc"]:
            print(first, second)
            first, second = word[0], word[1]
        """,
        ["- -", "x y"],
    ),
    "a list that starts with False is not empty, whatever a sibling class keeps under that name": (
        """
        class Bag:
            pass
        class Coins(Bag):
            def __init__(self): self.items = [1]
        class Switches(Bag):
            def __init__(self): self.items = [False, True]
        for coins in [Coins(), Coins()]:
            for coin in coins.items: print(coin + 1)
        for switches in [Switches(), Switches()]:
            if switches.items: print("some")
        """,
        ["2", "2", "some", "some"],
    ),
    "nor is a tuple that starts with None, in a variable that also takes tuples of numbers": (
        """
        def show(n):
            slots: tuple[int | None, ...] = tuple([None, n])
            if n > 0:
                numbers = tuple(range(n))
                for number in numbers: print(number + 1)
                slots = numbers
            if len(slots) > 0: print("some")
        for i in range(2): show(i)
        """,
        ["some", "1", "some"],
    ),
}


@pytest.mark.parametrize(("source", "printed"), PROGRAMS.values(), ids=PROGRAMS)
def test_keeps_its_meaning(source, printed):
    assert agreed_output(dedent(source)) == printed
