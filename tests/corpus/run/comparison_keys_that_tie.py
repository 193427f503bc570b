from functools import cmp_to_key

by_length = cmp_to_key(lambda a, b: len(a) - len(b))
print(sorted(["orc", "imp", "ox"], key=lambda name: (by_length(name), name)))
print(by_length("orc") == by_length("imp"), by_length("orc") != by_length("ox"))
