"""A fractional exponent has no exact answer on the console."""

for n in [4, 9]:
    print(n**0.5)  # refused
