print("first runs")
SIZE = 1
count = 0


def name():
    return "first"


if __name__ == "__main__":
    print("never")


last = -1
