from dataclasses import dataclass
from enum import Enum, auto

for n in (0, 7, -7, 42, -42, 999, -999, 12345, 32767, -32768):
    print(f"[{n:04}] [{n:02d}] [{n:01}] [{n:>4}] [{n:*<4}] [{n:0>4}] [{n:4x}] [{n:+05}]", str(n).zfill(3))
for word in ("", "a", "abcd", "abcdef", "-1"):
    print(f"[{word:>4}] [{word:.<4}] [{word:04}]", word.rjust(2, "-"), word.ljust(3) + "|", word.zfill(3))
for part in ("", "a", "b", "ab", "ac", "abc", "abcd", "1", ","):
    print(part in "abc", part in "1,", part not in "")

print(len(" a  b\tc\n".split()), len("".split()))
for text in ("a,b\n\n1\n".splitlines(), "".splitlines(), "\n".splitlines(), "1--2--".split("--"), "".split(",")):
    print(len(text), "|".join(text), "".join(text))
print("\n ab \n".strip() + "|", "xxaxx".lstrip("x"), "xxaxx".rstrip("x"), "aB{".upper(), "aB[".lower())


class Mood(Enum):
    HAPPY = auto()
    cross = auto()


for mood in list(Mood):
    print(mood.name, mood.name.lower(), mood.name.upper(), mood.name.lower().upper())


# Padding is shorter for a number that is never negative. Each of these can be, by a different way.
@dataclass
class Player:
    score: int = 0
    debt: int = 0


def bonus(points):
    return points * 2


player, gains, copied, prices = Player(), [1, 2], [3], {"key": 1}
total = taken = 0
copied.extend([n - 5 for n in gains])
alias = prices
alias["key"] = -3
player.debt -= 4
for gain in gains:
    total += gain
    player.score += bonus(-gain)
    taken, _ = divmod(-gain, 1)
    print(f"{total:03} {player.score:03} {player.debt:03} {copied[gain]:03} {prices['key']:03} {taken:03}")
    print(int(total / 2), int(player.score / 4), int(copied[gain] / 2), int(min(total, taken) / 2))


# Likewise a test of `str | None` is shorter if the text is never empty.
def verdict(n):
    return f"won {n}" if n > 1 else "lost" if n else None


def note(n):
    return ["", "a", None][n]


def joined(n):
    return "ab"[:n] + "c"[:n] if n < 2 else None


for n in range(3):
    print(bool(verdict(n)), bool(note(n)), bool(joined(n)), f"[{note(n) or ''}]", [0, 4, None][n] or 0)

for level in ["a\nb", "\nc"]:
    print(len(level.splitlines()), f"[{level.strip('a1')}]".replace("\n", "/"), level[:0].strip() + level.rstrip("")[-1])
for level in ["a\nb", "c\n", ""]:
    print(len(level.splitlines()))
