"""A quest as it is played: choose a goal, walk there, and meet what the card brings."""

from arena import Arena
from art import draw_dungeon_card, draw_plain_card
from cards import FACE_DOWN, Card, Kind, Shape
from dungeon import route
from map_view import MapView, goal_towards
from p8py import btn, btnp, music, print, rectfill, sfx, song, sound
from quest import Fate, Quest
from status import draw_status
from ui import (
    BUTTON_O,
    BUTTON_X,
    D_PAD,
    DOWN,
    GREY,
    LEFT,
    LILAC,
    NAVY,
    ORANGE,
    RED,
    RIGHT,
    UP,
    WHITE,
    YELLOW,
    Scene,
    ask,
    pause,
    prompt,
)

# By Shape.
WAYS_ON = [
    "it runs straight on",
    "it bends to the left",
    "it bends to the right",
    "a sharp left turn",
    "a sharp right turn",
    "go on, or turn left",
    "go on, or turn right",
    "left, right or ahead",
    "turn left or right",
    "no way through here",
]


class Journey:
    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.view = MapView(quest)
        self.overview = False
        # The card on show, what it means, and how far it has still to slide in.
        self.card = FACE_DOWN
        self.note = "somewhere below, the\ndragon is waiting."
        self.slide = 0

    def run(self) -> Scene:
        quest = self.quest
        music(song("caves"))
        while not quest.over:
            yield from self.choose_goal()
            yield from self.walk()
            if not quest.over:
                yield from self.meet(quest.here.card)
        yield from pause(self.draw, 30)

    def choose_goal(self) -> Scene:
        quest = self.quest
        view = self.view
        view.goal = quest.nearest_goal()
        # A thumb rolls onto a diagonal one button at a time, so a push counts from where it began.
        pushed_from = view.goal
        while True:
            steps = quest.steps_to(view.goal)
            cost = quest.cost_of(steps)
            self.draw_choice(steps, cost)
            yield
            if not btn() & D_PAD:
                pushed_from = view.goal
            if btnp() & D_PAD:
                dx = btn(RIGHT) - btn(LEFT)
                dy = btn(DOWN) - btn(UP)
                view.goal = goal_towards(quest.dungeon.goals, pushed_from, dx, dy)
                sfx(sound("select"))
            elif btnp(BUTTON_X):
                self.overview = not self.overview
                sfx(sound("card"))
            elif btnp(BUTTON_O):
                self.overview = False
                if cost < quest.fs:
                    return
                sfx(sound("warning"))
                yield from pause(self.draw_warning, 20)
                yield from ask(self.draw_warning, "🅾️ walk anyway   ❎ stay", RED, allow_x=True)
                if btnp(BUTTON_O):
                    return

    def walk(self) -> Scene:
        quest = self.quest
        for cell in route(quest.here, self.view.goal):
            quest.step(cell)
            self.view.goal = cell
            sfx(sound("step"))
            while True:
                self.draw()
                yield
                if not self.view.walking:
                    break
            if quest.over:
                return

    def meet(self, card: Card) -> Scene:
        self.card = card
        self.slide = 48
        if card.is_foe:
            yield from self.meet_foe(card)
        elif card.kind == Kind.TRAP:
            yield from self.meet_trap(card)
        elif card.kind == Kind.PASSAGE:
            self.note = WAYS_ON[card.shape]
            if card.shape == Shape.DEAD_END and self.quest.nearest_goal().parent is self.quest.here:
                self.note = "but a crack leads on"
            if card.fs:
                self.note += "\n\fban elixir! +1 fs"
            sfx(sound("elixir") if card.fs else sound("card"))
        else:
            self.note = f"\fbyou take it: +{card.fs} fs"
            sfx(sound("gear"))
        yield from pause(self.draw, 6)

    def meet_trap(self, trap: Card) -> Scene:
        self.note = f"a red card dodges it,\na black one is {trap.fs} fs"
        sfx(sound("warning"))
        luck = FACE_DOWN

        def draw() -> None:
            self.draw()
            draw_plain_card(luck, 90, 48)

        yield from ask(draw, "🅾️ draw to dodge")
        luck = self.quest.dodge()
        self.note = "\fbred: you leap clear!" if luck.is_red else f"\f8black: caught! {trap.fs} fs"
        sfx(sound("dodge") if luck.is_red else sound("hurt"))
        yield from pause(draw, 30)

    def meet_foe(self, foe: Card) -> Scene:
        quest = self.quest
        fight = quest.face_foe()
        prize = "the princess" if foe.kind == Kind.DRAGON else f"reward +{foe.reward}"
        self.note = f"fs {foe.fs}, {prize}\n\faodds to win: {fight.odds()}%"
        sfx(sound("roar"))
        yield from pause(self.draw, 20)
        way_out = "❎ retreat, -1 fs" if quest.can_retreat else "no retreat"
        yield from ask(self.draw, "🅾️ fight   " + way_out, allow_x=quest.can_retreat)
        if not btnp(BUTTON_O):
            quest.retreat()
            self.note = f"fs {foe.fs}, {prize}\nit waits for you..."
            sfx(sound("dodge"))
            return
        yield from Arena(quest, fight).run()
        quest.settle(fight)
        if quest.fate == Fate.VICTORY:
            self.note = "\fbslain at last!"
        elif quest.fate == Fate.BEATEN:
            self.note = "\f8it was too strong."
        else:
            wounds = f"\f8wounds -{fight.losses}" if fight.losses else "not a scratch"
            self.note = f"slain! {wounds}\n\fbexperience +{foe.reward}"
            music(song("caves"))
            sfx(sound("gear"))

    def draw(self) -> None:
        self.view.update()
        if self.overview:
            self.view.draw_overview()
        else:
            self.view.draw()
            self.draw_panel()
        draw_status(self.quest)

    def draw_panel(self) -> None:
        self.slide //= 2
        rectfill(0, 96, 127, 118, NAVY)
        name = self.card.name.replace(" and", "\nand")
        print(f"{name}\n\f6{self.note}", 40, 99, WHITE)
        draw_dungeon_card(self.card, 1, 73 + self.slide)
        prompt("")

    def draw_choice(self, steps: int, cost: int) -> None:
        quest = self.quest
        self.draw()
        if not quest.deck:
            print("\x020no cards left: the exits close", 5, 14, ORANGE)
        elif len(quest.dungeon.goals) > 1:
            print(f"\x020⬅️➡️ {len(quest.dungeon.goals)} ways", 82, 14, LILAC)
        if self.view.goal.explored and not self.overview:
            print(f"\x020{self.view.goal.card.name}, fs {self.view.goal.card.fs}", 40, 89, YELLOW)
        action = "explore"
        if steps:
            action = f"walk {steps}: -{cost} fs" if cost else f"walk {steps}: free"
        colour = RED if cost >= quest.fs else ORANGE if cost else GREY
        prompt(f"🅾️ {action}   ❎ {'back' if self.overview else 'map'}", colour)

    def draw_warning(self) -> None:
        self.draw()
        rectfill(0, 96, 127, 118, RED)
        print("you are too weary for that.\nthis walk will kill you!", 10, 102, WHITE)
