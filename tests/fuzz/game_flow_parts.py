"""More features for random games, about the flow of play: screens, scripts, errors and guarded work in loops."""

from tests.fuzz.game_parts import Part

FLOW_FEATURES = [
    Part(  # screens that replace one another, and are sometimes kept
        state={"view": ("View", "Menu(«small»)"), "back": ("View | None", "None")},
        header="class View:\n    def __init__(self):\n        self.x = 0\n        self.hp = 1\n"
        "    def run(self):\n        self.x += 1\n"
        "class Pause(View):\n    def __init__(self, under):\n        super().__init__()\n        self.under = under\n"
        "    def run(self):\n        global view\n        view = self.under\n"
        "class Menu(View):\n    def __init__(self, row):\n        super().__init__()\n        self.row = row\n"
        "        self.picked = None\n    def run(self):\n        global view\n        self.row += 1\n"
        "        if self.row % 3 == «small»:\n            view = Menu(frame)\n            if frame > «small»:\n"
        "                return\n"
        "        print(self.row, self.picked)\n        self.picked = self.row",
        places="view.x",
        ints="(view.row if isinstance(view, Menu) else 0)",
        actions="view.run() ; view.run() ; view.run() ; view = Menu(«int» % 9) ; view = View() ; view = Pause(view) ; "
        "back = view ; view = back or Menu(2) ; view = Menu(1) if «test» else View() ; Menu(«small»).run()",
        shown="view.x",
    ),
    Part(  # one script that makes every fight
        state={"story": ("Iterator[int]", "tell()"), "peek": ("Callable[[], int]", "lambda: 0")},
        header="class Fight:\n    def __init__(self, x):\n        self.x = x\n        self.hp = 2\n"
        "    def rounds(self):\n        while self.hp > 0:\n            self.hp -= 1\n            yield self.x\n"
        "is_telling = False\ndef go_on():\n    global is_telling\n    if is_telling:\n        return 0\n"
        "    is_telling = True\n    told = next(story)\n    is_telling = False\n    return told",
        ints="go_on() ; go_on() ; peek()",
        actions="print(go_on(), go_on()) ; print(go_on()) ; print(Fight(«small»).x)",
        shown="go_on() ; peek()",
        routines={
            "tell": "def tell():\n    while True:\n        foe = Fight(«int» % 9)\n        yield 0«more+foe+fight»\n"
            "        yield from foe.rounds()«more+foe+fight»"
        },
    ),
    Part(
        state={"purse": ("list[int]", "[«small», 2]")},
        header="class Broke(Exception):\n    pass",
        places="purse[0]",
        ints="afford(«int») ; len(purse)",
        actions="try:«body»\n    pay(«int»)\nexcept Broke:«body» ; try:\n    spare = pay(«int»)\nexcept Broke:«body» ; "
        "try:\n    purse[«int» % 4] += 1\nexcept IndexError:«body» ; try:«body»\nfinally:\n    print(purse)",
        shown="purse",
        routines={
            "pay": "def pay(n):\n    if n % 3 > purse[1]:\n        raise Broke\n    purse[1] = n % 2«more+n!int»",
            "afford": "def afford(n):\n    try:\n        return pay(n)\n    except Broke:«body+n!int»",
        },
    ),
    Part(  # values that are written alike, and work that only a test makes safe
        state={"rows": ("list[list[int]]", "[[1, 2], []]"), "aim": ("list[int] | None", "None")},
        ints="peep(«int» - 2, «int» % 4 - 1) ; len(rows[0])",
        tests="aim ; (aim and aim[0] > 1) ; (len(rows[1]) > frame % 2 and rows[1][frame % 2] == 1)",
        actions="aim = [«int» % 9, 1] if «test» else None ; rows.reverse() ; rows[1] = [1] * («int» % 3) ; "
        "start, aim, rows[0] = (frame * 2, spare), [frame * 2, spare], [frame * 2, spare]\naim[0] += 1\nprint(start) ; "
        "for i in range(3):\n    if aim:\n        print(aim[0] * 2 + len(aim))\n    spare = i«more+i» ; "
        "for i in range(3):\n    if rows[1]:\n        print(rows[1][0] * frame + 1)\n    spare = i«more+i» ; "
        "print(len(rows[1]), len(rows[1]) * 2, len(rows[1]) % 2)\n«action»\nprint(len(rows[1]) % 2)",
        shown="rows ; aim",
        routines={
            "peep": "def peep(y, x):\n    if 0 <= y < len(rows) and 0 <= x < len(rows[y]):\n"
            "        return rows[y][x]\n    return 0"
        },
    ),
]
