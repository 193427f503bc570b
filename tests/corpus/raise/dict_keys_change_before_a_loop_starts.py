ages = {1: 2, 3: 4}
newest_first = reversed(ages)
ages[7] = ages.pop(3)
print(list(newest_first))  # raises
