"""Builds the lists and pairs that other builders take as their parts."""

from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")


def items(*parts: T) -> list[T]:
    return list(parts)


def appended(parts: list[T], last: T) -> list[T]:
    parts.append(last)
    return parts


def extended(parts: list[T], more: list[T]) -> list[T]:
    parts += more
    return parts


def prepended(first: T, rest: list[T] | None) -> list[T]:
    return [first, *(rest or ())]


def pair(key: T, value: U) -> tuple[T, U]:
    return key, value


def keyless(value: T) -> tuple[None, T]:
    return None, value


def words(one: str, other: str) -> str:
    return f"{one} {other}"
