"""Python that comes close to the precondition of a whole-program pass, without meeting it."""

from textwrap import dedent

from tests.language.support import agreed_output


def printed(text, frames=0):
    return agreed_output(dedent(text), frames=frames)


def test_a_method_keeps_its_object_when_an_inlined_helper_restarts_the_game():
    text = """
        class Game:
            def __init__(self, level):
                self.level = level
            def is_over(self):
                global game
                if self.level > 0:
                    print("leaving", self.level)
                    game = Game(self.level + 1)
                    if frame % 2:
                        return False
                    print("over")
                    return True
                print("waiting")
                return False
            def update(self):
                if self.is_over():
                    return
                print("still", self.level)
        game, frame = Game(1), 0
        def _update():
            global frame
            frame += 1
            game.update()
        def _draw():
            game.update()
    """
    assert printed(text, frames=1) == ["leaving 1", "still 1", "leaving 2", "still 2"]


def test_a_copy_of_a_parameter_is_kept_when_the_parameter_later_gets_a_new_list():
    text = """
        def show(row):
            for i in range(2):
                copy = list(row)
                copy[0] = 9
                print(copy)
                row = [1, i]
        a, b = [3, 4], [5, 6]
        show(a)
        show(b)
        print(a, b)
    """
    assert printed(text)[-1] == "[3, 4] [5, 6]"


def test_a_copy_of_a_copy_has_the_item_that_was_stored_in_between():
    text = """
        def start(row):
            global level, first
            draft = list(row)
            draft[0] = 7
            level = list(draft)
            first = level[0]
        for row in [[1, 2], [3, 4]]:
            start(row)
            print(first, first, level)
    """
    assert printed(text) == ["7 7 [7, 2]", "7 7 [7, 4]"]


def test_clearing_a_global_list_shows_through_a_parameter_that_shares_it():
    text = """
        shots = [1]
        def restart(kept, is_fresh):
            global shots
            if is_fresh:
                kept = [1, 2]
                shots = kept
            shots.clear()
            print(len(kept), len(shots))
        restart([1], True)
        restart([1, 2, 3], False)
        restart([1], True)
    """
    assert printed(text) == ["0 0", "3 0", "0 0"]


def test_init_sees_the_frame_rate_of_the_game_loop():
    text = """
        from p8py import stat
        def _init():
            print(stat(8))
        def _update60():
            pass
    """
    assert printed(text) == ["60"]


def test_two_lambdas_that_call_the_same_function_differ():
    text = """
        def beep():
            print("beep")
        first, second = (lambda: beep()), (lambda: beep())
        first()
        print(first == second, [first, second].index(second))
    """
    assert printed(text) == ["beep", "False 1"]


def test_a_lambda_differs_from_the_function_that_it_calls():
    text = """
        def title():
            print("title")
        for screen in [title, lambda: title()]:
            screen()
            print(screen == title)
    """
    assert printed(text) == ["title", "True", "title", "False"]


def test_a_list_that_is_filled_and_walked_keeps_the_items_that_it_came_with():
    text = """
        def drain(queue):
            for _ in range(2):
                for i in range(2):
                    queue.append(i)
                for item in queue:
                    print(item)
                queue = []
        drain([7])
        drain([8])
    """
    assert printed(text)[:5] == ["7", "0", "1", "0", "1"]


def test_splitting_an_object_keeps_the_locals_that_were_declared_with_it():
    text = """
        class Box:
            def __init__(self, x):
                self.x = x
        def wave():
            yield 1
            yield 2
        def _update():
            print(sum(wave()))
            for i in wave():
                first = Box(i * 8)
                print(first.x)
                second = Box(sum(wave()))
                print(second.x)
    """
    assert printed(text, frames=1) == ["3", "8", "3", "16", "3"]


def test_strings_keep_their_letters_when_they_share_a_helper_with_tuples():
    text = """
        spots = [(i, i + 2) for i in range(2)]
        words = ["ab", "cd"]
        def _update():
            spots.reverse()
            words.reverse()
            for x, y in spots:
                print(x + y)
            for x, y in spots:
                print(x * y)
            for word in words:
                print(word[0], word[1])
    """
    assert printed(text, frames=1) == ["4", "2", "3", "0", "c d", "a b"]


