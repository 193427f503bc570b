for name in ["al", "bartholomew"]:
    print(f"{name}{5:>{8 - len(name)}}")
