"""Four animals of the dry land."""

from fotogen.drawing.outlines import Outline, around, circle, ellipse, path
from fotogen.drawing.scene import INK, WHITE, Group, group, place
from fotogen.themes import pens
from fotogen.themes.pens import FINE, cheek, coat, eye, eyes, marking, pair, part, solid, stroke, tint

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


def lion() -> Group:
    """A sitting lion, known by his mane."""
    fur, shade, dark = "#fbc04a", "#eda332", "#b9531f"
    tassel = solid("M42 -27 C32 -29 34 -41 44 -47 C45 -42 53 -31 42 -27Z", dark)
    tail = group(part(pens.tube("M22 -12 C38 -10 43 -20 42 -33", 6, 5.5), fur), tassel)
    bib = tint(ellipse(0, -39, 11, 14), pens.CREAM)
    body = coat("M-17 -52 Q-21 -38 -20.7 -22 L-17 -5 H17 L20.7 -22 Q21 -38 17 -52Z", fur, bib)
    skull = "M0 -25 C17 -25 27 -13 27 3 C27 19 15 27 0 27 C-15 27 -27 19 -27 3 C-27 -13 -17 -25 0 -25Z"
    ear = part(circle(20, -21, 8.5), fur), tint(circle(20.5, -21.5, 4.2), pens.BLUSH)
    muzzle = tint("M0 2 C18 2 19 23 0 23 C-19 23 -18 2 0 2Z", pens.CREAM)
    nose = part("M-5 3 Q0 1 5 3 Q5 7 0 9.5 Q-5 7 -5 3Z", INK, FINE)
    mouth = pair(stroke("M0 9 V12 C1 18 9 18 10.5 13", 2))
    face = eyes(11.5, -4), pair(cheek(19, 7, 4.4, "#f78f63")), muzzle, nose, mouth
    head = group(solid(_mane(), dark), pair(*ear), part(skull, fur), *face)
    return group(tail, *pens.sitting(body, fur, shade), place(head, 0, -75.8))


def zebra() -> Group:
    """A zebra, known by its stripes and upright mane."""
    shade, pale = "#d9dfe8", "#a9aebb"
    tassel = marking("M45 -39 C38 -34 41 -25 46 -21 C50 -27 52 -35 45 -39Z")
    tail = group(stroke("M36 -50 Q45 -48 45 -35", 3), tassel)
    far_leg = coat("M0 -34 L1 -1.2 H11 L13 -34Z", shade, marking("M0 0 H13 V-6 H0Z M0 -13 L13 -16 L0 -19Z"))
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
    forehead = "M-31 -103 Q-24 -102 -19 -98 Q-21 -104 -25 -108Z M-38 -94 Q-30 -92 -26 -86 Q-27 -95 -33 -99Z"
    head = coat(
        "M-14 -107 C-27 -107 -32 -97 -38 -89 C-42 -84 -49 -81 -48.7 -72 C-48 -62 -37 -58 -28 -62 "
        "C-18 -67 3 -68 4 -87 C4 -99 -3 -107 -14 -107Z",
        WHITE,
        marking(forehead),
        marking("M6 -96 Q-2 -95 -7 -91 Q0 -90 6 -89Z M6 -84 Q-2 -85 -9 -83 Q-2 -80 3 -76Z"),
        marking("M-2 -71 Q-6 -76 -13 -77 Q-10 -72 -10 -66Z"),
        part("M-42 -88 C-28 -87 -19 -74 -22 -60 L-54 -52 V-88Z", pale, FINE),
    )
    lining = tint("M-8.5 -105 Q-11 -114 -5 -119 Q-2 -111 -8.5 -105Z", pens.BLUSH)
    ear = group(part("M-13 -103 C-17 -113 -11 -122 -4 -125 C1 -118 2 -108 -4 -101", WHITE), lining)
    nostril = tint(ellipse(-41, -76, 2, 2.6), INK)
    face = group(eye(-17, -89, 4), nostril, stroke("M-42 -67.5 Q-33 -64 -28 -72", 2))
    return group(tail, place(far_leg, -5), place(far_leg, 12), mane, body, head, ear, face)


