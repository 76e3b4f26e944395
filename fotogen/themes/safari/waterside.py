"""The crocodile and the flamingo."""

from fotogen.drawing.outlines import circle, ellipse
from fotogen.drawing.scene import INK, WHITE, Group, group
from fotogen.themes.pens import CREAM, FINE, MOUTH, cheek, coat, eye, marking, part, solid, stroke, tint, tube


def crocodile() -> Group:
    """A crocodile, known by its jaws and spikes. It stands upright so as to be as big as the others."""
    skin, shade, dark, belly = "#58b04e", "#3f9443", "#21693a", "#e6f2a2"
    crest = "M22 -97 L33 -95 L29 -87 L37 -81 L28 -76 L34 -68 L24 -65 L29 -56 L20 -54 L24 -45 L12 -42Z"
    tail_crest = "M22 -24 L25 -35 L31 -29 L31 -39 L38 -36 L35 -45 L42 -44 L42 -26 L30 -16Z"
    spikes = solid(crest, dark, 2), solid(tail_crest, dark, 2)
    far_leg = part("M-16 -22 V-10 C-29 -11 -30 -1.2 -25 -1.2 H-4 V-22Z", shade)
    far_arm = part(tube("M-10 -44 C-17 -39 -23 -37 -29 -40", 10, 9), shade)
    mouth = marking("M-40 -82 H14 V-62 L-38 -60 Q-33 -70 -40 -82Z", MOUTH)
    upper = "M-44 -81 L-40 -72 L-35 -80 H-33 L-29 -71 L-24 -79 H-22 L-18 -70 L-13 -79 H-11 L-7 -71 L-2 -80Z"
    lower = "M-39 -61 L-35 -68 L-30 -61 H-28 L-23.5 -67.5 L-19 -61Z"
    teeth = part(upper, WHITE, 1.2), part(lower, WHITE, 1.2)
    far_lid = part(circle(1, -100, 9), skin)
    far_eye = group(far_lid, tint(circle(0.5, -100.5, 5.6), WHITE), eye(-0.5, -100.5, 3.3))
    body = coat(
        "M-48.7 -86 C-49 -97 -39 -99 -35 -92 Q-14 -90 4 -94 C3 -114 26 -114 25 -96 "
        "C32 -88 30 -76 24 -66 C18 -55 18 -42 21 -29 C24 -19 41 -26 44 -55 "
        "C54 -32 47 -7 18 -7 C-8 -5 -21 -12 -20 -30 Q-19 -44 -11 -54 Q-26 -52 -40 -53 "
        "C-47 -54 -47 -62 -41 -62 C-18 -61 4 -64 13 -79 C-8 -75 -28 -80 -42 -79 Q-48.7 -79 -48.7 -86Z",
        skin,
        part("M-13 -54 C3 -58 1 -24 -5 -4 H-26 V-46Z", belly, FINE),
        stroke("M-20 -42 H-3 M-21 -32 H-1.5 M-20 -22 H-2", 1.4),
    )
    leg = part("M6 -24 C2 -18 5 -14 6 -10 C-6 -11 -8 -1.2 -3 -1.2 H17 Q21 -1.2 21 -6 Q21 -12 22 -16", skin)
    arm = part(tube("M10 -49 C10 -42 7 -37 0 -36", 9.5, 9), skin)
    near_eye = part(circle(14.5, -99, 6.4), WHITE, 1.2), eye(13.5, -99, 3.6)
    nostril = tint(ellipse(-41.5, -89.5, 2, 2.3), INK)
    face = group(*near_eye, nostril, cheek(21, -81), stroke("M10.5 -82 Q14 -81 15.5 -77.5", 2))
    return group(*spikes, far_leg, far_arm, mouth, *teeth, far_eye, body, leg, arm, face)


def flamingo() -> Group:
    """A flamingo, known by its curved neck, bent beak and one-legged stand."""
    feathers, rose, salmon = "#fb8fb4", "#ee5c92", "#f6a99b"
    tucked = "M13 -50 L31 -35 L-6 -28 L-13 -19 L-9 -17 L-3 -23.5 L36 -30.5 Q41 -33 37 -37 L20 -52Z"
    leg = "M4 -50 L4.5 -32 Q2.5 -29 4.5 -26 V-8 L-10 -2.5 Q-11 -1 -9 -1 H9.5 V-26 Q11.5 -29 9.5 -32 L10 -50Z"
    body = part(
        "M-24 -122 C-28 -138 -18 -146.8 -7 -146.8 C8 -146.8 15 -134 12 -121 C9 -106 -12 -96 -14 -85 "
        "C-15 -78 -10 -77 -6 -81 C6 -93 24 -90 34 -81 Q41 -79 47 -85 C48 -62 32 -46 6 -46 "
        "C-16 -46 -29 -60 -28 -80 C-27 -98 -6 -110 -3 -119 C-10 -114 -19 -115 -24 -122Z",
        feathers,
    )
    wing = "M0 -72 C6 -82 22 -80 36 -73 Q35 -67 29 -67 Q30 -61 22 -61 Q21 -55 12 -56 C2 -56 -4 -64 0 -72Z"
    bend = "M-23 -137 C-36 -137 -46 -128 -43 -108 C-37 -112 -34 -120 -21 -120 Q-18 -129 -23 -137Z"
    tip = marking("M-48 -130 Q-37 -128 -32 -118 L-42 -102 L-50 -110Z")
    beak = coat(bend, CREAM, tip, stroke("M-37 -122 Q-31 -127 -21 -125", 1.4))
    face = group(eye(-9, -135, 3.8), cheek(0, -127, 4.2, rose), stroke("M-20 -125 Q-14 -123 -11.5 -126.5"))
    return group(part(tucked, salmon, 2), part(leg, salmon, 2), body, part(wing, rose, 2), beak, face)
