"""The text that the printer writes on. It keeps the Python line behind each line and token, and wraps long lines."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate, pairwise
from typing import NamedTuple

from .tokens import count_each
from .tree import TOP_LEVEL, Origin
from .wrapping import WIDTH, Gap, choose_breaks

_DEEPEST_INDENT = 12  # spaces count toward the limit on characters


class Emitted(NamedTuple):
    lua: str
    origins: list[Origin | None]  # one for each line
    costs: dict[Origin, int]  # tokens


class _Run(NamedTuple):
    part: int  # where it takes over
    origin: Origin
    host: Origin | None  # of the function that the text stands in

    @property
    def charged(self) -> Origin:
        own, host = (each and (each.helper or each.function) for each in (self.origin, self.host))
        return self.origin._replace(inlined_in=host or TOP_LEVEL) if own and own != host else self.origin


class Page:
    def __init__(self) -> None:
        self.parts: list[str] = []  # each holds whole tokens, and a number holds its sign
        self.write = self.parts.append
        self.starts: list[int] = []  # the part that begins each line
        self.origins: list[Origin | None] = []  # of each line, before wrapping
        self.runs: list[_Run] = []
        self.gaps: list[Gap] = []
        self.depth = 0  # of blocks
        self.level = 0  # of brackets and operators
        self.may_wrap = True
        self.host: Origin | None = None

    @property
    def origin(self) -> Origin:
        return self.runs[-1].origin

    def charge(self, origin: Origin) -> None:
        self.runs.append(_Run(len(self.parts), origin, self.host))

    def line(self, origin: Origin | None, text: str = "") -> None:
        if origin:
            self.charge(origin)
        self.starts.append(len(self.parts))
        self.origins.append(origin)
        self.write("\n" + " " * min(self.depth, _DEEPEST_INDENT) + text)

    def gap(self) -> None:
        """The line may be broken here."""
        if self.may_wrap:
            self.gaps.append(Gap(len(self.parts), self.level, self.origin))

    @contextmanager
    def wrapping(self, is_allowed: bool) -> Iterator[None]:
        outer, self.may_wrap = self.may_wrap, is_allowed
        yield
        self.may_wrap = outer

    def take_back_if_long(self, start: int) -> bool:
        """Unwrites the parts from `start` if they make the line too long. They have no gaps."""
        if sum(map(len, self.parts[self.starts[-1] :])) <= WIDTH:
            return False
        del self.parts[start:]
        while self.runs[-1].part >= start:
            self.runs.pop()
        return True

    def finish(self) -> Emitted:
        origins = self._wrap()
        text = "".join(self.parts)
        counts = count_each(set(self.parts))
        before = [0, *accumulate(map(counts.__getitem__, self.parts))]
        costs: Counter[Origin] = Counter()
        for run, end in zip(self.runs, [*(run.part for run in self.runs[1:]), len(self.parts)]):
            if tokens := before[end] - before[run.part]:
                costs[run.charged] += tokens
        return Emitted(text[1:] + "\n" if text else "", origins, dict(costs))

    def _wrap(self) -> list[Origin | None]:
        origins: list[Origin | None] = []
        places = [gap.part for gap in self.gaps]
        for origin, (start, end) in zip(self.origins, pairwise([*self.starts, len(self.parts)])):
            origins.append(origin)
            if gaps := self.gaps[bisect_left(places, start) : bisect_left(places, end)]:
                indent = len(self.parts[start]) - len(self.parts[start].lstrip()) - 1
                for gap, spaces in choose_breaks(self.parts, start, end, gaps, indent):
                    self.parts[gap.part] = "\n" + " " * min(spaces, _DEEPEST_INDENT) + self.parts[gap.part].lstrip()
                    origins.append(gap.origin)
        return origins
