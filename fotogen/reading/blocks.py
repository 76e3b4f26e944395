"""Grouping a table's lines into blocks: rows that follow each other, and what stands above them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fotogen.core.errors import InputError
from fotogen.core.words import quoted
from fotogen.reading.lines import Kind, Line
from fotogen.reading.page import Page
from fotogen.reading.tables import Table
from fotogen.reading.vocabulary import Vocabulary


@dataclass
class Block:
    # Everything between the block before and this one.
    above: list[Line] = field(default_factory=list)
    # Its rows, with the empty rows in and around them if those may be blanks.
    lines: list[Line] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)
    rejoined: bool = False

    def over(self, *kinds: Kind) -> list[Line]:
        return [line for line in self.above if line.kind in kinds]


def blocks_in(page: Page, table: Table, vocabulary: Vocabulary) -> Iterator[Block]:
    """A grid that gaps or comments cut up is put together, if its parts add up to the usual height."""
    parts, start, height = _parts(page), 0, vocabulary.usual[1]
    while start < len(parts):
        block, *rest = _parts_of_one_grid(parts[start : start + height], height)
        for part in rest:
            for stray in part.over(Kind.HEADING):
                raise InputError.saying(
                    "{location}: {text} stands inside a {noun}; expected {legend}",
                    location=table.location_of_row(stray.row),
                    text=quoted(stray.text),
                    noun=vocabulary.noun,
                    legend=vocabulary.legend,
                )
            block.rows += part.rows
            block.lines += part.lines
            block.rejoined = True
        yield block
        start += 1 + len(rest)


def _parts(page: Page) -> list[Block]:
    blocks = [Block()]
    for line in page.lines:
        if line.kind is Kind.ROW and line.labelled and _first(line) in map(_first, blocks[-1].rows[:1]):
            # The row labels start again.
            blocks.append(Block())
        if line.kind is Kind.ROW or (line.kind is Kind.EMPTY and page.blanks_are_empty):
            blocks[-1].lines.append(line)
            blocks[-1].rows += [line] if line.kind is Kind.ROW else []
        elif blocks[-1].rows:
            blocks.append(Block(above=[line]))
        else:
            blocks[-1].lines.clear()
            blocks[-1].above.append(line)
    return [block for block in blocks if block.rows]


def _first(line: Line) -> str:
    return line.cells[line.drawn[0]].text


def _parts_of_one_grid(blocks: Sequence[Block], usual_height: int) -> Sequence[Block]:
    height = 0
    for index, block in enumerate(blocks):
        between = len(block.over(Kind.HEADING)) if index else 0
        if index and (block.over(Kind.LABELS, Kind.SETTING) or between > 1):
            break
        height += len(block.rows) + between
        if height == usual_height:
            return blocks[: index + 1]
    return blocks[:1]
