"""Where pieces go on sheets of paper. Pure geometry: nothing is drawn here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, repeat
from typing import Literal

from fotogen.core.errors import InputError
from fotogen.core.messages import choice, say
from fotogen.core.print_options import PrintOptions, Size
from fotogen.drawing.kit import FOOTER, Component, Cut, Piece

CAPTION = 2.8
MARK_ROOM = 2.5
# Half the widest line that runs along an edge.
_LINE_ROOM = 0.15
_FOLD_GUTTER = 2
_LEAST_SCALE = 0.6
_EPSILON = 1e-6

# The direction in which a fold line runs on the page.
Fold = Literal["down", "across"]


@dataclass(frozen=True)
class Slot:
    """A piece's cut rectangle on a page, and the quarter turns clockwise that lay it there."""

    piece: Piece
    component: Component
    x: float
    y: float
    turns: int = 0
    scale: float = 1

    @property
    def width(self) -> float:
        return self.scale * (self.piece.height if self.turns % 2 else self.piece.width)

    @property
    def height(self) -> float:
        return self.scale * (self.piece.width if self.turns % 2 else self.piece.height)

    def mirrored(self, fold: Fold, line: float) -> "Slot":
        """Where the back goes, so that it is the right way up when the piece is turned like a book's page."""
        if fold == "down":
            return replace(self, x=2 * line - self.x - self.width, turns=-self.turns % 4)
        return replace(self, y=2 * line - self.y - self.height, turns=(2 - self.turns) % 4)


@dataclass(frozen=True)
class Imposed:
    """One piece of paper, and what goes where on its front."""

    slots: Sequence[Slot]
    fold: tuple[Fold, float] | None = None
    # Where the pieces leave room for a caption, if anywhere.
    caption: Literal["below", "beside"] | None = "below"

    @property
    def components(self) -> list[Component]:
        return list({slot.component.name: slot.component for slot in self.slots}.values())

    @property
    def needs_card(self) -> bool:
        return any(slot.component.needs_card for slot in self.slots)

    @property
    def has_neighbours(self) -> bool:
        """Whether pieces lie side by side in a grid."""
        return len(self.slots) > 1 and self.slots[0].component.cut is Cut.MARKS

    @property
    def has_ruler(self) -> bool:
        return any(slot.component.needs_ruler for slot in self.slots)

    @property
    def has_reverse(self) -> bool:
        """Whether the other side of the paper is printed too."""
        return self.fold is None and any(slot.piece.back for slot in self.slots)


class DoesNotFitError(InputError):
    """`paper` is the size that the piece needs, margins included."""

    def __init__(self, name: str, needed: Size, options: PrintOptions, is_piece: bool = True) -> None:
        message = say(
            "{name} needs {needed}{marks}, but {paper} paper has {room} inside its {margin:g} mm "
            "margins, and nothing is shrunk to fit",
            name=name,
            needed=_mm(needed),
            marks=say(" with its marks") * options.marks,
            paper=choice("paper", options.paper),
            room=_mm(printable(options)),
            margin=options.margin,
        )
        super().__init__(message)
        self.is_piece = is_piece
        self.paper = (needed[0] + 2 * options.margin, needed[1] + 2 * options.margin)


def _mm(size: Size) -> str:
    return say("{width:.1f} x {height:.1f} mm", width=size[0], height=size[1])


def printable(options: PrintOptions) -> Size:
    width, height = options.paper_size
    return width - 2 * options.margin, height - 2 * options.margin


def impose(components: Sequence[Component], options: PrintOptions) -> list[Imposed]:
    sheets: list[Imposed] = []
    for _, together in groupby(components, lambda component: component.shares or component.name):
        slots = [Slot(piece, component, 0, 0) for component in together for piece in component.pieces]
        first = slots[0].component
        if first.cut is Cut.NONE:
            sheets += [_reading_page(slot, options) for slot in slots]
        else:
            slots.sort(key=lambda slot: slot.piece.table if first.shares else 0)
            sheets += _Run(slots, options).sheets()
    return sheets


def fits(piece: Piece, component: Component, options: PrintOptions) -> bool:
    return bool(_Run([Slot(piece, component, 0, 0)], options).fitting())


def _reading_page(slot: Slot, options: PrintOptions) -> Imposed:
    (width, height), (paper_width, paper_height) = printable(options), options.paper_size
    scale = min(1, width / (slot.width + 1), (height - 2 * CAPTION) / (slot.height + 1))
    if scale < _LEAST_SCALE:
        needed = (slot.width + 1) * _LEAST_SCALE, (slot.height + 1) * _LEAST_SCALE + 2 * CAPTION
        raise DoesNotFitError(say("the page '{name}'", name=slot.piece.name), needed, options, is_piece=False)
    slot = replace(slot, scale=scale)
    return Imposed([replace(slot, x=(paper_width - slot.width) / 2, y=(paper_height - slot.height) / 2)])


