"""A shift, or isinstance, would show whether the variable holds an int or a float."""

for n in [4, 0.5]:
    print(n >> 1)  # refused
    print(isinstance(n, int))  # refused
