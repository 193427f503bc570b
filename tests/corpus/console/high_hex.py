"""A hex or binary literal from 0x8000 up is a 16-bit pattern."""

from p8py import peek, poke

UPPER = 0x8000
poke(UPPER + 5, 42)
print(UPPER, 0xFFFF, 0b1000000000000001, peek(0x8005))  # prints -32768 -1 -32767 42
print(bool(-2 & 0x8000), 0xF0F0 | 0x0F0F, -0x8000)  # prints True -1 -32768
