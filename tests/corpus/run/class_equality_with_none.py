class Slot:
    def __init__(self, item):
        self.item = item

    def __eq__(self, other):
        return self.item == 0 if other is None else self.item == other.item

    def __ne__(self, other):
        return other is None or self.item != other.item


slots = [Slot(1), Slot(0), None]
print([slot == None for slot in slots], slots.index(None))
print([slot != Slot(1) for slot in slots])
print((1, None) <= (1, None))
