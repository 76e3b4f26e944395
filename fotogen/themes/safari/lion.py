"""A sitting lion, known by his mane."""

from fotogen.drawing.outlines import Outline, around, circle, ellipse, path
from fotogen.drawing.scene import INK, Group, Tone, group, place
from fotogen.themes.pens import (
    BLUSH,
    CREAM,
    FINE,
    cheek,
    coat,
    eyes,
    foreleg,
    haunch,
    pair,
    part,
    stroke,
    tint,
    tube,
)

_FUR = "#fbc04a"
_SHADE = "#eda332"
_MANE = "#b9531f"
_LOCKS = 13


def _mane() -> Outline:
    def point(radius: float, lock: float) -> str:
        x, y = around(0, 0, radius, 360 * lock / _LOCKS)
        return f"{x:.2f} {y:.2f}"

    locks = (
        f"Q{point(43, n - 0.36)} {point(45, n)} Q{point(43, n + 0.36)} {point(37, n + 0.5)}"
        for n in range(_LOCKS)
    )
    return path(f"M{point(37, -0.5)} {' '.join(locks)}Z")


def draw() -> Group:
    tail = group(
        part(tube("M22 -12 C38 -10 43 -20 42 -33", 6, 5.5), _FUR),
        part("M42 -27 C32 -29 34 -41 44 -47 C45 -42 53 -31 42 -27Z", _MANE, tone=Tone.MARKING),
    )
    body = coat(
        "M-17 -52 Q-21 -38 -20.7 -22 L-17 -5 H17 L20.7 -22 Q21 -38 17 -52Z",
        _FUR,
        tint(ellipse(0, -39, 11, 14), CREAM),
    )
    head = group(
        part(_mane(), _MANE, tone=Tone.MARKING),
        pair(part(circle(20, -21, 8.5), _FUR), tint(circle(20.5, -21.5, 4.2), BLUSH)),
        part(
            "M0 -25 C17 -25 27 -13 27 3 C27 19 15 27 0 27 C-15 27 -27 19 -27 3 C-27 -13 -17 -25 0 -25Z", _FUR
        ),
        eyes(11.5, -4),
        pair(cheek(19, 7, 4.4, "#f78f63")),
        tint("M0 2 C18 2 19 23 0 23 C-19 23 -18 2 0 2Z", CREAM),
        part("M-5 3 Q0 1 5 3 Q5 7 0 9.5 Q-5 7 -5 3Z", INK, FINE),
        pair(stroke("M0 9 V12 C1 18 9 18 10.5 13", 2)),
    )
    return group(tail, pair(haunch(_FUR, _SHADE)), body, pair(foreleg(_FUR)), place(head, 0, -75.8))
