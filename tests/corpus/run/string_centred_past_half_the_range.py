for length in [17000, 17001]:
    line = "a" * length
    for centred in [line.center(17004, "."), line.center(17005, "."), f"{line:.^17004}", f"{line:.^17005}"]:
        print(centred[:4], centred[-4:])
