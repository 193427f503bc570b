ages = {key: 0 for key in range(5)}
del ages[0], ages[1]
for key in ages:  # raises
    print(key)
    if key == 2:
        ages[4] = ages.pop(4)
