"""Expected values are rows of a .p8 file. A note is pitch (two digits), instrument, volume and effect."""

import pytest

from p8py.cart import Cart
from p8py.cart.p8_text import to_p8
from tests.project.support import load, p8, refusal


def rows(game, section):
    return to_p8(Cart(rom=game.rom)).decode().partition(f"__{section}__\n")[2].partition("__")[0].splitlines()


@pytest.mark.parametrize(
    ("text", "header", "notes"),
    [
        ("a2", "01100100", "21050"),
        ("speed 3 pulse v7 c0 C#0 db0 d#5", "01030400", "00470 01470 01470 3f470"),
        ("c2 - v2 -:fade_out . -", "01100500", "18050 18050 18025 00000 00000"),
        ("c2:drop*2 | c2*2:slide # c3", "01100400", "18053 18053 18051 18051"),
        ("effect vibrato c2 c2:none volume 1 noise c2", "01100300", "18052 18050 18612"),
        ("c2*32", "01100000", "18050" * 32),
        ("loop c2 d2", "01100002", "18050 1a050"),
        ("c2*3 loop 1 3", "01100103", "18050" * 3),
        ("noiz buzz detune 2 reverb 2 dampen 2 c2", "d7100100", "18050"),
    ],
)
def test_a_sound(tmp_path, text, header, notes):
    game = load(tmp_path, {"sounds.txt": f"sound a\n  {text}"})
    assert rows(game, "sfx") == [(header + notes.replace(" ", "")).ljust(168, "0")]


def test_songs_loop_or_stop(tmp_path):
    text = """
        song title
            pattern a
            loop
            pattern a b *2
            pattern . 9 . a
        song end
            pattern b
        sound a  c2
        sound b  number 9  d2
    """
    game = load(tmp_path, {"sounds/music.txt": text})
    assert (game.assets["sound"], game.assets["song"]) == ({"a": 0, "b": 9}, {"title": 0, "end": 4})
    assert rows(game, "music") == ["00 00424344", "01 00094344", "00 00094344", "02 41094300", "04 09424344"]


def test_an_instrument_gets_one_of_the_first_eight_numbers(tmp_path):
    text = "".join(f"sound s{n} instrument bell c3\n" for n in range(9)) + "sound bell c2"
    game = load(tmp_path, {"sounds.txt": text})
    assert game.assets["sound"]["bell"] == 0
    assert rows(game, "sfx")[1][8:13] == "24850"


def test_sounds_and_songs_go_round_those_of_a_base(tmp_path):
    base = p8(sfx="0010000018050", music="00 00014344")  # sound 1 is silent, but the pattern plays it
    files = {"art.p8": base, "cart.toml": 'base = "art.p8"', "sounds.txt": "sound a d2\nsong s\npattern a 0"}
    game = load(tmp_path, files)
    assert game.assets["sound"] == {"a": 2}
    assert rows(game, "music") == ["00 00014344", "00 41424344", "04 02004344"]  # the gap ends the base's song


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(tmp_path, encoding):
    text = "sound a # café\n\tspeed\u00a02 c2\n".replace("\u00a0", " " if encoding == "cp1252" else "\u00a0")
    game = load(tmp_path, {"sounds.txt": text.replace("\n", "\r\n").encode(encoding)})
    assert rows(game, "sfx")[0].startswith("0102010018050")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("c2", "expected `sound` or `song`"),
        ("sound", "needs a name"),
        ("sound a", "has no notes"),
        ("sound a\n  sqare c2", "sounds.txt:2:3: error: `sqare` is not a note"),
        ("sound a sqare c2", "did you mean `square`"),
        ("sound a c", "give its octave"),
        ("sound a e5", "too high"),
        ("sound a cb0", "too low"),
        ("sound a c2:fadeout", "did you mean `fade_out`"),
        ("sound a slide c2", "`c2:slide`"),
        ("sound a c2*30 . . .", "holds 32 steps"),
        ("sound a - c2", "no note before"),
        ("sound a v8 c2", "from 0 to 7"),
        ("sound a speed 0 c2", "from 1 to 255"),
        ("sound a speed 2 c2 speed 4 c2", "given twice"),
        ("sound a c2 speed", "needs a number"),
        ("sound a c2 loop 0 4", "cannot loop"),
        ("sound a c2\nsound a d2", "two sounds named `a`"),
        ("sound a number 3 c2\nsound b number 3 d2", "taken by `a`"),
        ("sound a instrument a c2", "cannot be an instrument"),
        ("sound bass c2\nsong s\npattern base", "did you mean `bass`"),
        ("sound a c2\nsound b d2\nsound c e2\nsong s\npattern a 2", "`*2` to repeat"),
        ("sound a c2\nsong s\npattern a a a a a", "only 4 channels"),
        ("sound a c2\nsong s\npattern a\nloop", "no pattern follows"),
        ("sound a c2\nsong s\npattern a *40\npattern a *40", "no room for the song"),
        ("".join(f"sound s{n} c2\n" for n in range(65)), "no room for the sound `s64`"),
    ],
    ids=lambda text: text[:40],
)
def test_faults(tmp_path, text, said):
    assert said in refusal(tmp_path, {"sounds.txt": text})


def test_each_sounds_fault_is_reported(tmp_path):
    assert refusal(tmp_path, {"sounds.txt": "sound a h2 h2\nsound b c9"}).count("error:") == 2
