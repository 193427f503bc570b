"""True and 1 print differently."""

for n in [True, 2]:
    print(n)  # refused
