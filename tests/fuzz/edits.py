"""Corpus programs after a few small edits, which mostly leave them valid: the near misses of code that people write."""

import ast
from copy import deepcopy
from functools import cache

from tests.language.support import programs

NUMBERS = [-3, -1, 0, 1, 2, 7, 0.5, -1.5, True, False, None, 40000]
OPERATORS = [ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod]
COMPARISONS = [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE]
WRAPPERS = [
    "try:\n    BODY\nexcept (ValueError, LookupError, ArithmeticError, StopIteration) as error:\n    print('caught')",
    "try:\n    BODY\nfinally:\n    print('left')",
    "for _ in range(2):\n    BODY",
]


@cache
def _corpus():
    paths = [*programs("run"), *programs("stdlib"), *programs("everyday")]
    return [path.read_text(encoding="utf-8") for path in paths]


def _blocks(scope):
    blocks = (getattr(node, name, None) for node in ast.walk(scope) for name in ("body", "orelse", "finalbody"))
    return [block for block in blocks if block and isinstance(block, list)]


def _statement(random, scope):
    """The block and position of a statement that is not a definition."""
    kinds = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Global | ast.Nonlocal
    blocks = _blocks(scope)
    return random.choice([(b, at) for b in blocks for at, each in enumerate(b) if not isinstance(each, kinds)])


def _node(random, scope, kind, test=lambda _: True):
    return random.choice([node for node in ast.walk(scope) if isinstance(node, kind) and test(node)])


def drop(random, scope):
    block, at = _statement(random, scope)
    block[at] = ast.Pass()


def repeat(random, scope):
    (block, at), (other, to) = _statement(random, scope), _statement(random, scope)
    (other if random.random() < 0.5 else block).insert(to, deepcopy(block[at]))


def swap(random, scope):
    block, at = _statement(random, scope)
    block[at], block[at + 1] = block[at + 1], block[at]


def wrap(random, scope):
    block, at = _statement(random, scope)
    wrapper = ast.parse(random.choice(WRAPPERS)).body[0]
    wrapper.body, block[at] = [block[at]], wrapper


def rename(random, scope):
    called = {node.func for node in ast.walk(scope) if isinstance(node, ast.Call)}
    kind, part = random.choice([(ast.Name, "id"), (ast.Attribute, "attr")])
    changed, model = (_node(random, scope, kind, lambda node: node not in called) for _ in range(2))
    setattr(changed, part, getattr(model, part))


def renumber(random, scope):
    node = _node(random, scope, ast.Constant, lambda node: isinstance(node.value, int | float))
    node.value = random.choice(NUMBERS)


def change_operator(random, scope):
    node = _node(random, scope, ast.BinOp | ast.AugAssign | ast.Compare)
    if isinstance(node, ast.Compare):
        node.ops[0] = random.choice(COMPARISONS)()
    else:
        node.op = random.choice(OPERATORS)()


def copy_value(random, scope):
    """One value is written again nearby, as a list if it was a tuple."""
    block, at = _statement(random, scope)
    values = [each for each in block[max(0, at - 2) : at + 3] if isinstance(each, ast.Assign)]
    changed, value = random.choice(values), deepcopy(random.choice(values).value)
    changed.value = ast.List(value.elts, ast.Load()) if isinstance(value, ast.Tuple) else value


EDITS = [drop, repeat, swap, wrap, rename, renumber, change_operator, copy_value]


def program(random):
    """One statement in a few is kept, of those that print at the top level, so that each pass sees fewer uses."""
    tree = ast.parse(random.choice(_corpus()))
    if random.random() < 0.7:
        tree.body = [each for each in tree.body if not isinstance(each, ast.Expr | ast.For) or random.random() < 0.4]
    scopes = [tree, *(node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))]
    for edit in random.choices(EDITS, k=random.randint(2, 5)):
        try:
            edit(random, random.choice([tree, random.choice(scopes)]))
        except IndexError:  # there is nothing of that kind to edit
            continue
    return ast.unparse(ast.fix_missing_locations(tree))
