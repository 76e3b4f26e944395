"""Three ways to have the colour dice: folded from card, as stickers, or as a key for ordinary dice."""

from collections.abc import Sequence

from fotogen.drawing.dice import pips
from fotogen.drawing.outlines import Outline, lines, polygon, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.fish import fish

_FACE, _TAB = 24, 7
NET_SIZE = (3 * _FACE + 2 * _TAB, 4 * _FACE + _TAB)
_STICKER, _STICKER_STEP = 14, 16
_CAPTION = 17
STICKERS_SIZE = (6 * _STICKER_STEP, _CAPTION + 2 * _STICKER_STEP)
_KEY_WIDTH, _KEY_ROW = 86, 16


def die_face(letter: str, x: float, y: float, size: float) -> Node:
    outline = rect(x - size / 2, y - size / 2, size, size, size / 6)
    return group(Shape(outline, WHITE, INK, min(0.45, size / 30)), fish(letter, x, y, size * 0.84))


def net_edge(left: float = _TAB) -> Outline:
    """A cross of six faces, with a tab on one side of each of the seven edges that are glued."""
    tab, slope = _TAB / _FACE, 0.3
    half = [
        (1, 0), (1, 1), (1 - slope, 1 - tab), (slope, 1 - tab), (0, 1), (-tab, 1 + slope), (-tab, 2 - slope),
        (0, 2), (slope, 2 + tab), (1 - slope, 2 + tab), (1, 2), (1, 4),
    ]  # fmt: skip
    foot = [(1 + slope, 4 + tab), (2 - slope, 4 + tab)]
    corners = [*half, *foot, *((3 - x, y) for x, y in reversed(half))]
    return polygon(*((left + x * _FACE, y * _FACE) for x, y in corners))


def net_art(die: str, context: Context) -> Node:
    places = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3)]
    tab, edge = _TAB / _FACE, net_edge(left=0)
    folds = (
        [((x, 1), (x, 2)) for x in range(4)]
        + [((0, y), (3, y)) for y in (1, 2)]
        + [((1, y), (2, y)) for y in (3, 4)]
    )
    tabs = [
        (0.5, 1 - tab / 2),
        (2.5, 1 - tab / 2),
        (0.5, 2 + tab / 2),
        (2.5, 2 + tab / 2),
        (1.5, 4 + tab / 2),
    ]
    glue = context.type.line(
        context.words("glue"), 0, 0.8, 2.6, colour=GREY, anchor="middle", room=_FACE * 0.55
    )
    art = group(
        Shape(edge, "#eef1f4"),
        *(Shape(rect(x * _FACE, y * _FACE, _FACE, _FACE), WHITE) for x, y in places),
        *(
            fish(letter, (x + 0.5) * _FACE, (y + 0.5) * _FACE, _FACE * 0.86)
            for letter, (x, y) in zip(die, places, strict=True)
        ),
        *(place(glue, x * _FACE, y * _FACE) for x, y in tabs),
        *(place(glue, x * _FACE, 1.5 * _FACE, turn=turn) for x, turn in ((-tab / 2, -90), (3 + tab / 2, 90))),
        Shape(
            lines(((a * _FACE, b * _FACE), (c * _FACE, d * _FACE)) for (a, b), (c, d) in folds),
            stroke=GREY,
            width=0.2,
            dash=(1.2, 1.2),
        ),
        Shape(edge, stroke=INK, width=0.35),
    )
    return place(art, _TAB, 0)


def stickers_art(dice: Sequence[str], context: Context) -> Node:
    """A row of six for each die, for blank dice of 16 mm or more."""
    faces = (
        die_face(letter, (column + 0.5) * _STICKER_STEP, _CAPTION + (row + 0.5) * _STICKER_STEP, _STICKER)
        for row, die in enumerate(dice)
        for column, letter in enumerate(die)
    )
    return group(_caption("stickers.heading", "stickers.text", STICKERS_SIZE[0] - 2, context), *faces)


def key_size(dice: Sequence[str]) -> tuple[float, float]:
    return _KEY_WIDTH, _CAPTION + 1 + 2 * _KEY_ROW * len(set(dice))


def key_art(dice: Sequence[str], context: Context) -> Node:
    """Two rows of three faces for each different die."""
    different = list(dict.fromkeys(dice))
    text = "dice_key.same" if len(different) == 1 else "dice_key.different"
    nodes: list[Node] = [
        Shape(rect(0, 0, *key_size(dice), 4), WHITE, INK, 0.35),
        place(_caption("dice_key.heading", text, _KEY_WIDTH - 8, context), 3, 1),
    ]
    for index, letter in enumerate("".join(different)):
        x, y = 3 + index % 3 * 27, _CAPTION + (index // 3 + 0.5) * _KEY_ROW
        nodes += [place(pips(index % 6 + 1), x + 5.5, y, 0.85), fish(letter, x + 18, y, 14)]
    if len(different) > 1:
        middle = _CAPTION + 2 * _KEY_ROW
        nodes.append(Shape(lines([((4, middle), (_KEY_WIDTH - 4, middle))]), stroke=GREY, width=0.3))
    return group(*nodes)


def _caption(heading: str, text: str, width: float, context: Context) -> Node:
    return group(
        context.type.line(context.words(heading), 1, 5.5, 4.6, weight="black", room=width),
        context.type.block(context.words(text), 1, 7, width, _CAPTION - 8, 3.1, top=True),
    )
