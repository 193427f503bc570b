stack = [1, 2, 3]


def take():
    return stack.pop()


for at in (0, 1):
    try:
        stack[at] += take()
    except IndexError as error:
        print(error)
    print(stack)
