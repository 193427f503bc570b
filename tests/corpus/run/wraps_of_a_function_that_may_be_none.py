from functools import wraps


def roar():
    print("rah")


def priced(function):
    @wraps(function)
    def wrapper():
        function()

    return wrapper


roar.cost = 3
spells = {"roar": roar}
spell = priced(spells.get("roar"))
spell()
print(spell.cost)
