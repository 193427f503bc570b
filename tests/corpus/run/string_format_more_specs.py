"""Fill, sign, other bases and a computed width."""

for n in [0, 255, -255, -32767 - 1]:
    print(f"{n:x} {n:X} {n:04x} {n:b} {n:+} {n: } {n:*>8} {n:*^8} {n:+07} {n:<05}", hex(n), f"{n=}")
for width in (1, 6):
    print(f"[{'ab':>{width}}] [{42:0{width}}] [{'abcdef':.3}] [{True:5}] [{True!s:5}]")
print("ab".replace("", "-"), "abc".count(""), "abc".find("c", -1), "abc".startswith(("x", "a")))
