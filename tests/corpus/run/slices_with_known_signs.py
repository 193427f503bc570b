def window(text, at, size):
    return text[at : at + size], text[at:], text[:at]


def rest(items, at):
    if at < 0:
        at = 0
    return items[at:], items[at : at + 2]


def tail(text, at):
    return text[at:]


for at in (0, 2, 5, 9):
    print(window("hello", at, 3), rest([1, 2, 3], at), tail("hello", at))
print(repr(tail("hello", 32767)), "hello"[min(len("abcdefg"), len("ab" * at)) :], "hello"[: min(at, len(str(at)))])
for start in (None, -9, -2, 0, 3, 5, 6):
    for end in (None, -1, 2, 9):
        print("hello".find("l", start, end), "hello".count("", start, end), "hello".endswith(("", "l"), start, end))
