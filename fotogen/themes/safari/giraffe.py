"""A giraffe, known by its neck and patches."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import INK, Group, Tone, group, place
from fotogen.themes.pens import (
    BLUSH,
    CREAM,
    FINE,
    coat,
    eyes,
    marking,
    pair,
    part,
    stroke,
    tint,
)

_FUR = "#ffd75e"
_SHADE = "#eeb53c"
_PATCH = "#a9561f"


def draw() -> Group:
    tail = group(
        stroke("M33 -52 Q43 -50 43 -38", 2.8),
        part("M43 -41 C37 -36 40 -29 44 -26 C48 -31 49 -37 43 -41Z", _PATCH, FINE, Tone.MARKING),
    )
    far_leg = coat("M0 -38 L1.5 -1.2 H10.5 L12 -38Z", _SHADE, marking("M0 0 H12 V-7 H0Z", _PATCH))
    mane = part(
        "M-8 -114 L1 -111 L-1 -105 L4 -101 L1 -96 "
        "L6 -91 L3 -86 L8 -81 L5 -76 L11 -71 L8 -67 L13 -61 L-4 -58Z",
        _PATCH,
        FINE,
        Tone.MARKING,
    )
    body = coat(
        "M-21 -112 C-21 -90 -21 -72 -23 -56 C-24 -46 -20 -40 -20 -32 L-19 -1.2 H-8.5 L-6.5 -31 Q8 -26 22 -32 "
        "Q26 -26 26 -20 L26 -1.2 H36 L37 -34 C41 -52 32 -61 18 -61 C7 -61 3 -66 1 -76 L-5 -112Z",
        _FUR,
        marking("M-13 -98 L-3 -101 L0 -90 L-9 -88Z M-23 -91 L-15 -89 L-12 -81 L-23 -77Z", _PATCH),
        marking(
            "M-7 -82 L2 -84 L3 -71 L-5 -69 L-9 -75Z M-24 -71 L-14 -73 L-10 -65 L-15 -59 L-25 -61Z", _PATCH
        ),
        marking("M-5 -61 L4 -63 L9 -55 L3 -48 L-6 -52Z M14 -63 L27 -62 L26 -53 L16 -51Z", _PATCH),
        marking("M-18 -52 L-11 -51 L-8 -43 L-14 -38 L-19 -43Z M-2 -42 L6 -42 L7 -34 L-2 -34Z", _PATCH),
        marking("M11 -46 L20 -46 L23 -39 L14 -34 L11 -38Z M30 -49 L40 -52 L40 -38 L29 -40Z", _PATCH),
        marking("M-22 -29 L-14 -30 L-13 -23 L-22 -20Z M30 -32 L39 -32 L39 -22 L31 -24Z", _PATCH),
        marking("M-22 -7 H40 V0 H-22Z", _PATCH),
    )
    horn = group(
        part("M3.5 -14 L5.5 -26 H10 L9.5 -13Z", _FUR, 2),
        part(circle(8, -26.5, 4.2), _PATCH, 2, Tone.MARKING),
    )
    ear = group(
        part("M14 -11 C19 -19 28 -19 33 -16 C31 -7 23 -2 15 -4Z", _FUR),
        tint("M19 -8 Q22 -15 28.5 -14 Q26 -8 19 -8Z", BLUSH),
    )
    head = group(
        pair(horn, ear),
        part("M0 -18 C13 -18 19 -10 19 -1 Q19 6 15 14 H-15 Q-19 6 -19 -1 C-19 -10 -13 -18 0 -18Z", _FUR),
        marking("M-4 -14 L3 -15 L5 -10 L0 -7 L-4 -9Z", _PATCH),
        eyes(9, -3, 3.5),
        part(ellipse(0, 14, 18, 11), CREAM),
        pair(tint(ellipse(6, 10, 1.7, 2), INK)),
        stroke("M-8.5 16 Q0 23.5 8.5 16", 2),
    )
    return group(tail, place(far_leg, -6), place(far_leg, 11), mane, body, place(head, -14, -117.3, turn=8))
