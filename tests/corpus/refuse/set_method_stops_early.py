"""isdisjoint stops at the first shared item, which shows if making the items has effects."""


def noisy(n):
    print(n)
    return n


print({1}.isdisjoint(n for n in range(3)))
print({1}.isdisjoint(noisy(n) for n in range(3)))  # refused
