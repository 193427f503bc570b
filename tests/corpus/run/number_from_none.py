def parse(text):
    try:
        return int(text)
    except (TypeError, ValueError):
        return -1


def scale(settings):
    try:
        return float(settings.get("scale"))
    except ValueError:
        return "bad"
    except TypeError as error:
        return str(error)


def anything(values):
    try:
        return sum(map(int, values))
    except Exception as error:
        return type(error).__name__


print(parse("3"), parse(None), parse("x"), [parse(text) for text in ("4", None, 2.5, False)])
print(scale({"scale": "1.5"}), scale({"scale": "?"}), scale({}), anything([1, None]), anything([1, 2]))
