class Stock(dict):
    pass


stock = Stock(rope=1)
stock.get = lambda name: 0  # refused
print(stock.fromkeys("ab"))  # refused
