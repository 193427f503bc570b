ages = {key: 0 for key in range(5)}
del ages[0], ages[1]
best = max


def score(key):
    if key == 2:
        ages[4] = ages.pop(4)
    return key


print(best(ages, key=score))  # raises
