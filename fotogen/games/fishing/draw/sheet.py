"""A score sheet: a lake in cross-section, with lures to cross out and boxes for the totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from fotogen.core.colours import mix
from fotogen.core.words import number_after
from fotogen.drawing.outlines import circle, joined, lines, path, polygon, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.seating import table_mark
from fotogen.drawing.worksheet import PENCIL
from fotogen.games.fishing.check import Lake
from fotogen.games.fishing.draw import Context, art
from fotogen.games.fishing.rules import CATCH, WATER, Lure
from fotogen.games.fishing.schema import FishingDesign

WIDTH, HEIGHT = 190, 128
_LEFT, _RIGHT, _TOP, _BED = 37, 161, 32.5, 88
# The zones' numbers float between the surface and the first row.
_SURFACE = 24
_BOX_LEFT, _BOX_WIDTH = 167, 19
_SUMS_Y, _LURES_Y = 99, 114.5


@dataclass(frozen=True)
class ZoneEntry:
    """What a player wrote in one zone."""

    depth: int
    lure: int
    score: int
    # As it is written below the zone; empty for a miss.
    worked: str = ""


def lure_label(lure: str) -> str:
    return lure.replace("x", "×").replace("-", "−")


def labelled_lure(lure: str, context: Context) -> Node:
    return group(art.lure(lure[:1]), _lure_number(lure, context))


def crossing_out(lure: str, context: Context) -> Node:
    """To lay over a lure. The strokes pass behind its number, which can still be read."""
    cross = Shape(lines([((-7, -5.5), (7, 5.5)), ((-7, 5.5), (7, -5.5))]), stroke=PENCIL, width=0.6)
    return group(cross, Shape(rect(-3.7, -2.5, 7.8, 5, 2.4), WHITE), _lure_number(lure, context))


def _lure_number(lure: str, context: Context) -> Node:
    return context.type.line(lure_label(lure), 0.2, 1.7, 5, weight="black", anchor="middle", room=7.6)


def sum_text(number: int, lure: Lure) -> str:
    sign = "×" if lure.times != 1 else "−" if lure.add < 0 else "+"
    return f"{number} {sign} {abs(lure.add) if lure.times == 1 else lure.times}"


def printed_name(lake: Lake, context: Context) -> str:
    """A lake that is only numbered gets its number in the kit's language. A name is printed as it is."""
    number = number_after("lake", lake.name)
    return context.words("lake", number=number) if number else lake.name


def depth_name(name: str, context: Context) -> str:
    return context.words.get(f"depths.{name}") or name


def _sunbeams() -> Node:
    """They fade out before the bed."""
    beams = (
        polygon((x, _SURFACE), (x + 12, _SURFACE), (x - 9, _SURFACE + long))
        for x, long in ((58, 30), (88, 46), (122, 36), (152, 50))
    )
    return Shape(joined(beams), "#fffef0", tone=Tone.BACKDROP)


