"""An elephant, known by its ears, trunk and tusks. In grey it lies between the hippo and the rhino."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import WHITE, Group, group
from fotogen.themes.pens import FINE, cheek, coat, eyes, pair, part, stroke, tube

_SKIN = "#94bde4"
_SHADE = "#7aa7d6"
_EAR = "#f9c4cc"


def draw() -> Group:
    body = coat(
        "M-20 -66 C-39 -54 -30 -30 -29 -5 Q-29 -1.2 -25 -1.2 H-8 Q-4 -1.2 -4 -5 V-13 Q0 -15 4 -13 "
        "V-5 Q4 -1.2 8 -1.2 H25 Q29 -1.2 29 -5 C30 -30 39 -54 20 -66Z",
        _SHADE,
        pair(part(circle(12.5, -2, 4), WHITE, FINE), part(circle(20.5, -2, 4), WHITE, FINE)),
    )
    ear = group(
        part("M13 -99 C22 -121 49 -120 48.7 -92 C48.7 -76 45 -60 35 -60 C26 -60 18 -64 14 -70Z", _SKIN),
        part("M20 -96 C27 -113 43 -111 42.7 -91 C42.5 -79 40 -67 34 -67 C28 -67 23 -69 20 -72Z", _EAR, 1.2),
    )
    head = part(ellipse(0, -80, 27, 27), _SKIN)
    tusk = part("M7 -63 C7 -49 16 -41 28 -44 C20 -48 16 -55 15 -65 Q12 -62.5 7 -63Z", WHITE, 2)
    trunk = group(
        part(
            tube("M0 -71 C0 -62 1 -54 0 -45 C-2 -29 -14 -23 -26 -24 C-37 -25 -43 -32 -42.5 -43", 18, 11),
            _SKIN,
        ),
        stroke("M-3.5 -63 Q0 -61 3.5 -63 M-3.5 -55 Q0 -53 4 -55 M-4 -47 Q0 -44.5 3.5 -46"),
    )
    face = pair(
        stroke("M8 -63 Q14.5 -63 17 -68", 2), cheek(19, -75, 4.2, _EAR), stroke("M9 -93 Q12 -95.5 15.5 -93")
    )
    return group(body, pair(ear), head, face, eyes(12, -84), pair(tusk), trunk)
