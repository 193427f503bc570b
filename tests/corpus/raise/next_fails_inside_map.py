cards = iter([1, 2])
print(list(map(lambda seat: seat + next(cards), range(3))))  # raises
