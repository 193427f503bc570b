chosen, offered = {1}, {2, 3, 50}


def is_crowded():
    return len(chosen) > 1


def say(n):
    print(n)
    return n


chosen.update(n for n in offered if not is_crowded())  # refused
chosen.update(n for n in offered if n - 1 not in chosen)  # refused
chosen.difference_update(n for n in [2, 3, 4] if n - 1 in chosen)  # refused
print(len(chosen.intersection(say(n) for n in [1, 2])))  # refused
chosen.update(set(n for n in offered if n - 1 not in chosen))
