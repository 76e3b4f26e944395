"""The three heavy animals, which differ in grey too."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import INK, WHITE, Group, group, place
from fotogen.themes import pens
from fotogen.themes.pens import FINE, cheek, coat, eye, eyes, marking, pair, part, stroke, tint


def elephant() -> Group:
    """An elephant, known by its ears, trunk and tusks. In grey it lies between the hippo and the rhino."""
    skin, shade, pink = "#94bde4", "#7aa7d6", "#f9c4cc"
    body = coat(
        "M-20 -66 C-39 -54 -30 -30 -29 -5 Q-29 -1.2 -25 -1.2 H-8 Q-4 -1.2 -4 -5 V-13 Q0 -15 4 -13 "
        "V-5 Q4 -1.2 8 -1.2 H25 Q29 -1.2 29 -5 C30 -30 39 -54 20 -66Z",
        shade,
        pair(part(circle(12.5, -2, 4), WHITE, FINE), part(circle(20.5, -2, 4), WHITE, FINE)),
    )
    ear = group(
        part("M13 -99 C22 -121 49 -120 48.7 -92 C48.7 -76 45 -60 35 -60 C26 -60 18 -64 14 -70Z", skin),
        part("M20 -96 C27 -113 43 -111 42.7 -91 C42.5 -79 40 -67 34 -67 C28 -67 23 -69 20 -72Z", pink, 1.2),
    )
    head = part(ellipse(0, -80, 27, 27), skin)
    tusk = part("M7 -63 C7 -49 16 -41 28 -44 C20 -48 16 -55 15 -65 Q12 -62.5 7 -63Z", WHITE, 2)
    spine = "M0 -71 C0 -62 1 -54 0 -45 C-2 -29 -14 -23 -26 -24 C-37 -25 -43 -32 -42.5 -43"
    wrinkles = stroke("M-3.5 -63 Q0 -61 3.5 -63 M-3.5 -55 Q0 -53 4 -55 M-4 -47 Q0 -44.5 3.5 -46")
    trunk = group(part(pens.tube(spine, 18, 11), skin), wrinkles)
    brow = stroke("M9 -93 Q12 -95.5 15.5 -93")
    face = pair(stroke("M8 -63 Q14.5 -63 17 -68", 2), cheek(19, -75, 4.2, pink), brow)
    return group(body, pair(ear), head, face, eyes(12, -84), pair(tusk), trunk)


def hippo() -> Group:
    """A hippo, known by its wide muzzle and peg teeth. It is the darkest of the three heavy animals."""
    skin, shade, pale = "#8a5fb5", "#724a9e", "#b48ad3"
    hind_leg = part("M22 -24 H41 L40 -5 Q40 -1.2 36 -1.2 H22Z", shade)
    body = coat(
        "M0 -72 C28 -72 46 -58 46 -36 C46 -24 39 -17 29 -13 V-5 Q29 -1.2 25 -1.2 H11 Q7 -1.2 7 -5 V-10 "
        "Q0 -9 -7 -10 V-5 Q-7 -1.2 -11 -1.2 H-25 Q-29 -1.2 -29 -5 V-13 C-39 -17 -46 -24 -46 -36 "
        "C-46 -58 -28 -72 0 -72Z",
        skin,
        pair(part(circle(14, -2, 4), WHITE, FINE), part(circle(22, -2, 4), WHITE, FINE)),
    )
    ear = group(part(ellipse(20, -104, 6, 6.8), skin), tint(ellipse(20.3, -104.3, 2.6, 3.3), pens.BLUSH))
    head = part("M-25 -74 C-27 -98 -16 -106 0 -106 C16 -106 27 -98 25 -74Z", skin)
    gaze = group(pair(part(ellipse(10.5, -92, 6.6, 7.4), WHITE, FINE)), eyes(9.8, -91.8, 3.9))
    jaw = group(
        part("M-33 -62 C-35 -36 -21 -24 0 -24 C21 -24 35 -36 33 -62Z", pale),
        coat(
            "M-27 -62 C-28 -41 -17 -32 0 -32 C17 -32 28 -41 27 -62Z",
            pens.MOUTH,
            marking(ellipse(0, -48, 34, 22), pens.MOUTH),  # so that the teeth show in black and white
            tint(ellipse(0, -34, 10, 8), pens.TONGUE),
        ),
        pair(part("M10 -33.2 V-43 C10 -49 19.5 -49 19.5 -43 V-38.5 Q15 -34.5 10 -33.2Z", WHITE, FINE)),
    )
    snout = (
        "M0 -82 C7 -82 10 -86 18 -86 C31 -86 38 -77 38 -68 C38 -60 31 -58 22 -56 Q10 -53 0 -53 "
        "Q-10 -53 -22 -56 C-31 -58 -38 -60 -38 -68 C-38 -77 -31 -86 -18 -86 C-10 -86 -7 -82 0 -82Z"
    )
    muzzle = group(part(snout, pale), pair(tint(ellipse(16, -76, 3.6, 2.8), INK), cheek(28, -67)))
    return group(pair(hind_leg), body, pair(ear), head, gaze, jaw, muzzle)


def rhino() -> Group:
    """A rhino in profile, known by its two horns. It is the lightest of the three heavy animals."""
    skin, shade = "#dad7d0", "#aaa69d"
    tassel = marking("M46.5 -39 Q41 -33 46 -26 Q52 -33 46.5 -39Z")
    tail = group(stroke("M42 -52 Q48 -46 46.5 -36", 2.6), tassel)
    far_leg = part("M2 -36 L0 -4 Q0 -1.2 4 -1.2 H13 Q16 -1.2 16 -4 V-36Z", shade)
    body = coat(
        "M-14 -60 C-6 -80 12 -78 20 -73 C38 -74 45 -58 44 -42 Q43 -30 42 -24 V-5 Q42 -1.2 38 -1.2 H28 "
        "Q24 -1.2 24 -5 V-19 Q14 -16 5 -18 V-5 Q5 -1.2 1 -1.2 H-10 Q-14 -1.2 -14 -5 V-24 Q-20 -40 -14 -60Z",
        skin,
        stroke("M20 -73 Q27 -56 21 -42 M5 -18 V-26 M24 -19 Q22 -23 22 -27"),
        *(part(circle(x, -2, 3.8), WHITE, FINE) for x in (-9.5, -2, 28.5, 36)),
    )
    far_ear = part("M-8 -76 C-15 -84 -12 -93 -7 -97 C0 -92 2 -84 -1 -76Z", shade)
    lining = tint("M5.5 -77 Q6 -86 12 -89.5 Q13 -81 5.5 -77Z", pens.BLUSH)
    ear = group(part("M1 -75 C0 -86 7 -94 15 -95 C18 -86 16 -77 9 -71", skin), lining)
    big_horn = part("M-44 -57 C-50 -72 -49 -88 -43 -101 C-41 -86 -36 -73 -27 -63Z", pens.CREAM)
    small_horn = part("M-28 -63 Q-30 -77 -25 -87 Q-22 -77 -15 -71Z", pens.CREAM)
    head = part(
        "M-44 -58 C-38 -63 -31 -62 -25 -66 C-17 -71 -12 -80 -1 -79 C11 -78 15 -65 13 -54 "
        "C11 -38 -4 -30 -22 -28 C-36 -26 -48 -30 -48.5 -44 Q-49 -53 -44 -58Z",
        skin,
    )
    smile = stroke("M-46 -37 Q-30 -32 -18 -42 M-20.5 -44.5 Q-17 -43.5 -15.5 -40", 2)
    face = group(eye(-10, -58, 4), cheek(-2, -47, 5.5), tint(ellipse(-39, -49, 2.2, 2.8), INK), smile)
    far_legs = place(far_leg, -24), place(far_leg, 15)
    return group(tail, *far_legs, body, far_ear, big_horn, small_horn, head, ear, face)
