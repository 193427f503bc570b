def load_level():
    return levle_data[0]


level = load_level()
width = len(level) + 1
for row in level:
    print(row.upper(), width * 2, sorted(row), level[width])
