"""Where things lie: the players' along the near and far edges, and all else in a band between them.

Lengths are in millimetres; x runs to the right, and z away from the first player.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fotogen.core.print_options import MM_PER_INCH
from fotogen.exporters.tts.objects import THICKNESS, State

_SPACE = 15
# Things wrap into rows that are no longer than this, unless one alone is.
_BAND = 1100
# In the game's units: a little above the table, so that everything drops into place.
_HEIGHT = 1.5
# Roughly how far its rectangular table reaches from the middle.
_REACH = {"posX": 28, "posZ": 19}


@dataclass(frozen=True)
class Spot:
    state: State
    x: float = 0
    z: float = 0
    # How many lie under it.
    level: int = 0
    face_down: bool = False
    upside_down: bool = False


@dataclass(frozen=True)
class Thing:
    """Objects that lie together, around the origin."""

    spots: Sequence[Spot]
    width: float
    depth: float
    # As `Piece.seat` counts.
    seat: int = 0

    def at(self, x: float, z: float) -> list[Spot]:
        return [replace(spot, x=spot.x + x, z=spot.z + z) for spot in self.spots]


def pile(
    states: Sequence[State], width: float, depth: float, seat: int = 0, face_down: bool = False
) -> Thing:
    spots = [Spot(state, level=level, face_down=face_down) for level, state in enumerate(states)]
    return Thing(spots, width, depth, seat)


def ring(around: Sequence[State], middle: Sequence[State], width: float, depth: float) -> Thing:
    """All upright, and far enough apart for that."""
    apart = math.hypot(width, depth) + 2
    radius = max(apart, apart / 2 / math.sin(math.pi / max(2, len(around))))
    angles = (2 * math.pi * n / len(around) for n in range(len(around)))
    both = zip(around, angles, strict=True)
    spots = [Spot(state, radius * math.sin(angle), radius * math.cos(angle)) for state, angle in both]
    return Thing([*spots, *map(Spot, middle)], 2 * radius + width, 2 * radius + depth)


def laid_out(things: Sequence[Thing]) -> list[State]:
    by_seat: dict[int, list[Thing]] = defaultdict(list)
    for thing in things:
        by_seat[thing.seat].append(thing)
    middle = _block(_rings_second(by_seat.pop(0, [])), _BAND)
    seats = [by_seat[seat] for seat in sorted(by_seat)]
    places = [_block(own, max(_BAND / 3, *(each.width for each in own))) for own in seats]
    half = math.ceil(len(places) / 2)
    near, far = (_row(side, 3 * _SPACE) for side in (places[:half], places[half:]))
    unturned = far.at(0, -(middle.depth + far.depth) / 2 - _SPACE)
    opposite = [replace(spot, x=-spot.x, z=-spot.z, upside_down=True) for spot in unturned]
    spots = [*middle.spots, *near.at(0, -(middle.depth + near.depth) / 2 - _SPACE), *opposite]
    return list(map(_placed, spots))


def is_on_the_table(state: State) -> bool:
    return all(abs(state["Transform"][axis]) < reach for axis, reach in _REACH.items())


def _rings_second(things: Sequence[Thing]) -> list[Thing]:
    """A ring is played around, so it goes between the others."""
    rings = [thing for thing in things if any(spot.z for spot in thing.spots)]
    others = [thing for thing in things if not any(thing is each for each in rings)]
    return [*others[:1], *rings, *others[1:]]


def _row(things: Sequence[Thing], space: float = _SPACE) -> Thing:
    width, spots = sum(thing.width + space for thing in things) - space, []
    left = -width / 2
    for thing in things:
        spots += thing.at(left + thing.width / 2, 0)
        left += thing.width + space
    return Thing(spots, width, max((thing.depth for thing in things), default=0))


def _block(things: Sequence[Thing], room: float) -> Thing:
    """The first row is the furthest."""
    rows = list(map(_row, _wrapped(things, room)))
    depth, spots = sum(row.depth + _SPACE for row in rows) - _SPACE, []
    far = depth / 2
    for row in rows:
        spots += row.at(0, far - row.depth / 2)
        far -= row.depth + _SPACE
    return Thing(spots, max(row.width for row in rows), depth)


def _wrapped(things: Sequence[Thing], room: float) -> Iterator[list[Thing]]:
    row: list[Thing] = []
    for thing in things:
        if row and sum(each.width + _SPACE for each in row) + thing.width > room:
            yield row
            row = []
        row.append(thing)
    yield row


def _placed(spot: Spot) -> State:
    """An image is upright for the first player when it is turned by half a circle."""
    position = {
        "posX": round(spot.x / MM_PER_INCH, 3),
        "posY": round(_HEIGHT + spot.level * 1.5 * THICKNESS, 3),
        "posZ": round(spot.z / MM_PER_INCH, 3),
        "rotY": 0 if spot.upside_down else 180,
        "rotZ": 180 if spot.face_down else 0,
    }
    return spot.state | {"Transform": spot.state["Transform"] | position}
