"""Pencil puzzles: a ring, and photos that stand in it, or would after one swap of neighbours, or two.

A ring is dealt, and every row that it can show is listed with the ways to get it in the fewest swaps. The
photos are picked from the rows that have just one such way.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from statistics import multimode
from typing import NamedTuple

from fotogen.games.safari.schema import SafariDesign

Swap = tuple[int, int]
# More would not be legible on half a page's width.
_LONGEST = 5


class Step(NamedTuple):
    ring: int
    # How often each photo's first animal is in the ring: the places where a search may begin.
    starts: int
    # Each photo's swaps and length, easiest first.
    photos: tuple[tuple[int, int], ...]
    # The photos that run against the clock.
    backwards: int


# The ring, the photos that run backwards, and for each photo its pile (a, b or c) and its swaps.
_LADDER = (
    (6, 0, "a0 a0 a0 a0"),
    (8, 0, "a0 a0 a0 a0"),
    (8, 1, "a0 a0 a0 a0"),
    (10, 1, "a0 a0 b0 b0"),
    (12, 2, "a0 a0 b0 c0"),
    (12, 2, "a0 b0 c0 a1"),
    (12, 2, "b0 c0 a1 a1"),
    (12, 2, "c0 a1 a1 b1"),
    (12, 2, "a1 a1 b1 b1"),
    (12, 2, "a1 b1 b1 c1"),
    (12, 2, "b1 b1 c1 a2"),
    (12, 2, "b1 c1 a2 a2"),
    (12, 2, "c1 c1 a2 b2"),
    (12, 2, "c1 a2 b2 b2"),
    (12, 2, "a2 b2 b2 b2"),
    (12, 2, "b2 b2 b2 c2"),
    (12, 2, "b2 b2 c2 c2"),
    (12, 2, "c2 c2 c2 c2"),
)


class Riddle(NamedTuple):
    photo: tuple[str, ...]
    # Places count clockwise from 0. A swap is of a place and the next.
    swaps: tuple[Swap, ...]
    # Where the photo's animals stand after the swaps.
    places: tuple[int, ...]
    is_backwards: bool


class Puzzle(NamedTuple):
    ring: tuple[str, ...]
    riddles: tuple[Riddle, ...]
    # One for each number of swaps on the sheet.
    examples: tuple[Riddle, ...]


class _Way(NamedTuple):
    # Where the row's cards lay at first.
    cards: tuple[int, ...]
    swaps: tuple[Swap, ...]
    places: tuple[int, ...]
    is_backwards: bool


def ladder(design: SafariDesign) -> Iterator[Step]:
    """As near to the usual steps as the design's ring, animals and piles allow."""
    species, piles = len(design.animals), sorted(design.lengths)
    for usual, backwards, photos in _LADDER:
        # With more of each animal, few photos have just one answer.
        ring = min(usual, design.ring, sum(design.animals.values()), max(6, 2 * species))
        lengths = dict(zip("abc", (piles[0], piles[len(piles) // 2], piles[-1]), strict=True))
        # Two animals can be brought together in too many ways.
        wanted = [(int(code[1]), max(lengths[code[0]], 3 * (code[1] != "0"))) for code in photos.split()]
        fitted = sorted((swaps, min(length, _LONGEST, max(3, species), ring - 1)) for swaps, length in wanted)
        dealt = _dealt(design.animals, list(design.animals), ring)
        starts = max(multimode(map(dealt.count, dealt)))
        against_the_clock = min(backwards, ring - 3) * (design.direction == "either")
        yield Step(ring, starts, tuple(fitted[: ring - 2]), against_the_clock)


def attempt(design: SafariDesign, step: Step, chance: random.Random) -> Puzzle | None:
    ring = _dealt(design.animals, chance.sample(list(design.animals), len(design.animals)), step.ring)
    chance.shuffle(ring)
    shortest, most = min(3, *(n for _, n in step.photos)), max(swaps for swaps, _ in step.photos)
    either_way, picked = design.direction == "either", list[Riddle]()
    stock = cache(lambda length: _riddles(ring, length, most, either_way))
    # A photo of a real deck shows no animal twice, but a small cast has too few such.
    may_repeat = len(design.animals) < 5

    def pick(swaps: int, length: int, backwards: bool, starts: int | None) -> bool:
        fitting = [
            each
            for each in stock(length)
            if (len(each.swaps), each.is_backwards) == (swaps, backwards)
            and starts in (None, ring.count(each.photo[0]))
            and (may_repeat or len(set(each.photo)) == length)
            and not any(_gives_away(each, other) for other in picked)
        ]
        if fitting:
            picked.append(chance.choice(fitting))
        return bool(fitting)

    count = len(step.photos)
    backwards = chance.sample(range(count), step.backwards)
    if not all(pick(*photo, n in backwards, step.starts) for n, photo in enumerate(step.photos)):
        return None
    # An example without swaps shows that a photo may run backwards.
    for swaps in sorted({swaps for swaps, _ in step.photos}):
        lengths = [max(shortest, 3 * bool(swaps)), *(n for each, n in step.photos if each == swaps)]
        if not any(pick(swaps, length, bool(step.backwards and not swaps), None) for length in lengths):
            return None
    return Puzzle(tuple(ring), tuple(picked[:count]), tuple(picked[count:]))


def _dealt(copies: Mapping[str, int], order: Sequence[str], count: int) -> list[str]:
    """One of each, round and round, as long as its cards last."""
    return [name for turn in range(max(copies.values())) for name in order if copies[name] > turn][:count]


def _gives_away(one: Riddle, other: Riddle) -> bool:
    if one.swaps or other.swaps:
        return set(one.swaps) == set(other.swaps)
    return set(one.places) <= set(other.places) or set(other.places) <= set(one.places)


def _riddles(ring: Sequence[str], length: int, most: int, either_way: bool) -> list[Riddle]:
    """The rows that one way alone makes in the fewest swaps."""
    ways: dict[tuple[str, ...], list[_Way]] = {}
    for way in _ways(len(ring), length, most, either_way):
        known = ways.setdefault(tuple([ring[card] for card in way.cards]), [])
        if not known or len(known[0].swaps) == len(way.swaps):
            known.append(way)
    return [Riddle(photo, *each[0][1:]) for photo, each in ways.items() if len(each) == 1]


@cache
def _ways(ring: int, length: int, most: int, either_way: bool) -> list[_Way]:
    """Fewest swaps first. Two swaps that share no place come in one order only, and idle swaps not at all."""
    singles = [(n, (n + 1) % ring) for n in range(ring)]
    doubles = [(a, b) for a in singles for b in singles if a < b or len({*a, *b}) == 3]
    plans: list[tuple[Swap, ...]] = [(), *((swap,) for swap in singles), *doubles]
    ways, fewest = [], dict[tuple[int, ...], int]()
    for swaps in (plan for plan in plans if len(plan) <= most):
        cards = list(range(ring))
        for a, b in swaps:
            cards[a], cards[b] = cards[b], cards[a]
        for start in range(ring):
            for way in (1, -1) if either_way else (1,):
                places = tuple((start + way * n) % ring for n in range(length))
                row = tuple(cards[place] for place in places)
                if fewest.setdefault(row, len(swaps)) == len(swaps):
                    ways.append(_Way(row, swaps, places, way < 0))
    return ways
