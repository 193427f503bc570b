"""dict takes one thing to copy, and any keywords."""

print(len(dict([], [])))  # refused
