"""The pens and colours that our creatures share. Feet end at y = -1.2, so that their outline meets y = 0."""

import math

from fotogen.drawing.outlines import Outline, Point, Segment, circle, ellipse, path
from fotogen.drawing.scene import INK, WHITE, Group, Node, Shape, Tone, group, place

BOLD = 2.4
FINE = 1.7

BLUSH = "#f79a9a"
CREAM = "#fff3d6"
MOUTH = "#8f2444"
TONGUE = "#f7798f"

# An outline, or SVG path data.
Form = Outline | str

_STEPS_PER_CURVE = 4


def _outline(form: Form) -> Outline:
    return path(form) if isinstance(form, str) else form


def part(form: Form, fill: str, width: float = BOLD) -> Shape:
    """An outlined form. Where the path is left open, it joins what lies below without a seam."""
    return Shape(_outline(form), fill, INK, width)


def solid(form: Form, fill: str, width: float = BOLD) -> Shape:
    """An outlined form whose fill stays in every ink mode."""
    return Shape(_outline(form), fill, INK, width, tone=Tone.MARKING)


def tint(form: Form, fill: str) -> Shape:
    """An accent that vanishes in black and white."""
    return Shape(_outline(form), fill)


def marking(form: Form, fill: str = INK) -> Shape:
    """A pattern that stays in every ink mode."""
    return Shape(_outline(form), fill, tone=Tone.MARKING)


def stroke(form: Form, width: float = FINE) -> Shape:
    return Shape(_outline(form), None, INK, width)


def coat(form: Form, fill: str, *pattern: Node) -> Group:
    """An outlined form with a pattern that stops at its edge."""
    return group(tint(form, fill), group(*pattern, clip=_outline(form)), stroke(form, BOLD))


def pair(*nodes: Node) -> Group:
    """The nodes and their mirror image across x = 0."""
    half = group(*nodes)
    return group(half, place(half, mirror=True))


def eye(x: float, y: float, size: float = 3.8) -> Group:
    glint = circle(x - 0.28 * size, y - 0.42 * size, 0.36 * size)
    return group(tint(ellipse(x, y, size, 1.18 * size), INK), tint(glint, WHITE))


def eyes(x: float, y: float, size: float = 3.8) -> Group:
    """Both eyes of a front view. Mirrored glints would make them squint."""
    return group(eye(-x, y, size), eye(x, y, size))


def cheek(x: float, y: float, size: float = 4.6, fill: str = BLUSH) -> Shape:
    return tint(ellipse(x, y, size, 0.75 * size), fill)


def sitting(body: Node, fur: str, shade: str) -> tuple[Node, ...]:
    """An animal that faces us, between its haunches and behind its forelegs."""
    thigh = part("M14 -33 C32 -35 36 -16 28 -6 L12 -4Z", shade)
    haunch = group(thigh, part("M16 -1.2 L32 -1.2 C38 -1.2 37 -12 28 -12 L16 -12Z", fur))
    paw = part("M3.5 -22 L3 -9 C1 -4 3 -1.2 7 -1.2 L16 -1.2 C22 -1.2 22 -8 19 -11 Q20.3 -16 20.7 -22", fur)
    foreleg = group(paw, stroke("M9 -2 V-6 M14.5 -2 V-6"))
    return pair(haunch), body, pair(foreleg)


def tube(spine: str, start: float, end: float) -> Outline:
    """A round-tipped form along a path of cubics, tapering in width and open at its start.

    A thick coloured stroke would be simpler, but would turn solid black in black and white.
    """
    points = _sample(path(spine))
    left: list[Point] = []
    right: list[Point] = []
    for index, ((x, y), heading) in enumerate(points):
        radius = (start + (end - start) * index / (len(points) - 1)) / 2
        across, down = radius * math.sin(heading), -radius * math.cos(heading)
        left.append((x + across, y + down))
        right.append((x - across, y - down))
    headings = [heading for _, heading in points]
    (x, y), last = points[-1]
    tip = (x + end / 2 * math.cos(last), y + end / 2 * math.sin(last))
    edge = [*left, tip, *reversed(right)]
    turns = [*headings, last + math.pi / 2, *(heading + math.pi for heading in reversed(headings))]
    curves = map(_curve, edge, turns, edge[1:], turns[1:])
    return (("M", edge[0]), *curves)


def _sample(spine: Outline) -> list[tuple[Point, float]]:
    """Points along the cubics, each with its heading in radians."""
    samples: list[tuple[Point, float]] = []
    a = complex(*spine[0][1])
    for _, numbers in spine[1:]:
        b, c, d = map(complex, numbers[::2], numbers[1::2])
        for step in range(1 if samples else 0, _STEPS_PER_CURVE + 1):
            t = step / _STEPS_PER_CURVE
            s = 1 - t
            point = s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d
            slope = s * s * (b - a) + 2 * s * t * (c - b) + t * t * (d - c)
            samples.append(((point.real, point.imag), math.atan2(slope.imag, slope.real)))
        a = d
    return samples


def _curve(start: Point, leaving: float, end: Point, arriving: float) -> Segment:
    # This handle length follows a circular arc through the same turn.
    reach = math.dist(start, end) / (3 * math.cos(math.remainder(arriving - leaving, math.tau) / 4) ** 2)
    first = (start[0] + reach * math.cos(leaving), start[1] + reach * math.sin(leaving))
    second = (end[0] - reach * math.cos(arriving), end[1] - reach * math.sin(arriving))
    return "C", (*first, *second, *end)
