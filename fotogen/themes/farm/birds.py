"""The hen faces left and the duck right, so that even their silhouettes differ at a glance."""

from fotogen.drawing.outlines import circle, ellipse, joined
from fotogen.drawing.scene import INK, Group, group, place
from fotogen.themes.pens import FINE, cheek, coat, eye, marking, part, solid, stroke, tint


def hen() -> Group:
    """Known by her comb, wattle and fan of tail feathers."""
    feathers, dark, red = "#e08a3c", "#a9501f", "#e0312d"
    foot = stroke("M0 -22 V-5 M-9 -1.6 L0 -5 L6 -1.6 M0 -5 L-2 -1.6", 3.2)
    plume = "M0 0 C-10 -12 -10 -34 0 -42 C10 -34 10 -12 0 0Z"
    plumes = (dark, 46), (feathers, 26), (dark, 4)
    tail = (place(part(plume, fill), 18, -48, turn=turn) for fill, turn in plumes)
    comb = "M-33 -94 C-42 -102 -34 -111 -28 -104 C-30 -118 -16 -118 -17 -105 C-10 -113 -1 -104 -10 -92Z"
    ruff = "M-44 -62 Q-38 -50 -32 -60 Q-25 -49 -20 -60 Q-11 -52 -9 -64 Q0 -60 2 -70 V-104 H-44Z"
    speckles = (ellipse(x, y, 1.5, 2.2) for x, y in ((-31, -44), (-23, -40), (-27, -33), (-17, -28)))
    body = coat(
        "M-21 -99 C-8 -99 -4 -88 -2 -76 C0 -64 12 -62 22 -66 C30 -69 36 -62 36 -52 C36 -30 20 -17 -2 -17 "
        "C-26 -17 -41 -32 -40 -52 C-39 -64 -37 -70 -37 -80 C-37 -92 -31 -99 -21 -99Z",
        feathers,
        part(ruff, "#fbd9a0", FINE),
        marking(joined(speckles), dark),
    )
    wing = (
        "M-12 -48 C0 -54 14 -52 26 -50 Q26 -43 20 -42 Q21 -35 13 -35 Q11 -28 3 -29 C-8 -29 -15 -38 -12 -48Z"
    )
    wattle = solid("M-36 -77 C-45 -70 -42 -61 -37 -62 C-31 -62 -30 -70 -36 -77Z", red, FINE)
    beak = part("M-35 -87 L-49 -80 L-35 -75 Q-32 -81 -35 -87Z", "#ffcb3d", 2)
    face = wattle, beak, eye(-23, -84), cheek(-18, -74, 3.8)
    return group(place(foot, -10), place(foot, 9), *tail, solid(comb, red), body, part(wing, dark), *face)


def duck() -> Group:
    """Known by its flat bill and webbed feet."""
    down, shade, orange = "#ffe04d", "#f7c531", "#f78a1d"
    foot = solid("M-2 -20 V-9 L-7 -1.2 H3 L6 -3 L10 -1.2 H16 Q11 -7 3 -9 V-20", orange, 2)
    body = part(
        "M-4 -60 C-14 -54 -30 -54 -46 -68 C-52 -40 -38 -16 -6 -16 C20 -16 34 -26 33 -41 "
        "C32 -52 26 -57 20 -62Z",
        down,
    )
    feathers = part("M8 -45 C0 -51 -14 -46 -30 -50 C-30 -36 -20 -27 -6 -27 C4 -27 10 -33 10 -39", shade)
    wing = group(feathers, stroke("M-24 -42 Q-17 -39 -11 -40 M-19 -34.5 Q-13 -32.5 -8 -34"))
    upper_bill = "M25 -82 C31 -83 33 -78 40 -79 C50 -82 52 -72 43 -71 C35 -70 28 -69 21 -70 Q21 -77 25 -82Z"
    lower_bill = "M24 -72 C32 -72 40 -73 45 -72 C44 -64 32 -62 23 -66Z"
    nostril = tint(ellipse(33, -77, 1.5, 1), INK)
    bill = group(part(lower_bill, orange, 2), part(upper_bill, orange, 2), nostril)
    tuft = part("M2 -98 C-4 -102 -4 -107 -2 -110 Q3 -108 5 -104 Q6 -110 11 -111 Q13 -104 11 -98Z", down)
    head = tuft, part(circle(7, -79, 22), down), bill, eye(14, -85), cheek(8, -72, 4.2)
    return group(place(foot, -17), place(foot, 4), body, wing, *head)
