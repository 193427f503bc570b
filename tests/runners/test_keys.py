import pytest

from p8py.runners.keys import KeyScriptError, format_keys, parse_keys, random_keys


def test_key_scripts():
    assert parse_keys(" .*2 r*2\nO+L P X2+U O*0") == [0, 0, 2, 2, 17, 64, 0x2004]
    played = [buttons for buttons, _ in zip(random_keys(3), range(2000))]
    assert parse_keys(format_keys(played)) == played
    assert played != [buttons for buttons, _ in zip(random_keys(4), range(2000))]
    assert format_keys([0, 0, 17]) == ".*2 L+O"


@pytest.mark.parametrize("script", ["Q", "RR", "R*", "R*-1", "R*x", "*3", "R+", "R*²", "R*99999999999"])
def test_a_bad_key_script_is_refused(script):
    with pytest.raises(KeyScriptError):
        parse_keys(script)
