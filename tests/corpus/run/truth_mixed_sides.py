# Sides of different types are fine where one is dropped, or where both only become text.
def label(count):
    print("label", count)
    return "" if count == 1 else "some"


for count in range(3):
    word = count > 0 and label(count) or "none"
    print(word, count and chr(64 + count) or ".", count and [count] or [9], count > 1 and count - 2 or 7)
    print(count or "-", f"{count if count else 'none'}", str("many" if count > 1 else count if count else "no"))
