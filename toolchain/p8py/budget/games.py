"""The budget of a Python game, from the compiler's own record of what each line cost."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from p8py.cart import compressed_size
from p8py.compiler.lua.tree import Origin
from p8py.project import Build

from .model import TOP_LEVEL, Budget, Listing, Part, tally


def _key(origin: Origin) -> Hashable:
    return (origin.helper, origin.purpose) if origin.helper else (origin.path, origin.function)


def budget_of_build(build: Build) -> Budget:
    functions, helpers = [], []
    costs: defaultdict[str, Counter[int]] = defaultdict(Counter)
    hosts: defaultdict[Hashable, set[str]] = defaultdict(set)
    for origin in build.compiled.costs:
        is_data = origin.helper and origin.inlined_in == TOP_LEVEL  # some helpers are only variables
        hosts[_key(origin)].add("" if is_data else origin.inlined_in)
    for origin, tokens in sorted(build.compiled.costs.items()):
        name, inlined_in = origin.helper or origin.function or TOP_LEVEL, hosts[_key(origin)]
        part = Part(name, origin.path, origin.line, tokens, () if "" in inlined_in else tuple(sorted(inlined_in)))
        if origin.helper:
            helpers.append((_key(origin), part._replace(description=origin.purpose)))
        else:
            functions.append((_key(origin), part))
            costs[origin.path][origin.line] += tokens

    listings = {path: Listing(source.text, costs[path]) for path, source in build.compiled.sources.items()}
    helper_lines: dict[str, list[int]] = {}
    for number, line_origin in enumerate(build.origins, 1):
        if line_origin and line_origin.helper:
            helper_lines.setdefault(line_origin.helper, []).append(number)
        elif line_origin and line_origin.path in listings:
            listings[line_origin.path].lua_lines.setdefault(line_origin.line, []).append(number)

    return Budget(
        name=build.game.name,
        code=build.cart.code,
        chars=build.chars,
        compressed=compressed_size(build.cart),
        functions=tally(functions),
        listings=listings,
        is_python=True,
        helpers=tally(helpers),
        helper_lines=helper_lines,
        token_budget=build.game.config.token_budget,
        warnings=build.warnings,
    )
