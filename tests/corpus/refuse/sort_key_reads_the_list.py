rolls = [3, 1, 1, 2]
rolls.sort(key=rolls.count)  # refused
rolls.sort(key=lambda roll: -rolls.count(roll))  # refused
rolls[:] = sorted(rolls, key=rolls.count)
