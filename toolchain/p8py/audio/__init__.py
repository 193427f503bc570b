"""PICO-8's sound, modelled on recordings of the real engine.

`sequencer` knows what plays where, `tones` turns notes and effects into a pitch and a volume for each tick, and
`synthesiser` turns those into samples. Only the last needs numpy.
"""

SAMPLE_RATE = 22050
SAMPLES_PER_TICK = 183  # a note lasts as many ticks as its sound's speed
