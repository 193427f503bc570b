odd, low = {1, 3, 5}, {1, 2, 3}
print(sorted(odd ^ low), sorted(odd.symmetric_difference([1, 9])), odd.isdisjoint(low), odd.isdisjoint([2, 4]))
print(sorted(odd.union(low, [7], range(2))), sorted(odd.difference([1], {5})), sorted(odd))
odd ^= {3, 4}
odd.update([8], {9})
odd.difference_update([9])
odd.intersection_update(range(6))
low ^= low
print(sorted(odd), len(low))
bag = {1: "key", 4: "map"}
print(bag.keys() == {4, 1}, {1} != bag.keys(), bag.keys() <= odd, sorted(odd - bag.keys()), sorted(bag.keys() & {4, 7}))
print(bag.keys() == {4: "x", 1: "y"}.keys())
