prices = {"rope": 2}
print({2}.isdisjoint(prices[name] for name in ["rope", "lamp"]))  # raises
