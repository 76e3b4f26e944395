"""Fish to write in, lures, and what stands around a lake."""

from functools import cache

from fotogen.drawing.outlines import circle, path, star
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Symbol, Tone, group, place

LAKE = "#1f6f9f"
_REED = "#4d8b31"
# A fish is this wide and high, centred on the origin; the room for a pencil is centred on WRITING_SPOT.
FISH_SIZE = (20, 14.5)
WRITING_SPOT = -0.9


@cache
def fish(catch: bool) -> Symbol:
    """The Catch of the Day is golden, with a crown, and a line thick enough to stand out in grey."""
    line, fin = (0.55, "#ffe07a") if catch else (0.32, "#d3ecf8")
    crown = Shape(
        path("M2.6 -4.3 L2.2 -7.4 L4 -6 L5.3 -7.6 L6 -5.5 L8 -6.2 L6.6 -3Z"),
        "#f5b400",
        INK,
        0.3,
        tone=Tone.MARKING,
    )
    parts = [
        Shape(path("M-6 0 L-9.7 -3.8 Q-8.4 0 -9.7 3.8Z"), fin, INK, line),
        Shape(
            path("M-3.4 -4 Q-2 -7.4 2 -6.8 L2 -4.4Z M-1.6 4.6 Q-2.4 6.4 -2.4 7 Q0.6 6.8 1.6 4.8Z"),
            fin,
            INK,
            line,
        ),
        *([crown] if catch else []),
        Shape(
            path(
                "M-7.2 0 C-5.6 -3.8 -2.4 -5.2 1 -5.2 C5.6 -5.2 9.2 -2.8 "
                "9.6 0 C9.2 2.8 5.6 5.2 1 5.2 C-2.4 5.2 -5.6 3.8 -7.2 0Z"
            ),
            "#fffbe8" if catch else WHITE,
            INK,
            line,
        ),
        Shape(circle(6.5, -1.2, 0.75), INK),
        Shape(circle(6.75, -1.45, 0.25), WHITE),
        Shape(path("M6.3 1.3 Q7.4 2.1 8.5 1.3"), stroke=INK, width=0.28),
    ]
    return Symbol("catch" if catch else "fish", group(*parts))


@cache
def lure() -> Symbol:
    """A spoon on a hook, about 11 wide and 19 high. Its number goes on the origin."""
    return Symbol(
        "lure",
        group(
            Shape(circle(0, -7, 0.9), stroke=INK, width=0.35),
            Shape(path("M0 5 V8.6 A1.7 1.7 0 0 1 -3.4 8.6 V7 L-2.5 8"), stroke=INK, width=0.4),
            Shape(
                path(
                    "M0 -6.1 C3 -5.6 5.4 -2.6 5.4 0.4 C5.4 3.4 3 5.4 0 5.4 "
                    "C-3 5.4 -5.4 3.4 -5.4 0.4 C-5.4 -2.6 -3 -5.6 0 -6.1Z"
                ),
                "#fff1e0",
                INK,
                0.35,
            ),
        ),
    )


def boat() -> Node:
    """An angler in a rowing boat, about 30 wide and 15 high. The origin is on the water line."""
    return group(
        Shape(path("M1.5 -4.6 L15 -12.5"), stroke=INK, width=0.45),
        Shape(path("M15 -12.5 V-1.6"), stroke=INK, width=0.15),
        Shape(path("M-4.6 -2.6 Q-4.6 -7.6 -1.8 -7.6 Q1 -7.6 1 -2.6Z"), "#ffc93c", INK, 0.3),
        Shape(path("M-1.6 -5.8 L2.2 -4.9"), stroke=INK, width=0.6),
        Shape(circle(-1.8, -9.5, 2.2), "#ffe0c2", INK, 0.3),
        Shape(path("M-5.2 -10.2 H1.6 L0.4 -11 Q0 -13 -1.8 -13 Q-3.6 -13 -4 -11Z"), "#7cc47f", INK, 0.3),
        Shape(circle(-0.8, -9.4, 0.26), INK),
        Shape(path("M-1.8 -8.5 Q-1.1 -8 -0.5 -8.5"), stroke=INK, width=0.2),
        Shape(path("M-11 -3.6 Q0 -2 10 -4 Q8.6 1.2 5 1.2 H-7 Q-10 1 -11 -3.6Z"), "#f08a6c", INK, 0.35),
        Shape(path("M-9.6 -1.5 Q0 -0.2 8.6 -1.7"), stroke=INK, width=0.2),
        Shape(circle(15, -0.9, 0.9), "#f08a6c", INK, 0.25),
    )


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
    outline = path(
        "M-6 2 A2.2 2.2 0 0 1 -4.6 -2 A3.2 3.2 0 0 1 1.2 -3 A2.6 2.6 0 0 1 5 -1.2 A1.7 1.7 0 0 1 5.4 2Z"
    )
    return place(Shape(outline, WHITE, "#8fb4cc", 0.25), x, y, scale)


def waves(left: float, right: float, y: float) -> str:
    """SVG path data that starts at the left end."""
    count = round((right - left) / 6)
    step = (right - left) / count
    return f"M{left} {y}" + f" q{step / 2:.3f} 1.6 {step:.3f} 0" * count
