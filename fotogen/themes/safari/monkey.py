"""A monkey, known by its round ears, curled tail and banana."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import INK, Group, group, place
from fotogen.themes.pens import FINE, MOUTH, TONGUE, cheek, coat, eyes, pair, part, tint, tube

_FUR = "#96592f"
_SKIN = "#fbd9ae"
_BANANA = "#ffe03d"


def draw() -> Group:
    tail = part(
        tube("M10 -26 C24 -14 45 -12 45.5 -29 C46 -43 29 -44 28.5 -34 C28.3 -30 32 -28 35 -30", 6.5, 5.5),
        _FUR,
    )
    leg = group(
        part(tube("M7 -26 C14 -22 16 -16 14 -8", 14, 11), _FUR),
        part("M7 -5 C7 -13 27 -13 27 -4.5 Q27 -1.2 23 -1.2 H11 Q7 -1.2 7 -5Z", _SKIN),
    )
    raised_arm = part(tube("M-10 -52 C-22 -44 -34 -38 -38 -48", 10, 9), _FUR)
    banana = group(
        part(
            "M-37 -44 C-50 -48 -52 -65 -43 -76 L-43 -80 H-39.5 L-39 -75 C-41 -66 -39 -57 -34 -49Z", _BANANA, 2
        ),
        part(circle(-38, -47, 5.8), _SKIN),
    )
    body = group(part(ellipse(0, -39, 18, 23), _FUR), part(ellipse(0, -35, 10.5, 14), _SKIN, FINE))
    waving_arm = group(
        part(tube("M10 -52 C22 -47 32 -50 38 -61", 10, 9), _FUR),
        part("M34 -62 C27 -64 29 -71 34 -68 C33 -78 47 -77 46 -67 C45 -59 38 -58 34 -62Z", _SKIN),
    )
    ear = group(part(circle(28, 1, 10.5), _FUR), part(circle(28.5, 1, 5.5), _SKIN, FINE))
    skull = part(
        "M-5 -25 Q-7 -30 -3 -33 Q-2 -29 1 -28 Q2 -32 7 -32 Q5 -29 6 -25 C19 -23 27 -13 27 0 "
        "C27 16 15 25 0 25 C-15 25 -27 16 -27 0 C-27 -13 -19 -23 -5 -25Z",
        _FUR,
    )
    face = group(
        part(
            "M0 -11 C6 -21 20 -16 19.5 -4 Q19.5 1 17 4 C25 14 15 25 0 25 C-15 25 -25 14 -17 4 "
            "Q-19.5 1 -19.5 -4 C-20 -16 -6 -21 0 -11Z",
            _SKIN,
            FINE,
        ),
        eyes(9, -4),
        pair(tint(circle(2.4, 5, 1.4), INK), cheek(14.5, 9, 3.4)),
        coat("M-9.5 11 Q0 13.5 9.5 11 C8 22 -8 22 -9.5 11Z", MOUTH, tint(ellipse(0, 20, 5.5, 4), TONGUE)),
    )
    head = group(pair(ear), skull, face)
    return group(tail, pair(leg), raised_arm, waving_arm, body, place(head, 1, -84, turn=-5), banana)
