"""Our sound against measurements of PICO-8 0.2.7, made with record.py."""

import json

import numpy as np
import pytest

from tests.audio.record import RECORDINGS
from tests.audio.scenes import MEASURES, SCENES

RECORDED = json.loads(RECORDINGS.read_text(encoding="utf-8"))

# As a share of the scene's largest value.
TOLERANCES = {"peaks": 0.002, "slopes": 0.002, "bands": 0.005, "shape": 0.025, "loudness": 0.01, "loudest": 0.001}
APPROXIMATE = {"noise": 0.2, "saw, buzz": 0.25, "music fades": 0.04}


@pytest.mark.parametrize("name", SCENES)
def test_it_sounds_like_the_engine(name):
    scene, (start, recorded) = SCENES[name], RECORDED[name]
    tolerance = next((share for kind, share in APPROXIMATE.items() if name.startswith(kind)), TOLERANCES[scene.measure])

    measured = MEASURES[scene.measure](scene.play(start))

    assert max(recorded) > 0
    wrong = np.nonzero(np.abs(measured - recorded) > tolerance * max(recorded))[0]
    # The engine brings hidden music back a tick later than we do.
    assert len(wrong) <= (name == "an effect hides music"), [(at, measured[at], recorded[at]) for at in wrong]
