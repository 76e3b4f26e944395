"""A zebra, known by its stripes and upright mane."""

from fotogen.drawing.outlines import ellipse
from fotogen.drawing.scene import INK, WHITE, Group, group, place
from fotogen.themes.pens import BLUSH, FINE, coat, eye, marking, part, stroke, tint

_SHADE = "#d9dfe8"
_MUZZLE = "#a9aebb"


def draw() -> Group:
    tail = group(
        stroke("M36 -50 Q45 -48 45 -35", 3),
        marking("M45 -39 C38 -34 41 -25 46 -21 C50 -27 52 -35 45 -39Z"),
    )
    far_leg = coat("M0 -34 L1 -1.2 H11 L13 -34Z", _SHADE, marking("M0 0 H13 V-6 H0Z M0 -13 L13 -16 L0 -19Z"))
    mane = coat(
        "M-24 -102 L-27 -113 C-4 -127 22 -106 22 -66 L8 -60Z",
        WHITE,
        marking("M-30 -100 V-124 H-10 V-100Z M-8 -100 L2 -122 L11 -114 L-4 -97Z"),
        marking("M0 -94 L17 -106 L22 -96 L2 -89Z M3 -85 L25 -88 V-79 L4 -79Z M5 -73 H25 V-60 H5Z"),
    )
    body = coat(
        "M-18 -80 C-17 -66 -23 -56 -22 -46 C-22 -38 -20 -34 -20 -28 L-19 -1.2 H-8 L-6 -26 Q8 -21 23 -27 "
        "Q27 -22 27 -17 L27.5 -1.2 H38.5 L39.5 -30 C44 -52 34 -62 21 -62 Q12 -62 11 -70 Q9 -96 -8 -104Z",
        WHITE,
        marking("M13 -80 Q0 -76 -12 -62 Q1 -68 13 -72Z"),
        marking("M-26 -60 Q-16 -57 -4 -58 Q-14 -50 -26 -53Z M-26 -47 Q-18 -45 -8 -46 Q-16 -39 -26 -41Z"),
        marking("M11 -67 Q-2 -54 0 -31 Q5 -52 16 -63Z M20 -64 Q10 -48 12 -29 Q18 -48 28 -63Z"),
        marking("M33 -61 Q22 -50 22 -35 Q29 -50 39 -54Z M44 -49 Q34 -46 29 -36 Q36 -41 44 -41Z"),
        marking("M-24 -35 L-7 -32 L-24 -28Z M-3 -25 L-18 -22 L-3 -19Z M-22 -17 L-9 -14 L-22 -11Z"),
        marking("M44 -35 L28 -28 L44 -27Z M42 -22 L28 -17 L42 -14Z"),
        marking("M-22 -6 H42 V0 H-22Z"),
    )
    head = coat(
        "M-14 -107 C-27 -107 -32 -97 -38 -89 C-42 -84 -49 -81 -48.7 -72 C-48 -62 -37 -58 -28 -62 "
        "C-18 -67 3 -68 4 -87 C4 -99 -3 -107 -14 -107Z",
        WHITE,
        marking(
            "M-31 -103 Q-24 -102 -19 -98 Q-21 -104 -25 -108Z M-38 -94 Q-30 -92 -26 -86 Q-27 -95 -33 -99Z"
        ),
        marking("M6 -96 Q-2 -95 -7 -91 Q0 -90 6 -89Z M6 -84 Q-2 -85 -9 -83 Q-2 -80 3 -76Z"),
        marking("M-2 -71 Q-6 -76 -13 -77 Q-10 -72 -10 -66Z"),
        part("M-42 -88 C-28 -87 -19 -74 -22 -60 L-54 -52 V-88Z", _MUZZLE, FINE),
    )
    ear = group(
        part("M-13 -103 C-17 -113 -11 -122 -4 -125 C1 -118 2 -108 -4 -101", WHITE),
        tint("M-8.5 -105 Q-11 -114 -5 -119 Q-2 -111 -8.5 -105Z", BLUSH),
    )
    face = group(
        eye(-17, -89, 4), tint(ellipse(-41, -76, 2, 2.6), INK), stroke("M-42 -67.5 Q-33 -64 -28 -72", 2)
    )
    return group(tail, place(far_leg, -5), place(far_leg, 12), mane, body, head, ear, face)
