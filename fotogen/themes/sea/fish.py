"""The six fish. Each colour has its own body and marking, so that nobody needs to see colour.

Dark ones have pale fins and pale ones dark fins, so that all stand out about equally from the water.
They face right and lie within 50 units of the origin.
"""

from collections.abc import Sequence

from fotogen.core.colours import mix
from fotogen.drawing.outlines import Outline, around, circle, joined, path, polygon, rect, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, group, place
from fotogen.themes.pens import Form, marking, part, solid, stroke, tint

LINE = 2.6
# At least 17 CIEDE2000 apart under normal, protan, deutan and tritan vision.
RED, YELLOW, GREEN, BLUE, PURPLE, ORANGE = "#b10613", "#feec20", "#51c288", "#3c73c7", "#580980", "#f37709"


def eye(x: float, y: float, radius: float, line: float = 2) -> Node:
    pupil = tint(circle(x + radius * 0.18, y, radius * 0.58), INK)
    glint = tint(circle(x + radius * 0.38, y - radius * 0.24, radius * 0.2), WHITE)
    return group(part(circle(x, y, radius), WHITE, line), pupil, glint)


def _finned(colour: str, fins: Sequence[Form], rays: str) -> tuple[Node, ...]:
    return *(part(fin, colour, LINE) for fin in fins), stroke(rays, 1.4)


def _body(outline: Outline, colour: str, pattern: Shape) -> tuple[Node, ...]:
    belly = tint("M-50 4 Q0 24 50 2 V50 H-50Z", mix(colour, WHITE, 0.16))
    return tint(outline, colour), group(belly, pattern, clip=outline), stroke(outline, LINE)


def grin(x: float, y: float, size: float = 1) -> Node:
    """An open, happy mouth, which shows on a dark body as well as a light one."""
    return place(Shape(path("M-7 -2 Q0 1 7 -3 Q6 7 0 7 Q-6 7 -7 -2Z"), "#ff9eb0", INK, 1.8), x, y, size)


def goldfish() -> Node:
    """A drop-shaped body, a great double tail, and spots."""
    tail = "M-16 0 C-22 -20 -32 -36 -47 -33 C-50 -20 -44 -6 -36 0 C-44 6 -50 20 -47 33 C-32 36 -22 20 -16 0Z"
    upper = "M-2 -20 C-4 -32 -2 -38 -4 -41 C10 -42 22 -36 27 -24Z"
    lower = "M4 22 C1 30 1 35 0 39 C10 39 18 33 21 24Z"
    rays = "M-24 -5 L-40 -23 M-24 5 L-40 23 M8 -27 L5 -35"
    fins = _finned(mix(RED, WHITE, 0.62), [tail, upper, lower], rays)
    drop = path("M-22 0 C-12 -18 2 -28 19 -28 C36 -28 47 -14 47 1 C47 16 36 28 19 28 C2 28 -12 18 -22 0Z")
    spots = ((-8, -1, 4.6), (3, -15, 4.8), (6, 1, 4.8), (0, 15, 4.6), (16, 18, 4.2))
    body = _body(drop, RED, marking(joined(circle(*spot) for spot in spots), WHITE))
    return group(*fins, *body, eye(28, -8, 9), grin(34, 10))


def angelfish() -> Node:
    """A tall triangle with upright stripes."""
    fins = _finned("#4a4a3a", ["M-16 0 L-45 -21 Q-38 0 -45 21Z"], "M-24 -2 L-34 -7 M-24 2 L-34 7")
    form = path("M44 0 C36 -18 6 -42 -28 -47 C-17 -28 -20 -12 -20 0 C-20 12 -17 28 -28 47 C6 42 36 18 44 0Z")
    stripes = "M-27 -60 Q-13 0 -27 60 L-14 60 Q-2 0 -14 -60Z M-7 -60 Q5 0 -7 60 L3 60 Q15 0 3 -60Z"
    return group(*fins, *_body(form, YELLOW, marking(stripes)), eye(20, -7, 8), grin(26, 9, 0.8))


