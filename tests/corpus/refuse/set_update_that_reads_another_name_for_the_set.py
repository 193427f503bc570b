SEEDS = {1, 2}


def named_before():
    grown = set()
    other = grown
    grown.update(n + 1 for n in SEEDS if n not in other)  # refused


def named_in_an_earlier_pass():
    grown = set()
    other = {0}
    for _ in range(2):
        grown.update(n + 1 for n in SEEDS if n not in other)  # refused
        other = grown


def named_at_once():
    grown = other = set()
    grown.update(n + 1 for n in SEEDS if n not in other)  # refused


def given(grown, other):
    grown.update(n + 1 for n in SEEDS if n not in other)  # refused


def read_by_a_closure():
    grown = set()

    def is_new(n):
        return n not in grown

    grown.update(n + 1 for n in SEEDS if is_new(n))  # refused


def read_through_a_method():
    grown = set()
    holders = []
    holders.append(grown)
    grown.update(n + 1 for n in SEEDS if n not in holders[0])  # refused


named_before()
named_in_an_earlier_pass()
named_at_once()
both = {0}
given(both, both)
read_by_a_closure()
read_through_a_method()
