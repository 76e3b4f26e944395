"""Fish to write in, lures, and what stands around a lake."""

from functools import cache
from typing import NamedTuple

from fotogen.core.colours import mix
from fotogen.drawing.outlines import circle, ellipse, path, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.themes import pens
from fotogen.themes.land import CLOUD

LAKE = "#1f6f9f"
_REED = "#4d8b31"
# A fish is this wide and high, centred on the origin; the room for a pencil is centred on WRITING_SPOT.
FISH_SIZE = (20, 14.5)
WRITING_SPOT = -0.9


class _Species(NamedTuple):
    body: str
    fins: str
    colour: str
    # On its back, clear of where the score is written.
    pattern: str
    # Such as whiskers.
    lines: str = ""


_FORKED = "M-6 0 L-9.9 -4 Q-8.2 0 -9.9 4Z"
# From the surface down: a trout, a perch, a carp and a catfish.
_SPECIES = (
    _Species(
        "M-7.4 0 C-5 -3.4 -2 -4.6 1.4 -4.6 C5.6 -4.6 9 -2.4 9.9 0 C9 2.4 5.6 4.6 1.4 4.6 C-2 4.6 -5 3.4 "
        "-7.4 0Z",
        f"{_FORKED} M-1.6 -4 Q-1 -6.8 -0.6 -6.8 Q2 -6.4 3.4 -4.2Z M-2 3.8 L-3 6.2 Q0 6 1.4 4.2Z",
        "#c2e9da",
        "M-3.4 -2.7 h0.1 M-1.4 -3.5 h0.1 M0.8 -3.7 h0.1 M3 -3.5 h0.1",
    ),
    _Species(
        "M-7.2 0 C-5.6 -3.6 -2.4 -5.2 1 -5.2 C5 -5.2 8.6 -2.4 9.7 0.4 "
        "C8.6 3 5.6 5.2 1 5.2 C-2.4 5.2 -5.6 "
        "3.6 -7.2 0Z",
        f"{_FORKED} M-4.4 -3 L-4.6 -6.2 L-2.8 -5.4 L-2.2 -7.3 L-0.6 -5.9 L0.6 -7.4 L1.8 -5.8 "
        "L3.4 -6.8 L4.4 -4Z M-1.4 4.6 L-2.4 7 Q0.6 6.8 1.8 4.8Z",
        "#d8eaa4",
        "M-3.4 -4 l0.3 1 M-1.2 -4.9 l0.2 1.2 M1 -5.1 v1.2 M3.2 -4.8 l-0.2 1.1",
    ),
    _Species(
        "M-6.8 0 C-6 -4.4 -2.4 -5.9 1.4 -5.9 C6 -5.9 9.4 -3 9.4 0.2 "
        "C9.4 3.4 6 5.7 1.4 5.7 C-2.4 5.7 -6 "
        "4.4 -6.8 0Z",
        "M-5.6 0 C-7 -5 -10.4 -5 -9.6 -1.6 Q-8.8 0 -9.6 1.6 C-10.4 5 -7 5 -5.6 0Z "
        "M-4.6 -3.6 Q-4 -7.2 2.6 -7.3 L3.6 -5Z M-3.4 4.4 Q-4 7 -1.6 7.1 Q0.6 7 1 5Z",
        "#ffd5a8",
        "M-3.4 -4.6 q0.9 1.4 1.8 0 M-1.2 -5 q0.9 1.4 1.8 0 M1 -5 q0.9 1.4 1.8 0",
    ),
    _Species(
        "M-7.6 0 C-5 -3.2 -2 -4.8 2.6 -4.8 C7 -4.8 9 -3 9 0 C9 3 7 4.8 2.6 4.8 C-2 4.8 -5 3.2 -7.6 0Z",
        "M-6 0 Q-8 -4.2 -9.6 -3 Q-10.4 0 -9.6 3 Q-8 4.2 -6 0Z M0.4 -4.4 L0.8 -7.2 Q3.2 -6.6 4 -4.4Z "
        "M-6 1.6 Q-5 6.2 1.4 6.2 L2 4Z",
        "#d0c8ec",
        "M-3 -3 h0.8 M-0.6 -3.7 h1 M2 -3.8 h0.8",
        "M8.4 0.6 Q11 1.4 10 5.4 M7.4 2.2 Q8.6 4.4 7 6.6 M8.2 -1.8 Q10.6 -3 9.8 -5.8",
    ),
)


