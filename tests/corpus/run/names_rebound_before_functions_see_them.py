level = "1,2,3"
level = level.split(",")
level = [int(cell) for cell in level]


def total():
    return sum(level)


print(total())
level = [4]
print(total())
