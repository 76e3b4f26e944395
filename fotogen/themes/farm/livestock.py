"""The four with hooves."""

from fotogen.drawing.outlines import Outline, around, circle, ellipse, path
from fotogen.drawing.scene import INK, WHITE, Group, group, place
from fotogen.themes import pens
from fotogen.themes.pens import FINE, cheek, coat, eye, eyes, marking, pair, part, solid, stroke, tint


def _leg(fill: str, height: float, width: float = 11, hoof: str = INK) -> Group:
    form = f"M-1 {-height} L0 -1.2 H{width} L{width + 1} {-height}"
    return coat(form, fill, marking(f"M-2 0 H{width + 2} V-7 H-2Z", hoof))


def cow() -> Group:
    """Known by her patches, horns, bell and udder."""
    pink = "#f9b9bd"
    tassel = marking("M46 -42 C39 -37 42 -28 46 -24 C50 -30 52 -38 46 -42Z")
    tail = group(stroke("M38 -58 Q47 -54 46 -38", 3), tassel)
    teats = (part(f"M{x} -20 V-12 Q{x + 2} -9.5 {x + 4} -12 V-20", pink, FINE) for x in (7, 14, 21))
    udder = group(*teats, part(ellipse(16, -26, 13, 9), pink))
    body = coat(
        "M-14 -68 H24 C38 -68 42 -58 42 -46 L40 -1.2 H29 L27 -26 Q10 -23 -11 -25 L-12 -1.2 H-23 "
        "L-26 -30 C-34 -44 -32 -68 -14 -68Z",
        WHITE,
        marking("M14 -70 C8 -58 16 -50 24 -53 C30 -55 32 -47 44 -50 V-70Z"),
        marking("M2 -45 C10 -50 20 -43 17 -36 C14 -29 6 -33 1 -31 C-6 -31 -6 -41 2 -45Z"),
        marking("M44 -40 C32 -41 30 -30 44 -25Z M-26 0 H44 V-7 H-26Z"),
    )
    horn = part("M9 -21 C14 -24 16 -28 15 -35 C24 -31 24 -20 17 -14Z", "#f2dca0")
    lobe = part("M17 -13 C23 -19 30 -17 34 -11 C30 -3 22 -3 17 -6Z", WHITE)
    ear = group(lobe, tint(ellipse(26, -10.5, 4, 2.4), pink))
    skull = "M0 -24 C14 -24 20 -16 20 -4 L21 12 H-21 L-20 -4 C-20 -16 -14 -24 0 -24Z"
    patch = marking("M1 -26 C-3 -14 0 0 10 3 H24 V-26Z")
    gaze = tint(ellipse(9.5, -7, 5.8, 6.6), WHITE), eyes(9.5, -7)
    lips = part("M0 2 C16 2 25 6 25 15 C25 25 14 29 0 29 C-14 29 -25 25 -25 15 C-25 6 -16 2 0 2Z", pink)
    muzzle = lips, pair(tint(ellipse(9.5, 12, 2.6, 3.3), INK)), stroke("M-8 20.5 Q0 25.5 8 20.5", 2)
    head = group(pair(ear, horn), coat(skull, WHITE, patch), *gaze, *muzzle)
    clapper = part(circle(0, 13, 2.4), INK, FINE)
    bell = group(clapper, part("M-4 0 H4 Q6 6 7.5 12 H-7.5 Q-6 6 -4 0Z", "#ffcb3d", 2))
    far_leg = _leg("#d9dfe8", 30, 10)
    return group(tail, place(far_leg, -9), udder, body, place(bell, -15, -51), place(head, -15, -78))


def pig() -> Group:
    """Known by its snout and curly tail."""
    skin, shade, snout = "#fbb4c0", "#ee94a6", "#f6879f"
    tail = stroke("M36 -50 C44 -48 50 -54 47 -60 C44 -65 38 -61 41 -57 C43 -54 48 -61 47 -69", 2.6)
    body = coat(
        "M4 -68 C28 -68 42 -56 42 -39 C42 -30 38 -23 35 -19 L34 -1.2 H23 L21 -14 Q8 -11 -7 -14 L-9 -1.2 H-20 "
        "L-22 -20 C-38 -34 -30 -68 4 -68Z",
        skin,
        tint(ellipse(27, -50, 7, 5.5) + ellipse(31, -37, 4, 3.4), shade),
        marking("M-26 0 H44 V-6 H-26Z", "#8f4a5c"),
    )
    lining = tint("M14 -25 Q19 -32 26 -33 Q27 -26 23 -19Z", snout)
    ear = group(part("M7 -26 C13 -35 22 -39 30 -38 C33 -30 31 -20 25 -13Z", skin), lining)
    nose = part(ellipse(0, 5, 13.5, 10), snout), pair(tint(ellipse(5, 5, 2.4, 3.8), INK))
    face = eyes(13, -8), pair(cheek(22, 6, 4.6, snout)), *nose, stroke("M-8 19 Q0 24 8 19", 2)
    head = group(pair(ear), part(ellipse(0, 0, 31, 28), skin), *face)
    far_leg = _leg(shade, 20, 9.5, "#8f4a5c")
    return group(tail, place(far_leg, -5), place(far_leg, 11), body, place(head, -16, -58))


