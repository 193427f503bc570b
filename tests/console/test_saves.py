import pytest

from p8py.console import CartError, Console, FolderStore, MemoryStore, saves


def opened(store, name=b"game"):
    console = Console(store=store)
    return console, console.calls["cartdata"](name)


def test_a_save_comes_back_from_a_folder(tmp_path):
    console, existed = opened(FolderStore(tmp_path / "new"))
    console.calls["dset"](0, -1.5)
    console.calls["poke"](0x5EFF, 0x12)
    console.end_frame()
    lines = (tmp_path / "new/game.p8d.txt").read_text().splitlines()
    assert (existed, len(lines), lines[0][:8], lines[7][-8:]) == (False, 8, "fffe8000", "12000000")
    console, existed = opened(FolderStore(tmp_path / "new"))
    assert (existed, console.calls["dget"](0), console.calls["dget"](63)) == (True, -1.5, 0x1200)


def test_a_damaged_save_is_reported_and_left_alone(tmp_path):
    (tmp_path / "game.p8d.txt").write_text("oops")
    with pytest.raises(CartError, match="is damaged"):
        opened(FolderStore(tmp_path))
    assert (tmp_path / "game.p8d.txt").read_text() == "oops"


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CartError, match="cannot write"):
        Console(store=FolderStore(tmp_path / "file")).calls["printh"](b"x", b"log")


def test_consoles_share_no_saves_by_default():
    console, _ = opened(None)
    console.calls["dset"](0, 1)
    console.end_frame()
    assert opened(None)[1] is False


@pytest.mark.parametrize("name", [b"", b"aB", b"a b", b"a.b", b"../a", b"a" * 65])
def test_bad_cartdata_names(name):
    with pytest.raises(CartError, match="a name is"):
        opened(None, name)


@pytest.mark.parametrize("call", ["dget", "dset"])
def test_cartdata_comes_first(call):
    with pytest.raises(CartError, match=rf"{call} called before cartdata\(\)"):
        Console().calls[call](0, 0)


def test_at_most_four_cartdata_names():
    cartdata = Console().calls["cartdata"]
    for name in b"a", b"b", b"a", b"c", b"d":
        cartdata(name)
    with pytest.raises(CartError, match="at most 4"):
        cartdata(b"e")


@pytest.mark.parametrize("name", ["../out", "..", "a/../../out", "..\\out", "{root}/out", "nul", "a\0b", "a" * 999])
def test_printh_stays_in_the_save_folder(tmp_path, name):
    console = Console(store=FolderStore(tmp_path / "saves"))
    console.calls["printh"](b"hi", name.format(root=tmp_path).encode())
    [written] = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert (written.parent, written.suffix, written.read_text()) == (tmp_path / "saves", ".p8l", "hi\n")


def test_printh_appends_overwrites_and_copies():
    console = Console()
    for arguments in (b"a", b"log"), (b"b", b"log", True), (b"\x87", b"log"), (b"c", b"@clip"), (b"d",):
        console.calls["printh"](*arguments)
    assert (console.store.logs, console.calls["stat"](4), console.output) == ({"log": "b\n♥\n"}, b"c", ["d"])


@pytest.mark.parametrize("in_folder", [False, True])
def test_printh_cannot_fill_the_disk(tmp_path, monkeypatch, in_folder):
    monkeypatch.setattr(saves, "LARGEST_LOG", 10)
    printh = Console(store=FolderStore(tmp_path) if in_folder else MemoryStore()).calls["printh"]
    for number in range(saves.MOST_LOGS):
        printh(b"12345678", b"%d" % number)
    with pytest.raises(CartError, match="has filled"):
        printh(b"12", b"0")
    with pytest.raises(CartError, match="one more"):
        printh(b"1", b"another")
