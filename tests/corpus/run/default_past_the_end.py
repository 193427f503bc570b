"""An item that is read past the end is nil, so the default after it must stay."""


def side_by_side(a, b):
    for at in range(max(len(a), len(b))):
        print(a[at] if at < len(a) else 0, b[at] if at < len(b) else 0)


for k in (1, 2):
    side_by_side([k, 2, 3, 4], [1, k])
