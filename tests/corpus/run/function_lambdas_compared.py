# Every run of a lambda expression makes a function that equals only itself, however alike they are.
def make():
    return lambda: print(1)


def twins(n):
    return [lambda: print(n) for _ in range(2)]


class Bell:
    def ring(self):
        print(1)


a, b = make(), make()
c, d = lambda: print(1), lambda: print(1)
bells = [Bell() for _ in range(2)]
everything = [a, b, c, d, *twins(1), *[bell.ring for bell in bells]]
print(a == b, a == a, c == d, [everything.index(each) for each in everything])
for each in everything:
    each()
