"""A name that means nothing is refused even where nothing runs it."""


def unused():
    print(scroe)  # refused
    return eval("1")  # refused
