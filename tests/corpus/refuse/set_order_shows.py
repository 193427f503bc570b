"""Effects, ties and first items all show the order of a set."""


def noisy(n):
    print(n)
    return n


members = {1, 2, 3}
print(sum(noisy(n) for n in members))  # refused
print(max(members, key=lambda n: n % 2))  # refused
print(next(iter(members)))  # refused
print(",".join(str(n) for n in members))  # refused
first, second, third = members  # refused
