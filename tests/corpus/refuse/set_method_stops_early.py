"""`intersection` stops once it has every member, which shows if making the items has effects."""


def noisy(n):
    print(n)
    return n


print({1}.intersection(n for n in range(3)))
print({1}.intersection(noisy(n) for n in range(3)))  # refused
