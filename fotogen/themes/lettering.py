"""A creature's name in a box."""

from fotogen.drawing.scene import Node, place
from fotogen.drawing.text import Typesetter

# Set this much larger and scaled back, so that even the longest word is never too small to be set.
_ENLARGED = 20


def unbroken(typesetter: Typesetter, text: str, width: float, height: float, size: float) -> Node:
    """Centred on the origin, and as small as it takes for no word to break."""
    longest = max((typesetter.width(word, 1, "black") for word in text.split(" ")), default=0)
    size = min(size, width / longest * 0.99) if longest else size
    box = (each * _ENLARGED for each in (-width / 2, -height / 2, width, height, size))
    return place(typesetter.block(text, *box, weight="black", anchor="middle"), scale=1 / _ENLARGED)
