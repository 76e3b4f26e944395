"""The rules in pictures, for the leaflet and the easy sheet. Their sums use the design's own lures."""

from collections.abc import Sequence

from fotogen.drawing.dice import pips
from fotogen.drawing.leaflet import Illustration, arrow
from fotogen.drawing.outlines import path, rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.worksheet import PENCIL
from fotogen.games.fishing.check import Lake
from fotogen.games.fishing.draw import Context, art
from fotogen.games.fishing.draw.sheet import HEIGHT, WIDTH, SheetArt, crossing_out, depth_name, labelled_lure
from fotogen.games.fishing.rules import Lure
from fotogen.games.fishing.schema import FishingDesign

_TOSS = 4


class Illustrations:
    def __init__(self, design: FishingDesign, context: Context) -> None:
        self._design, self._context = design, context
        self._lures = sorted(design.parsed_lures() or [Lure.parse("0")], key=lambda lure: lure.score(_TOSS))

    def setup(self, lake: Lake) -> Illustration:
        scale, sheet = 20 / HEIGHT, SheetArt(self._design, "", lake.grid, self._context)
        paper = group(
            Shape(rect(0, 0, WIDTH, HEIGHT), WHITE, INK, 1.5),
            sheet.water(),
            sheet.fish(),
        )
        pencil = group(
            Shape(path("M-1.3 -9 H1.3 V5 L0 9 L-1.3 5Z"), "#ffc93c", INK, 0.35),
            Shape(path("M-0.5 7.4 H0.5 L0 9Z M-1.3 5 H1.3 M-1.3 -7 H1.3"), INK, INK, 0.3),
        )
        dice = place(pips(5), 8, -4, 0.85, turn=-10), place(pips(2), 15, 4.5, 0.85, turn=12)
        return _strip(place(paper, -29, -10, scale), *dice, place(pencil, 26, 0, turn=15))

    def cast(self) -> Illustration:
        depth = next((each for each in self._design.depths if 7 in each.totals), self._design.depths[0])
        name = self._context.type.block(
            depth_name(depth.name, self._context), 6, 3.5, 24, 6, 3.8, weight="bold", anchor="middle"
        )
        return _strip(
            place(pips(3), -24, 0),
            place(pips(4), -8, 0),
            self._text("+", -16),
            arrow((0, 0), (9, 0)),
            Shape(rect(13.5, -6.5, 9, 9, 1.8), WHITE, INK, 0.35),
            place(self._text("7", 18), 0, -2),
            name,
        )

    def bite(self) -> Illustration:
        lure = self._lures[max(0, len(self._lures) - 2)]
        return _strip(place(pips(_TOSS), -24, 0), *self._worked_in(lure, _TOSS, False))

    def catch(self) -> Illustration:
        value = self._design.catch_value
        return _strip(self._text(str(value), -24), *self._worked_in(self._lures[-1], value, True))

    def miss(self) -> Illustration:
        water = Shape(rect(-22, -8, 20, 16, 2), "#e3f1fa", art.LAKE, 0.3, tone=Tone.BACKDROP)
        return _strip(water, self._text("0", -12, PENCIL), place(self._crossed_out(self._lures[0]), 12, -1))

    def totals(self, by_depth: Sequence[int]) -> Illustration:
        nodes: list[Node] = []
        for n, number in enumerate(by_depth):
            sign = "+" if n < len(by_depth) - 1 else "="
            box = Shape(rect(17 * n, -6, 11, 12, 2), WHITE, INK, 0.3)
            nodes += [box, self._text(str(number), 17 * n + 5.5, PENCIL), self._text(sign, 17 * n + 14)]
        left = 17 * len(by_depth)
        nodes += [
            Shape(rect(left, -6, 17, 12, 2), WHITE, art.LAKE, 0.8),
            self._text(str(sum(by_depth)), left + 8.5, PENCIL),
        ]
        return Illustration(place(group(*nodes), -(left + 17) / 2), left + 18, 21)

    def _worked_in(self, lure: Lure, number: int, is_catch: bool) -> list[Node]:
        return [
            place(self._crossed_out(lure), -9, -1),
            arrow((1, 0), (6, 0)),
            place(art.fish(is_catch), 19, 0, 1.1),
            self._text(str(lure.score(number)), 19 + art.WRITING_SPOT, PENCIL),
        ]

    def _crossed_out(self, lure: Lure) -> Node:
        return group(labelled_lure(str(lure), self._context), crossing_out(str(lure), self._context))

    def _text(self, text: str, x: float, colour: str = INK) -> Node:
        return self._context.type.line(text, x, 2.2, 6.5, weight="black", colour=colour, anchor="middle")


def _strip(*nodes: Node) -> Illustration:
    return Illustration(group(*nodes), 61, 21)
