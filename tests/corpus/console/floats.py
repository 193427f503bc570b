"""Floats are 16.16 fixed point, and print as the console prints them."""


def show(x: float, n: int) -> None:
    print(x, x / 3, x**n, x**-1, x // 2, x % -2, round(x, 1), f"{x:.3f}")


print(1.0, 1 / 3, 0.1 + 0.2 == 0.3, -0.1, 7 / 2)  # prints 1 0.3333 True -0.1 3.5
show(2.5, 3)  # prints 2.5 0.8333 15.625 0.4 1 -1.5 2.5 2.500
show(-0.75, 2)  # prints -0.75 -0.25 0.5625 -1.3333 -1 -0.75 -0.8 -0.750
for edge in [32767.99]:
    print(f"{edge:.1f} {-edge:.0f} {edge:+.2f}")  # prints 32768.0 -32768 +32767.99
