# Each optional argument of the string methods, at and past both ends of the string.
texts = ["", "a", "a,b,,a", " ab  a b ", "aaa"]
for text in texts:
    for part in ["", "a", "aa", ","]:
        for start in range(-8, 9, 3):
            print(text.find(part, start), text.rfind(part, start), text.count(part, start), text.startswith(part, start))
            for stop in (-9, -1, 0, 2, 20):
                found = text.find(part, start, stop), text.rfind(part, start, stop), text.count(part, start, stop)
                print(found, text.startswith(part, start, stop), text.endswith((part, "b"), start, stop))
        print([text.replace(part, "_", times) for times in range(-1, 5)])
        print([text.removeprefix(part), text.removesuffix(part)], text.find(part, None, 2))
        if part:
            print(text.partition(part), text.rpartition(part), text.rsplit(part))
            print([(text.split(part, times), text.rsplit(part, maxsplit=times)) for times in range(-1, 3)])
    print([text.split(None, times) for times in range(-1, 4)], text.split(maxsplit=1))
print("a\n\nb".splitlines(True), "a\n".splitlines(keepends=True), "".splitlines(True))
for word in ["", "hello wORLD", "it's 2nd", "A1", "a1", "12", " \t", "X_y"]:
    print(word.capitalize(), word.title(), word.isupper(), word.islower(), word.isspace(), word.isalnum())
print(int("7fFf", 16), int("-0x8000", 16), int(" 0b1_01 ", base=2), int("z", 36), bin(-5), pow(2, 5))
