"""The pieces that random programs are made of, one a line.

«int» is any expression of that type, «$int» a variable that can be assigned, and «+int» binds a new name, which later
«^int» of the same piece repeats. «body» is an indented block, «loop» one that may break or continue.
"""

ANNOTATIONS = {
    "int": "int",
    "float": "float",
    "bool": "bool",
    "str": "str",
    "opt": "int | None",
    "tri": "bool | None",
    "list": "list[int]",
    "opts": "list[int | None]",
    "pair": "tuple[int, int]",
    "point": "Point",
    "dict": "dict[int, int]",
    "grid": "dict[tuple[int, int], bool | None]",
    "set": "set[int]",
    "tally": "Counter[int]",
    "groups": "dict[int, list[int]]",
    "suit": "Suit",
    "box": "Box",
    "func": "Callable[[int], int]",
    "stream": "Iterator[int]",
    "unit": "Unit",
    "units": "list[Unit]",
    "foe": "Unit | None",
}

LEAVES = {
    "int": ["0", "1", "2", "3", "-1", "7", "-5", "16", "STEP", "LAST"],
    "float": ["0.5", "-1.25", "0.1", "3.0", "0.0", "HALF", "0.0625", "(1 / 4096)", "-0.001"],
    "bool": ["True", "False"],
    "str": ['""', '"a"', '"ab,c"', '"12"', '" x "', '"♥B"'],
    "opt": ["None", "0", "4"],
    "tri": ["None", "False", "True"],
    "list": ["[1, 2, 3]", "[0]", "[5, -1, 5, 2]", "[4][1:]"],
    "opts": ["[None, 1]", "[0, None, None]"],
    "pair": ["(0, 1)", "(-2, 3)"],
    "point": ["Point(1)", "Point(0, 1)"],
    "dict": ["{1: 2, 0: 5}", "{3: 0}"],
    "grid": ["{(0, 1): None, (1, 2): True}"],
    "set": ["{1, 2}", "{0, 3, -1}"],
    "tally": ["Counter([1, 2, 1])", "Counter({0: 3})"],
    "groups": ["defaultdict(list, {1: [2]})"],
    "suit": ["Suit.RED", "Suit.GOLD"],
    "box": ["Box(1)", 'Box(2, "u", [1])'],
    "func": ["abs", "(lambda n: n % 5)"],
    "stream": ["iter([1, 0, 2])", "(n for n in range(3))"],
    "unit": ["Unit(1)", "Elf(2)", "Orc(3)"],
    "units": ["[Unit(1), Orc(2)]", "[Elf(0)]"],
    "foe": ["None", "Orc(1)"],
}

SHOWN = {
    "dict": "list({}.items())",
    "grid": "list({}.items())",
    "groups": "list({}.items())",
    "point": "{0}.x, {0}.y",
    "box": "{0}.n, {0}.tag, {0}.bag",
    "func": "{}(2)",
    "stream": "next({}, None)",
    "units": "[each.hp for each in {}]",
}

