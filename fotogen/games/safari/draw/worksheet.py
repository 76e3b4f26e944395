"""The safari's worksheets: a ring with marked places, and photos with boxes for those marks."""

import random
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise

from fotogen.core.messages import say
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import Illustration, arrow, number_badge, sentences
from fotogen.drawing.outlines import Point, around, circle, ellipse, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, group, place
from fotogen.drawing.worksheet import PENCIL, TASK_HEIGHT, Panel, centred
from fotogen.games.courses import ListedCourse, Wish
from fotogen.games.safari import puzzle_check, puzzles
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.cards import Cards
from fotogen.games.safari.draw.savannah import figure
from fotogen.games.safari.puzzles import Puzzle, Riddle, Step
from fotogen.games.safari.schema import SafariDesign
from fotogen.themes.casting import Casting

_CARD_WIDTH, _CARD_HEIGHT = 25, 28
_PHOTO_WIDTH, _PHOTO_HEIGHT, _RIDDLE_HEIGHT = 93, 35, 42
_RING_HEIGHT = TASK_HEIGHT - 2 * _RIDDLE_HEIGHT - 4
_RADII = (PAGE_WIDTH - _CARD_WIDTH) / 2 - 1, (_RING_HEIGHT - _CARD_HEIGHT) / 2
# The radius of an answer's circle, on a sheet and in its solution.
_SPOT, _SOLVED_SPOT = 5.4, 7.6


