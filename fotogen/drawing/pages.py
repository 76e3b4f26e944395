"""Placed pieces as finished pages: fronts, backs, bleed, cut marks, ruler and captions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fotogen.drawing.kit import AnyContext, Cut, Surface
from fotogen.drawing.outlines import Point, line, lines, rect
from fotogen.drawing.placement import FOOTER, MARK_ROOM, Imposed, Slot, printable
from fotogen.drawing.scene import GREY, INK, Drawing, Node, Shape, Symbol, Tone, group, place

_MARK_WIDTH = 0.2
_CROSS_ARM = 1.5
_CAPTION = 2.3


def with_bleed(art: Node, surface: Surface, width: float, height: float, bleed: float) -> Node:
    if not bleed:
        return art
    if surface.bled:
        return surface.bled(bleed)
    around = rect(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    return group(Shape(around, surface.edge, tone=Tone.BACKDROP), art)


class Press:
    """Turns sheets into pages. If any sheet has two sides, all have, so the file prints in one go."""

    def __init__(self, sheets: Sequence[Imposed], context: AnyContext) -> None:
        self._sheets, self._context, self._options = sheets, context, context.options
        self._width, self._height = context.options.paper_size
        self.two_sided = any(sheet.has_reverse for sheet in sheets)
        self._step = 2 if self.two_sided else 1
        self._art: dict[Surface, Node] = {}
        self._bookmarked: set[str] = set()
        for index, sheet in enumerate(sheets):
            first = index * self._step + 1
            if any(component.needs_card for component in sheet.components):
                context.card_pages += range(first, first + self._step)
            context.has_backs |= sheet.has_reverse or sheet.fold is not None
        self._prepare_art()

    def pages(self) -> list[Drawing]:
        pages = []
        for index, sheet in enumerate(self._sheets):
            number = index * self._step + 1
            pages.append(self._front(sheet, number))
            if sheet.has_reverse:
                pages.append(self._reverse(sheet, number + 1))
            elif self.two_sided and sheet is not self._sheets[-1]:
                pages.append(self._blank(number + 1))
        return pages

    def _prepare_art(self) -> None:
        """What is printed more than once is stored once."""
        surfaces = (
            s for sheet in self._sheets for slot in sheet.slots for s in (slot.piece.front, slot.piece.back)
        )
        for surface in filter(None, surfaces):
            if surface not in self._art:
                self._art[surface] = surface.draw()
            elif not isinstance(self._art[surface], Symbol):
                self._art[surface] = Symbol("piece", self._art[surface])

    def _front(self, sheet: Imposed, number: int) -> Drawing:
        nodes = [self._piece(slot, slot.piece.front) for slot in sheet.slots]
        taken = list(sheet.slots)
        if sheet.fold:
            backs = [slot.mirrored(*sheet.fold) for slot in sheet.slots]
            nodes += [*self._backs(backs), self._fold_line(sheet)]
            taken += backs
        if self._options.marks and sheet.slots[0].component.cut is Cut.MARKS:
            nodes.append(Shape(lines(dict.fromkeys(self._marks(sheet.slots))), stroke=INK, width=_MARK_WIDTH))
        nodes += self._footer(sheet, taken, number)
        names = [component.name for component in sheet.components if component.name not in self._bookmarked]
        self._bookmarked.update(names)
        bookmarks = tuple(self._context.words(f"components.{name}") for name in names)
        return Drawing(self._width, self._height, group(*nodes), bookmarks)

    def _reverse(self, sheet: Imposed, number: int) -> Drawing:
        """For a flip on the short edge, this is the long edge's page upside down."""
        upside_down = self._options.backs == "short-edge"
        right, down = (-drift if upside_down else drift for drift in self._options.back_offset)
        mirrored = [slot.mirrored("down", self._width / 2) for slot in sheet.slots]
        backs = [replace(slot, x=slot.x + right, y=slot.y + down) for slot in mirrored]
        art = group(*self._backs(backs), *self._footer(sheet, backs, number))
        return Drawing(
            self._width, self._height, place(art, self._width, self._height, turn=180) if upside_down else art
        )

    def _blank(self, number: int) -> Drawing:
        words, margin = self._context.words("page.blank", page=number), self._options.margin
        room, y = printable(self._options)[0] - 2, self._height - margin - 4.5
        note = self._context.type.block(
            words, margin + 1, y, room, 4.4, _CAPTION, colour=GREY, anchor="middle"
        )
        return Drawing(self._width, self._height, note)

    def _backs(self, slots: Sequence[Slot]) -> list[Node]:
        return [self._piece(slot, slot.piece.back) for slot in slots if slot.piece.back]

    def _piece(self, slot: Slot, surface: Surface) -> Node:
        bleed = self._options.bleed if slot.component.cut is Cut.MARKS else 0
        art = with_bleed(self._art[surface], surface, slot.piece.width, slot.piece.height, bleed)
        x = slot.x + (slot.width if slot.turns in (1, 2) else 0)
        y = slot.y + (slot.height if slot.turns in (2, 3) else 0)
        return place(art, x, y, slot.scale, turn=90 * slot.turns)

    def _marks(self, slots: Sequence[Slot]) -> Iterator[tuple[Point, Point]]:
        """A cross at every corner, which is still there when the first cut has taken the margin away, and
        longer arms that reach out of the block."""
        corners = [
            (round(x, 4), round(y, 4))
            for slot in slots
            for x in (slot.x, slot.x + slot.width)
            for y in (slot.y, slot.y + slot.height)
        ]
        xs, ys = zip(*corners, strict=True)
        edge = self._options.margin + _MARK_WIDTH / 2
        reach = MARK_ROOM + self._options.bleed
        floor = self._height - edge - (FOOTER if slots[0].component.needs_ruler else 0)
        for x, y in corners:
            left, right = (reach if x == end else _CROSS_ARM for end in (min(xs), max(xs)))
            up, down = (reach if y == end else _CROSS_ARM for end in (min(ys), max(ys)))
            yield (max(x - left, edge), y), (min(x + right, self._width - edge), y)
            yield (x, max(y - up, edge)), (x, min(y + down, floor))

    def _fold_line(self, sheet: Imposed) -> Node:
        assert sheet.fold
        (direction, at), edge = sheet.fold, self._options.margin + _MARK_WIDTH
        bottom = max(slot.y + slot.height for slot in sheet.slots)
        ends = ((at, edge), (at, bottom)) if direction == "down" else ((edge, at), (self._width - edge, at))
        return Shape(line(*ends), stroke=GREY, width=_MARK_WIDTH, dash=(3, 1.5))

    def _footer(self, sheet: Imposed, taken: Sequence[Slot], number: int) -> list[Node]:
        """The ruler, if the sheet needs one, and a caption, if there is room."""
        context, options = self._context, self._options
        left, bottom = options.margin + 1, self._height - options.margin - 0.8
        room = printable(options)[0] - 2
        labels = ", ".join(context.words(f"components.{component.name}") for component in sheet.components)
        caption = context.words("page.caption", component=labels, page=number)
        caption += f" {context.words('page.fold')}" if sheet.fold else ""
        if sheet.has_ruler:
            length = next(length for length in (100, 50, 20) if length <= room * 0.55)
            text = f"{context.words('page.ruler', length=length)}\n{caption}"
            note = context.type.block(
                text, left + length + 3, bottom - 6, room - length - 3, 6.5, _CAPTION, colour=GREY
            )
            return [place(ruler(length), left, bottom - 1), note]
        lowest = max(slot.y + slot.height for slot in taken) + MARK_ROOM + options.bleed
        if sheet.slots[0].component.cut is Cut.NONE or lowest > bottom - 3:
            return []
        return [context.type.block(caption, left, bottom - 2.8, room, 3.2, _CAPTION, colour=GREY)]


def ruler(length: int) -> Node:
    """Its origin is the left end of its base line."""
    ticks = [
        ((x, 0.0), (x, -3.5 if x % 10 == 0 else -2.4 if x % 5 == 0 else -1.4)) for x in range(length + 1)
    ]
    return group(
        Shape(line((0, 0), (length, 0)), stroke=INK, width=0.2), Shape(lines(ticks), stroke=INK, width=0.15)
    )
