rolls = [3, 1, 4, 1, 2]


def rarity(roll):
    return rolls.count(roll), roll


rolls.sort(key=rarity)
print(rolls)  # prints [2, 3, 4, 1, 1]
list.sort(rolls, key=rarity, reverse=True)
print(rolls)  # prints [1, 1, 4, 3, 2]
