def say(value):
    print("say", value)
    return value


class Bag:
    def __iter__(self):
        print("iter")
        return iter([1])


print(list(zip(Bag(), say([1]))), list(zip(Bag(), range(say(2)))), sum(Bag(), say(1)))
print(list(enumerate(Bag(), say(1))), dict.fromkeys(Bag(), say(1)))

items, extra = [1, 2, 3], [7]


def grown():
    extra.append(8)
    return 1


def target():
    extra.append(9)
    return items


items[grown() :] = extra
print(items)
target()[:] = extra
print(items)
