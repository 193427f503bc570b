"""Rewrites a module's tree to call the console's arithmetic. Every new node keeps the position of the one it replaces.

The helpers have names such as `@add`, which no Python source can spell. `modules.py` puts them in the game's builtins.
"""

import ast
import math
from collections.abc import Container, Mapping, Set
from typing import Any, TypeVar

from p8py.compiler.range_checks import OF_VALUES, Check, Position, positions
from p8py.compiler.source import Source
from p8py.hardware import fixed
from p8py.runners.native import containers, functions, handlers, nesting, text
from p8py.runners.native.literals import literal_value, parse
from p8py.runners.native.scopes import Comprehension, spells_float, yields_in

_Node = TypeVar("_Node", bound=ast.AST)

_OPERATORS: dict[type[ast.operator], tuple[str, str]] = {  # the helper, and the method for doing it in place
    ast.Add: ("add", "__iadd__"),
    ast.Sub: ("subtract", "__isub__"),
    ast.Mult: ("multiply", "__imul__"),
    ast.Div: ("divide", "__itruediv__"),
    ast.FloorDiv: ("floor_divide", "__ifloordiv__"),
    ast.Mod: ("modulo", "__imod__"),
    ast.Pow: ("power", "__ipow__"),
    ast.LShift: ("shift_left", "__ilshift__"),
}
_TAKE_TYPES = frozenset({"isinstance", "issubclass"})


def rewrite(
    source: Source,
    checks: Mapping[Position, Set[Check]],
    tree: ast.Module | None = None,
    float_names: Container[str] = (),
) -> ast.Module:
    tree = tree or parse(source)
    marks = (
        {node: checks[position] for node, position in positions(tree).items() if position in checks} if checks else {}
    )
    rewritten: ast.Module = _Rewriter(source, marks, float_names).visit(
        _ValueChecker(marks).visit(tree) if marks else tree
    )
    handlers.guard_handlers(rewritten)
    return ast.fix_missing_locations(rewritten)


def _at(place: ast.AST, node: _Node) -> _Node:
    return ast.copy_location(node, place)


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _call(place: ast.AST, helper: str, *arguments: ast.expr) -> ast.expr:
    return _at(place, ast.Call(_name(f"@{helper}"), list(arguments), []))


def _tick(place: ast.AST) -> ast.expr:
    return _at(place, ast.BoolOp(ast.Or(), [_call(place, "tick"), _call(place, "check")]))


def _first_line(statement: ast.stmt) -> ast.stmt:
    """A position for code added before a statement, which debuggers and coverage take for part of that statement."""
    line, column = statement.lineno, statement.col_offset
    end = statement.end_col_offset if statement.end_lineno == line else column
    return ast.Pass(lineno=line, col_offset=column, end_lineno=line, end_col_offset=end)


def _called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


class _ValueChecker(ast.NodeTransformer):
    """Passes each expression that the compiler has marked through the helper of the mark's name."""

    def __init__(self, marks: Mapping[ast.AST, Set[Check]]) -> None:
        self._marks = marks

    def visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.pattern):  # which can hold no call
            self.generic_visit(node)
        if not isinstance(node, ast.expr) or node not in self._marks:
            return node
        checked = node
        for helper in filter(self._marks[node].__contains__, OF_VALUES):
            name = [ast.Constant(node.id)] if isinstance(node, ast.Name) and helper == "own" else []
            checked = _call(node, helper, checked, *name)
        return checked


