members = {3, 1, 2}
items = [0, 0, 0, 0]
last = total = 0
for n in members:  # refused
    last = n
for n in members:  # refused
    total = total * 2 + n
for n in members:  # refused
    total += n
    items[0] += total
for n in members:  # refused
    items[n] = items[n - 1]
for n in members:  # refused
    if n > 1:
        items[0] = 1
    else:
        items[0] = 2
for n in members:  # refused
    total += 1
    if n > 1:
        break
for n in members:  # refused
    if n > 1:
        last = 7
    total += last
for kept in members:  # refused
    pass
doubled = set()
for n in members:  # refused
    if len(doubled) < 2:
        doubled.add(n)


def first():
    for n in members:  # refused
        return n


def remember(n):
    global last
    last = n


for n in members:  # refused
    remember(n)
print(first(), last, total, kept, min(members, key=lambda n: (n % 2, 0)))  # refused
