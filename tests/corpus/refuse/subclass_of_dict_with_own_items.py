class Stock(dict):
    def items(self):  # refused
        return [(name, self[name]) for name in self if self[name]]


print(Stock(rope=0).items())