def test_two_functions_differ_after_the_same_call_is_inlined_into_both():
    text = """
        def paint(n):
            for i in range(n):
                print("paint", i)
        def draw(n):
            paint(n)
        def title(n):
            draw(n)
        def ending(n):
            draw(n)
        screen = title
        def _update():
            global screen
            screen(1)
            draw(0)
            paint(0)
            screen = ending if screen == title else title
            print(screen == title)
    """
    assert printed(text, frames=2) == ["paint 0", "False", "paint 0", "True"]


def test_two_library_functions_with_the_same_code_differ():
    text = """
        import math
        from p8py import flr
        for rounding in [math.floor, flr]:
            print(rounding(1.5), rounding == flr)
    """
    assert printed(text) == ["1 False", "1 True"]


def test_overrides_keep_a_result_that_one_call_uses():
    text = """
        class Foe:
            def act(self, n):
                print("foe")
                return 1
        class Bat(Foe):
            def act(self, n):
                print("bat", n)
                return 2
        foes = [Foe(), Bat()]
        for foe in foes:
            foe.act(len(foes))
        print(foes[1].act(0))
    """
    assert printed(text) == ["foe", "bat 2", "bat 0", "2"]


def test_a_loop_over_a_copy_still_sees_what_a_recursive_call_removed():
    text = """
        class Bomb:
            def __init__(self, x):
                self.x, self.is_live = x, True
        bombs = []
        for x in [10, 5, 0]:
            bombs.append(Bomb(x))
        def explode(at):
            for bomb in list(bombs):
                print(at, bomb.x)
                if bomb.is_live and abs(bomb.x - at) <= 5:
                    bomb.is_live = False
                    bombs.remove(bomb)
                    explode(bomb.x)
        explode(3)
    """
    assert printed(text) == ["3 10", "3 5", "5 10", "10 0", "5 0", "3 0"]


def test_overrides_that_are_only_relayed_need_no_coroutine_of_their_own():
    text = """
        class Foe:
            def act(self):
                yield 1
                return 2
        class Boss(Foe):
            def act(self):
                yield 3
                if len(foes) > 5:
                    return 4
        class Copy(Foe):
            def act(self):
                return spent
        def script():
            for foe in foes:
                print((yield from foe.act()))
        spent = Foe().act()
        foes = [Foe(), Boss(), Foe()]
        """
    assert printed(text + "print(sum(script()))") == ["2", "None", "2", "5"]
    stored = "foes = [Copy(), Copy()]; print(sum(script()))"
    assert printed(text + stored) == ["2", "None", "1"]


def test_a_class_with_mixins_inherits_what_it_can_and_copies_the_rest():
    text = """
        class Thing:
            size = 1
            color = 1
            def say(self): return "thing" + str(self.size)
            def act(self): return "rests" + str(self.color)
        class Big(Thing):
            size = 2
            def say(self): return "big " + super().say()
        class Red(Thing):
            size = 3
            color = 8
            def act(self): return "burns" + str(self.size)
        class Loud:
            def say(self): return "LOUD" + str(len(things))
        class Ogre(Big, Red): pass
        class Chief(Ogre):
            color = 9
        class Crier(Loud, Chief): pass
        class Herald(Crier):
            def act(self): return "calls " + super().act()
        things = [Thing(), Big(), Red(), Ogre(), Chief(), Crier(), Herald()]
        for thing in things:
            kinds = "".join("x" if isinstance(thing, kind) else "-" for kind in [Big, Red, Ogre, Chief])
            print(thing.say(), thing.act(), thing.size, thing.color, kinds, isinstance(thing, Loud))
        """
    assert printed(text)[3:] == [
        "big thing2 burns2 2 8 xxx- False",
        "big thing2 burns2 2 9 xxxx False",
        "LOUD7 burns2 2 9 xxxx True",
        "LOUD7 calls burns2 2 9 xxxx True",
    ]


def test_a_generator_that_delegates_keeps_the_yields_of_the_other():
    text = """
        def inner():
            yield 1
            yield 2
        def outer():
            yield from inner()
            yield 3
        def main():
            numbers = outer()
            for number in numbers:
                print(number)
        main()
        """
    assert printed(text) == ["1", "2", "3"]
