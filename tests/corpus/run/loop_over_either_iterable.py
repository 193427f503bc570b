exits = {"hall": ["door"]}
for forwards in (True, False):
    items = [1, 2, 3]
    print([n for n in (items if forwards else reversed(items))], 2 in (range(2) if forwards else (2, 3)))
    for room in ("hall", "attic"):
        print([way for way in exits.get(room, ())], "door" in exits.get(room, ()))


def show(names=None):
    for name in names or ():
        print(name)


show()
show(["a"])
