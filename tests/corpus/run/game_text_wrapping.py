
TEXT = "It's dangerous to go alone!  Take this supercalifragilistic sword.\nGood luck, hero."


def wrap(text: str, width: int = 16) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            while len(word) > width:
                if line:
                    lines.append(line)
                    line = ""
                lines.append(word[: width - 1] + "-")
                word = word[width - 1 :]
            if len(line) + len(word) + bool(line) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines


def box(lines: list[str]) -> str:
    w = max(map(len, lines))
    edge = "+" + "-" * w + "+"
    return "\n".join([edge, *(f"|{l:^{w}}|" for l in lines), edge])


def caesar(s: str, k: int) -> str:
    abc = "abcdefghijklmnopqrstuvwxyz"
    return "".join(abc[(abc.index(c) + k) % 26] if c.islower() else c for c in s)


def clock(frames: int) -> str:
    m, s = divmod(frames // 30, 60)
    return f"{m:02}:{s:02d}"


print(box(wrap(TEXT)))
print(caesar("Hello, world", 13), clock(4000))
verb, _, rest = "take rusty key".partition(" ")
print(verb, rest.rsplit(" ", 1)[-1], rest.removeprefix("rusty "), rest.rfind("y"), verb.startswith(("t", "g")))
print([w for w in TEXT.split() if w[0].isupper()], "a b".isspace(), "a1".isalnum(), f"{12345:,}")