def mackerel() -> Node:
    """A long fish with a forked tail and a zigzag."""
    zigzag = (
        "M-36 -3 l10 -10 l8 10 l8 -10 l8 10 l8 -10 l8 10 v14 l-8 -10 l-8 10 l-8 -10 l-8 10 l-8 -10 l-10 10Z"
    )
    tail = "M-27 0 Q-34 -20 -48 -28 Q-47 -10 -42 0 Q-47 10 -48 28 Q-34 20 -27 0Z"
    upper = "M-18 -14 L-18 -33 Q-10 -31 -7 -28 L-4 -39 Q3 -36 6 -31 L11 -39 Q21 -33 25 -20Z"
    lower = "M-8 18 Q-12 28 -14 36 Q6 36 16 22Z"
    fins = _finned("#1d7a4b", [tail, upper, lower], "M-7 -28 L-6 -22 M6 -31 L7 -25")
    form = path("M-34 0 C-20 -17 -2 -25 16 -25 C34 -25 48 -13 48 0 C48 13 34 25 16 25 C-2 25 -20 17 -34 0Z")
    return group(*fins, *_body(form, GREEN, marking(zigzag, "#14532d")), eye(28, -7, 8), grin(34, 10, 0.85))


def boxfish() -> Node:
    """Square, and chequered."""
    side = 11.6
    squares = [(column, row) for column in range(3) for row in range(5) if (column + row) % 2]
    checks = marking(joined(rect(-24 + x * side, -29 + y * side, side, side) for x, y in squares), WHITE)
    tail = "M-20 0 L-37 -18 C-50 -12 -50 12 -37 18Z"
    upper = "M-10 -27 C-15 -37 -9 -42 -2 -41 C6 -40 11 -34 12 -27Z"
    lower = "M-8 27 C-12 35 -7 40 -1 39 C6 38 10 33 11 27Z"
    rays = "M-29 -3 L-40 -7 M-29 3 L-40 7 M0 -30 L-2 -36"
    fins = _finned(mix(BLUE, WHITE, 0.2), [tail, upper, lower], rays)
    return group(*fins, *_body(rect(-24, -29, 68, 58, 10), BLUE, checks), eye(27, -9, 9.5), grin(29, 12, 1.1))


def pufferfish() -> Node:
    """Round and spiky, with a star."""
    angles = [angle for angle in range(0, 360, 30) if angle != 270]
    spikes = (
        polygon(around(4, 0, 30, a - 13), around(4, 0, 44, a), around(4, 0, 30, a + 13)) for a in angles
    )
    tail = "M-25 0 L-40 -13 C-50 -8 -50 8 -40 13Z"
    fins = _finned(mix(PURPLE, WHITE, 0.6), [tail, joined(spikes)], "M-33 0 L-43 0")
    body = _body(circle(4, 0, 33), PURPLE, marking(star(-8, 5, 16), WHITE))
    return group(*fins, *body, eye(18, -11, 9.5), grin(21, 11))


def clownfish() -> Node:
    """An oval with round fins and one broad belt."""
    tail = "M-26 0 C-32 -24 -49 -20 -48 0 C-49 20 -32 24 -26 0Z"
    upper = "M-22 -14 C-26 -32 -10 -35 -4 -26 C0 -40 22 -38 23 -20Z"
    lower = "M-20 14 C-22 30 -8 32 -4 21Z M4 22 C3 38 20 37 21 20Z"
    fins = _finned("#8f3f05", [tail, upper, lower], "M-35 -3 L-42 -8 M-35 3 L-42 8")
    oval = path("M-32 0 C-28 -15 -10 -25 10 -25 C32 -25 47 -13 47 0 C47 13 32 25 10 25 C-10 25 -28 15 -32 0Z")
    belt = solid("M-11 -30 Q-3 0 -11 30 L7 30 Q15 0 7 -30Z", WHITE, 2)
    return group(*fins, *_body(oval, ORANGE, belt), eye(27, -6, 8.5), grin(33, 10, 0.9))
