def _draw():
    print("hi", 10, 10, 7)
