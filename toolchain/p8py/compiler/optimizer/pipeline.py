"""The passes, in the order that they run. Each is known by its function's name, and any can be skipped."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from ..lua.tree import Block
from .analysis.program import Program
from .finish.assignment_merging import merge_assignments
from .finish.call_chaining import chain_calls
from .finish.code_motion import move_code
from .finish.common_subexpressions import eliminate_common_subexpressions
from .finish.comprehensions import share_comprehensions
from .finish.constant_packing import pack_constants
from .finish.constructor_sharing import share_constructors
from .finish.default_arguments import omit_default_arguments
from .finish.environment import use_environments
from .finish.false_to_nil import replace_false_with_nil
from .finish.foreach import find_foreach_loops, use_foreach
from .finish.in_place_filters import filter_in_place
from .finish.loop_forms import choose_loop_forms
from .finish.method_definitions import define_in_place
from .finish.nil_elision import elide_nils
from .finish.outlining import outline_repeated_code
from .finish.range_checks import merge_range_checks
from .finish.record_packing import pack_records
from .finish.value_spreading import spread_values
from .local import LOCAL_PASSES, run_deferred_local_passes, run_local_passes
from .multiple_results import restore_singles
from .prepare import prepare
from .whole.class_flattening import flatten_classes
from .whole.constant_placement import place_constants
from .whole.constant_propagation import propagate_constants
from .whole.copy_elision import elide_copies
from .whole.dead_arguments import eliminate_dead_arguments
from .whole.dead_code import eliminate_dead_code
from .whole.dead_stores import eliminate_dead_stores
from .whole.field_defaults import move_field_defaults
from .whole.function_merging import merge_functions
from .whole.generator_fusion import fuse_generators
from .whole.init_inlining import inline_init
from .whole.inlining import inline_functions
from .whole.kind_inference import infer_kinds
from .whole.lambda_lifting import lift_lambdas
from .whole.length_tests import shorten_length_tests
from .whole.list_clearing import replace_clears
from .whole.loop_fusion import fuse_loops
from .whole.object_inlining import inline_objects
from .whole.pair_packing import pack_pairs
from .whole.partial_evaluation import evaluate_constants
from .whole.rebasing import rebase_variables
from .whole.return_values import simplify_returns
from .whole.scalar_replacement import replace_aggregates
from .whole.static_allocation import allocate_statically
from .whole.tuples_to_records import convert_tuples_to_records
from .whole.value_encoding import encode_values
from .whole.variable_scopes import narrow_scopes

Pass: TypeAlias = Callable[[Program], None]

_OPENING: list[Pass] = [
    eliminate_dead_code,
    inline_init,
    fuse_generators,
    propagate_constants,
    eliminate_dead_code,
    move_field_defaults,
    flatten_classes,
    run_local_passes,
    fuse_generators,  # those that were held in a variable
    run_local_passes,
    pack_pairs,  # while each type still has its own functions
    merge_functions,
]

# Each of these uncovers work for the others, so they go round until nothing changes. They come before inlining, which
# makes a few large functions that are slow to visit again.
_SHAPING: list[Pass] = [
    propagate_constants,
    eliminate_dead_code,
    move_field_defaults,
    flatten_classes,
    replace_clears,
    narrow_scopes,
    lift_lambdas,
    eliminate_dead_arguments,
    simplify_returns,
    run_local_passes,
    replace_aggregates,
]

_INLINING: list[Pass] = [
    infer_kinds,
    run_local_passes,
    inline_functions,
    eliminate_dead_code,
    run_local_passes,
    elide_copies,
    fuse_loops,
]

_FINISHING: list[Pass] = [
    eliminate_dead_stores,
    filter_in_place,
    encode_values,
    place_constants,
    merge_range_checks,
    share_comprehensions,
    chain_calls,
    run_deferred_local_passes,
    eliminate_common_subexpressions,
    move_code,
    outline_repeated_code,
    run_deferred_local_passes,
    replace_false_with_nil,
    define_in_place,
    pack_records,
    share_constructors,
    elide_nils,
    omit_default_arguments,
    merge_assignments,
    spread_values,
    choose_loop_forms,
    pack_constants,
]

# Each stage goes round at most so many times, and stops once every pass in it has left the program alone.
_STAGES: list[tuple[list[Pass], int]] = [
    (_OPENING, 1),
    ([eliminate_dead_arguments, allocate_statically], 4),
    (_SHAPING, 5),
    ([*_INLINING, evaluate_constants, convert_tuples_to_records, allocate_statically, inline_objects], 1),
    ([*_INLINING, shorten_length_tests, rebase_variables, merge_functions, *_SHAPING, inline_objects], 4),
    (_FINISHING, 1),
]

_ALL = [*LOCAL_PASSES, *(step for passes, _ in _STAGES for step in passes), use_environments, use_foreach]
PASS_NAMES = sorted({step.__name__ for step in _ALL if step not in (run_local_passes, run_deferred_local_passes)})


def optimize(block: Block, skip: Collection[str] = (), watch: Callable[[str, Program], None] | None = None) -> Block:
    """Uses up `block`. `watch` is given each pass's name, and the program as the pass left it."""
    if not block:
        return block
    program = prepare(block)
    program.skipped = frozenset(skip)
    for passes, rounds in _STAGES:
        quiet = 0
        for step in passes * rounds:
            before = program.version
            if step.__name__ not in skip:
                step(program)
                program.refresh()
                if watch:
                    watch(step.__name__, program)
            quiet = quiet + 1 if program.version == before else 0
            if quiet == len(passes):
                break
    restore_singles(program)
    visits = find_foreach_loops(program)
    block = program.to_block() if use_environments.__name__ in skip else use_environments(program)
    if use_foreach.__name__ not in skip:
        use_foreach(block, visits)
    return block