class _Rewriter(ast.NodeTransformer):
    def __init__(self, source: Source, marks: Mapping[ast.AST, Set[Check]], float_names: Container[str]) -> None:
        self._source = source
        self._marks = marks
        self._float_names = float_names
        self._is_inline = False  # the function in hand is the library's, and its operators go by the mark on its call
        self._receivers: dict[ast.stmt, str] = {}  # the first parameter of each method

    def _check(self, node: ast.AST) -> list[ast.expr]:
        """The last argument of an operator's helper, where the compiler has marked it."""
        own: list[ast.expr] = [ast.Constant(check) for check in self._marks.get(node, ()) if check not in OF_VALUES]
        return own or ([_name(functions.CHECK_OF_CALL)] if self._is_inline and not isinstance(node, ast.Call) else [])

    def _visit(self, node: ast.expr) -> ast.expr:
        visited: ast.expr = self.visit(node)
        return visited

    def _visit_unless_type(self, node: ast.expr) -> ast.expr:
        """Leaves `int` itself in `isinstance(x, int)`, `list[int]` and `int | None`."""
        if isinstance(node, ast.Tuple | ast.List) and not any(isinstance(part, ast.Starred) for part in node.elts):
            node.elts = [self._visit_unless_type(part) for part in node.elts]
            return node
        return self._visit_owner(node)

    def _visit_owner(self, node: ast.expr) -> ast.expr:
        """Leaves `list` itself in `list[int]`, and `str` in `str.upper`."""
        return node if isinstance(node, ast.Name) else self._visit(node)

    def _visit_block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(body, [])
        self.generic_visit(block)
        return block.body

    # Scopes

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        receiver = self._receivers.get(node)
        self._is_inline = self._source.is_library and "inline" in map(ast.unparse, node.decorator_list)
        node.args = self.visit(node.args)
        node.decorator_list = [self._visit(decorator) for decorator in node.decorator_list]
        start = 0 if ast.get_docstring(node) is None else 1
        while start < len(node.body) and isinstance(node.body[start], ast.Global | ast.Nonlocal):
            start += 1
        if start == len(node.body):
            return node
        place = _first_line(node.body[start])
        prologue: list[ast.stmt] = [_at(place, ast.Expr(_tick(place)))]
        for parameter in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs):
            if parameter.arg != receiver:
                prologue.append(self._admit(parameter.arg, place))
        if yields := list(yields_in(node.body)):
            prologue.append(
                _at(place, ast.Assign([ast.Name(nesting.MARK, ast.Store())], _call(place, "check_nesting")))
            )
        own_names = {node.name, f"{receiver}.{node.name}"}
        for each in yields:
            match each:
                case ast.YieldFrom(ast.Call(callee) as call) if ast.unparse(callee) in own_names:
                    each.value = _call(call, "relayed", call)
        if self._is_inline:
            node.args.kwonlyargs.append(_at(node, ast.arg(functions.CHECK_OF_CALL)))
            node.args.kw_defaults.append(ast.Constant("narrow"))
        node.body[start:] = prologue + self._visit_block(node.body[start:])
        self._is_inline = False
        return node

    def _admit(self, parameter: str, place: ast.stmt) -> ast.stmt:
        """A test's 0.1 must equal the game's, and its "🅾️" be one character."""
        test = ast.Compare(_call(place, "type", _name(parameter)), [ast.In()], [_name("@respelled_types")])
        assign = ast.Assign([ast.Name(parameter, ast.Store())], _call(place, "admit", _name(parameter)))
        return _at(place, ast.If(test, [assign], []))

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        node.args = self.visit(node.args)
        node.body = _at(node.body, ast.BoolOp(ast.And(), [_tick(node.body), self._visit(node.body)]))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        node.decorator_list = [self._visit(decorator) for decorator in node.decorator_list]
        for method in node.body:
            if isinstance(method, ast.FunctionDef) and "staticmethod" not in map(ast.unparse, method.decorator_list):
                self._receivers[method] = next((part.arg for part in (*method.args.posonlyargs, *method.args.args)), "")
        node.body = self._visit_block(node.body)
        return node

    def visit_ListComp(self, node: Comprehension) -> ast.expr:
        self.generic_visit(node)
        for loop in node.generators:
            loop.iter = _call(loop.iter, "walked", loop.iter)
            loop.ifs.insert(0, _tick(loop.target))
        if isinstance(node, ast.SetComp):
            return _call(node, "Set", _at(node, ast.ListComp(node.elt, node.generators)))
        return _call(node, "sized", node) if isinstance(node, ast.ListComp) else node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    # Statements

    def visit_While(self, node: ast.While | ast.For) -> ast.stmt:
        place = _first_line(node.body[0])
        self.generic_visit(node)
        if isinstance(node, ast.For):
            node.iter = _call(node.iter, "walked", node.iter)
        node.body.insert(0, _at(place, ast.Expr(_tick(place))))
        return node

    visit_For = visit_While

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        node.value = _call(node.value, "walked", self._visit(node.value))
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return node if isinstance(node.value, ast.Constant) else self.generic_visit(node)  # spares docstrings

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return node  # annotations stay as they are written

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        node.target = self.visit(node.target)
        node.value = node.value and self._visit(node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        if type(node.op) not in _OPERATORS:
            return self.generic_visit(node)
        helper, method = _OPERATORS[type(node.op)]
        target = self.visit(node.target)
        steps: list[ast.stmt] = []

        def once(value: ast.expr, name: str) -> ast.expr:
            steps.append(_at(node, ast.Assign([ast.Name(name, ast.Store())], value)))
            return _name(name)

        current: ast.expr
        if isinstance(target, ast.Name):
            current = _name(target.id)
        elif isinstance(target, ast.Attribute):
            target.value = once(target.value, "@owner")
            current = ast.Attribute(target.value, target.attr, ast.Load())
        else:
            target.value, target.slice = once(target.value, "@owner"), once(target.slice, "@index")
            current = ast.Subscript(target.value, target.slice, ast.Load())
        operands = _at(target, current), self._visit(node.value), *self._check(node)
        result = _call(node, "in_place", _name(f"@{helper}"), ast.Constant(method), *operands)
        return [*steps, _at(node, ast.Assign([target], result))]

    # A pattern can hold only literals and dotted names.

    def visit_Match(self, node: ast.Match) -> list[ast.stmt]:
        self.generic_visit(node)
        steps: list[ast.stmt] = []
        for part in (part for case in node.cases for part in ast.walk(case.pattern)):
            if isinstance(part, ast.MatchClass) and (part.patterns or part.kwd_patterns):
                name, named = f"@class{len(steps)}", ast.Tuple([*map(ast.Constant, part.kwd_attrs)], ast.Load())
                checked = _call(part, "with_attributes", part.cls, ast.Constant(len(part.patterns)), named)
                steps.append(_at(_first_line(node), ast.Assign([ast.Name(name, ast.Store())], checked)))
                part.cls = _at(part.cls, _name(name))
        return [*steps, node]

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.pattern:
        node.value = self._pattern_value(node.value)
        return node

    def visit_MatchMapping(self, node: ast.MatchMapping) -> ast.pattern:
        node.keys = [self._pattern_value(key) for key in node.keys]
        node.patterns = [self.visit(pattern) for pattern in node.patterns]
        return node

    def visit_MatchClass(self, node: ast.MatchClass) -> ast.pattern:
        node.patterns = [self.visit(pattern) for pattern in node.patterns]
        node.kwd_patterns = [self.visit(pattern) for pattern in node.kwd_patterns]
        return node

    def _pattern_value(self, node: ast.expr) -> ast.expr:
        value = literal_value(self._source, node)
        return node if value is None else _at(node, ast.Constant(value))

    # Literals

    def visit_Constant(self, node: ast.expr) -> ast.expr:
        value = literal_value(self._source, node)
        if value is None:
            return node
        literal = _at(node, ast.Constant(value))
        if isinstance(value, str):
            return literal if value.isascii() and len(value) <= fixed.LONGEST else _call(node, "literal", literal)
        if isinstance(value, float) and abs(value) > fixed.MAX:
            return _call(node, "bound", literal)
        is_held = fixed.MIN <= value <= fixed.MAX if isinstance(value, int) else -32768 <= value < 32768
        return (
            literal if is_held else _call(node, "in_range", literal, ast.Constant(""), ast.Constant(type(value) is int))
        )

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        for place, part in enumerate(node.values):
            if isinstance(part, ast.FormattedValue):
                conversion = ast.Constant("" if part.conversion < 0 else chr(part.conversion))
                spec = self._visit(part.format_spec) if part.format_spec else ast.Constant("")
                part.value = _call(part.value, "format_field", self._visit(part.value), conversion, spec)
                part.conversion, part.format_spec = -1, None
            else:
                node.values[place] = self._pattern_value(part)
        return _call(node, "adopt", node)

    def visit_List(self, node: ast.List | ast.Tuple) -> ast.expr:
        self.generic_visit(node)
        spreads = isinstance(node.ctx, ast.Load) and any(isinstance(part, ast.Starred) for part in node.elts)
        return _call(node, "sized", node) if spreads else node

    visit_Tuple = visit_List

    def visit_Set(self, node: ast.Set) -> ast.expr:
        self.generic_visit(node)
        return _call(node, "Set", _at(node, ast.List(node.elts, ast.Load())))

    # Operators

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        if type(node.op) in _OPERATORS:
            helper = _OPERATORS[type(node.op)][0]
            return _call(node, helper, self._visit(node.left), self._visit(node.right), *self._check(node))
        node.left, node.right = self._visit_unless_type(node.left), self._visit_unless_type(node.right)
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        if literal_value(self._source, node) is not None:
            return self.visit_Constant(node)
        if isinstance(node.op, ast.USub):
            return _call(node, "negate", self._visit(node.operand), *self._check(node))
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        operands = [node.left, *node.comparators]
        # A test may have put its own 0.1 in an attribute or a list, and that must equal the game's.
        with_float = any(spells_float(operand, self._float_names) for operand in operands)
        asks_type = any(isinstance(operand, ast.Call) and _called_name(operand) == "type" for operand in operands)
        for place, (operator, operand) in enumerate(zip([None, *node.ops], operands)):
            searched = isinstance(operator, ast.In | ast.NotIn) and isinstance(operand, ast.Call | ast.Name)
            admitted = with_float and not isinstance(operand, ast.Constant)
            operands[place] = operand = self._visit_unless_type(operand) if asks_type else self._visit(operand)
            if searched or admitted:
                operands[place] = _call(operand, "measurable" if searched else "admit", operand)
        node.left, *node.comparators = operands
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        node.value, node.slice = self._visit_owner(node.value), self._visit_unless_type(node.slice)
        if isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Store):
            node.value = _call(node.value, "SliceTarget", node.value)
        return node

    # Builtins

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_conversion = isinstance(node.ctx, ast.Load) and node.id in functions.CONVERTING_TYPES
        return _call(node, "conversion", node) if is_conversion else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        node.value = self._visit_owner(node.value)
        if node.attr in text.WRITTEN_METHODS and isinstance(node.ctx, ast.Load):
            return _call(node, "written_method", node.value, ast.Constant(node.attr))
        if node.attr in containers.CHECKED_METHODS and isinstance(node.ctx, ast.Load):
            return _call(node, "attribute", node.value, ast.Constant(node.attr))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name, arguments = _called_name(node), node.args
        if name == "float" and arguments and (sign := fixed.infinity_sign(getattr(arguments[0], "value", None))):
            arguments[0] = _at(arguments[0], ast.Constant(sign * math.inf))
        node.func = self._visit(node.func)
        node.args = list(map(self._visit_unless_type if name in _TAKE_TYPES else self._visit, arguments))
        node.keywords = [self.visit(keyword) for keyword in node.keywords]
        if check := self._check(node):
            node.func = _call(node.func, "checked_as", node.func, *check)
        return node
