"""Placed pieces as finished pages: fronts, backs, bleed, cut marks, ruler and captions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from fotogen.drawing import feed_test
from fotogen.drawing.footers import footer, label_of
from fotogen.drawing.kit import FOOTER, AnyContext, Cut, Surface
from fotogen.drawing.outlines import Point, line, lines, rect
from fotogen.drawing.placement import CAPTION, MARK_ROOM, Imposed, Slot
from fotogen.drawing.scene import GREY, INK, WHITE, Drawing, Node, Shape, Symbol, group, place

_MARK_WIDTH = 0.2
_CROSS_ARM = 1.5

# A page of the file: which sheet, and which side of it.
_Page = tuple[int, Literal["front", "back", "blank"]]


class Press:
    """Turns sheets into pages, in the order in which the printer needs them."""

    def __init__(self, sheets: Sequence[Imposed], context: AnyContext) -> None:
        self.sheets, self.context, self._options = sheets, context, context.options
        self._width, self._height = context.options.paper_size
        self.two_sided = any(sheet.has_reverse for sheet in sheets)
        self.order = list(self._fed_twice() if self._options.backs == "manual" else self._turned_over())
        self._art: dict[Surface, Node] = {}
        pieces = (slot.piece for sheet in sheets for slot in sheet.slots)
        self._uses = Counter(surface for piece in pieces for surface in (piece.front, piece.back))
        self._bookmarked: set[str] = set()
        context.has_backs = self.two_sided or any(sheet.fold for sheet in sheets)
        for number, (index, side) in enumerate(self.order, 1):
            if sheets[index].needs_card:
                context.card_pages.append(number)
            if sheets[index].has_reverse and not feed_test.is_on(sheets[index]):
                (context.front_pages if side == "front" else context.back_pages).append(number)

    def _turned_over(self) -> Iterator[_Page]:
        """If any sheet has two sides, all have, so the file prints in one go."""
        for index, sheet in enumerate(self.sheets):
            yield index, "front"
            if sheet.has_reverse:
                yield index, "back"
            elif self.two_sided and index < len(self.sheets) - 1:
                yield index, "blank"

    def _fed_twice(self) -> Iterator[_Page]:
        """The test, what has one side, the other fronts, and their backs."""
        tests = [index for index, sheet in enumerate(self.sheets) if feed_test.is_on(sheet)]
        twice = [index for index, sheet in enumerate(self.sheets) if sheet.has_reverse and index not in tests]
        for index in tests:
            yield index, "front"
            yield index, "back"
        yield from ((index, "front") for index, sheet in enumerate(self.sheets) if not sheet.has_reverse)
        yield from ((index, "front") for index in twice)
        yield from ((index, "back") for index in (twice[::-1] if self._options.reverse_backs else twice))

    def own_pages(self) -> dict[str, list[int]]:
        """By the players' keys."""
        pages: dict[str, list[int]] = {}
        for number, (index, side) in enumerate(self.order, 1):
            for owner in {slot.piece.owner for slot in self.sheets[index].slots if side != "blank"} - {""}:
                pages.setdefault(owner, []).append(number)
        return pages

    def pages(self) -> Iterator[Drawing]:
        """Drawn one by one, since a large term's art would not fit in memory."""
        fronts = {}
        for number, (index, side) in enumerate(self.order, 1):
            sheet = self.sheets[index]
            if side == "front":
                fronts[index] = number
                yield self._front(sheet, number)
            elif side == "back":
                yield self._reverse(sheet, number, fronts[index])
            else:
                yield Drawing(self._width, self._height, footer(None, number, self.context))

    def art_of(self, slot: Slot, surface: Surface) -> Node:
        """What is printed more than once is stored once."""
        if surface not in self._art:
            bleed = self._options.bleed if slot.component.cut is Cut.MARKS else 0
            if bleed and surface.bled:
                art = surface.bled(bleed)
            elif bleed:
                # A surface that cannot be continued past its cut stands on white paper.
                paper = rect(-bleed, -bleed, slot.piece.width + 2 * bleed, slot.piece.height + 2 * bleed)
                art = group(Shape(paper, WHITE), surface.draw())
            else:
                art = surface.draw()
            if self._uses[surface] == 1:
                return art
            self._art[surface] = Symbol("piece", art)
        return self._art[surface]

    def _front(self, sheet: Imposed, number: int) -> Drawing:
        nodes = [self._piece(slot, slot.piece.front) for slot in sheet.slots]
        if sheet.fold:
            backs = [slot.mirrored(*sheet.fold) for slot in sheet.slots]
            nodes += [*self._backs(backs), self._fold_line(sheet)]
        if self._options.marks and sheet.slots[0].component.cut is Cut.MARKS:
            nodes.append(Shape(lines(dict.fromkeys(self._marks(sheet))), stroke=INK, width=_MARK_WIDTH))
        nodes.append(footer(sheet, number, self.context))
        names = [component.name for component in sheet.components if component.name not in self._bookmarked]
        self._bookmarked.update(names)
        bookmarks = tuple(label_of(name, self.context) for name in names)
        return Drawing(self._width, self._height, group(*nodes), bookmarks)

    def _reverse(self, sheet: Imposed, number: int, front: int) -> Drawing:
        """For a flip on the short edge, this is the long edge's page upside down."""
        upside_down = self._options.backs == "short-edge"
        right, down = (-drift if upside_down else drift for drift in self._options.back_offset)
        mirrored = [slot.mirrored("down", self._width / 2) for slot in sheet.slots]
        backs = [replace(slot, x=slot.x + right, y=slot.y + down) for slot in mirrored]
        art = group(*self._backs(backs), footer(sheet, number, self.context, front))
        turned = place(art, self._width, self._height, turn=180)
        return Drawing(self._width, self._height, turned if upside_down else art)

    def _backs(self, slots: Sequence[Slot]) -> list[Node]:
        return [self._piece(slot, slot.piece.back) for slot in slots if slot.piece.back]

    def _piece(self, slot: Slot, surface: Surface) -> Node:
        x = slot.x + (slot.width if slot.turns in (1, 2) else 0)
        y = slot.y + (slot.height if slot.turns in (2, 3) else 0)
        return place(self.art_of(slot, surface), x, y, slot.scale, turn=90 * slot.turns)

    def _marks(self, sheet: Imposed) -> Iterator[tuple[Point, Point]]:
        """A cross at every corner, which is still there when the first cut has taken the margin away, and
        longer arms that reach out of the block."""
        corners = []
        for slot in sheet.slots:
            sides, ends = (slot.x, slot.x + slot.width), (slot.y, slot.y + slot.height)
            corners += [(round(x, 4), round(y, 4)) for x in sides for y in ends]
        xs, ys = zip(*corners, strict=True)
        edge = self._options.margin + _MARK_WIDTH / 2
        reach = MARK_ROOM + self._options.bleed
        floor = self._height - edge - (FOOTER if sheet.has_ruler else CAPTION * (sheet.caption == "below"))
        wall = edge + CAPTION * (sheet.caption == "beside")
        for x, y in corners:
            left, right = (reach if x == end else _CROSS_ARM for end in (min(xs), max(xs)))
            up, down = (reach if y == end else _CROSS_ARM for end in (min(ys), max(ys)))
            yield (max(x - left, wall), y), (min(x + right, self._width - edge), y)
            yield (x, max(y - up, edge)), (x, min(y + down, floor))

    def _fold_line(self, sheet: Imposed) -> Node:
        assert sheet.fold
        (direction, at), edge = sheet.fold, self._options.margin + _MARK_WIDTH
        bottom = max(slot.y + slot.height for slot in sheet.slots)
        ends = ((at, edge), (at, bottom)) if direction == "down" else ((edge, at), (self._width - edge, at))
        return Shape(line(*ends), stroke=GREY, width=_MARK_WIDTH, dash=(3, 1.5))
