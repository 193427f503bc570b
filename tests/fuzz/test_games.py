from collections import Counter
from random import Random

from p8py.compiler.optimizer.verifier import verify
from tests.fuzz import constants, oracle
from tests.fuzz.games import FRAMES, game

OFTEN_USEFUL = {
    "allocate_statically",
    "inline_init",
    "eliminate_dead_arguments",
    "flatten_classes",
    "fuse_generators",
    "inline_functions",
    "propagate_constants",
    "encode_values",
    "replace_clears",
    "rebase_variables",
    "simplify_returns",
    "replace_aggregates",
}


def test_random_games_play_the_same_natively_and_as_carts(monkeypatch):
    useful, seen, versions = set(), Counter(), {}

    def verify_and_note(name, program):
        verify(name, program)
        if versions.get(program) != program.version:
            useful.add(name)
        versions.clear()
        versions[program] = program.version

    monkeypatch.setattr("tests.optimizer.support.verify", verify_and_note)
    for seed in range(60):
        text = game(Random(seed))
        seen[found := oracle.verdict(text, FRAMES)] += 1
        assert found in oracle.FINE, f"seed {seed}:\n{text}"
    assert seen[oracle.AGREES] >= 0.85 * seen.total(), "too few games get as far as being compared"
    assert useful >= OFTEN_USEFUL, "the games no longer give these passes anything to do"


def test_random_games_on_constant_data_play_the_same_natively_and_as_carts():
    seen = Counter(oracle.verdict(constants.game(Random(seed)), FRAMES) for seed in range(10))
    assert set(seen) <= set(oracle.FINE)
    assert seen[oracle.AGREES] >= 7, "too few games get as far as being compared"
