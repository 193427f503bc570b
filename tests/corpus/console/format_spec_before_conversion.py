# Python 3.11 evaluates the width first, and later versions convert first. Both runners keep the first order on all.
events = []


def width():
    events.append("width")
    return 5


class Bag:
    def __str__(self):
        events.append("str")
        return "bag"


print(f"[{Bag()!s:>{width()}}]", events)  # prints [  bag] ['width', 'str']
