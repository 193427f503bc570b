from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")


def empty() -> list[object]:
    return []


def first(item: T) -> list[T]:
    return [item]


def more(items: list[T], item: T) -> list[T]:
    items.append(item)
    return items


def prepend(item: T, items: list[T]) -> list[T]:
    return [item, *items]


def pair(key: T, value: U) -> tuple[T, U]:
    return key, value


def keyless(value: T) -> tuple[None, T]:
    return None, value


def words(one: str, other: str) -> str:
    return f"{one} {other}"