_EXPRESSIONS = {
    "int": """
        reduce(lambda a, b: (a * 2 + b + «int») % 99, «ints», «int»)
        reduce(max, chain([0], «ints»))
        bisect.bisect(sorted(«list»), «int»)
        («set» or {4}).pop()
        next(iter(«set»), «int»)
        min(«set», key=«func», default=0)
        «tally»[«int» % 4]
        «tally».total()
        («int» + «int»)
        («int» - «int»)
        («int» % 13 * («int» % 11))
        («int» // «step»)
        («int» % -3)
        («int» & «int»)
        («int» | «int»)
        («int» ^ «int»)
        («int» % 64 << «int» % 4)
        («int» >> «int» % 20)
        («int» >> 1)
        (-«int»)
        (~«int»)
        ((«int» % 5) ** («int» % 4))
        («int» + «bool»)
        («bool» - «bool»)
        («int» + 1 - 3)
        («int» and «int»)
        («opt» or «int»)
        int(«float»)
        round(«float»)
        math.floor(«float»)
        math.ceil(«float»)
        int(«bool»)
        int(str(«int»))
        abs(«int»)
        min(«int», «int»)
        max(0, «int», «int»)
        len(«list»)
        len(«str»)
        len(«dict»)
        len(«set»)
        len(«opts»)
        len(«unit»)
        sum(«list»)
        sum(«set»)
        sum(«dict».values())
        sum(«int» % 9 for «+int» in «ints»)
        sum(«bool» for «+int» in «ints» if «test»)
        max(«list», default=«int»)
        min((«int» for «+int» in «ints»), default=0)
        max(«list», key=lambda «+int»: «int», default=-1)
        min(«list» + [1], key=«func»)
        next((«int» for «+int» in «ints» if «test»), «int»)
        next(«stream», «int»)
        («list» + [«int»])[-1]
        («list» or [0])[0]
        («list» or [3]).pop()
        TABLE[«int» % 8]
        TABLE[LAST]
        TABLE[«int» % 16 - 8]
        TABLE[max(-8, min(«int», 7))]
        («int» % («int» or -2))
        TABLE[-(«int» % 4)]
        TABLE[«bool»]
        ROWS[«int» % 6].n
        «list».count(«int»)
        «opts».count(«opt»)
        («list» + [2]).index(2)
        «pair»[0]
        «pair»[«int» % 2]
        «point».x
        «point»[-1]
        divmod(«int», 4)[1]
        «dict».get(«int», «int»)
        «dict».pop(«int», «int»)
        «dict».setdefault(«int» % 4, «int» % 99)
        «str».find(«str»)
        «str».count(«str»)
        ord((«str» + "z")[0])
        «suit».value
        Way(«int» % 2) * 2
        «box».n
        «func»(«int»)
        «unit».hp
        «unit».speed
        «unit».level
        «unit».act(«int»)
        «unit».act(bonus=«int», n=«int»)
        («unit» + «int»)
        world.score
        world.hero.hp
        Clock.turn
        world.tick(«int»)
        say(«int»)
        («$int» := «int» % 99)
        (lambda «+int»: «int»)(3)
        random.randint(0, 5)
        random.randrange(«int» % 9, 20, 3)
        «str».rfind(«str»[:1], «int», «opt»)
        sum(map(sum, zip(*[«list»[:2], «list»[:3]])))
        ((«int» % 7 + 32760) // 1000)
        ((«int» % 2 * 181 * 181 - 32761) % 100)
    """,
    "float": """
        («float» + «float»)
        («float» - «int»)
        («float» % 9 * («float» % 7))
        («int» / «step»)
        («float» / 4)
        («float» % 0.25 * 200 * 200)
        (-(«float» % 0.001) * 256 * 256 * 8)
        («float» % 1 * 30000 + 2000 - 32000)
        («float» / 256 / 256 * 30000)
        («float» // 2)
        («float» % -1.5)
        ((«float» % 3) ** («int» % 4))
        (-«float»)
        abs(«float»)
        max(«float», «int»)
        round(«float», 1)
        float(«int»)
        math.sqrt(abs(«float»))
        math.sin(«float»)
        math.atan2(«float», «int»)
        math.hypot(«float», «int»)
        random.uniform(«float», 2)
        («float» or «float»)
        world.drift
        say(«float»)
    """,
    "bool": """
        («tally» <= «tally»)
        («int» in «groups»)
        «set».isdisjoint(«list»)
        «set».issuperset(«int» for «+int» in «ints»)
        (frozenset(«set») in {frozenset([1, 2]), frozenset(«list»)})
        («int» < «int»)
        («int» == «int»)
        («int» <= «int» < «int»)
        (0 <= world.score < «int»)
        («float» >= «int»)
        («str» < «str»)
        («str» != «str»)
        («opt» == «opt»)
        («opt» is None)
        («tri» is False)
        («tri» == «tri»)
        («bool» == «int»)
        («bool» ^ «bool»)
        («bool» & «bool»)
        (not «test»)
        bool(«test»)
        («bool» and «bool»)
        («bool» or «bool»)
        («int» in «list»)
        («opt» in «opts»)
        («int» not in «dict»)
        («int» in «set»)
        («int» in («int», «int»))
        («int» in (1, 2, 3, 7))
        («int» in range(«int», «int»))
        («pair» in «grid»)
        («point» in «grid»)
        («point» in [«point», «point»])
        («str» in «str»)
        («list» == «list»)
        («list» < «list»)
        («list» is «list»)
        («pair» <= «pair»)
        («pair» == «point»)
        («point» != «point»)
        («box» == «box»)
        («box» > «box»)
        («set» == «set»)
        («set» <= «set»)
        («dict» == «dict»)
        («suit» is «suit»)
        («unit» is «foe»)
        («foe» in «units»)
        isinstance(«foe», Elf)
        isinstance(«unit», (Orc, Elf))
        any(«test» for «+int» in «ints»)
        all(«test» for «+unit» in «units»[:3])
        «str».startswith(«str»)
        «str».endswith(«str»)
        «str».isdigit()
        «str».isalpha()
        world.is_over
        say(«bool»)
    """,
    "str": """
        ["{}|{:>3}", "{1}{0!r}"][«bool»].format(«str», «int»)[:12]
        (["%s:%02d", "%s%d%%"][«bool»] % («str», «int»))[:12]
        textwrap.fill(«str», «int» % 3 + 1)[:12]
        («str» + «str»)[:12]
        («str»[:3] * («int» % 3))
        str(«int»)
        str(«float»)
        str(«opt»)
        str(«tri»)
        str(«unit»)
        f'{«$int»:03}{«$bool»}'
        f'{«$float»:6.2f}|{«$str»:^5}'
        f'{«$int»:+}{«$int»:x}'
        «str»[«int»:«int»]
        «str»[«int»:]
        «str»[:-1]
        «str»[::«step»]
        («str» + "q")[-1]
        «str».upper()
        «str».strip()
        «str».lstrip(«str»).rjust(«int» % 9)
        repr(«str» * («int» % 3))[:12]
        «str».center(«int» % 9, "*")
        «str».zfill(«int» % 6)
        «str».replace(«str»[:1], «str»[:2])[:12]
        "-".join(«str».split(","))
        «str»[:2].join(«str»[:2] for «+int» in «ints»)[:12]
        "".join(reversed(«str»))
        «suit».name
        «box».tag
        ROWS[«int» % 6].tag
        WORDS.get(«int», "none")
        («str» or «str»)
        say(«str»)
    """,
    "opt": """
        «int»
        «dict».get(«int»)
        («opts» + [None])[0]
        («opts» or [1]).pop()
        («opt» and «int»)
        next(«stream», None)
        max(«list», default=None)
        «unit».loot
        world.prize
        Clock.alarm
        say(«opt»)
    """,
    "tri": """
        «bool»
        «grid».get(«pair»)
        «grid».get(«pair», «bool»)
        «grid».pop(«pair», None)
        («tri» and «bool»)
        («tri» or «tri»)
        («tri», 1)[0]
    """,
    "list": """
        list(«set»)
        «groups»[«int» % 3]
        copy.deepcopy(«box»).bag
        heapq.nsmallest(«int» % 3, «ints»)
        sorted(«ints», key=«func»)
        sorted(«list», key=lambda n: -n * «$int»)
        list(deque(«ints», maxlen=«int» % 3))
        [«int», «int»]
        [«int» % 99 for «+int» in «ints»][:6]
        [«int» % 99 for «+int» in «ints» if «test» for «+int» in range(2)][:6]
        [«int» % 9 for «+int», «+int» in «pairs»][:6]
        [n for n in «opts» if n is not None]
        («list» + «list»)[:7]
        ([«int»] * («int» % 4))
        («list»[:2] * 2)
        [*«list»[:3], «int», *«pair»]
        «list»[«int»:«int»]
        «list»[«opt»:«int»:«step»]
        «list»[::-1]
        «list».copy()
        list(«ints»)
        list(«dict»)
        list(«pair»)
        list(deque(«list»))
        sorted(«list», reverse=«bool»)
        sorted(«list»[:4], key=lambda «+int»: («bool», «int»))
        sorted(«set»)
        «box».bag
        world.log
    """,
    "opts": """
        [«opt», «opt», None]
        [«opt» for «+int» in «ints»][:5]
        («opts» + [«opt»])[-4:]
        [None, *«list»]
    """,
    "pair": """
        («int» % 3, «int» % 3)
        divmod(«int», 3)
        «pair»[::-1]
        max(«pair», «pair»)
        world.spot
    """,
    "point": """
        Point(«int» % 3, «int» % 3)
        Point(y=«int» % 3, x=«int» % 3)
        Point(*«pair»)
        «point».moved(«int»)
        «point»._replace(y=«int» % 3)
    """,
    "dict": """
        dict(«tally»)
        {«int» % 5: «int», «int» % 5: «int»}
        {«int» % 5: «int» % 99 for «+int» in «ints»}
        dict(«pairs»)
        «dict».copy()
    """,
    "grid": """
        {«pair»: «tri», (0, 0): None}
        dict(«grid»)
    """,
    "set": """
        («set» ^ «set»)
        («dict».keys() & «set»)
        «set».union(«ints»)
        {«int», «int»}
        {«int» % 7 for «+int» in «ints»}
        set(«list»)
        («set» | «set»)
        («set» & «set»)
        («set» - «set»)
    """,
    "tally": """
        Counter(«ints»)
        («tally» + «tally»)
        («tally» - «tally»)
        («tally» & «tally»)
    """,
    "groups": """
        copy.copy(«groups»)
        copy.deepcopy(«groups»)
    """,
    "suit": """
        Suit(«int» % 3 + 1)
        list(Suit)[«int» % 3]
        world.suit
    """,
    "box": """
        copy.copy(«box»)
        Box(«int» % 99)
        Box(tag=«str», n=«int» % 99)
        Box(«int» % 99, bag=«list»)
        ROWS[«int» % 6]
        min(«box», «box»)
    """,
    "func": """
        partial(min, «int»)
        (lambda «+int»: «int» % 99)
        (lambda «+int», «+int»=«$int»: «int» % 99)
        «unit».act
    """,
    "stream": """
        islice(cycle(«ints»), 5)
        accumulate(«list»[:3], max)
        («int» % 99 for «+int» in «ints» if «test»)
        map(«func», «list»[:4])
        filter(«func», «list»[:4])
        iter(«list»[:4])
    """,
    "unit": """
        Unit(«int» % 99)
        Elf(«int» % 99)
        Orc(«int» % 99)
        («foe» or Orc(5))
        [Elf, Orc][«bool»](4)
        («units» + [Unit(0)])[0]
        world.hero
    """,
    "units": """
        [«unit», «unit»]
        [«unit» for «+unit» in «units»[:3] if «test»]
        sorted(«units»[:3], key=lambda «+unit»: «int»)
    """,
    "foe": """
        «unit»
        next((each for each in «units» if each.hp > 1), None)
    """,
    "step": """
        («int» % 3 + 1)
        (-1 - «int» % 3)
        2
        -2
    """,
    "test": """
        «bool»
        «bool»
        «int»
        «opt»
        «tri»
        «str»
        «list»
        «dict»
        «set»
        «foe»
        bool(«test» and «test»)
        bool(«test» or not «test»)
    """,
    "ints": """
        islice(«ints», «int» % 3)
        islice(count(«int» % 9), 1, 4, 2)
        chain(«ints», «pair»)
        takewhile(«func», «ints»)
        dropwhile(lambda n: n < «int», «ints»)
        accumulate(«ints», lambda «+int», «+int»: «int» % 99)
        list(«set»)[:3]
        «list»[:4]
        range(3)
        range(«int» % 5 - 1)
        range(«int» % 4, «int» % 5)
        range(«int» % 5, «int» % 5, «step»)
        reversed(range(«int» % 4))
        reversed(«list»[:3])
        («int», «int»)
        (1, 2, 3)
        list(«dict».values())[:3]
        map(«func», «pair»)
    """,
    "pairs": """
        product(«pair», «ints»)
        combinations(«list»[:3], 2)
        pairwise(«ints»)
        zip_longest(«ints», «pair», fillvalue=«int»)
        «tally».most_common(2)
        enumerate(«ints»)
        enumerate(«ints», «int»)
        zip(«ints», «ints»)
        list(«dict».items())[:3]
        list(«grid»)[:3]
        [«pair», «pair»]
    """,
}

