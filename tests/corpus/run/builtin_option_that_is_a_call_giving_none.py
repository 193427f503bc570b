"""An option that is None is still evaluated, in its turn."""


def nothing(label):
    print(label)


def numbers():
    print("numbers")
    return [2, 0, 1]


print(sorted(numbers(), key=nothing("key")), max(numbers(), key=nothing("key")))
print(list(filter(nothing("filter"), numbers())), "a b".split(nothing("split")), " a".strip(nothing("strip")))
print(1, 2, sep=nothing("sep"))
print(round(2.5, nothing("places")), numbers()[nothing("start") :])
