from dataclasses import dataclass

for n in [1]:
    print(n in [1] == [1], n in {1} == {1})

ages = {1: 1, 2: 2, 3: 3}
for key, age in reversed(ages.items()):
    ages[1] += age
    print(key, age)
for age in reversed(ages.values()):
    ages[1] -= age
    print(age)


@dataclass
class Counter:
    count: int

    def _replace(self):
        self.count += 1

    def capped(self, __limit):
        if __limit > 9:
            __limit = 9
        match (__twice := __limit * 2):
            case __found:
                return __limit, __twice, __found


counter = Counter(1)
counter._replace()
print(counter.count, counter.capped(3), counter.capped(20))


class Extra:
    def __radd__(self, other):
        return [9]

    def __iter__(self):
        yield 1


items = [0]
items += Extra()
print(items)
