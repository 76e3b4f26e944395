"""Fishing's worksheets: a lake, and below it a row to work out for each zone."""

import random
from collections.abc import Sequence
from functools import cache

from fotogen.core.messages import say
from fotogen.drawing.dice import pips
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import Illustration, arrow, number_badge, sentences, verdict_badge
from fotogen.drawing.outlines import ellipse, line, path, rect, star
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.drawing.worksheet import PENCIL, TASK_HEIGHT, answer_box, centred
from fotogen.games.fishing import puzzle_check
from fotogen.games.fishing.draw import Context, art
from fotogen.games.fishing.draw.sheet import SheetArt, depth_name, labelled_lure, sum_text
from fotogen.games.fishing.puzzles import Maker, Puzzle, Step, Turn
from fotogen.games.fishing.rules import CATCH, FISH, TOSSES, WATER, Lure
from fotogen.games.fishing.schema import FishingDesign
from fotogen.games.term import ListedCourse

# The score sheet's heading is left out, so its lake moves up.
_LAKE_TOP, _TOTAL_Y, _ROWS_TOP = -7, 95, 106
_TALLEST_ROW = 27
# The example shows a piece of the lake in the middle of its rows.
_GLIMPSE = 40


class FishingCourse(ListedCourse[Puzzle, Step]):
    patience = 1500
    needs = say("lures, and a first lake with fish that the dice can reach")

    def __init__(self, design: FishingDesign, lakes: Sequence[Sequence[str]], context: Context) -> None:
        """`lakes` are the players' own."""
        self._design, self._lakes, self._context, self._maker = design, lakes, context, Maker(design)
        # A term has hundreds of pages, so what they share is stored once.
        self._field, self._example = cache(self._draw_field), cache(self._draw_example)

    def rungs(self) -> list[Step]:
        return self._maker.ladder()

    def attempt_at(self, player: int | None, rung: Step, chance: random.Random) -> Puzzle | None:
        return self._maker.attempt(None if player is None else self._lakes[player], rung, chance)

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

    def instructions(self, puzzle: Puzzle) -> str:
        words = self._context.words
        return sentences(words("worksheet.text"), words("worksheet.placing") * bool(puzzle.loose_lures))

    def example(self, puzzle: Puzzle) -> Illustration:
        loose, lures = puzzle.loose_lures, (turn.lure for turn in puzzle.turns)
        return self._example(max(lures, key=lambda x: (x.times == 1, x.add)), *loose[:1], *loose[-1:])

    def _draw_example(self, lure: Lure, *loose: Lure) -> Illustration:
        """A fish, a miss, and perhaps two lures to place."""
        hit, miss = Turn((3, 4), 0, FISH, max(4, min(6, -lure.add)), lure), Turn((4, 1), 0, WATER, 3, lure)
        rows = [self._worked_row(hit), self._worked_row(miss)]
        if loose:
            rows.append(self._two_placings(*loose))
        width, height = PAGE_WIDTH + _GLIMPSE - 10, 19.5 * len(rows)
        placed = (place(row, -width / 2, 19.5 * (n + 0.5) - height / 2) for n, row in enumerate(rows))
        return Illustration(Symbol("example", group(*placed)), width, height)

    def task(self, puzzle: Puzzle) -> Node:
        context, step = self._context, min(_TALLEST_ROW, (TASK_HEIGHT - _ROWS_TOP) / len(puzzle.turns))
        rows = (
            group(
                Shape(rect(0.2, 0.7 - step / 2, PAGE_WIDTH - 0.4, step - 1.4, 3), stroke=GREY, width=0.3),
                place(number_badge(str(n + 1), 3.6, art.LAKE, context), 6, 0),
                place(self._throw(turn, False), 10, 0),
                place(self._sum(turn, False), 60, 0),
            )
            for n, turn in enumerate(puzzle.turns)
        )
        fish = SheetArt(self._design, "", puzzle.grid, context).fish()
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
                *[place(labelled_lure(str(turn.lure), context), 83, -1.4, 0.58)] * turn.is_open,
            )
            nodes.append(place(row, 0, 6 + 8.6 * n))
        totals = " + ".join(map(str, puzzle.depth_totals)) + f" = {puzzle.total}"
        bottom = 4 + 8.6 * len(puzzle.turns)
        nodes.append(Shape(line((0, bottom), (88, bottom)), stroke=GREY, width=0.2))
        nodes.append(write(totals, 44, bottom + 7, 5, weight="black", anchor="middle", room=88))
        return Illustration(place(group(*nodes), -44, -33), 88, 66)

    def _draw_field(self, depths: int, zones: int) -> Symbol:
        return Symbol("lake", SheetArt(self._design, "", [WATER * zones] * depths, self._context).field())

    def _throw(self, turn: Turn, is_solved: bool) -> Node:
        """50 wide, around y = 0."""
        context = self._context
        return group(
            place(pips(turn.dice[0]), 6.5, 0),
            centred("+", 14.5, 0, 6, context),
            place(pips(turn.dice[1]), 22.5, 0),
            centred("=", 31, 0, 6, context),
            answer_box(sum(turn.dice) if is_solved else None, 41.5, 0, 14, 11.5, context),
        )

    def _sum(self, turn: Turn, is_solved: bool) -> Node:
        """A fish and empty water to choose from, the toss, its lure, and room for their sum. 130 wide."""
        context, is_miss = self._context, turn.cell == WATER
        lure = labelled_lure("" if turn.is_open else str(turn.lure), context)
        nodes: list[Node] = [
            place(art.fish(False), 11, 0, 0.62),
            place(_no_fish(), 28, 0),
            place(self._catch(turn.number) if turn.cell == CATCH else pips(turn.number), 47, 0),
            place(lure, 63, 0, 1.05),
            Shape(line((74, 4.8), (105, 4.8)), stroke=INK, width=0.25),
            centred("=", 109, 0, 6, context),
            answer_box(turn.score if is_solved else None, 120.5, 0, 15, 11.5, context),
        ]
        if is_solved:
            nodes.append(Shape(ellipse(28 if is_miss else 11, 0, 8.8, 7), stroke=PENCIL, width=0.9))
            nodes.append(
                Shape(line((40, 6), (68, -6)), stroke=PENCIL, width=0.9)
                if is_miss
                else centred(sum_text(turn.number, turn.lure), 89.5, 0, 8, context, PENCIL)
            )
        return group(*nodes)

    def _catch(self, value: int) -> Node:
        crown = path("M-4 -2.6 L-4.8 -6.4 L-2.2 -4.6 L0 -6.8 L2.2 -4.6 L4.8 -6.4 L4 -2.6Z")
        return group(
            Shape(crown, "#f5b400", INK, 0.3, tone=Tone.MARKING),
            centred(str(value), 0, 1.8, 7.5, self._context),
        )

    def _worked_row(self, turn: Turn) -> Node:
        """From the dice to their number on the bank, to the cell beside it, and on to the sum."""
        context = self._context
        glimpse = group(
            arrow((0, 0), (5, 0)),
            Shape(rect(7, -4.2, 8.4, 8.4, 1.6), WHITE, INK, 0.3),
            centred(str(sum(turn.dice)), 11.2, 0, 5.4, context),
            Shape(rect(17, -8, 23, 16), "#e3f1fa", art.LAKE, 0.3, (1, 1.2), Tone.BACKDROP),
            *[place(art.fish(False), 28.5, 0, 1.05)] * (turn.cell != WATER),
            centred(str(turn.score), 28, 0, 8, context, PENCIL),
        )
        return group(
            self._throw(turn, True), place(glimpse, 50, 0), place(self._sum(turn, True), 50 + _GLIMPSE, 0)
        )

    def _two_placings(self, one: Lure, other: Lure) -> Node:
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
                answer_box(total, 77, 0, 15, 11.5, context),
                place(verdict_badge(n == 0, 4.2), 91, 0),
            )
            nodes.append(place(way, 120 * n, 0))
        return group(*nodes, centred(">", 108, 0, 12, context))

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
                *(place(labelled_lure(str(x), context), 46 + 18.5 * n, 0) for n, x in enumerate(loose)),
                arrow((39 + 18.5 * len(loose), 0), (122, 0), (122, 9.5)),
            ]
        return group(*nodes)


def _no_fish() -> Node:
    cross = line((-5, -5), (5, 5)) + line((-5, 5), (5, -5))
    return group(place(art.fish(False), scale=0.62), Shape(cross, stroke=INK, width=0.7))
