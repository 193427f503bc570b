stock = {"wood": 1, "iron": 2, "gold": 3}
for name in stock:  # raises
    if name == "gold":
        break
    stock[name] = stock.pop(name)