class SafariCourse(ListedCourse[Puzzle, Step]):
    patience = 60
    needs = say("a larger ring or more kinds of animals")
    solutions_grid = 2, 4

    def __init__(self, design: SafariDesign, casting: Casting, context: Context) -> None:
        self._design, self._context, self._either_way = design, context, design.direction == "either"
        self._animals = Cards((_CARD_WIDTH, _CARD_HEIGHT), context, casting)
        self._casting = casting
        self._card = cache(self._draw_card)

    def rungs(self) -> Iterator[Step]:
        return puzzles.ladder(self._design)

    def described(self, step: int) -> str:
        words, own = self._context.words, self.aim(step)
        swaps, lengths = [n for n, _ in own.photos], sorted({length for _, length in own.photos})
        return sentences(
            words("plan.ring", ring=own.ring, lengths=", ".join(map(str, lengths))),
            *(words(f"plan.swaps_{n}", photos=swaps.count(n)) for n in sorted(set(swaps))),
            words("plan.backwards", photos=own.backwards) * bool(own.backwards),
        )

    def attempt_at(self, rung: Step, wish: Wish, chance: random.Random) -> Puzzle | None:
        return puzzles.attempt(self._design, rung, chance)

    def checked(self, puzzle: Puzzle) -> Step | None:
        for photo, swaps, places, is_backwards in (*puzzle.riddles, *puzzle.examples):
            stated = tuple(first for first, _ in swaps), places, is_backwards
            if puzzle_check.solved(puzzle.ring, photo, self._either_way) != stated:
                return None
        starts, *others = {puzzle.ring.count(riddle.photo[0]) for riddle in puzzle.riddles}
        photos = tuple((len(riddle.swaps), len(riddle.photo)) for riddle in puzzle.riddles)
        backwards = sum(riddle.is_backwards for riddle in puzzle.riddles)
        return None if others else Step(len(puzzle.ring), starts, photos, backwards)

    def example(self, puzzle: Puzzle) -> list[Panel]:
        """For each kind of task: a piece of the sheet's ring, a photo, and its answer."""
        words, panels = self._context.words, list[Panel]()
        for riddle in puzzle.examples:
            picture = self._worked(puzzle, riddle)
            kind = ("find", "swap", "two_swaps")[len(riddle.swaps)]
            way = words(f"leaflet.photo.{self._design.direction}") * (not panels)
            panels.append(Panel(picture, sentences(words(f"worksheet.{kind}"), way), picture.width))
        return panels

    def task(self, puzzle: Puzzle) -> Node:
        spots = _spots(len(puzzle.ring))
        turning = [(1.9 * x, y) for x, y in (around(0, 0, 9, degrees) for degrees in range(-140, 141, 10))]
        ring = group(
            Shape(ellipse(0, 0, *_RADII), stroke=GREY, width=1.2),
            arrow(*turning, both_ways=self._either_way),
            *(place(self._card(name), *spot) for name, spot in zip(puzzle.ring, spots, strict=True)),
            *(place(self._number(n), *_inside(spot)) for n, spot in enumerate(spots)),
        )
        return group(
            place(ring, PAGE_WIDTH / 2, _RING_HEIGHT / 2),
            place(self._riddles(puzzle, False), 0, _RING_HEIGHT + 2),
        )

    def solution(self, puzzle: Puzzle) -> Illustration:
        height = 2 * (_RIDDLE_HEIGHT + 2 * (_SOLVED_SPOT - _SPOT)) + 2
        return Illustration(
            place(self._riddles(puzzle, True), -PAGE_WIDTH / 2, -height / 2), PAGE_WIDTH, height
        )

    def _riddles(self, puzzle: Puzzle, are_solved: bool) -> Node:
        radius, nodes = _SOLVED_SPOT if are_solved else _SPOT, []
        height = _RIDDLE_HEIGHT + 2 * (radius - _SPOT)
        for n, riddle in enumerate(puzzle.riddles):
            answer = self._answer(riddle, _PHOTO_WIDTH - 7, radius, are_solved)
            framed = group(
                Shape(rect(0, 0, _PHOTO_WIDTH, height, 3), WHITE, GREY, 0.3),
                place(self._picture(riddle, _PHOTO_WIDTH - 7), 3.5, 1.5),
                place(answer, _PHOTO_WIDTH / 2, height - radius - 1.3),
            )
            nodes.append(
                place(framed, 0.2 + n % 2 * (PAGE_WIDTH - _PHOTO_WIDTH - 0.4), n // 2 * (height + 2))
            )
        return group(*nodes)

    def _answer(self, riddle: Riddle, width: float, radius: float, is_solved: bool) -> Node:
        """Around the origin: a circle under each animal, or two for each swap.

        They look like the ring's labels. A square would ask for the answer to a sum above it.
        """

        def spot(index: int, x: float) -> Node:
            label = self._casting.marker(index) * is_solved
            return group(
                Shape(circle(x, 0, radius), WHITE, INK, 0.6),
                centred(label, x, 0, 1.3 * radius, self._context, PENCIL),
            )

        parts, reach = len(riddle.swaps or riddle.places), radius + 3.6
        middles = [width * ((n + 0.5) / parts - 0.5) for n in range(parts)]
        if not riddle.swaps:
            return group(*map(spot, riddle.places, middles))
        return group(
            *(
                group(
                    spot(a, x - reach),
                    arrow((x - 3.2, 0), (x + 3.2, 0), both_ways=True, width=0.6),
                    spot(b, x + reach),
                )
                for (a, b), x in zip(riddle.swaps, middles, strict=True)
            )
        )

    def _worked(self, puzzle: Puzzle, riddle: Riddle) -> Illustration:
        size, step = len(puzzle.ring), _CARD_WIDTH + 1.5
        used = {*riddle.places, *(spot for swap in riddle.swaps for spot in swap)}
        first = next((spot for spot in sorted(used) if (spot - 1) % size not in used), 0)
        nodes: list[Node] = []
        for n in range(len(used)):
            spot, x = (first + n) % size, (n + 0.5) * step
            nodes += [place(self._card(puzzle.ring[spot]), x, 23.5), place(self._number(spot), x, 5)]
        for spot, _ in riddle.swaps:
            x = ((spot - first) % size + 1) * step
            nodes.append(arrow((x - 7.5, 5), (x + 7.5, 5), both_ways=True, width=1, colour=PENCIL))
        left, room = len(used) * step + 13, max(42 * len(riddle.swaps), 20 * len(riddle.photo))
        nodes += [
            arrow((left - 11, 23.5), (left - 2, 23.5), width=1),
            Shape(rect(left, 0, room + 4, _RIDDLE_HEIGHT, 3), WHITE, GREY, 0.3),
            place(self._picture(riddle, room), left + 2, 1.5),
            place(self._answer(riddle, room, _SPOT, True), left + 2 + room / 2, _RIDDLE_HEIGHT - _SPOT - 1.3),
        ]
        width = left + room + 4
        return Illustration(place(group(*nodes), -width / 2, -_RIDDLE_HEIGHT / 2), width, _RIDDLE_HEIGHT)

    def _number(self, spot: int) -> Node:
        return number_badge(self._casting.marker(spot), 4, INK, self._context)

    def _draw_card(self, species: str) -> Symbol:
        return Symbol("card", place(self._animals.animal(species), -_CARD_WIDTH / 2, -_CARD_HEIGHT / 2))

    def _picture(self, riddle: Riddle, width: float) -> Node:
        """In one plain row, so that each stands above its box."""
        step, height, clue = width / len(riddle.photo), _PHOTO_HEIGHT - 8, sum(riddle.places)
        return group(
            *(
                place(
                    figure(name, 0.92 * step, height, self._context.type, self._casting, clue + n),
                    (n + 0.5) * step,
                    height,
                )
                for n, name in enumerate(riddle.photo)
            )
        )


@cache
def _spots(count: int) -> list[Point]:
    """Clockwise round the ellipse. The gaps are equal when measured in cards, so that none overlap."""
    points = [(_RADII[0] * x, _RADII[1] * y) for x, y in (around(0, 0, 1, n / 2) for n in range(721))]
    gaps = (max(abs(x - u) / _CARD_WIDTH, abs(y - v) / _CARD_HEIGHT) for (x, y), (u, v) in pairwise(points))
    lengths = [0, *accumulate(gaps)]
    return [points[bisect_left(lengths, lengths[-1] * n / count)] for n in range(count)]


def _inside(spot: Point) -> Point:
    """Beside a card, towards the middle of the ring."""
    x, y = spot
    share = 1 / max(abs(x) / (_CARD_WIDTH / 2 + 3.5), abs(y) / (_CARD_HEIGHT / 2 + 3.5))
    return x * (1 - share), y * (1 - share)
