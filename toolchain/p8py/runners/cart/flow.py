"""Questions about a function's bytecode: where control goes, and what PICO-8 charges for each instruction."""

from collections import defaultdict

from p8py.hardware.console_functions import CONSOLE_GLOBALS, FUNCTIONS
from p8py.hardware.cycles import instruction_cycles
from p8py.runners.cart.bytecode import CONSTANT, JUMPS, OPCODES, Function, Instruction

TESTS = frozenset({"EQ", "LT", "LE", "TEST", "TESTSET"})
_WAITED_FOR = frozenset(name.encode() for name, function in FUNCTIONS.items() if function.is_polled)
_OPERATORS = frozenset(OPCODES[OPCODES.index("ADD") : OPCODES.index("UNM")]) | {"CONCAT"}


def successors(code: list[Instruction], at: int) -> tuple[int, ...]:
    op, _, b, c, _ = code[at]
    if op in JUMPS:
        return (b,) if op in ("JMP", "FORPREP") else (b, at + 1)
    if op in TESTS:
        return at + 1, at + 2
    if op in ("RETURN", "TAILCALL"):
        return ()
    return (at + 2,) if op == "LOADBOOL" and c else (at + 1,)


def block_starts(code: list[Instruction]) -> set[int]:
    """The first instruction of each basic block. A test and its jump are one instruction, as they are to Lua."""
    starts = {0}
    for at in range(len(code)):
        op, targets = code[at].op, successors(code, at)
        if op in JUMPS or (op not in TESTS and targets != (at + 1,)):
            starts.update(targets, [at + 1])
    return starts


def on_the_clock(function: Function) -> set[int]:
    """The instructions of loops that never end, and of those that wait for the time or a button."""
    code = function.code
    found = _never_returning(code)
    for end, (op, _, start, _, _) in enumerate(code):
        if op == "JMP" and start <= end:
            loop = range(start, end + 1)
            if any(code[at].op == "CALL" and _callee(function, at) in _WAITED_FOR for at in loop):
                found.update(loop)
    return found


def _never_returning(code: list[Instruction]) -> set[int]:
    """The instructions from which no path leaves the function."""
    predecessors = defaultdict(list)
    work = []
    for at in range(len(code)):
        if not (targets := successors(code, at)):
            work.append(at)
        for target in targets:
            predecessors[target].append(at)
    trapped = set(range(len(code)))
    while work:
        if (at := work.pop()) in trapped:
            trapped.remove(at)
            work += predecessors[at]
    return trapped


def leaves_open_results(instruction: Instruction) -> bool:
    """Whether it fills all registers from some point up, for the next instruction to take."""
    op, _, b, c, _ = instruction
    return op == "TAILCALL" or (op == "CALL" and c == 0) or (op == "VARARG" and b == 0)


def cycles_at(function: Function, at: int) -> int:
    op, before = function.code[at].op, function.code[at - 1]
    if (op == "JMP" and before.op in TESTS) or (op == "MOVE" and _ends_compound_assignment(function, at)):
        return 0
    if op == "FORPREP":  # with the loop's first test, which instrument.py makes here
        return instruction_cycles(op) + instruction_cycles("FORLOOP")
    if op == "TAILCALL" and _callee(function, at).decode("latin-1") in CONSOLE_GLOBALS:
        return instruction_cycles(op) + instruction_cycles("RETURN")  # a C function comes back to its caller
    return instruction_cycles(op)


def _ends_compound_assignment(function: Function, at: int) -> bool:
    """lupaz8 works out `x+=1` in a temporary and moves it. PICO-8 works it out in place."""
    move, before = function.code[at], function.code[at - 1]
    return (
        before.op in _OPERATORS
        and before.a == move.b > move.a
        and move.b >= sum(local.start <= at < local.end for local in function.locals)
    )


def _callee(function: Function, at: int) -> bytes:
    """The name of the global or upvalue that is called, if it is one."""
    for op, a, b, c, _ in (function.code[before] for before in reversed(range(at))):
        if a == function.code[at].a and op not in TESTS and op != "JMP":
            if op == "GETUPVAL":
                return function.upvalues[b].name
            name = function.constants[c - CONSTANT] if op == "GETTABUP" and c >= CONSTANT else None
            return name if isinstance(name, bytes) else b""
    return b""
