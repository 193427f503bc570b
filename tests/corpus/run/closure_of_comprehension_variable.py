"""A default keeps each value of a comprehension's variable, even when another closure shares that variable."""

for own, shared in [(lambda n=n: n, lambda: n) for n in range(3)]:
    print(own(), shared())
