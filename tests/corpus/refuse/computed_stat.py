"""stat gives a number, a bool or a string, depending on its argument."""

from p8py import stat

for n in [1, 57]:
    print(stat(n))  # refused
