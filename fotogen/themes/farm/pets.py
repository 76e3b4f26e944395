"""The cat and the dog, both sitting."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import INK, WHITE, Group, group, place
from fotogen.themes import pens
from fotogen.themes.pens import FINE, cheek, coat, eyes, marking, pair, part, solid, stroke, tint


def cat() -> Group:
    """Known by her pointed ears, whiskers and stripes."""
    fur, dark = "#aab4c2", "#4d596b"
    rings = "M30 -14 L48 -12 V-18 L30 -19Z M30 -26 L48 -29 V-35 L30 -31Z M28 -42 L50 -42 V-62 H28Z"
    curl = pens.tube("M18 -8 C40 -6 44 -20 39 -32 C35 -42 36 -50 43 -54", 9, 9)
    tail = coat(curl, fur, marking(rings, dark))
    body = coat(
        "M-14 -56 C-22 -44 -29 -30 -28 -15 C-27 -5 -22 -1.2 -14 -1.2 H14 "
        "C22 -1.2 27 -5 28 -15 C29 -30 22 -44 14 -56Z",
        fur,
        tint(ellipse(0, -40, 10, 17), WHITE),
        pair(marking("M30 -38 L16 -33 L30 -31Z M32 -26 L18 -22 L32 -19Z", dark)),
    )
    toes = stroke("M6.5 -2 V-5.5 M11 -2 V-5.5", 1.4)
    paw = group(part("M1.5 -26 V-6 Q1.5 -1.2 6 -1.2 H11 C17 -1.2 17 -8 13.5 -10 L14.5 -24", WHITE), toes)
    lining = tint("M15 -22 L25 -32 Q27 -24 25 -16Z", pens.BLUSH)
    ear = group(part("M8 -22 Q17 -34 27 -39 Q32 -26 28 -10Z", fur), lining)
    skull = "M0 -25 C19 -25 31 -14 31 3 C31 18 17 25 0 25 C-17 25 -31 18 -31 3 C-31 -14 -19 -25 0 -25Z"
    stripes = marking("M-3 -27 L0 -12 L3 -27Z", dark), pair(marking("M6 -27 L8 -15 L12 -27Z", dark))
    chin = tint(ellipse(0, 15, 15, 11), WHITE)
    nose = part("M-3.6 6 H3.6 L0 10Z", pens.TONGUE, FINE)
    whiskers = stroke("M19 7 L42 2 M20 11 L43 12 M19 15 L39 21")
    mouth = pair(stroke("M0 10 V12 C1 17 7 17 9 13", 2), whiskers)
    head = group(pair(ear), coat(skull, fur, *stripes, chin), eyes(13, -2, 4.2), nose, mouth)
    return group(tail, body, pair(paw), place(head, 0, -73))


def dog() -> Group:
    """Known by his floppy ears, big nose, tongue and collar."""
    fur, shade, dark = "#f2d3a0", "#e0b778", "#7a4a21"
    tail = solid(pens.tube("M-22 -14 C-36 -16 -44 -26 -43 -42", 9, 5), dark)
    bib = tint(ellipse(0, -36, 10, 14), WHITE)
    body = coat("M-16 -58 Q-21 -38 -20 -22 L-17 -5 H17 L20 -22 Q21 -38 16 -58Z", fur, bib)
    tag = part(circle(0, -40, 4.4), "#ffcb3d", 2)
    collar = group(solid("M-18 -57 Q0 -50 18 -57 L19.5 -49 Q0 -41 -19.5 -49Z", "#e0312d", 2), tag)
    ear = solid("M14 -25 C28 -30 40 -14 41 4 C42 16 31 20 27 10 C24 2 22 -12 14 -25Z", dark)
    skull = "M0 -27 C16 -27 24 -16 25 -1 C26 14 16 24 0 24 C-16 24 -26 14 -25 -1 C-24 -16 -16 -27 0 -27Z"
    patch = part(ellipse(11.5, -8, 8.5, 9.5), "#cf9655", 1.2)
    tongue = part("M-6 16 V25 C-6 33 6 33 6 25 V16Z", pens.TONGUE, 2), stroke("M0 19 V25", 1.4)
    muzzle = part("M-9 1 C-19 6 -17 20 -8 20 Q-2 20 0 15 Q2 20 8 20 C17 20 19 6 9 1", WHITE, 2)
    nose = part("M-6.5 2.5 Q0 -0.5 6.5 2.5 Q6.5 8 0 10 Q-6.5 8 -6.5 2.5Z", INK, FINE)
    face = eyes(10.5, -7), pair(cheek(19, 6, 3.4)), *tongue, muzzle, stroke("M0 8 V15", 2), nose
    head = group(coat(skull, fur, patch), pair(ear), *face)
    return group(tail, *pens.sitting(body, fur, shade), collar, place(head, 0, -80, turn=-6))
