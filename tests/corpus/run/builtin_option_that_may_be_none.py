def ranked(scores, key=None):
    return sorted(scores, key=key), min(scores, key=key)


def chosen(scores, test=None):
    return list(filter(test, scores))


def rounded(score, places=None):
    return round(score, places)


print(ranked([1, -2]), ranked([1, -2], abs))
print(chosen([0, 1, 2]), chosen([0, 1, 2], lambda score: score > 1))
print(rounded(2.5))
