items = [4]


def take():
    if not items:
        raise ValueError("empty")
    return items.pop() % 99


for _ in range(2):
    try:
        print((take() + 2) % 50)
    except ValueError:
        print("failed")
    try:
        print(take() + 2)
    except ValueError:
        print("failed")
