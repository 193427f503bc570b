"""A glyph is one character, with or without its variation selector, and \\xNN is a P8SCII code."""

print(ord("♥"), len("🅾️"), len("🅾"), "🅾️" == "🅾", "\x87" == "♥")  # prints 135 1 1 True True
print(chr(135) == "♥", "z" < "♥" < "あ", len("a⬅️b"), "♥a".upper() == "♥A")  # prints True True 3 True
print("♥".isalpha(), "x♥y".find("y"), ord("♥★"[1]), len("♥".center(3)))  # prints False 2 146 3
