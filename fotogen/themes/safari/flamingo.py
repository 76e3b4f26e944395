"""A flamingo, known by its curved neck, bent beak and one-legged stand."""

from fotogen.drawing.scene import Group, group
from fotogen.themes.pens import CREAM, cheek, coat, eye, marking, part, stroke

_FEATHERS = "#fb8fb4"
_WING = "#ee5c92"
_LEGS = "#f6a99b"


def draw() -> Group:
    tucked_leg = part(
        "M13 -50 L31 -35 L-6 -28 L-13 -19 L-9 -17 L-3 -23.5 L36 -30.5 Q41 -33 37 -37 L20 -52Z", _LEGS, 2
    )
    standing_leg = part(
        "M4 -50 L4.5 -32 Q2.5 -29 4.5 -26 V-8 L-10 -2.5 Q-11 -1 -9 -1 H9.5 V-26 Q11.5 -29 9.5 -32 L10 -50Z",
        _LEGS,
        2,
    )
    body = part(
        "M-24 -122 C-28 -138 -18 -146.8 -7 -146.8 C8 -146.8 15 -134 12 -121 C9 -106 -12 -96 -14 -85 "
        "C-15 -78 -10 -77 -6 -81 C6 -93 24 -90 34 -81 Q41 -79 47 -85 C48 -62 32 -46 6 -46 "
        "C-16 -46 -29 -60 -28 -80 C-27 -98 -6 -110 -3 -119 C-10 -114 -19 -115 -24 -122Z",
        _FEATHERS,
    )
    wing = part(
        "M0 -72 C6 -82 22 -80 36 -73 Q35 -67 29 -67 Q30 -61 22 -61 Q21 -55 12 -56 C2 -56 -4 -64 0 -72Z",
        _WING,
        2,
    )
    beak = coat(
        "M-23 -137 C-36 -137 -46 -128 -43 -108 C-37 -112 -34 -120 -21 -120 Q-18 -129 -23 -137Z",
        CREAM,
        marking("M-48 -130 Q-37 -128 -32 -118 L-42 -102 L-50 -110Z"),
        stroke("M-37 -122 Q-31 -127 -21 -125", 1.4),
    )
    face = group(eye(-9, -135, 3.8), cheek(0, -127, 4.2, _WING), stroke("M-20 -125 Q-14 -123 -11.5 -126.5"))
    return group(tucked_leg, standing_leg, body, wing, beak, face)
