"""Makes a whole program smaller without changing what it does."""

from ..lua.tree import Block


def optimize(block: Block) -> Block:
    return block
