import pytest

from game.dragon_quest import save
from p8py import dget, dset


def test_slot_0_keeps_the_lowest_starting_fs_beaten():
    save.load()
    assert [save.record_win(fs) for fs in (9, 9, 12, 4)] == [True, False, False, True]
    assert dget(0) == save.best() == 4


@pytest.mark.parametrize("junk", [-3, 0.5, 16])
def test_a_damaged_save_counts_as_no_record(junk):
    save.load()
    dset(0, junk)
    assert save.best() == 0
    assert save.record_win(15)
