from typing import NamedTuple


class Step(NamedTuple):
    came_from: object
    cost: int


step = Step((0, 0), 0)
for cost in range(3):
    step = Step(step, cost)
print(step, step == step.came_from, step.came_from.came_from == (((0, 0), 0), 0))
while isinstance(step, Step):
    print(step.cost)
    step = step.came_from
print(step)


class Fork(NamedTuple):
    left: object
    right: object


def leaves(tree):
    return leaves(tree[0]) + leaves(tree[1]) if isinstance(tree, tuple) else 1


print(leaves(Fork(Fork(1, (2, 3)), Fork("a", 4))))
