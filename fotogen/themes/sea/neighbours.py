"""The four that are no fish. Like the fish, they face right and lie within 50 units of the origin."""

from fotogen.drawing.outlines import Outline, around, circle, ellipse, joined, path
from fotogen.drawing.scene import WHITE, Node, group, place
from fotogen.themes.pens import coat, marking, pair, part, solid, stroke, tint, tube
from fotogen.themes.sea.fish import LINE, eye, grin


def _arms() -> Outline:
    def at(radius: float, degrees: float) -> str:
        return "{:.1f} {:.1f}".format(*around(0, 4, radius, degrees))

    arms = (
        f"L{at(45, turn - 8)} Q{at(55, turn)} {at(45, turn + 8)} L{at(27, turn + 29)} "
        f"Q{at(23, turn + 36)} {at(27, turn + 43)}"
        for turn in range(0, 360, 72)
    )
    return path(f"M{at(27, -29)} {' '.join(arms)}Z")


def starfish() -> Node:
    along_an_arm = (29, 3.6), (39.5, 2.5)
    spots = (
        circle(*around(0, 4, far, turn), size) for turn in range(0, 360, 72) for far, size in along_an_arm
    )
    face = eye(-9.5, -2, 7.5), eye(9.5, -2, 7.5), grin(0, 12, 1.05)
    return group(part(_arms(), "#f7a8cf", LINE), marking(joined(spots), "#c2357f"), *face)


def crab() -> Node:
    shell, limb = "#b5652a", "#d98a48"
    legs = ("M24 14 C36 10 43 14 46 23", "M22 21 C33 21 38 27 39 36", "M16 26 C24 29 27 34 26 41")
    side = group(
        *(part(tube(leg, 7.5, 4), limb, LINE) for leg in legs),
        part(tube("M22 6 C33 4 37 -4 35 -14", 8, 7), limb, LINE),
        solid("M35 -10 C20 -12 17 -32 28 -42 L34 -26 L42 -41 C53 -30 50 -12 35 -10Z", shell, LINE),
        part(tube("M8 0 C8 -4 9 -8 9 -14", 5.5, 5.5), limb, LINE),
    )
    body = coat(ellipse(0, 13, 31, 20), limb, tint(ellipse(0, -4, 34, 11), shell))
    spots = marking(circle(19, 11, 2.4) + circle(23, 18, 1.8), "#7a4a21")
    return group(pair(side), body, eye(-9.5, -17, 8), eye(9.5, -17, 8), grin(0, 15, 1.45), pair(spots))


def seahorse() -> Node:
    skin, fin = "#19c3d6", "#9be7ef"
    crest = "M8 -41 L3 -49 L-3 -42 L-12 -46 L-12 -37 L-22 -36 L-16 -28 L-24 -22 L-14 -17Z"
    back_fin = "M-12 -6 L-29 -13 C-37 -5 -37 9 -29 16 L-12 10Z"
    body = (
        "M0 -43 C11 -43 17 -37 19 -31 Q26 -28 35 -30 C40 -29 39 -17 34 -17 Q22 -21 10 -14 "
        "C26 -8 27 12 10 21 C2 25 -5 28 -5 34 C-5 41 5 42 7 37 C2 37 1 30 8 29 C20 29 19 48 2 48 "
        "C-12 48 -18 38 -17 26 C-16 16 -19 8 -17 -2 C-16 -9 -13 -12 -15 -19 C-20 -32 -13 -43 0 -43Z"
    )
    ridges = stroke("M2 -6 L22 -8 M-1 2 L25 2 M-2 10 L22 12 M-3 18 L12 22", 2.2)
    belly = group(part("M12 -15 C-4 -8 -2 10 -4 27 L32 27 V-15Z", "#fff3c4", 1.8), ridges)
    rayed_fin = part(back_fin, fin, LINE), stroke("M-19 -2 L-29 -4 M-19 5 L-29 7", 1.6)
    trunk = coat(body, skin, group(belly, clip=path("M-20 -14 H32 V26 H-20Z")))
    return group(solid(crest, "#0b7f92", LINE), *rayed_fin, trunk, eye(3, -29, 8))


def whale() -> Node:
    body = (
        "M48 12 C48 -8 33 -17 15 -17 C-8 -17 -12 6 -23 6 C-28 6 -29 0 -28 -7 C-20 -9 -15 -17 -16 -27 "
        "C-24 -27 -30 -23 -32 -18 C-35 -23 -42 -25 -49 -24 C-49 -15 -45 -9 -38 -7 C-42 22 -20 39 12 39 "
        "C34 39 48 31 48 12Z"
    )
    grooves = stroke("M38 21 Q35 31 28 38 M27 23 Q24 32 17 39 M16 22 Q13 32 6 39", 1.5)
    belly = group(part("M52 13 C36 24 14 22 6 17 C-2 24 -14 28 -28 26 V44 H52Z", WHITE, 2), grooves)
    drop = part("M0 0 C0 -10 3 -23 12 -22 C20 -20 17 -10 10 -12 C5 -13 2 -7 0 0Z", "#9bdcf7", 2.2)
    trunk = marking(body, "#46566b"), group(belly, clip=path(body)), stroke(body, LINE)
    flipper = part("M-10 20 C-14 30 -13 38 -9 44 C-1 40 3 32 2 24", "#8496ad", LINE)
    return group(place(pair(drop), 17, -19), *trunk, flipper, eye(24, 3, 8))