_STATEMENTS = """
    print(«int», «bool», «str»)
    print(«float», «opt», «tri»)
    print(«list», «opts», «pair»)
    «$int» += «int» % 9
    «$int» -= 1
    «$int» //= «step»
    «$int» >>= 1
    «$float» += «float» % 3
    «$str» += «str»[:1]
    «$list» += «list»[:1]
    «$set» |= «set»
    «$set» -= «set»
    «$int», «$int» = «pair»
    «$int», «$int» = «point»
    «$int», «$int» = «int» % 99, «int» % 99
    «$int» = «$int» = «int» % 99
    «$int», *«$list» = «list» + [1]
    «$int», («$bool», «$opt») = «int» % 9, («bool», «opt»)
    «$int», «unit».hp = «pair»
    «list».append(«int» % 99)
    «list».insert(«int», «int» % 99)
    «list».extend(«int» % 9 for «+int» in «ints»)
    «list».sort()
    «list».reverse()
    «list».clear()
    «opts».append(«opt»)
    «units».append(«unit»)
    «list»[«int»:«int»] = «list»[:2]
    del «list»[«int»::«step»]
    TABLE[«int» % 8] = «int» % 99
    TABLE[«int» % 8] += «int» % 3
    TABLE[-1] -= «int» % 3
    TABLE[«int» % 8], TABLE[«int» % 8] = «pair»
    «+list» = «list» + [1, 2]\\n«^list»[0], «^list»[1] = «^list»[1], «^list»[0]
    «dict»[«int» % 5] = «int» % 99
    «dict».update(«dict»)
    «grid»[«pair»] = «tri»
    «set».add(«int»)
    «set».discard(«int»)
    «$set» ^= «set»
    «set».difference_update(«ints»)
    «tally»[«int» % 4] += «int» % 3
    «tally».update(«ints»)
    «groups»[«int» % 3].append(«int» % 99)
    heapq.heappush(«list», «int» % 99)
    print(«int», end=«str»)
    «box».n = «int» % 99
    «box».n += «int» % 3
    «unit».hp -= «int» % 3
    «unit».speed = «int» % 9
    «unit».level += «int» % 3
    «unit».loot = «opt»
    Unit.speed = «int» % 9
    «unit».act(«int»)
    «func»(«int»)
    random.shuffle(«list»)
    «bool» and say(«int»)
    world.score += «int» % 5
    world.drift = «float» % 9
    world.prize = «opt»
    world.is_over = «bool»
    world.spot = «pair»
    world.suit = «suit»
    world.hero = «unit»
    world.tick(«int»)
    restart()
    Clock.turn = «int» % 9
    Clock.alarm = «opt»
    if Clock.alarm is None:«body»\\n    print(Clock.alarm)
    if «test»:«body»
    if «test»:«body»\\nelse:«body»
    if «test» and «test»:«body»\\nelif «test» or «test»:«body»\\nelse:«body»
    if («+opt» := «opt») is not None:\\n    print(«^opt» + 1)
    if world.prize is not None:«body»\\n    print(world.prize)
    if isinstance(«+foe» := «foe», Elf):\\n    print(«^foe».arrows)
    for «+int» in «ints»:«loop»
    for «$int» in «ints»:«loop»\\nelse:«body»
    for «+int», «+int» in «pairs»:«loop»
    for «+unit» in «units»[:3]:«loop»
    for «+opt» in «opts»[:3]:«loop»
    for «+int», «+str» in enumerate(«str»[:3]):«loop»
    for «+suit» in Suit:«loop»
    for «+int», «+str» in WORDS.items():«loop»
    for «+box» in ROWS[:2]:«loop»
    «+list» = «list»[:4]\\nfor «+int» in «^list»:\\n    if «^int» % 2:\\n        «^list».remove(«^int»)
    «+fuel» = 3\\nwhile («^fuel» := «^fuel» - 1) and «test»:«loop»\\nelse:«body»
    «+fuel» = 0\\nwhile True:\\n    «^fuel» += 1\\n    if «^fuel» > 2:\\n        break«loop»
    match «int»:\\n  case 0 | 1:«body»\\n  case «+int» if «test»:«body»
    match «suit»:\\n  case Suit.RED:«body»\\n  case _:«body»
    match «opt», «bool»:\\n  case None, True:«body»\\n  case (0, _) | (_, False):«body»
    match «list»[:]:\\n  case []:«body»\\n  case [«+int», *«+list»]:«body»
    match «foe»:\\n  case Elf(arrows=0):«body»\\n  case Unit(hp=«+int»):«body»
"""


def _lines(text):
    return [line.strip().replace("\\n", "\n") for line in text.strip().split("\n")]


EXPRESSIONS = {kind: _lines(text) for kind, text in _EXPRESSIONS.items()}
STATEMENTS = _lines(_STATEMENTS)
