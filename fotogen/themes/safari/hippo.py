"""A hippo, known by its wide muzzle and peg teeth. It is the darkest of the three heavy animals."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import INK, WHITE, Group, group
from fotogen.themes.pens import (
    BLUSH,
    FINE,
    MOUTH,
    TONGUE,
    cheek,
    coat,
    eyes,
    marking,
    pair,
    part,
    tint,
)

_SKIN = "#8a5fb5"
_SHADE = "#724a9e"
_MUZZLE = "#b48ad3"


def draw() -> Group:
    hind_leg = part("M22 -24 H41 L40 -5 Q40 -1.2 36 -1.2 H22Z", _SHADE)
    body = coat(
        "M0 -72 C28 -72 46 -58 46 -36 C46 -24 39 -17 29 -13 V-5 Q29 -1.2 25 -1.2 H11 Q7 -1.2 7 -5 V-10 "
        "Q0 -9 -7 -10 V-5 Q-7 -1.2 -11 -1.2 H-25 Q-29 -1.2 -29 -5 V-13 C-39 -17 -46 -24 -46 -36 "
        "C-46 -58 -28 -72 0 -72Z",
        _SKIN,
        pair(part(circle(14, -2, 4), WHITE, FINE), part(circle(22, -2, 4), WHITE, FINE)),
    )
    ear = group(part(ellipse(20, -104, 6, 6.8), _SKIN), tint(ellipse(20.3, -104.3, 2.6, 3.3), BLUSH))
    head = part("M-25 -74 C-27 -98 -16 -106 0 -106 C16 -106 27 -98 25 -74Z", _SKIN)
    gaze = group(pair(part(ellipse(10.5, -92, 6.6, 7.4), WHITE, FINE)), eyes(9.8, -91.8, 3.9))
    jaw = group(
        part("M-33 -62 C-35 -36 -21 -24 0 -24 C21 -24 35 -36 33 -62Z", _MUZZLE),
        coat(
            "M-27 -62 C-28 -41 -17 -32 0 -32 C17 -32 28 -41 27 -62Z",
            MOUTH,
            marking(ellipse(0, -48, 34, 22), MOUTH),  # so that the teeth show in black and white
            tint(ellipse(0, -34, 10, 8), TONGUE),
        ),
        pair(part("M10 -33.2 V-43 C10 -49 19.5 -49 19.5 -43 V-38.5 Q15 -34.5 10 -33.2Z", WHITE, FINE)),
    )
    muzzle = group(
        part(
            "M0 -82 C7 -82 10 -86 18 -86 C31 -86 38 -77 38 -68 C38 -60 31 -58 22 -56 Q10 -53 0 -53 "
            "Q-10 -53 -22 -56 C-31 -58 -38 -60 -38 -68 C-38 -77 -31 -86 -18 -86 C-10 -86 -7 -82 0 -82Z",
            _MUZZLE,
        ),
        pair(tint(ellipse(16, -76, 3.6, 2.8), INK), cheek(28, -67)),
    )
    return group(pair(hind_leg), body, pair(ear), head, gaze, jaw, muzzle)
