rolls = iter([1, 2])


def hits(enemy):
    return next(rolls) > 0  # raises


print(list(filter(hits, "abc")))
