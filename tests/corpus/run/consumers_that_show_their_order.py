from collections import deque


class Lamp:
    def __init__(self, name):
        self.name = name

    def __bool__(self):
        print("checking", self.name)
        return False


lamps = {name: Lamp(name) for name in "zamqb"}
print(any(lamps.values()))
print(sum([(key,) for key in {3: 1, 1: 2, 2: 3}], start=()))

sizes = set()
sizes.update(len(sizes) for _ in range(3))
queue = deque([9])
queue.extendleft(len(queue) for _ in range(2))
print(sorted(sizes), list(queue))


class Row:
    def __iter__(self):
        yield 0

    def __len__(self):
        return 3

    def __getitem__(self, index):
        return index * 10


print(list(reversed(Row())))
