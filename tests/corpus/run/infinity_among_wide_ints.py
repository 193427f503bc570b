import math

WIN = 100_000


def search(tree, alpha, beta):
    if not isinstance(tree, list):
        return None, tree
    best, choice = -math.inf, None
    for index, branch in enumerate(tree):
        score = -search(branch, -beta, -alpha)[1]
        if score > best:
            best, choice = score, index
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return choice, best


print(search([[3, -WIN], [WIN, 70_000], [5, WIN]], -math.inf, math.inf))

record, nearest = float("-inf"), math.inf
print(record == -math.inf, math.isinf(record))
for score in 120_000, 5, 90_000:
    record = max(record, score)
    nearest = min(nearest, 2.5)
print(record, record != -math.inf, math.isinf(record), nearest)
