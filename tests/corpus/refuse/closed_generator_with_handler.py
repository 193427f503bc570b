def walk():
    try:
        yield 1
    except GeneratorExit:  # refused
        print("stopped")


script = walk()
next(script)
script.close()
