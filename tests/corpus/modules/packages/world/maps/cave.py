from .. import palette
from ..actors import Hero

DEPTH = 3


def describe(hero: Hero) -> str:
    return f"{hero.name} {hero.bag[0]} {palette.GREEN}"