def _fleece(across: float, down: float, curls: int) -> Outline:
    corners = [around(0, 0, 1, 360 * n / curls) for n in range(curls + 1)]
    size = 1.8 * (across + down) / curls
    arcs = " ".join(f"A{size:.1f} {size:.1f} 0 0 1 {x * across:.1f} {y * down:.1f}" for x, y in corners[1:])
    return path(f"M0 {-down} {arcs}Z")


def sheep() -> Group:
    """Known by its fleece, and its dark ears and legs."""
    wool, dark = "#fffaf0", "#4b4a55"
    legs = (solid(f"M{x} -28 V-4 Q{x} -1.2 {x + 3} -1.2 H{x + 7} V-28Z", dark) for x in (-22, -9, 13, 26))
    curl = stroke("M-4 -1 C-4 5 5 5 5 -1 C5 -5 0 -5 0 -2", 1.6)
    lining = tint("M20 -7 Q26 -8 28.5 -2.5 Q23 -2 20 -7Z", pens.BLUSH)
    ear = group(solid("M14 -10 C22 -14 30 -9 33 -1 C26 3 18 1 14 -3Z", dark), lining)
    skull = "M0 -20 C14 -20 19 -10 18 2 C17 16 10 26 0 26 C-10 26 -17 16 -18 2 C-19 -10 -14 -20 0 -20Z"
    nose = tint("M-4 10 H4 Q3 14 0 15 Q-3 14 -4 10Z", INK)
    face = eyes(8.5, 0, 3.6), pair(cheek(12, 9, 3.2)), nose, pair(stroke("M0 14 V17 Q3 21 6 18", 1.8))
    head = group(pair(ear), part(skull, "#f3d9c4"), place(part(_fleece(15, 7, 8), wool), 0, -20), *face)
    tail = place(part(_fleece(4.5, 4.5, 5), wool), 42, -60)
    body = place(part(_fleece(36, 27, 13), wool), 4, -49)
    curls = (place(curl, x, y) for x, y in ((22, -60), (27, -41), (8, -36), (-14, -35)))
    return group(*legs, tail, body, *curls, place(head, -16, -74))


def horse() -> Group:
    """Known by its long face and legs, and its flowing mane and tail."""
    fur, shade, hair = "#c47a3d", "#a5612c", "#4a2c1a"
    tail = solid("M33 -65 C46 -72 50 -58 48 -46 C47 -36 46 -30 49 -21 C38 -24 39 -40 38 -54Z", hair)
    mane = solid(
        "M-18 -116 C-4 -122 8 -114 12 -106 L8 -105 C15 -100 19 -94 19 -88 L15 -89 C20 -83 23 -76 22 -70 "
        "L18 -72 L19 -63 L0 -62Z",
        hair,
    )
    body = coat(
        "M-18 -88 C-17 -74 -24 -64 -23 -53 C-23 -45 -20 -41 -20 -35 L-19 -1.2 H-9 L-7 -34 Q8 -30 21 -35 "
        "Q27 -28 27 -22 L27 -1.2 H37 L38 -26 C36 -32 39 -38 40 -46 C42 -62 33 -69 21 -68 "
        "Q10 -66 8 -74 Q6 -102 -8 -111Z",
        fur,
        tint("M-26 0 H44 V-16 H-26Z", pens.CREAM),
        marking("M-26 0 H44 V-7 H-26Z", hair),
    )
    head = coat(
        "M-15 -114 C-27 -114 -31 -104 -37 -95 C-41 -89 -49 -84 -48.7 -76 C-48 -67 -38 -64 -30 -68 "
        "C-22 -75 0 -77 1 -95 C1 -107 -4 -114 -15 -114Z",
        fur,
        tint("M-26 -114 Q-26 -100 -39 -85 L-48 -90Z", pens.CREAM),
        part("M-43 -90 C-31 -89 -23 -78 -25 -64 L-54 -56 V-90Z", "#ecc9a4", FINE),
    )
    lining = tint("M-8 -112 Q-10 -119 -5.5 -124 Q-3 -118 -8 -112Z", pens.BLUSH)
    ear = group(part("M-13 -110 C-15 -119 -10 -126 -5 -130 C0 -123 1 -115 -4 -108", fur), lining)
    forelock = solid("M-12 -115 C-22 -122 -33 -114 -34 -102 C-27 -107 -18 -105 -12 -115Z", hair, FINE)
    nostril = tint(ellipse(-41.5, -80, 2, 2.6), INK)
    face = group(eye(-18, -96, 4), nostril, stroke("M-42 -72 Q-35 -69 -30.5 -76", 2))
    far_leg = _leg(shade, 40, 9, hair)
    return group(tail, place(far_leg, -5), place(far_leg, 13), mane, body, head, ear, forelock, face)
