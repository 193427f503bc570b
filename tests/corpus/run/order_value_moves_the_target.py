"""An assignment's target is looked up again after its value has been worked out."""

stack = [1, 2, 3, 4]
stack[-1] += stack.pop()
stack[-2] *= stack.pop()
print(stack)

stock = {"wood": 1, "iron": 2}
stock["wood"] += stock.pop("wood")
print(stock, len(stock))

places = [1, 2, 0]
places[0], places[places[0]] = places[places[0]], places[0]
print(places)
