"""The fight screen."""

from art import SHEPHERD, draw_plain_card, figure, great_dragon, picture_of
from cards import ACE, Card, Kind
from fight import Fight
from p8py import circfill, cls, music, ovalfill, print, rectfill, sfx, song, sound, sprite
from quest import Quest
from status import draw_status
from ui import BLACK, GREEN, GREY, LILAC, NAVY, PLUM, RED, SLATE, WHITE, YELLOW, Scene, ask, big, centred, pause


def draw_backdrop(floor: int) -> None:
    """A cavern, with its floor at the given height."""
    cls()
    ovalfill(-16, floor - 48, 143, floor + 50, NAVY)
    rectfill(0, floor, 127, 127, BLACK)
    ovalfill(-8, floor - 7, 135, floor + 6, PLUM)


def score_of(card: Card, bonus: int) -> str:
    if card.is_face_down:
        return "?"
    if card.rank == ACE:
        return "ace"
    return "two" if card.rank == 2 else str(card.rank + bonus)


class Arena:
    def __init__(self, quest: Quest, fight: Fight) -> None:
        self.quest = quest
        self.fight = fight
        # Who won the last draw (1 the shepherd, -1 the foe), and how far the winner is lunging.
        self.winner = 0
        self.lunge = 0
        self.verdict = ""

    def run(self) -> Scene:
        fight = self.fight
        music(song("battle"))
        while not fight.over:
            yield from ask(self.draw, "🅾️ draw")
            lead = fight.draw()
            self.lunge = 10
            if lead > 0:
                self.winner = 1
                self.verdict = "\fbyou strike!"
                sfx(sound("strike"))
            elif lead < 0:
                self.winner = -1
                self.verdict = "\f8you are hit"
                sfx(sound("hurt"))
            else:
                self.winner = 0
                self.verdict = "tie: again"
                sfx(sound("parry"))
            yield from pause(self.draw, 10)
        music(-1)
        yield from ask(self.draw, "🅾️ the foe falls!" if self.winner > 0 else "🅾️ you fall...", WHITE)

    def draw(self) -> None:
        fight = self.fight
        foe = self.quest.here.card
        self.lunge = max(self.lunge - 1, 0)
        # The winner lunges and the loser is thrown back, so both move the same way.
        shove = self.lunge * self.winner
        draw_backdrop(58)
        fallen = fight.over and not self.lunge
        figure(sprite("grave") if fallen and self.winner < 0 else SHEPHERD, 14 + shove, 28)
        if fallen and self.winner > 0:
            figure(sprite("remains") + Kind.MONSTER, 90, 45, 2, 8, 8)
        elif foe.kind == Kind.DRAGON:
            great_dragon(60 + shove, 13)
        else:
            figure(picture_of(foe), 82 + shove, 28)
        self.draw_side(2, fight.card, fight.bonus, fight.wins, GREEN)
        self.draw_side(90, fight.foe_card, fight.foe_bonus, fight.losses, RED)
        centred(f"fs {self.quest.fs} v {foe.fs}", 69, LILAC)
        big(f"{fight.wins}-{fight.losses}", 78, WHITE)
        centred(f"best of {fight.needed * 2 - 1}", 91, LILAC)
        centred(f"{score_of(fight.card, fight.bonus)} v {score_of(fight.foe_card, fight.foe_bonus)}", 102, YELLOW)
        centred(self.verdict, 110, GREY)
        draw_status(self.quest)

    def draw_side(self, x: int, card: Card, bonus: int, rounds: int, colour: int) -> None:
        """One fighter's card and bonus, under a lamp for each round needed."""
        for lamp in range(self.fight.needed):
            circfill(x + 21 + lamp * 7 - self.fight.needed * 7 // 2, 68, 2, colour if lamp < rounds else SLATE)
        draw_plain_card(card, x, 73 + self.lunge)
        if bonus:
            print(f"\x020+{bonus}", x + 23, 76 + self.lunge, YELLOW)
