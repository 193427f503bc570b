"""`def`, `class` and `import` statements, and the instances that stand for functions and modules."""

from __future__ import annotations

import ast

from ...ir import build as b
from ...ir import nodes as ir
from ...ir.instances import Instance
from ...ir.nodes import Expr
from ...names import stdlib_files
from ...names.symbols import Module, Scope
from ...refusal import Refusal
from ...types import model as t
from ...types.classes import Class, Method
from ..checker import Checker
from ..operations import closures, enums, lua_calls, objects
from ..program import Program
from ..references import Arguments, FunctionRef, Value
from . import decorating, generators, local_classes, targets, variables


def top_level(checker: type[Checker], program: Program, module: Module) -> Instance:
    if module not in program.tops:
        place = module.at(module.tree)
        program.tops[module] = checker.new_instance(program, "", module.scope, place, _module_body)
    return program.tops[module]


def _module_body(c: Checker) -> None:
    if c.module.source.lua:
        return lua_calls.start(c, c.module)
    c.run(c.module.tree.body)
    if c.module is c.program.main and c.facts is not None and c.read(c.program.unfinished_lines) is t.STR:
        c.evaluate(c.apply(c.written("_finish_line")))


def library_member(c: Checker, name: str) -> Value:
    """What `p8py.stdlib` defines under a name such as "heapq.heappush". Its file's top level runs before the game's."""
    if not (home := stdlib_files.home_of(name)):
        raise Refusal(f"`{name.rpartition('.')[2]}` cannot be called here")
    file, member = home
    module, program = stdlib_files.module_of(file, member), c.program
    if module not in program.tops:
        program.stored |= module.stored
        program.errors += module.errors
        program.statics.add_library_file(module)
    c.use(top := top_level(type(c), program, module))
    program.library_tops[top] = None
    return variables.static_value(c, c.statics.meaning(module.named[module.scope, member]))


def instance_of(c: Checker, function: Scope, parent: Instance | None) -> Instance:
    node, module = function.node, function.module
    assert isinstance(node, ast.FunctionDef) and function.parent is not None
    is_plain = function.parent.kind == "module" and module.name
    name = f"{module.name}.{function.name}" if is_plain else function.name if function.is_top_level else node.name
    instance = c.new_instance(c.program, name.replace(".__init__", "_init"), function, module.at(node), _function_body)
    instance.function, instance.parent = function, parent
    instance.params = [c.binding(module.variables[param], instance) for param in function.parameters]
    if function in c.statics.receivers and instance.params and not c.statics.receivers[function].is_generic:
        instance.params[0].cell.put(c.statics.receivers[function].type)
    if not function.is_generator:
        instance.result = c.statics.cell(function, node.returns)
    return instance


def _function_body(c: Checker) -> None:
    node = c.instance.scope.node
    assert isinstance(node, ast.FunctionDef)
    if c.instance.scope.is_generator:
        return generators.function_body(c, node.body)
    if node.name == "__init__" and c.instance.params and not c.instance.params[0].is_steady:
        raise Refusal(f"`__init__` cannot assign `{c.instance.params[0].name}`", "assign another name")
    c.run(node.body)
    if c.facts is not None:
        finish(c, b.none())


def function(c: Checker, node: ast.FunctionDef) -> None:
    scope, variable = c.module.scopes[node], c.module.variables[node]
    decorators = decorating.evaluate(c, scope)
    _evaluate_defaults(c, scope)
    if not scope.is_top_level:
        c.emit(ir.Define(scope, c.instance))
    result = decorating.apply(c, scope, decorators, FunctionRef(scope, node=node))
    if c.statics.meaning(variable) is variable:
        variables.assign_variable(c, variable, c.materialise(result))
    elif not closures.is_made_once(scope) and (kept := closures.kept_value(c, scope)):
        made = c.materialise(FunctionRef(scope, node=node))
        c.assign_to(kept, made)
    if c.statics.meaning(variable) is scope:
        closures.copy_attributes(c, scope)


