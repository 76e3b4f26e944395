"""The order sheet: what a shop needs to know to quote for one copy of the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fotogen.drawing.footers import label_of
from fotogen.drawing.kit import AnyContext
from fotogen.drawing.outlines import line, rect
from fotogen.drawing.scene import GREY, INK, Drawing, Node, Shape, group, place
from fotogen.drawing.wording import Wording
from fotogen.exporters import CREASE
from fotogen.exporters.press.batches import Batch

WORDING = Path(__file__).with_name("wording.toml")
_MARGIN = 15
# Each column's share of the width.
_COLUMNS = {
    "component": 0.3,
    "file": 0.14,
    "pages": 0.09,
    "size": 0.14,
    "quantity": 0.11,
    "sides": 0.1,
    "stock": 0.13,
}
_TABLE_TOP, _TABLE_ROOM, _ROW, _LETTERS = 24, 150, 7.5, 3.5
_TERM, _TERM_HEIGHT = 34, 12


@dataclass(frozen=True)
class PressOrder:
    # By component.
    batches: Mapping[str, Sequence[Batch]]
    # The components that are too flimsy on paper.
    on_card: Sequence[str]
    bleed: float
    # No text is nearer to a cut.
    clearance: float
    die_line: str | None


def order_sheet(order: PressOrder, paper: tuple[float, float], context: AnyContext) -> Drawing:
    words, width, write = Wording(WORDING, context.options.language), paper[0] - 2 * _MARGIN, context.type
    rows = [[words(f"columns.{key}") for key in _COLUMNS], *_rows(order, words, context)]
    scale = min(1, _TABLE_ROOM / (len(rows) * _ROW))
    nodes: list[Node] = [
        write.block(context.title, 0, 0, width, 11, 8, weight="black"),
        write.line(words("heading"), 0, 17, 4.4, weight="bold", colour=GREY, room=width),
        place(_table(rows, width / scale, context), 0, _TABLE_TOP, scale),
    ]
    for number, (key, text) in enumerate(_terms(order, words).items()):
        y = _TABLE_TOP + len(rows) * _ROW * scale + 8 + number * _TERM_HEIGHT
        nodes += [
            write.block(
                words(f"{key}.term"), 0, y, _TERM - 2, _TERM_HEIGHT, _LETTERS, weight="bold", top=True
            ),
            write.block(text, _TERM, y, width - _TERM, _TERM_HEIGHT - 1, _LETTERS, top=True),
        ]
    return Drawing(*paper, place(group(*nodes), _MARGIN, _MARGIN))


def _rows(order: PressOrder, words: Wording, context: AnyContext) -> list[list[str]]:
    return [
        [
            label_of(name, context) + (f": {batch.label}" if batch.label and len(batches) > 1 else ""),
            f"{name}.pdf",
            "–".join(map(str, dict.fromkeys(batch.pages))),
            " × ".join(f"{round(side, 1):g}" for side in batch.size),
            str(len(batch.pieces)),
            str(batch.sides),
            words("stock.card" if name in order.on_card else "stock.paper"),
        ]
        for name, batches in order.batches.items()
        for batch in batches
    ]


def _table(rows: Sequence[Sequence[str]], width: float, context: AnyContext) -> Node:
    nodes: list[Node] = [Shape(rect(0, 0, width, _ROW), "#eef3f7")]
    for number, row in enumerate(rows):
        x, bottom = 1.5, (number + 1) * _ROW
        for text, share in zip(row, _COLUMNS.values(), strict=True):
            box = x, bottom - _ROW, width * share - 2, _ROW
            nodes.append(context.type.block(text, *box, _LETTERS, weight="regular" if number else "bold"))
            x += width * share
        nodes.append(Shape(line((0, bottom), (width, bottom)), stroke=GREY if number else INK, width=0.15))
    return group(*nodes)


def _terms(order: PressOrder, words: Wording) -> dict[str, str]:
    pieces = [batch.pieces[0] for batches in order.batches.values() for batch in batches]
    terms = {
        "pages": words("pages.text"),
        "bleed": words("bleed.text", bleed=f"{order.bleed:g}", safe=f"{order.clearance:g}"),
        "die_line": words("die_line.text", name=order.die_line) if order.die_line else words("die_line.none"),
        "colour": words("colour.text"),
        "fonts": words("fonts.text"),
    }
    if order.die_line and any(piece.creases for piece in pieces):
        terms["folds"] = words("folds.text", name=CREASE)
    return terms
