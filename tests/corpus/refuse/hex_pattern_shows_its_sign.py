"""A high hex literal is negative in the cart."""

TOP = 0x8000
for address in [1, 2]:
    print(address < TOP)  # refused
    print(0x8000 // 2)  # refused
    print(address & 0xFFFF)  # refused
