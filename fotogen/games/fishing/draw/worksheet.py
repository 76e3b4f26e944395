"""Fishing's worksheets: a lake, and below it a row to work out for each zone."""

import random
from functools import cache

from fotogen.core.messages import say
from fotogen.drawing.dice import pips
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import Illustration, arrow, number_badge, sentences, verdict_badge
from fotogen.drawing.outlines import line, path, rect, star
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.drawing.worksheet import PENCIL, TASK_HEIGHT, Panel, centred
from fotogen.games.courses import ListedCourse, Wish
from fotogen.games.fishing import puzzle_check
from fotogen.games.fishing.draw import Context, art
from fotogen.games.fishing.draw.sheet import SheetArt, depth_name, labelled_lure, sum_text
from fotogen.games.fishing.puzzles import Maker, Puzzle, Step, Turn
from fotogen.games.fishing.rules import CATCH, FISH, TOSSES, WATER, Lure
from fotogen.games.fishing.schema import FishingDesign

# The score sheet's heading is left out, so its lake moves up.
_LAKE_TOP, _TOTAL_Y, _ROWS_TOP = -6.5, 95.5, 104.5
_TALLEST_ROW = 27


class FishingCourse(ListedCourse[Puzzle, Step]):
    patience = 1500
    needs = say("lures, and a first lake with fish that the dice can reach")
    solutions_grid = 2, 3

    def __init__(self, design: FishingDesign, context: Context) -> None:
        self._design, self._context, self._maker = design, context, Maker(design)
        # A term has hundreds of pages, so what they share is stored once.
        self._field, self._example = cache(self._draw_field), cache(self._draw_example)
        self._row, self._die, self._lure = cache(self._draw_row), cache(_die), cache(self._draw_lure)

    def rungs(self) -> list[Step]:
        return self._maker.ladder()

    def described(self, step: int) -> str:
        words, own = self._context.words, self.aim(step)
        return sentences(
            words("plan.zones", zones=own.turns, sums=own.turns - own.misses, within=own.within),
            words("plan.subtracting", sums=own.subtractions) * bool(own.subtractions),
            words("plan.multiplying", sums=own.multiplications) * bool(own.multiplications),
            words("plan.catch", number=self._design.catch_value) * bool(own.catches),
            words("plan.placing", lures=own.lures_to_place) * bool(own.lures_to_place),
        )

    def attempt_at(self, rung: Step, wish: Wish, chance: random.Random) -> Puzzle | None:
        lake = self._design.sheets[wish.seat.item].grid if wish.seat else None
        return self._maker.attempt(lake, rung, wish.remainder, chance)

    def result(self, puzzle: Puzzle) -> int:
        return puzzle.total

    def checked(self, puzzle: Puzzle) -> tuple[int, ...] | None:
        design, turns = self._design, puzzle.turns
        found = puzzle_check.solved(
            puzzle.grid,
            [depth.totals for depth in design.depths],
            design.catch_value,
            [puzzle_check.Row(t.dice, t.number, "" if t.is_open else str(t.lure)) for t in turns],
            list(map(str, puzzle.loose_lures)),
        )
        stated = [str(t.lure) for t in turns], [t.depth for t in turns], [t.score for t in turns]
        return found.difficulty if found and found[:3] == stated else None

    def example(self, puzzle: Puzzle) -> list[Panel]:
        loose, lures = puzzle.loose_lures, (turn.lure for turn in puzzle.turns)
        return self._example(max(lures, key=lambda x: (x.times == 1, x.add)), *loose[:1], *loose[-1:])

    def _draw_example(self, lure: Lure, *loose: Lure) -> list[Panel]:
        """One zone, from its dice to its score. Whoever places lures needs no more help with the dice."""
        context, toss = self._context, max(4, min(6, -lure.add))
        dice = group(self._dice(None), self._dice((3, 4)), centred("7", 41.5, 0, 8, context, PENCIL))
        look = group(
            Shape(rect(0, -5, 10, 10, 1.8), WHITE, INK, 0.3),
            centred("7", 5, 0, 6.5, context),
            arrow((12, 0), (19, 0)),
            Shape(rect(21, -8, 23, 16), "#e3f1fa", art.LAKE, 0.3, (1, 1.2), Tone.BACKDROP),
            place(art.fish(False), 32.5, 0, 1.05),
        )
        hit = group(
            self._scoring(), self._toss(Turn((0, 0), 0, FISH, toss, lure)), self._score(lure.score(toss))
        )
        miss = group(
            place(_no_fish(), 8, 0, 1.3), centred("=", 20, 0, 6, context), place(self._score(0), -21, 0)
        )
        panels = [
            self._panel(dice, 50, "worksheet.dice"),
            self._panel(look, 44, "worksheet.look"),
            self._panel(hit, 60, "worksheet.text"),
            self._panel(miss, 40, "worksheet.miss"),
        ]
        return [*panels[2:], self._two_placings(*loose)] if loose else panels

    def _panel(self, picture: Node, width: float, key: str) -> Panel:
        """The picture starts at x = 0, around y = 0."""
        stored = Symbol("example", place(picture, -width / 2, 0))
        return Panel(Illustration(stored, width, 20), self._context.words(key), width)

    def task(self, puzzle: Puzzle) -> Node:
        step = min(_TALLEST_ROW, (TASK_HEIGHT - _ROWS_TOP) / len(puzzle.turns))
        rows = (
            group(self._row(n, step), place(self._dice(turn.dice), 12, 0), place(self._toss(turn), 126, 0))
            for n, turn in enumerate(puzzle.turns)
        )
        fish = SheetArt(self._design, "", puzzle.grid, self._context).fish()
        return group(
            place(group(self._field(len(puzzle.grid), len(puzzle.turns)), fish), 0, _LAKE_TOP),
            place(self._goal(puzzle), 0, _TOTAL_Y),
            *(place(row, 0, _ROWS_TOP + (n + 0.5) * step) for n, row in enumerate(rows)),
        )

    def solution(self, puzzle: Puzzle) -> Illustration:
        context, write = self._context, self._context.type.line
        names = [depth_name(depth.name, context) for depth in self._design.depths]
        nodes: list[Node] = []
        for n, turn in enumerate(puzzle.turns):
            worked = "0" if turn.cell == WATER else f"{sum_text(turn.number, turn.lure)} = {turn.score}"
            row = group(
                place(number_badge(str(n + 1), 2.4, INK, context), 2.6, -1.4),
                write(f"{turn.dice[0]} + {turn.dice[1]} = {sum(turn.dice)}", 8, 0, 4.2),
                write(context.type.shortened(names[turn.depth], 22, 1), 30, 0, 3.8, room=22),
                write(worked, 54, 0, 4.2, weight="bold", room=24),
                *[place(self._lure(str(turn.lure)), 83, -1.4, 0.58)] * turn.is_open,
            )
            nodes.append(place(row, 0, 6 + 8.6 * n))
        totals = " + ".join(map(str, puzzle.depth_totals)) + f" = {puzzle.total}"
        bottom = 4 + 8.6 * len(puzzle.turns)
        nodes.append(Shape(line((0, bottom), (88, bottom)), stroke=GREY, width=0.2))
        nodes.append(write(totals, 44, bottom + 7, 5, weight="black", anchor="middle", room=88))
        return Illustration(place(group(*nodes), -44, -33), 88, 66)

    def _draw_field(self, depths: int, zones: int) -> Symbol:
        return Symbol("lake", SheetArt(self._design, "", [WATER * zones] * depths, self._context).field())

    def _draw_row(self, zone: int, height: float) -> Symbol:
        """Around y = 0: all but the dice, the toss and the lure. In the middle is a fish or none to ring."""
        row = group(
            Shape(rect(0.2, 0.7 - height / 2, PAGE_WIDTH - 0.4, height - 1.4, 3), stroke=GREY, width=0.3),
            place(number_badge(str(zone + 1), 3.6, art.LAKE, self._context), 6, 0),
            place(self._dice(None), 12, 0),
            arrow((64, 0), (71, 0)),
            place(art.fish(False), 82, 0, 0.7),
            centred("?", 93.5, 0, 7, self._context),
            place(_no_fish(), 104, 0),
            arrow((115, 0), (122, 0)),
            place(self._scoring(), 126, 0),
        )
        return Symbol("row", row)

    def _draw_lure(self, label: str) -> Symbol:
        return Symbol("lure", labelled_lure(label, self._context))

    def _dice(self, dice: tuple[int, int] | None) -> Node:
        """50 wide: the dice, or else the signs and the box that go with any."""
        if dice:
            return group(place(self._die(dice[0]), 6.5, 0), place(self._die(dice[1]), 22.5, 0))
        return group(
            centred("+", 14.5, 0, 6, self._context), centred("=", 31, 0, 6, self._context), _box(41.5)
        )

    def _toss(self, turn: Turn) -> Node:
        number = self._catch(turn.number) if turn.cell == CATCH else self._die(turn.number)
        return group(
            place(number, 6.5, 0), place(self._lure("" if turn.is_open else str(turn.lure)), 23, -0.4, 0.95)
        )

    def _scoring(self) -> Node:
        """What follows a toss, which makes 60 in all."""
        return group(centred("=", 39, 0, 6, self._context), _box(52))

    def _score(self, score: int) -> Node:
        return group(_box(52), centred(str(score), 52, 0, 8, self._context, PENCIL))

    def _catch(self, value: int) -> Node:
        crown = path("M-4 -2.6 L-4.8 -6.4 L-2.2 -4.6 L0 -6.8 L2.2 -4.6 L4.8 -6.4 L4 -2.6Z")
        return group(
            Shape(crown, "#f5b400", INK, 0.3, tone=Tone.MARKING),
            centred(str(value), 0, 1.8, 7.5, self._context),
        )

    def _two_placings(self, one: Lure, other: Lure) -> Panel:
        """Two lures both ways round: on two tosses if that matters, or else on a toss and a miss."""
        context, nodes = self._context, list[Node]()
        high, low = TOSSES[-1], None if one.times == other.times else min(TOSSES[-1] - 1, max(2, -one.add))
        ways = [
            (first.score(high) + (second.score(low) if low else 0), first, second)
            for first, second in ((one, other), (other, one))
        ]
        for n, (total, first, second) in enumerate(sorted(ways, key=lambda way: -way[0])):
            way = group(
                place(pips(high), 6.5, 0),
                place(labelled_lure(str(first), context), 20, 0, 0.85),
                centred("+", 30, 0, 6, context),
                place(pips(low) if low else _no_fish(), 41, 0),
                place(labelled_lure(str(second), context), 54.5, 0, 0.85),
                centred("=", 65, 0, 6, context),
                place(self._score(total), 25, 0),
                place(verdict_badge(n == 0, 4.2), 91, 0),
            )
            nodes.append(place(way, -48, 15 * n - 7.5))
        return Panel(
            Illustration(Symbol("example", group(*nodes)), 96, 29), context.words("worksheet.placing"), 96
        )

    def _goal(self, puzzle: Puzzle) -> Node:
        """The total. With lures to place it is given, so that a child can tell when it is reached."""
        context, loose = self._context, puzzle.loose_lures
        label = context.words("worksheet.best" if loose else "sheet.total")
        nodes: list[Node] = [
            context.type.block(label, 132, -8, 28, 16, 4.8, weight="black", anchor="end"),
            Shape(rect(162, -8, 24, 16, 2.5), WHITE, art.LAKE, 0.8),
            arrow((176.5, -15), (176.5, -9.5), width=0.6),
            centred("+", 172, -12.4, 5.5, context),
        ]
        if loose:
            nodes += [
                centred(str(puzzle.total), 174, 0, 10, context),
                Shape(star(185.4, -7, 4), "#ffd83d", INK, 0.3, tone=Tone.MARKING),
                context.type.block(context.words("sheet.lures"), 4, -4, 30, 8, 4.4, weight="black"),
                *(place(self._lure(str(x)), 46 + 18.5 * n, 0) for n, x in enumerate(loose)),
            ]
        else:
            nodes.append(
                context.type.block(context.words("worksheet.adding"), 2, -7, 124, 14, 4.6, weight="bold")
            )
        return group(*nodes)


def _die(number: int) -> Symbol:
    return Symbol("die", pips(number))


def _box(x: float) -> Node:
    return Shape(rect(x - 7, -5.6, 14, 11.2, 1.5), WHITE, INK, 0.35)


def _no_fish() -> Node:
    cross = line((-5, -5), (5, 5)) + line((-5, 5), (5, -5))
    return group(place(art.fish(False), scale=0.62), Shape(cross, stroke=INK, width=0.7))
