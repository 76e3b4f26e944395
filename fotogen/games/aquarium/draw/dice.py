"""The colour dice: folded from card, as stickers, or as a key for ordinary dice; or else spinners."""

import math
from collections.abc import Sequence

from fotogen.core.colours import mix
from fotogen.drawing.dice import pips
from fotogen.drawing.outlines import Outline, around, circle, lines, mapped, polygon, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.cast import Cast

_FACE, _TAB = 24, 7
_TAB_COLOUR = "#eef1f4"
NET_SIZE = (3 * _FACE + 2 * _TAB, 4 * _FACE + _TAB)
_STICKER, _STICKER_STEP = 14, 16
_CAPTION = 17
SPINNER = 88
# Where a table's mark goes: in a corner of the last face, and beside the pencil's point.
NET_MARK, SPINNER_MARK = (_TAB + _FACE + 4.5, 3 * _FACE + 4.5), (SPINNER / 2, SPINNER / 2 + 6)
_KEY_WIDTH, _KEY_ROW = 86, 16


def on_a_cube(die: str) -> str | None:
    """Two or three faces, repeated, have the same chances on a cube."""
    return die * (6 // len(die)) if 6 % len(die) == 0 else None


def spinner_edge() -> Outline:
    return circle(SPINNER / 2, SPINNER / 2, SPINNER / 2)


def spinner_art(die: str, cast: Cast, bleed: float = 0) -> Node:
    """Equal sectors, for a paper clip to spin around a pencil's point."""
    radius, angle = SPINNER / 2, 360 / len(die)
    size = min(24, radius * 0.72 * math.radians(angle) * 0.86)
    # A word reaches the corners of its square, which must stay inside the sector.
    shown = size * (0.72 if cast.casting.has_words else 1)
    nodes: list[Node] = [Shape(circle(0, 0, radius + bleed), WHITE)]
    for n, letter in enumerate(die):
        arc = (around(0, 0, radius + bleed, (n + step / 30) * angle) for step in range(31))
        tint = mix(cast.tint(letter), WHITE, 0.85)
        nodes += [
            Shape(polygon((0, 0), *arc), tint, tone=Tone.BACKDROP),
            cast.figure(letter, *around(0, 0, radius - 2.5 - size / 2, (n + 0.5) * angle), shown),
        ]
    spokes = lines(((0, 0), around(0, 0, radius + bleed, n * angle)) for n in range(len(die)))
    nodes += [Shape(spokes, stroke=GREY, width=0.3), Shape(circle(0, 0, 1.2), INK)]
    cut = [] if bleed else [Shape(circle(0, 0, radius), stroke=INK, width=0.35)]
    return place(group(*nodes, *cut), radius, radius)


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


def net_creases(left: float = _TAB) -> Outline:
    folds = [((x, 1), (x, 2)) for x in range(4)]
    folds += [((0, y), (3, y)) for y in (1, 2)] + [((1, y), (2, y)) for y in (3, 4)]
    return mapped(lines(folds), lambda x, y: (left + x * _FACE, y * _FACE))


def net_art(die: str, cast: Cast, context: Context, bleed: float = 0) -> Node:
    """With bleed, the tabs have no words, for they are too narrow to keep any clear of the cut."""
    places = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3)]
    tab, edge = _TAB / _FACE, net_edge(left=0)
    tabs = [(x, y) for y in (1 - tab / 2, 2 + tab / 2) for x in (0.5, 2.5)] + [(1.5, 4 + tab / 2)]
    glue = context.type.line(
        context.words("glue"), 0, 0.8, 2.6, colour=GREY, anchor="middle", room=_FACE * 0.55
    )
    if bleed:
        glue = group()
    # The faces' white goes on where they meet the cut.
    bare = [
        rect(_FACE - bleed, -bleed, _FACE + 2 * bleed, _FACE - _TAB + bleed),
        rect(_FACE - bleed, 2 * _FACE + _TAB, _FACE + 2 * bleed, 2 * _FACE - _TAB),
    ]
    art = group(
        *([Shape(edge, stroke=_TAB_COLOUR, width=2 * bleed, tone=Tone.BACKDROP)] if bleed else []),
        Shape(edge, _TAB_COLOUR),
        *(Shape(each, WHITE) for each in bare),
        *(Shape(rect(x * _FACE, y * _FACE, _FACE, _FACE), WHITE) for x, y in places),
        *(
            cast.figure(letter, (x + 0.5) * _FACE, (y + 0.5) * _FACE, _FACE * 0.86)
            for letter, (x, y) in zip(die, places, strict=True)
        ),
        *(place(glue, x * _FACE, y * _FACE) for x, y in tabs),
        *(place(glue, x * _FACE, 1.5 * _FACE, turn=turn) for x, turn in ((-tab / 2, -90), (3 + tab / 2, 90))),
        *[Shape(net_creases(left=0), stroke=GREY, width=0.2, dash=(1.2, 1.2))] * (context.medium != "shop"),
        *([] if bleed else [Shape(edge, stroke=INK, width=0.35)]),
    )
    return place(art, _TAB, 0)