def species_at(depth: int, depths: int) -> int:
    return round(depth * (len(_SPECIES) - 1) / max(1, depths - 1))


@cache
def fish(catch: bool, species: int = 2) -> Symbol:
    """Its side is white, to write on.

    The Catch of the Day is golden, with a crown, and a bolder line for grey.
    """
    kind = _SPECIES[species]
    line, colour = (0.6, "#ffd83d") if catch else (0.34, kind.colour)
    crown = Shape(
        path("M3.4 -4.3 L3 -7.4 L4.8 -6 L6.1 -7.6 L6.8 -5.5 L8.8 -6.2 L7.4 -3Z"),
        "#f5b400",
        INK,
        0.3,
        tone=Tone.MARKING,
    )
    body = path(kind.body)
    parts: list[Node] = [
        Shape(path(kind.fins), colour, INK, line),
        *([crown] if catch else []),
        Shape(body, colour),
        group(Shape(path("M-9 -0.6 Q-2 -4.4 4.4 -3 Q5.6 0 4.4 7 H-9Z"), WHITE), clip=body),
        Shape(path(kind.pattern), stroke=mix(colour, INK, 0.7), width=0.45),
        Shape(body, stroke=INK, width=line),
        *([Shape(path(kind.lines), stroke=INK, width=0.3)] if kind.lines else []),
        Shape(circle(6.5, -1.2, 1.15), WHITE, INK, 0.25),
        Shape(circle(6.7, -1.2, 0.66), INK),
        Shape(circle(6.9, -1.5, 0.22), WHITE),
        Shape(path("M6.2 1.4 Q7.3 2.4 8.4 1.3"), stroke=INK, width=0.3),
    ]
    return Symbol("catch" if catch else "fish", group(*parts))


_TREBLE = path("M0 0 V2.6 M0 2.2 q0 1.3 -1 1.3 q-0.8 0 -0.8 -1.2 M0 2.2 q0 1.3 1 1.3 q0.8 0 0.8 -1.2")


@cache
def lure(sign: str) -> Symbol:
    """Within 8.5 of the origin sideways, where its number goes. Each kind of sum has its kind of lure."""
    hook = Shape(_TREBLE, stroke=INK, width=0.35)
    ring = Shape(circle(-7.7, 0, 0.7), stroke=INK, width=0.35)
    if sign == "+":
        # A plug, with a lip and a red head.
        body = path("M-7 0 C-7 -3 -4 -4 -1 -4 C3.4 -4 7.4 -1.6 8 0 C7.4 1.6 3.4 4 -1 4 C-4 4 -7 3 -7 0Z")
        parts: list[Node] = [
            Shape(path("M-5.6 1.6 L-8.4 4.8 L-6.8 5.6 L-3.8 3Z"), "#d3ecf8", INK, 0.3),
            place(hook, -0.6, 4),
            place(hook, 6, 2, turn=-20),
            Shape(body, WHITE),
            group(Shape(path("M-8 -5 H-4.4 Q-2.8 0 -4.4 5 H-8Z"), "#f58a78", INK, 0.25), clip=body),
            Shape(body, stroke=INK, width=0.42),
            Shape(circle(-5.3, -0.9, 0.6), INK),
        ]
    elif sign == "x":
        # A fly, with feathers.
        feather = Shape(path("M0 0 Q2.4 -2 5.6 0 Q2.4 2 0 0Z M0 0 H4.4"), "#ffd83d", INK, 0.28)
        parts = [
            Shape(path("M2 3 V5.6 a1.9 1.9 0 0 1 -3.8 0 V4.6 l0.9 0.9"), stroke=INK, width=0.42),
            *(place(feather, 3, 0, turn=turn) for turn in (-52, 52, -20, 20)),
            Shape(ellipse(-1.2, 0, 5.7, 3.9), "#fff7d6", INK, 0.42),
        ]
    else:
        # A spoon; one that takes away is rusty.
        body = path("M-7 0 C-5 -2.6 -2 -4.2 0.8 -4.2 C6.6 -4.2 6.6 4.2 0.8 4.2 C-2 4.2 -5 2.6 -7 0Z")
        parts = [
            place(hook, 5, 0.4, turn=-80),
            Shape(body, "#f3d9bd" if sign == "-" else "#eef3f7", INK, 0.42),
            Shape(circle(-5.2, 0, 0.45), WHITE, INK, 0.22),
        ]
    return Symbol("lure", group(ring, *parts))


