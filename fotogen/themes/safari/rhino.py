"""A rhino in profile, known by its two horns. It is the lightest of the three heavy animals."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import INK, WHITE, Group, group, place
from fotogen.themes.pens import (
    BLUSH,
    CREAM,
    FINE,
    cheek,
    coat,
    eye,
    marking,
    part,
    stroke,
    tint,
)

_SKIN = "#dad7d0"
_SHADE = "#aaa69d"


def draw() -> Group:
    tail = group(
        stroke("M42 -52 Q48 -46 46.5 -36", 2.6), marking("M46.5 -39 Q41 -33 46 -26 Q52 -33 46.5 -39Z")
    )
    far_leg = part("M2 -36 L0 -4 Q0 -1.2 4 -1.2 H13 Q16 -1.2 16 -4 V-36Z", _SHADE)
    body = coat(
        "M-14 -60 C-6 -80 12 -78 20 -73 C38 -74 45 -58 44 -42 Q43 -30 42 -24 V-5 Q42 -1.2 38 -1.2 H28 "
        "Q24 -1.2 24 -5 V-19 Q14 -16 5 -18 V-5 Q5 -1.2 1 -1.2 H-10 Q-14 -1.2 -14 -5 V-24 Q-20 -40 -14 -60Z",
        _SKIN,
        stroke("M20 -73 Q27 -56 21 -42 M5 -18 V-26 M24 -19 Q22 -23 22 -27"),
        *(part(circle(x, -2, 3.8), WHITE, FINE) for x in (-9.5, -2, 28.5, 36)),
    )
    far_ear = part("M-8 -76 C-15 -84 -12 -93 -7 -97 C0 -92 2 -84 -1 -76Z", _SHADE)
    ear = group(
        part("M1 -75 C0 -86 7 -94 15 -95 C18 -86 16 -77 9 -71", _SKIN),
        tint("M5.5 -77 Q6 -86 12 -89.5 Q13 -81 5.5 -77Z", BLUSH),
    )
    big_horn = part("M-44 -57 C-50 -72 -49 -88 -43 -101 C-41 -86 -36 -73 -27 -63Z", CREAM)
    small_horn = part("M-28 -63 Q-30 -77 -25 -87 Q-22 -77 -15 -71Z", CREAM)
    head = part(
        "M-44 -58 C-38 -63 -31 -62 -25 -66 C-17 -71 -12 -80 -1 -79 C11 -78 15 -65 13 -54 "
        "C11 -38 -4 -30 -22 -28 C-36 -26 -48 -30 -48.5 -44 Q-49 -53 -44 -58Z",
        _SKIN,
    )
    face = group(
        eye(-10, -58, 4),
        cheek(-2, -47, 5.5),
        tint(ellipse(-39, -49, 2.2, 2.8), INK),
        stroke("M-46 -37 Q-30 -32 -18 -42 M-20.5 -44.5 Q-17 -43.5 -15.5 -40", 2),
    )
    return group(
        tail, place(far_leg, -24), place(far_leg, 15), body, far_ear, big_horn, small_horn, head, ear, face
    )