class _Run:
    """Pieces that share pages, in rows. Every page has the same grid, so a part-filled one cuts alike."""

    def __init__(self, slots: Sequence[Slot], options: PrintOptions) -> None:
        self.slots, self.options = slots, options
        first = slots[0].component
        self.in_grid = first.cut is Cut.MARKS
        has_backs = any(slot.piece.back for slot in slots)
        is_folded = has_backs and options.backs == "fold"
        self.folds: Sequence[Fold | None] = ("down", "across") if is_folded else (None,)
        bleed = options.bleed if self.in_grid else 0
        self.gap = first.spacing + (options.gap + 2 * bleed if self.in_grid else 0)
        self.gutter = bleed + _FOLD_GUTTER
        marks = MARK_ROOM if self.in_grid and options.marks else 0
        drifts = options.back_offset if has_backs and not is_folded else (0, 0)
        self.footer = FOOTER if any(slot.component.needs_ruler for slot in slots) else 0
        # Cards without marks may reach the margin, as three poker cards do on Letter.
        self.is_bare = self.in_grid and not options.marks
        line = 0 if self.is_bare else _LINE_ROOM
        self.reach = [max(marks, bleed + abs(drift)) + line for drift in drifts]

    @property
    def overhead(self) -> Size:
        return 2 * self.reach[0], 2 * self.reach[1] + self.footer

    def fitting(self) -> list[tuple[list[Slot], Fold | None]]:
        return [choice for choice in self._choices() if self._shortfall(*choice) <= _EPSILON]

    def sheets(self) -> list[Imposed]:
        if not (fitting := self.fitting()):
            slots, fold = min(self._choices(), key=lambda choice: self._shortfall(*choice))
            largest = max(slots, key=lambda slot: slot.width * slot.height)
            name = say("'{name}'", name=largest.piece.name) + (say(", folded to its back,") if fold else "")
            raise DoesNotFitError(name, self._needed(slots, fold), self.options)
        if self.in_grid:
            # By what a full page holds, so that the number of pieces cannot change the grid.
            sheets = self._fill(*max(fitting, key=lambda choice: len(self._full_page(*choice))))
        else:
            sheets = min((self._fill(*choice) for choice in fitting), key=len)
        if not sheets[0].caption and not self.is_bare:
            self.footer = CAPTION
            return self.sheets() if self.fitting() else sheets
        return sheets

    def _choices(self) -> Iterator[tuple[list[Slot], Fold | None]]:
        """As drawn, or all turned. In a grid, the upright and the oblong pieces lie the same way."""
        tall = self.slots[0].piece.height >= self.slots[0].piece.width
        is_odd = [self.in_grid and (slot.piece.height >= slot.piece.width) != tall for slot in self.slots]
        for turned in (False, True):
            slots = [replace(slot, turns=turned ^ odd) for slot, odd in zip(self.slots, is_odd, strict=True)]
            yield from ((slots, fold) for fold in self.folds)

    def _needed(self, slots: Sequence[Slot], fold: Fold | None) -> Size:
        width, height = max(slot.width for slot in slots), max(slot.height for slot in slots)
        width = 2 * (width + self.gutter) if fold == "down" else width
        height = 2 * (height + self.gutter) if fold == "across" else height
        return width + self.overhead[0], height + self.overhead[1]

    def _shortfall(self, slots: Sequence[Slot], fold: Fold | None) -> float:
        (width, height), (room_across, room_down) = self._needed(slots, fold), printable(self.options)
        return max(width - room_across, height - room_down)

    def _room(self, fold: Fold | None) -> Size:
        width, height = (has - used for has, used in zip(printable(self.options), self.overhead, strict=True))
        width = width / 2 - self.gutter if fold == "down" else width
        height = height / 2 - self.gutter if fold == "across" else height
        return width, height

    def _full_page(self, slots: Sequence[Slot], fold: Fold | None) -> list[Slot]:
        largest = max(slots, key=lambda slot: slot.width * slot.height)
        return next(self._in_rows(repeat(largest), *self._room(fold)))

    def _fill(self, slots: Sequence[Slot], fold: Fold | None) -> list[Imposed]:
        pages = list(self._in_rows(slots, *self._room(fold)))
        spread = [*chain(*pages), *(self._full_page(slots, fold) if self.in_grid else ())]
        used_width = max(slot.x + slot.width for slot in spread)
        used_height = max(slot.y + slot.height for slot in spread)
        middle_x, middle_y = self.options.paper_size[0] / 2, (self.options.paper_size[1] - self.footer) / 2
        left = middle_x - (used_width + self.gutter if fold == "down" else used_width / 2)
        top = middle_y - (used_height + self.gutter if fold == "across" else used_height / 2)
        line = (fold, middle_x if fold == "down" else middle_y) if fold else None
        beside = left - self.options.margin - self.reach[0]
        below = top - self.options.margin - self.reach[1]
        has_room_below = self.footer or below >= CAPTION - 2 * _LINE_ROOM
        sheet = Imposed((), line, "below" if has_room_below else "beside" if beside >= CAPTION else None)
        centred = ([replace(slot, x=slot.x + left, y=slot.y + top) for slot in page] for page in pages)
        return [replace(sheet, slots=page) for page in centred]

    def _in_rows(self, slots: Iterable[Slot], width: float, height: float) -> Iterator[list[Slot]]:
        page: list[Slot] = []
        x = y = bottom = 0.0
        for slot in slots:
            if x + slot.width > width + _EPSILON:
                x, y = 0, bottom + self.gap
            if page and (y + slot.height > height + _EPSILON or _needs_its_own_page(slot, page[-1])):
                yield page
                page, x, y, bottom = [], 0, 0, 0
            page.append(replace(slot, x=x, y=y))
            x += slot.width + self.gap
            bottom = max(bottom, y + slot.height)
        yield page


def _needs_its_own_page(slot: Slot, before: Slot) -> bool:
    is_next_table = slot.component.by_table and slot.piece.table != before.piece.table
    return slot.component.cut is Cut.WHOLE or is_next_table
