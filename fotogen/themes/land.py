"""What the built-in backdrops are made of. All of it overshoots its stage."""

import math

from fotogen.drawing.outlines import Outline, circle, filled_down, path, rect, smooth
from fotogen.drawing.scene import WHITE, Node, Shape, Tone, group, place
from fotogen.themes.theme import OVERSHOOT, Stage

CLOUD = path("M-6 2 A2.2 2.2 0 0 1 -4.6 -2 A3.2 3.2 0 0 1 1.2 -3 A2.6 2.6 0 0 1 5 -1.2 A1.7 1.7 0 0 1 5.4 2Z")


def wash(outline: Outline, colour: str) -> Shape:
    """A fill that goes when ink is saved."""
    return Shape(outline, colour, tone=Tone.BACKDROP)


def unit_of(stage: Stage) -> float:
    """About 1 mm on a card."""
    return min(stage.width, stage.height) / 45


def below(stage: Stage, top: float = -OVERSHOOT) -> Outline:
    return rect(-OVERSHOOT, top, stage.width + 2 * OVERSHOOT, stage.height + OVERSHOOT - top)


def rolling(stage: Stage, level: float, rise: float, humps: float, phase: float = 0) -> Outline:
    """All that lies under a wavy line."""
    steps, span = math.ceil(humps * 5), stage.width + 2 * OVERSHOOT
    xs = (span * step / steps - OVERSHOOT for step in range(steps + 1))
    ridge = smooth(*((x, level - rise * math.sin(math.tau * humps * x / stage.width + phase)) for x in xs))
    return filled_down(ridge, stage.height + OVERSHOOT)


def sky(stage: Stage, colour: str) -> Node:
    """With the sun and two clouds."""
    unit, cloud = unit_of(stage), wash(CLOUD, WHITE)
    sun = wash(circle(stage.width - 7 * unit, 6.5 * unit, 3.8 * unit), "#ffe27a")
    large = place(cloud, stage.width * 0.2, 6.5 * unit, 0.9 * unit)
    small = place(cloud, stage.width * 0.62, 9 * unit, 0.65 * unit)
    return group(wash(below(stage), colour), sun, large, small)


def tufts(stage: Stage, colour: str) -> Node:
    """Along the bottom edge. They are what is left of the ground when ink is saved."""
    size = min(unit_of(stage) * 0.85, 1.6)
    tuft = Shape(path("M0 0 L-1.1 -1.7 M0 0 V-2.2 M0 0 L1.1 -1.7"), stroke=colour, width=0.3)
    shares = (0.07, 0.3, 0.55, 0.72, 0.93)
    return group(*(place(tuft, stage.width * share, stage.height - size, size) for share in shares))


def wings(stage: Stage) -> tuple[float, ...]:
    """The middle of the free room at each side. Every other variant has them the other way round."""
    return (stage.wings / 2, stage.width - stage.wings / 2)[:: (-1) ** stage.variant]
