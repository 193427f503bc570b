"""Python evaluates annotations, and a cart does not."""

lives: print("hi") = 3  # refused


def hurt(by: print("hi")):  # refused
    pass


def heal() -> print("hi"):  # refused
    pass
