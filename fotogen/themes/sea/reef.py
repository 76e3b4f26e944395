"""Under water: light from above, depth below, a far reef, and plants in the wings."""

import math
from collections.abc import Iterator

from fotogen.core.colours import mix
from fotogen.drawing.outlines import circle, joined, polygon, shifted
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.themes.land import below, rolling, unit_of, wash, wings
from fotogen.themes.sea import plants
from fotogen.themes.theme import OVERSHOOT, Stage

_WATER = "#86cdf0"
_CORALS = ("#f78fa7", "#c9a2e8", "#ffb36b", "#ffd84d")
_LAYERS = 8
# Where each ray enters, its width there, and how deep it reaches: shares of the stage.
_RAYS = ((0.1, 0.05, 0.62), (0.23, 0.09, 0.86), (0.44, 0.035, 0.55), (0.55, 0.075, 0.78), (0.77, 0.05, 0.66))
# Where each clump of far weed stands, and its height.
_FAR_WEED = ((0.11, 0.42), (0.2, 0.24), (0.41, 0.16), (0.62, 0.22), (0.8, 0.3), (0.9, 0.46))


def backdrop(stage: Stage) -> Node:
    water, unit = mix(_WATER, WHITE, 0.45 * stage.is_banner), unit_of(stage)
    sand = rolling(stage, stage.horizon + 0.6, min(1.2, 0.6 * unit), max(1.5, stage.width / 55), 1)
    if stage.wings:
        shore = Shape(sand, plants.SAND, mix(plants.SAND, INK, 0.3), 0.3, tone=Tone.BACKDROP)
        return group(*_tall_plants(stage), shore, *_sea_bed(stage))
    dunes = rolling(stage, stage.horizon - 1.6 * unit, 1.1 * unit, 1.6, 2.2)
    floor = wash(dunes, mix(plants.SAND, water, 0.35)), wash(sand, plants.SAND)
    return group(*_depths(stage, water), *_far_reef(stage, water), *_bubbles(stage, water), *floor)


def _depths(stage: Stage, water: str) -> Iterator[Node]:
    """Layers that darken downwards. A ray is the same layers, paler, and fades out with depth."""
    unit, slant = unit_of(stage), 0.3 * min(stage.height, stage.width)
    for layer in range(_LAYERS):
        depth = layer / _LAYERS
        outline = rolling(stage, depth * stage.horizon, unit, 2.2, layer * 1.9) if layer else below(stage)
        colour = mix(water, WHITE, 0.6 * (1 - depth / 0.875))
        yield wash(outline, colour)
        for x, width, reach in _RAYS:
            if depth < reach:
                top, left, right = -OVERSHOOT, x * stage.width, (x + width) * stage.width
                spread = (right - left) * 0.5
                ray = polygon((left, top), (right, top), (right + slant + spread, stage.horizon),
                              (left + slant - spread, stage.horizon))  # fmt: skip
                yield group(wash(outline, mix(colour, WHITE, 0.62 * (1 - depth / reach))), clip=ray)


def _far_reef(stage: Stage, water: str) -> Iterator[Node]:
    unit, far, near = unit_of(stage), mix(water, "#1b5f8a", 0.1), mix(water, "#14707d", 0.24)
    yield wash(rolling(stage, stage.horizon - 6.5 * unit, 2 * unit, 1.3, 0.9 + stage.variant), far)
    blades = []
    for n, (x, tall) in enumerate(_FAR_WEED):
        middle = (x + 0.27 * stage.variant) % 1 * stage.width
        for aside, share in ((-1, 0.7), (0, 1), (1, 0.55)):
            blade = plants.ribbon(tall * stage.horizon * share, 1.15 * unit, n + aside)
            blades.append(shifted(blade, middle + aside * 1.3 * unit, stage.horizon))
    yield wash(joined(blades), near)
    yield wash(rolling(stage, stage.horizon - 3.2 * unit, 0.9 * unit, 3.4, 4), near)


def _bubbles(stage: Stage, water: str) -> Iterator[Node]:
    """Far smaller and paler than the bubbles on a die."""
    size = min(unit_of(stage) * 0.55, 1.3)
    for x, y in ((0.16, 0.5), (0.48, 0.66), (0.69, 0.3), (0.88, 0.48)):
        trail = []
        for n in range(4):
            middle = x * stage.width + 1.6 * size * math.sin(n * 2.1), y * stage.horizon - n * 4.6 * size
            trail.append(circle(*middle, size * (0.55 + 0.17 * n)))
        yield wash(joined(trail), mix(water, WHITE, 0.9))


def _tall_plants(stage: Stage) -> Iterator[Node]:
    foot = stage.horizon + 3
    for side, x in enumerate(wings(stage)):
        tall, kind = stage.horizon * (0.6, 0.42)[side], 2 * side + stage.variant
        high, low = (plants.seaweed, plants.kelp)[:: (-1) ** (stage.variant // 2)]
        yield place(high(tall, kind), x - 0.5, foot)
        yield place(low(tall * 0.55, kind + 1), x + 0.5, foot)


def _sea_bed(stage: Stage) -> Iterator[Node]:
    """Only on a board's frame, since a shell among the cells could pass for a creature."""
    (left, right), foot = wings(stage), stage.horizon + 7
    yield place(plants.coral(_CORALS[stage.variant % len(_CORALS)]), left, foot - 1, 1.15)
    yield place(plants.pebbles(stage.variant), left + 2, foot + 1.5)
    yield place(plants.sponges(_CORALS[(stage.variant + 1) % len(_CORALS)]), right + 0.5, foot - 1, 1.15)
    # It stops short of the corner in which the seed is printed.
    yield place(plants.sea_bed(stage.width * 0.7), stage.wings + 3, stage.height - 1.8)