def stickers_size(dice: Sequence[str]) -> tuple[float, float]:
    return 6 * _STICKER_STEP, _CAPTION + len(dice) * _STICKER_STEP


def stickers_art(dice: Sequence[str], cast: Cast, context: Context) -> Node:
    """A row of six for each die, for blank dice of 16 mm or more."""
    faces = (
        cast.on_die(row).die_face(
            letter, (column + 0.5) * _STICKER_STEP, _CAPTION + (row + 0.5) * _STICKER_STEP, _STICKER
        )
        for row, die in enumerate(dice)
        for column, letter in enumerate(die)
    )
    return group(
        _caption("stickers.heading", context.words("stickers.text"), stickers_size(dice)[0] - 2, context),
        *faces,
    )


def rows_of_key(dice: Sequence[str]) -> Sequence[str]:
    return dice[:1] if len(set(dice)) == 1 else dice


def key_text(dice: Sequence[str], context: Context) -> str:
    kind = "same" if len(rows_of_key(dice)) == 1 else "different"
    return context.words(f"dice_key.{kind}" if len(dice) == 2 else f"dice_key.{kind}_{len(dice)}")


def key_size(dice: Sequence[str]) -> tuple[float, float]:
    return _KEY_WIDTH, _CAPTION + 1 + 2 * _KEY_ROW * len(rows_of_key(dice))


def key_art(dice: Sequence[str], cast: Cast, context: Context, bleed: float = 0) -> Node:
    """Two rows of three faces for each different die."""
    different = rows_of_key(dice)
    nodes: list[Node] = [
        Shape(rect(0, 0, *key_size(dice), 4), WHITE, None if bleed else INK, 0.35),
        place(_caption("dice_key.heading", key_text(dice, context), _KEY_WIDTH - 8, context), 3, 1),
    ]
    for index, letter in enumerate("".join(different)):
        x, y = 3 + index % 3 * 27, _CAPTION + (index // 3 + 0.5) * _KEY_ROW
        figure = cast.on_die(index // 6).figure(letter, x + 18, y - cast.has_names, 14 - 3 * cast.has_names)
        nodes += [
            place(pips(index % 6 + 1), x + 5.5, y, 0.85),
            figure,
            cast.name_under(letter, x + 17, y + 7, 18),
        ]
    for number in range(1, len(different)):
        middle = _CAPTION + 2 * _KEY_ROW * number
        nodes.append(Shape(lines([((4, middle), (_KEY_WIDTH - 4, middle))]), stroke=GREY, width=0.3))
    return group(*nodes)


def _caption(heading: str, text: str, width: float, context: Context) -> Node:
    return group(
        context.type.line(context.words(heading), 1, 5.5, 4.6, weight="black", room=width - 6),
        context.type.block(text, 1, 7, width, _CAPTION - 8, 3.1, top=True),
    )
