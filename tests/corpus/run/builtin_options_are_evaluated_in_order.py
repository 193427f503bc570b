def scores():
    print("scores")
    return [1, 2]


def weights():
    print("weights")
    return {1: 2, 2: 1}


print(max(scores(), key=weights().get))
print(max(scores(), key=lambda n, table=weights(): table[n]))

queue = [1, 2, 3]


def shortened():
    queue.pop()
    return {1: 2, 2: 1, 3: 0}


print(sorted(queue, key=shortened().get))
stock = {"wood": 1, "iron": 2}
print(dict(stock, planks=stock.pop("wood")))
print(dict(((str(n), len(scores())) for n in [7]), last=len(weights())))

prize = None


def win():
    global prize
    prize = 4
    return 1


def play():
    if prize is None:
        print([*(win() for _ in range(1)), prize])


play()
