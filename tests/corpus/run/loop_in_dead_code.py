"""A loop that nothing reaches may stand inside another."""


def first(items):
    for item in items:
        last = item
        break
        for other in items:
            continue
        else:
            continue
    return last


print(first([1, 2]))