def _method(c: Checker, cls: Class, node: ast.FunctionDef) -> None:
    scope, member = c.module.scopes[node], cls.members.get(node.name)
    decorators = decorating.evaluate(c, scope)
    _evaluate_defaults(c, scope)
    result = decorating.apply(c, scope, decorators, FunctionRef(scope, node=node))
    if isinstance(member, Method) and member.function is scope and member.replacement:
        value = c.materialise(result)
        if not (isinstance(value.type, t.Callback) or value.type is t.NEVER):
            raise c.refusal(node.decorator_list[0], "a method's decorator must give a function", "return a `def`")
        c.assign(*variables.prepare(c, c.binding(member.replacement), value))


def _evaluate_defaults(c: Checker, function: Scope) -> None:
    for name, node in function.defaults.items():
        binding, value = closures.default_binding(c, function, name), c.value(node)
        stored = c.store(binding.cell, value)
        variables.set_constant(binding, value)
        if not binding.constant:
            c.assign(ir.Load(value.type, binding), stored)


def class_(c: Checker, node: ast.ClassDef) -> None:
    if c.statics.is_typed_dict(c.module.scopes[node]):
        return
    cls = c.statics.class_of(c.module.scopes[node])
    if c.statics.meaning(c.module.variables[node]) is not cls:
        raise Refusal(f"the name `{cls.name}` is used for this class and for something else", "rename one of them")
    if cls.is_refused:
        return
    if cls.scope.frame.kind == "function":
        local_classes.check(c, cls)
    values, decorators = dict(cls.assignments), decorating.evaluate(c, cls.scope)
    keywords = {each.arg or "**": c.temp(c.value(each.value)) for each in node.keywords if each.arg != "metaclass"}
    with c.block() as body:
        members = enums.Members(c, cls) if cls.is_enum else None
        for statement in node.body:
            c.emit(ir.At(statement.lineno))
            if isinstance(statement, ast.FunctionDef):
                _method(c, cls, statement)
                continue
            if isinstance(statement, ast.ClassDef):
                class_(c, statement)
                inner = c.materialise(variables.static_value(c, c.statics.class_of(c.module.scopes[statement])))
                variables.assign_variable(c, c.module.variables[statement], inner)
                continue
            field = (
                cls.record_fields.get(ast.unparse(statement.target)) if isinstance(statement, ast.AnnAssign) else None
            )
            if field and field.owner is cls:
                objects.evaluate_factory(c, field)
            for target in ast.walk(statement):
                if isinstance(target, ast.Name) and (value := values.get(target)):
                    targets.assign(c, target, members.add(target, value) if members else c.refer(value))
        if members:
            members.finish()
    c.emit(ir.DefineClass(cls, body))
    own = variables.static_value(c, cls)
    if isinstance(hook := cls.lookup("__init_subclass__", after=cls), Method):
        c.evaluate(c.call_function(hook.function, Arguments([own, *keywords.values()], [], tuple(keywords))))
    elif keywords:
        raise c.refusal(node.keywords[0], "no base of this class takes keywords", "define `__init_subclass__` on one")
    decorating.apply(c, cls.scope, decorators, own)


def import_(c: Checker, node: ast.Import | ast.ImportFrom) -> None:
    for module in c.program.runs.get(node, []):
        c.use(top := c.program.tops[module])
        c.forget_volatile()
        c.emit(ir.Run(top))
    for alias in node.names:
        name, member = c.statics.imported[alias]
        variable = c.module.variables[alias]
        found = c.statics.member(name, member) if member else None
        if member and found is None:
            refusal = c.statics.missing_member(name, member)
            refusal.place = c.module.at(alias)
            c.report(refusal)
        elif c.statics.meaning(variable) is variable:
            if found is None:
                raise c.refusal(
                    alias, f"`{variable.name}` names both a module and something else", "rename one of them"
                )
            c.node = alias
            variables.assign_variable(c, variable, c.materialise(variables.static_value(c, found)))


def finish(c: Checker, value: Expr) -> None:
    if c.instance.scope.name.endswith(".__init__") and c.instance.params:
        # The Lua hands the object back, so that making one is a single call.
        c.evaluate(value)
        c.put(c.instance.result, t.NONE)
        return c.emit(ir.Return(c.load(c.instance.params[0])))
    c.emit(ir.Return(c.store(c.instance.result, value)))
