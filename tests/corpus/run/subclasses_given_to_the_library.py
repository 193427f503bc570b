import heapq


class Frontier(list):
    def append(self, item):
        heapq.heappush(self, item)

    def pop(self):
        return heapq.heappop(self)


class Deck(list):
    pass


class Bag(dict):
    items = ("rope",)


frontier = Frontier()
for cost in (3, 1, 2):
    frontier.append(cost)
print(frontier.pop(), frontier.pop(), frontier)

deck = Deck([1, 2])
deck.extend(deck)
print(deck)

bag = Bag(gold=3)
print(bag, bag.items)
