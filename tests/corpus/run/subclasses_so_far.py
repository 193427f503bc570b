class Spell:
    @classmethod
    def every(cls):
        for kind in cls.__subclasses__():
            yield kind
            yield from kind.every()


print(len(Spell.__subclasses__()))


class Bolt(Spell):
    cost = 1


class Storm(Bolt):
    cost = 4


early = Spell.__subclasses__()


class Mend(Spell):
    cost = 2


print(len(early), {kind.__name__: kind().cost for kind in Spell.every()}, len(Storm.__subclasses__()))
