"""P8SCII, the console's 256 characters, and how a .p8 file spells them in Unicode."""

VARIATION_SELECTOR = "\ufe0f"

# One code point for each code. The five buttons are also written with a variation selector after it.
GLYPHS: str = (
    "\0¹²³⁴⁵⁶⁷⁸\t\nᵇᶜ\rᵉᶠ▮■□⁙⁘‖◀▶「」¥•、。゛゜"
    + "".join(map(chr, range(32, 127)))
    + "○█▒🐱⬇░✽●♥☉웃⌂⬅😐♪🅾◆…➡★⧗⬆ˇ∧❎▤▥"
    + "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっゃゅょ"
    + "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンッャュョ◜◝"
)
SPELLINGS: tuple[str, ...] = tuple(glyph + VARIATION_SELECTOR if glyph in "⬇⬅🅾➡⬆" else glyph for glyph in GLYPHS)

_CODES = {chr(code): code for code in range(128)} | {glyph: code for code, glyph in enumerate(GLYPHS)}


class UnknownCharacter(ValueError):
    """The text holds a character that the console lacks, at `index`."""

    def __init__(self, character: str, index: int) -> None:
        super().__init__(character, index)
        self.character = character
        self.index = index

    def __str__(self) -> str:
        return f"PICO-8 has no character {self.character!r} (U+{ord(self.character):04X})"


def encode(text: str) -> bytes:
    """The codes of some text. A variation selector after a glyph is optional."""
    if text.isascii():
        return text.encode("ascii")
    codes = bytearray()
    for index, character in enumerate(text):
        if character in _CODES:
            codes.append(_CODES[character])
        elif character != VARIATION_SELECTOR or index == 0 or text[index - 1].isascii():
            raise UnknownCharacter(character, index)
    return bytes(codes)


def decode(codes: bytes) -> str:
    """Some codes as a .p8 file spells them."""
    return codes.decode("latin-1").translate(SPELLINGS)
