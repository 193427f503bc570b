NO_LIMIT = 32767


def rest(skipped):
    start = max(0, skipped)
    return "abc"[start:], len([1, 2, 3][start:]), len([1, 2, 3][abs(skipped) : 2])


print(rest(1), rest(NO_LIMIT))