@cache
def boat() -> Symbol:
    """A bear who fishes from a rowing boat, about 30 wide and 15 high. The origin is on the water line."""
    fur, hull = "#c08a52", "#f58a78"
    bear = group(
        pens.part("M-24 0 C-28 -40 -12 -46 0 -46 C12 -46 28 -40 24 0Z", "#ffc93c"),
        pens.pair(pens.part(circle(19, -80, 8), fur), pens.tint(circle(19.5, -80, 3.6), pens.BLUSH)),
        pens.part(ellipse(0, -62, 25, 21.5), fur),
        pens.part(ellipse(2, -54, 11, 8.5), pens.CREAM, pens.FINE),
        pens.marking(ellipse(2, -58, 4, 2.8)),
        pens.stroke("M2 -56 V-53 M-3 -52 Q2 -48 7 -52"),
        place(pens.eyes(10.5, -66, 2.9), 2),
        pens.part("M-21 -76 Q0 -83 21 -76 L15 -81 Q13 -93 0 -93 Q-13 -93 -15 -81Z", "#7cc47f"),
    )
    art = group(
        place(bear, -14, -4),
        pens.stroke("M2 -26 Q50 -74 100 -80", 3),
        pens.stroke("M100 -80 V-10", 0.9),
        pens.part(circle(17, -33, 5), WHITE, pens.FINE),
        pens.part(pens.tube("M-12 -36 C-6 -30 0 -30 6 -32", 11, 10), fur),
        pens.coat(
            "M-72 -24 Q0 -12 68 -27 Q58 8 34 8 H-46 Q-66 6 -72 -24Z",
            hull,
            pens.tint("M-80 -30 H80 V-18 Q0 -2 -80 -15Z", pens.CREAM),
        ),
        pens.part(circle(100, -4, 6), WHITE, pens.FINE),
        pens.part("M94 -4 a6 6 0 0 1 12 0Z", hull, pens.FINE),
    )
    return Symbol("boat", place(art, scale=0.15))


def reeds() -> Node:
    """About 8 wide and 12 high, standing on the origin."""
    heads = path("M-1.7 -7.4 L-2.1 -10 M1.3 -8.8 L1.5 -11.6")
    stalks = path(
        "M-0.6 0 Q-1 -5 -2.2 -11 M0.6 0 Q1 -6 1.6 -12.8 M-1 0 Q-2 -4 -4.2 -6 M1 0 Q2 -4 4 -6.6 M0 0 V-6"
    )
    return group(Shape(stalks, stroke=_REED, width=0.35), Shape(heads, stroke="#8a5a2b", width=1.1))


def weed() -> Node:
    return Shape(
        path("M0 0 q-1.4 -1.4 0 -2.8 t0 -2.4 M1.6 0 q1.4 -1 0.4 -2.2 t0.6 -1.8 M-1.6 0 q-1.4 -0.8 -0.8 -2.6"),
        stroke=_REED,
        width=0.35,
    )


def sun() -> Node:
    return group(
        Shape(star(0, 0, 5, 12, 0.72), "#fff3b8", "#d99a00", 0.25),
        Shape(circle(0, 0, 2.9), "#ffe07a", "#d99a00", 0.25),
    )


def cloud(x: float, y: float, scale: float = 1) -> Node:
    return place(Shape(CLOUD, WHITE, "#8fb4cc", 0.25), x, y, scale)


def waves(left: float, right: float, y: float) -> str:
    """SVG path data that starts at the left end."""
    count = round((right - left) / 6)
    step = (right - left) / count
    return f"M{left} {y}" + f" q{step / 2:.3f} 1.6 {step:.3f} 0" * count