def giraffe() -> Group:
    """A giraffe, known by its neck and patches."""
    fur, shade, patch = "#ffd75e", "#eeb53c", "#a9561f"
    tassel = solid("M43 -41 C37 -36 40 -29 44 -26 C48 -31 49 -37 43 -41Z", patch, FINE)
    tail = group(stroke("M33 -52 Q43 -50 43 -38", 2.8), tassel)
    far_leg = coat("M0 -38 L1.5 -1.2 H10.5 L12 -38Z", shade, marking("M0 0 H12 V-7 H0Z", patch))
    mane = (
        "M-8 -114 L1 -111 L-1 -105 L4 -101 L1 -96 L6 -91 L3 -86 L8 -81 L5 -76 L11 -71 L8 -67 L13 -61 L-4 -58Z"
    )
    on_the_neck = "M-7 -82 L2 -84 L3 -71 L-5 -69 L-9 -75Z M-24 -71 L-14 -73 L-10 -65 L-15 -59 L-25 -61Z"
    body = coat(
        "M-21 -112 C-21 -90 -21 -72 -23 -56 C-24 -46 -20 -40 -20 -32 L-19 -1.2 H-8.5 L-6.5 -31 Q8 -26 22 -32 "
        "Q26 -26 26 -20 L26 -1.2 H36 L37 -34 C41 -52 32 -61 18 -61 C7 -61 3 -66 1 -76 L-5 -112Z",
        fur,
        marking("M-13 -98 L-3 -101 L0 -90 L-9 -88Z M-23 -91 L-15 -89 L-12 -81 L-23 -77Z", patch),
        marking(on_the_neck, patch),
        marking("M-5 -61 L4 -63 L9 -55 L3 -48 L-6 -52Z M14 -63 L27 -62 L26 -53 L16 -51Z", patch),
        marking("M-18 -52 L-11 -51 L-8 -43 L-14 -38 L-19 -43Z M-2 -42 L6 -42 L7 -34 L-2 -34Z", patch),
        marking("M11 -46 L20 -46 L23 -39 L14 -34 L11 -38Z M30 -49 L40 -52 L40 -38 L29 -40Z", patch),
        marking("M-22 -29 L-14 -30 L-13 -23 L-22 -20Z M30 -32 L39 -32 L39 -22 L31 -24Z", patch),
        marking("M-22 -7 H40 V0 H-22Z", patch),
    )
    horn = group(part("M3.5 -14 L5.5 -26 H10 L9.5 -13Z", fur, 2), solid(circle(8, -26.5, 4.2), patch, 2))
    lining = tint("M19 -8 Q22 -15 28.5 -14 Q26 -8 19 -8Z", pens.BLUSH)
    ear = group(part("M14 -11 C19 -19 28 -19 33 -16 C31 -7 23 -2 15 -4Z", fur), lining)
    skull = part("M0 -18 C13 -18 19 -10 19 -1 Q19 6 15 14 H-15 Q-19 6 -19 -1 C-19 -10 -13 -18 0 -18Z", fur)
    blaze = marking("M-4 -14 L3 -15 L5 -10 L0 -7 L-4 -9Z", patch)
    muzzle = part(ellipse(0, 14, 18, 11), pens.CREAM), pair(tint(ellipse(6, 10, 1.7, 2), INK))
    smile = stroke("M-8.5 16 Q0 23.5 8.5 16", 2)
    head = group(pair(horn, ear), skull, blaze, eyes(9, -3, 3.5), *muzzle, smile)
    far_legs = place(far_leg, -6), place(far_leg, 11)
    return group(tail, *far_legs, solid(mane, patch, FINE), body, place(head, -14, -117.3, turn=8))


def monkey() -> Group:
    """A monkey, known by its round ears, curled tail and banana."""
    fur, skin, yellow = "#96592f", "#fbd9ae", "#ffe03d"
    curl = "M10 -26 C24 -14 45 -12 45.5 -29 C46 -43 29 -44 28.5 -34 C28.3 -30 32 -28 35 -30"
    tail = part(pens.tube(curl, 6.5, 5.5), fur)
    foot = part("M7 -5 C7 -13 27 -13 27 -4.5 Q27 -1.2 23 -1.2 H11 Q7 -1.2 7 -5Z", skin)
    leg = group(part(pens.tube("M7 -26 C14 -22 16 -16 14 -8", 14, 11), fur), foot)
    raised_arm = part(pens.tube("M-10 -52 C-22 -44 -34 -38 -38 -48", 10, 9), fur)
    peel = "M-37 -44 C-50 -48 -52 -65 -43 -76 L-43 -80 H-39.5 L-39 -75 C-41 -66 -39 -57 -34 -49Z"
    banana = group(part(peel, yellow, 2), part(circle(-38, -47, 5.8), skin))
    body = group(part(ellipse(0, -39, 18, 23), fur), part(ellipse(0, -35, 10.5, 14), skin, FINE))
    hand = part("M34 -62 C27 -64 29 -71 34 -68 C33 -78 47 -77 46 -67 C45 -59 38 -58 34 -62Z", skin)
    waving_arm = group(part(pens.tube("M10 -52 C22 -47 32 -50 38 -61", 10, 9), fur), hand)
    ear = group(part(circle(28, 1, 10.5), fur), part(circle(28.5, 1, 5.5), skin, FINE))
    skull = part(
        "M-5 -25 Q-7 -30 -3 -33 Q-2 -29 1 -28 Q2 -32 7 -32 Q5 -29 6 -25 C19 -23 27 -13 27 0 "
        "C27 16 15 25 0 25 C-15 25 -27 16 -27 0 C-27 -13 -19 -23 -5 -25Z",
        fur,
    )
    mask = (
        "M0 -11 C6 -21 20 -16 19.5 -4 Q19.5 1 17 4 C25 14 15 25 0 25 C-15 25 -25 14 -17 4 "
        "Q-19.5 1 -19.5 -4 C-20 -16 -6 -21 0 -11Z"
    )
    tongue = tint(ellipse(0, 20, 5.5, 4), pens.TONGUE)
    mouth = coat("M-9.5 11 Q0 13.5 9.5 11 C8 22 -8 22 -9.5 11Z", pens.MOUTH, tongue)
    nostril = tint(circle(2.4, 5, 1.4), INK)
    face = group(part(mask, skin, FINE), eyes(9, -4), pair(nostril, cheek(14.5, 9, 3.4)), mouth)
    head = group(pair(ear), skull, face)
    return group(tail, pair(leg), raised_arm, waving_arm, body, place(head, 1, -84, turn=-5), banana)