class SheetArt:
    def __init__(self, design: FishingDesign, name: str, grid: Sequence[str], context: Context) -> None:
        self._design, self._name, self._grid = design, name, grid
        self._context = context
        self._type, self._words = context.type, context.words
        self._zone = (_RIGHT - _LEFT) / len(grid[0])
        self._depth = (_BED - _TOP) / len(grid)
        self._fish_scale = min(self._zone / art.FISH_SIZE[0], self._depth / art.FISH_SIZE[1], 1.35) * 0.97
        self._lure_step = min(19, 104 / max(1, len(design.lures)))

    def blank(self) -> Node:
        return group(self.field(), self.fish(), self._header(), self._sums(), self._lures(), self._total())

    def field(self) -> Node:
        """The lake without its fish, between the dice totals of its depths and the boxes for their scores."""
        return group(self.water(), self._depths(), self._depth_totals())

    def signature(self, name: str, table: int) -> Node:
        """A child's name on its line, and the table's mark."""
        return group(
            self._type.block(name, 125, 3.6, 61 - 8 * bool(table), 8, 6, weight="black"),
            table_mark(table, 182.5, 7, 3.2, self._context),
        )

    def filled(self, entries: Sequence[ZoneEntry]) -> Node:
        marks, write = [], partial(self._type.line, weight="bold", colour=PENCIL, anchor="middle")
        for zone, entry in enumerate(entries):
            x, y = self._middle(entry.depth, zone)
            cross = crossing_out(self._design.lures[entry.lure], self._context)
            marks += [
                self._pencil(entry.score, x + art.WRITING_SPOT, y),
                write(entry.worked, x, _SUMS_Y + 2, 6, room=self._zone - 2),
                self._on_lure(entry.lure, cross),
            ]
        for depth in range(len(self._grid)):
            total = sum(entry.score for entry in entries if entry.depth == depth)
            marks.append(self._pencil(total, _BOX_LEFT + _BOX_WIDTH / 2, self._middle(depth, 0)[1]))
        marks.append(self._pencil(sum(entry.score for entry in entries), 174, _LURES_Y))
        return group(self.blank(), *marks)

    def _pencil(self, number: int, x: float, y: float) -> Node:
        size = min(7.5, self._depth * 0.6)
        return self._type.line(
            str(number), x, y + size * 0.33, size, weight="bold", colour=PENCIL, anchor="middle"
        )

    def _middle(self, depth: int, zone: int) -> tuple[float, float]:
        return _LEFT + (zone + 0.5) * self._zone, _TOP + (depth + 0.5) * self._depth

    def _on_lure(self, index: int, node: Node) -> Node:
        return place(node, 35 + (index + 0.5) * self._lure_step, _LURES_Y, min(1, self._lure_step / 17.6))

    def _header(self) -> Node:
        return group(
            self._type.block(self._context.title, 4, 3, 66, 10, 7.5, weight="black", colour=art.LAKE),
            self._type.block(self._name, 4, 12.5, 66, 5, 3.2, weight="bold", colour=GREY, top=True),
            self._type.line(self._words("sheet.name"), 122, 11, 4, weight="bold", anchor="end", room=16),
            Shape(lines([((124, 11.5), (186, 11.5))]), stroke=INK, width=0.25),
            self._context.seed_line(self._design.seed, 158, HEIGHT - 3),
        )

    def water(self) -> Node:
        rows, zones = len(self._grid), len(self._grid[0])
        left, right = _LEFT - 6, _RIGHT + 4
        shore = (
            f" C{right - 2} {_SURFACE + 16} {_RIGHT + 1} {_BED - 30} {_RIGHT + 0.5} "
            f"{_BED - 6} Q{_RIGHT} {_BED + 3} {_RIGHT - 14} {_BED + 3} Q{(_LEFT + _RIGHT) / 2} "
            f"{_BED + 6} {_LEFT + 14} {_BED + 3} Q{_LEFT} {_BED + 3} {_LEFT - 1} {_BED - 6} "
            f"C{_LEFT - 2} {_BED - 30} {left + 3} {_SURFACE + 16} {left} {_SURFACE}Z"
        )
        basin = path(art.waves(left, right, _SURFACE) + shore)
        tops = [_TOP + depth * self._depth for depth in range(rows)]
        bands = (
            Shape(
                rect(0, top if n else 0, WIDTH, HEIGHT),
                mix(WHITE, "#eaf4fc", (n / max(1, rows - 1)) ** 2.5),
                tone=Tone.BACKDROP,
            )
            for n, top in enumerate(tops)
        )
        borders = [_LEFT + n * self._zone for n in range(1, zones)]
        uprights = [((x, _SURFACE), (x, _BED + 8)) for x in borders]
        banks = path(f"M4 {_SURFACE - 1} Q18 {_SURFACE - 2.5} {left} {_SURFACE}")
        write, label = self._type.line, self._words("sheet.zone")
        floats: list[Node] = []
        for zone in range(zones):
            x = self._middle(0, zone)[0]
            floats.append(Shape(circle(x, _TOP - 3.6, 3), WHITE, art.LAKE, 0.45))
            floats.append(write(str(zone + 1), x, _TOP - 2.2, 4.2, weight="black", anchor="middle", room=5))
        return group(
            group(
                *bands,
                _sunbeams(),
                Shape(lines(uprights), stroke="#7fb2d0", width=0.2, dash=(1, 1.2)),
                clip=basin,
            ),
            Shape(lines(((4, top), (_RIGHT + 1, top)) for top in tops[1:]), stroke="#7fb2d0", width=0.2),
            *(place(art.weed(), x, _BED + 3.6, 0.8) for x in borders),
            Shape(basin, stroke=art.LAKE, width=0.5),
            Shape(banks, stroke="#4d8b31", width=0.45),
            place(art.reeds(), _LEFT - 5, _SURFACE + 0.5, 0.5),
            write(label, _LEFT - 8, _TOP - 2.4, 3.6, weight="bold", colour=GREY, anchor="end", room=24),
            place(art.boat(), 85, _SURFACE + 0.2, 1.3),
            place(art.reeds(), _RIGHT + 3, _SURFACE + 0.5, 0.7),
            art.cloud(136, 19, 0.8),
            *floats,
        )

    def fish(self) -> Node:
        nodes = []
        for depth, row in enumerate(self._grid):
            for zone, cell in enumerate(row):
                if cell != WATER:
                    figure = group(
                        art.fish(cell == CATCH, art.species_at(depth, len(self._grid))),
                        *([self._catch_label()] if cell == CATCH else []),
                    )
                    nodes.append(place(figure, *self._middle(depth, zone), self._fish_scale))
        return group(*nodes)

    def _catch_label(self) -> Node:
        """On the tail, so that the whole belly stays free for the score."""
        value = str(self._design.catch_value)
        return group(
            Shape(circle(-8.2, -4.9, 2.6), "#ffd83d", INK, 0.4),
            self._type.line(value, -8.2, -3.8, 3.3, weight="black", anchor="middle", room=4.3),
        )

    def _depths(self) -> Node:
        nodes: list[Node] = []
        for row, depth in enumerate(self._design.depths[: len(self._grid)]):
            y, name = self._middle(row, 0)[1], depth_name(depth.name, self._context)
            step = min(8.4, 27 / max(1, len(depth.totals)), self._depth * 0.55)
            size = min(3.6, self._depth * 0.3)
            nodes.append(
                self._type.block(name, 4, y - 1.4 * size - step * 0.2, 27, 1.4 * size, size, weight="bold")
            )
            for index, total in enumerate(depth.totals):
                die = group(
                    Shape(rect(0.15, 0, 7.2, 7.2, 1.5), WHITE, INK, 0.3),
                    self._type.line(str(total), 3.75, 5.2, 4.6, weight="black", anchor="middle"),
                )
                nodes.append(place(die, 4 + index * step, y - step * 0.15, step / 8.4))
        return group(*nodes)

    def _lures(self) -> Node:
        nodes: list[Node] = [
            self._type.block(self._words("sheet.lures"), 4, _LURES_Y - 7, 30, 6, 4.4, weight="black"),
            self._type.block(
                self._words("sheet.lures_hint"), 4, _LURES_Y - 1, 30, 9, 2.9, colour=GREY, top=True
            ),
        ]
        for index, lure in enumerate(self._design.lures):
            nodes.append(self._on_lure(index, labelled_lure(lure, self._context)))
        return group(*nodes)

    def _sums(self) -> Node:
        """Room under each zone to write a toss and its lure."""
        boxes = (
            Shape(rect(_LEFT + n * self._zone + 0.5, _SUMS_Y - 5, self._zone - 1, 10, 1.5), WHITE, GREY, 0.25)
            for n in range(len(self._grid[0]))
        )
        label = self._words("sheet.sums")
        return group(self._type.block(label, 4, _SUMS_Y - 5, 30, 10, 3.6, weight="bold"), *boxes)

    def _depth_totals(self) -> Node:
        height, radius = self._depth * 0.84, min(2, self._depth / 4)
        tops = (self._middle(depth, 0)[1] - height / 2 for depth in range(len(self._grid)))
        boxes = (Shape(rect(_BOX_LEFT, top, _BOX_WIDTH, height, radius), WHITE, INK, 0.3) for top in tops)
        text, above = self._words("sheet.depth_totals"), (_BOX_LEFT, _TOP - 9.5, _BOX_WIDTH, 9.5)
        return group(self._type.block(text, *above, 3.5, weight="black", anchor="middle"), *boxes)

    def _total(self) -> Node:
        return group(
            self._type.block(
                self._words("sheet.total"), 139, _LURES_Y - 8, 21, 16, 4.8, weight="black", anchor="end"
            ),
            Shape(rect(162, _LURES_Y - 9, 24, 18, 2.5), WHITE, art.LAKE, 0.8),
        )
