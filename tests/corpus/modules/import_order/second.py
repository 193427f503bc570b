import first

print("second runs", first.SIZE)
SIZE = 2


def name():
    return "second"


def bump():
    first.count += 1
