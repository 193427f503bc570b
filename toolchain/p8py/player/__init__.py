"""`p8py play`: a window, sound, and a reload on every save."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # stdout belongs to the game's printh
