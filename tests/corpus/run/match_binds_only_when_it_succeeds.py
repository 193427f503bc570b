def describe(pair):
    first = 0
    match pair:
        case [(1 as first) | (2 as first), 5]:
            print("matched")
        case (first, 7) | (7, first):
            print("seven")
    return first


print(describe((1, 6)), describe((2, 5)), describe((3, 7)), describe((7, 4)))
