import pytest

from p8py.project.build import title_lines
from tests.project.support import load, refusal

TEXT = 'title = "my ♥ game" # café\nauthor = "me"\n\n[budget]\ntokens = 100\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_as_editors_save_it(tmp_path, encoding, newline):
    config = load(tmp_path, {"cart.toml": TEXT.replace("\n", newline).encode(encoding)}).config
    assert (config.title, config.author, config.token_budget) == ("my ♥ game", "me", 100)


@pytest.mark.parametrize(
    ("text", "place", "said"),
    [
        ('titel = "x"', "1:1", "did you mean `title`"),
        ('Title = "x"', "1:1", "did you mean `title`"),
        ('name = "x"', "1:1", "did you mean `title`"),
        ("tokens = 5", "1:1", "`tokens` belongs under [budget]"),
        ('[budget]\n  title = "x"', "2:3", "`title` belongs at the top"),
        ('[sprites]\nsheet = "x.png"', "2:1", "`sheet` belongs at the top"),
        ("[budgit]\ntokens = 5", "1:2", "did you mean `budget`"),
        ("[budget]\ntoken = 5", "2:1", "did you mean `tokens`"),
        ("budget = { tokens = true }", "1:12", "`budget.tokens` must be a whole number"),
        ("budget = 5", "1:1", "write [budget]"),
        ('[budget]\ntokens = "5"', "2:1", "must be a whole number"),
        ("[sprites]\nhero = 5", "2:1", "write [sprites.hero]"),
        ('[sprites."a.b"]\nflags = [8]', "2:1", "flag numbers from 0 to 7"),
        ("title = 5", "1:1", "one line of text"),
        ('title = "a\\nprint(1)"', "1:1", "one line of text"),
        ('author = "José"', "1:1", "`é`, which PICO-8's font lacks"),
        ("title = “x”", "1:9", "straight quotes"),
        ("title = my game", "1:9", "text in quotes"),
        ('title: "x"', "1:6", "write = after a key"),
        ('base = "art\\cart.p8"', "1:14", "write / between folders"),
        ('base = "art\\new.p8"', "1:1", "with / between folders"),
        ('\nbase = "mian.py"', "2:1", "did you mean `main.py`"),
        ('base = "main.py"', "1:1", "must be a cart"),
        ('title = "x"\n# café'.encode("cp1252"), "2:6", "save it with the encoding UTF-8"),
    ],
)
def test_faults_name_the_key_and_the_fix(tmp_path, text, place, said):
    message = refusal(tmp_path, {"cart.toml": text})
    assert message.startswith(f"cart.toml:{place}: error:")
    assert said in message


def test_every_bad_key_is_reported_at_once(tmp_path):
    assert refusal(tmp_path, {"cart.toml": "titel = 1\nautor = 2"}).count("error:") == 2


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", []),
        ('title = "[[x"\nauthor = "By me"', ["-- [[x", "-- by me"]),
        ('title = ">8"', ["-- >8", "--"]),
        ('author = "me"', ["--", "-- by me"]),
        ('title = "it’s\u00a0here"', ["-- it's here", "--"]),
    ],
)
def test_the_title_lines_stay_comments(tmp_path, text, lines):
    assert title_lines(load(tmp_path, {"cart.toml": text}).config) == lines
