"""Which columns hold the children: as the headings say, as the user says, or as their values suggest."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.words import column_letters, listed, quoted
from fotogen.reading.class_lists.names import BULLET, TAIL, heads_a_group, is_label, is_sentence
from fotogen.reading.class_lists.words import NAME_PARTS, heading_meant, is_a, is_level

_MOST_LEVELS = 5
# In so short a list, a first column of one word may well be namesakes.
_FEW_ROWS = 4


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    meaning: str | None
    # One for each row, perhaps empty.
    texts: Sequence[str]

    @property
    def letter(self) -> str:
        return column_letters(self.index)

    @property
    def title(self) -> str:
        return (
            say("{letter} ({heading})", letter=self.letter, heading=quoted(self.heading))
            if self.heading
            else self.letter
        )

    @property
    def values(self) -> list[str]:
        return list(filter(None, self.texts))

    @cached_property
    def names(self) -> list[str]:
        """The values that could be names."""
        if all(is_level(text) or is_a("colour", text) for text in self.values):
            return []
        bare = (TAIL.sub("", BULLET.sub("", text)) for text in self.values)
        return [
            text
            for text in bare
            if (len(text) > 1 or not text.isascii())
            and not (re.search(r"[\d@]", text) or is_a("trait", text) or is_label(text))
        ]

    @property
    def repeats(self) -> bool:
        """As the names of groups do."""
        return 2 * len(set(self.names)) <= len(self.names)

    @property
    def has_single_words(self) -> bool:
        return 2 * sum(" " not in text for text in self.names) >= len(self.names)


@dataclass(frozen=True)
class Block:
    """The columns of one child. A row has several if names stand side by side."""

    # Joined, they give the name.
    parts: Sequence[Column]
    # By meaning: called, level, table, camera and role.
    details: Mapping[str, Column] = field(default_factory=dict)


def spelt(blocks: Sequence[Block]) -> str:
    """As --name-columns takes them."""
    return "/".join(",".join(part.letter for part in block.parts) for block in blocks)


def chosen_blocks(choice: str, columns: Sequence[Column], place: str) -> list[Block]:
    """Columns go by letter, number or heading. Two that have the same heading are never one name."""
    known = {column.heading.casefold(): column for column in reversed(columns) if column.heading}
    known |= {key.lower(): each for each in columns for key in (each.letter, str(each.index + 1))}
    groups: list[list[Column]] = []
    for words in choice.split("/"):
        groups.append([])
        for word in map(str.strip, words.split(",")):
            if not (column := known.get(word.casefold())) or not column.values:
                expected = listed((each.title for each in columns if each.values), "or")
                raise InputError(
                    say(
                        "--name-columns: {place} has no names in a column {word}; expected {expected}",
                        place=place,
                        word=quoted(word),
                        expected=expected,
                    )
                )
            if any(column in group for group in groups):
                raise InputError(say("--name-columns: column {letter} stands twice", letter=column.letter))
            if any(_are_rivals(column, other) for other in groups[-1]):
                groups.append([])
            groups[-1].append(column)
    return _with_details([Block(group) for group in groups], columns)


def found_blocks(columns: Sequence[Column], doubts: list[str]) -> list[Block]:
    """The likeliest reading. Whatever makes it less than certain is added to `doubts`."""
    runs: list[list[Column]] = [[]]
    for column in columns:
        if column.meaning in (*NAME_PARTS, "group") and column.names:
            if any(_are_rivals(column, other) for other in runs[-1]):
                runs.append([])
                # Without a gap or a number before it, this may be a parent's name.
                if column.meaning != "group" and not _starts_a_block(columns, column):
                    doubts.append(
                        say("more than one column is headed {heading}", heading=quoted(column.heading))
                    )
            runs[-1].append(column)
    if not runs[0]:
        return _with_details(_guessed(columns, doubts), columns)
    blocks = [_headed(run, doubts) for run in runs]
    after = columns[blocks[-1].parts[-1].index + 1 :]
    is_shifted = after and after[0].heading and _may_be_names(after[0]) and not after[0].repeats
    if is_shifted and len(blocks[-1].parts) == 1 and not after[-1].heading and all(after[-1].texts):
        doubts.append(say("the rows are longer than the headings, so a comma may have split the names"))
        return [Block([*blocks[-1].parts, after[0]])]
    for column in columns:
        if not column.heading and _may_be_names(column):
            doubts.append(say("column {letter} has no heading, and may hold names", letter=column.letter))
            last = blocks[-1].parts
            if column.index == last[-1].index + 1 and len(last) == 1:
                blocks[-1] = Block([*last, column])
            elif not column.repeats:
                blocks.append(Block([column]))
    return _with_details(blocks, columns)


def other_readings(columns: Sequence[Column]) -> Iterator[list[Block]]:
    """What else to offer when the likeliest is in doubt."""
    named = [column for column in columns if column.names and (column.meaning or not column.repeats)]
    if len(named) > 1:
        yield from ([Block([column])] for column in named[:4])
        yield from ([Block(named[:2])], [Block([column]) for column in named])


def _are_rivals(one: Column, other: Column) -> bool:
    return one.meaning == other.meaning == "group" or bool(one.heading and one.heading == other.heading)


def _starts_a_block(columns: Sequence[Column], column: Column) -> bool:
    """What stands before it stood before the first block too, and an empty column or a count parts them."""
    before = columns[column.index - 1]
    is_count = all(re.fullmatch(r"\d{1,3}\.?", text) for text in before.values)
    return not before.values or (is_count and any(_are_rivals(before, c) for c in columns[: before.index]))


def _may_be_names(column: Column) -> bool:
    """Not remarks, such as 'left-handed'."""
    return any(not (text[0].islower() or is_sentence(text)) for text in column.names)


def _headed(run: Sequence[Column], doubts: list[str]) -> Block:
    by = {column.meaning: column for column in reversed(run)}
    first, called = by.get("first"), by.get("spoken") or by.get("called")
    last, whole = by.get("last"), by.get("name") or by.get("group")
    if not first and called and (last or not whole or (whole.has_single_words and "spoken" in by)):
        first, called = called, None
    wholes = [column for column in run if column.meaning == "name"]
    if len(wholes) > 1 and not (first and last):
        doubts.append(
            say("columns {wholes} may each hold the names", wholes=listed(column.title for column in wholes))
        )
    # With no column of first names, "name" beside "surname" is the first name.
    parts = [first, last or whole] if first else [whole, last]
    return Block(list(filter(None, parts)), {"called": called} if called else {})


def _guessed(columns: Sequence[Column], doubts: list[str]) -> list[Block]:
    """One column of names is certain, and so are single words in two columns that stand together."""
    full = [column for column in columns if 2 * len(column.names) > len(column.texts)]
    full = list(filter(_may_be_names, full)) or full
    named = [column for column in full if not column.repeats] or full[:1]
    named = named or [column for column in columns if any(map(str.isalpha, "".join(column.texts)))][:1]
    if not named:
        return []
    if (
        len(full) == 2
        and len(set(full[0].texts)) == 1
        and len(full[0].texts) <= _FEW_ROWS
        and full[1].has_single_words
    ):
        named = full
    named += [c for c in columns if c not in named and _may_be_names(c) and not c.repeats]
    named.sort(key=lambda column: column.index)
    groups = [c for c in full if c not in named and c.index < named[0].index and len(set(c.names)) > 1]
    if groups and named[0].has_single_words and len(named) == 1:
        doubts.append(say("column {letter} may hold groups, or first names", letter=groups[-1].letter))
    if len(named) == 1:
        return [Block(named)]
    first, second = named[:2]
    is_pair = second.index == first.index + 1 and first.has_single_words and second.has_single_words
    if len(named) > 2 or not is_pair or (first.texts[-1] and not second.texts[-1]):
        doubts.append(
            say("no heading says what columns {named} hold", named=listed(column.letter for column in named))
        )
    if any(column.heading and not heads_a_group(column.heading) for column in named):
        return [Block([first, second] if first.has_single_words else [first])]
    if is_pair and len(named) == 2 and not second.heading:
        return [Block(named)]
    if is_pair and len(named) == 4 and named[2].index > second.index + 1:
        return [Block(named[:2]), Block(named[2:])]
    return [Block([column]) for column in named]


def _with_details(blocks: Sequence[Block], columns: Sequence[Column]) -> list[Block]:
    """A block's details stand between its first column and the next block's."""
    starts = sorted(min(part.index for part in block.parts) for block in blocks)
    free = [each for each in columns if not any(each in block.parts for block in blocks)]
    kinds = [(_detail_in(column, columns), column) for column in reversed(free) if column.values]

    def details_of(block: Block) -> dict[str, Column]:
        start = min(part.index for part in block.parts)
        end = next((each for each in starts if each > start), len(columns))
        span = range(0 if start == starts[0] else start, end)
        return {kind: column for kind, column in kinds if kind and column.index in span}

    return [replace(block, details={**block.details, **details_of(block)}) for block in blocks]


def _detail_in(column: Column, columns: Sequence[Column]) -> str | None:
    values = column.values
    if column.meaning in ("level", "year"):
        return "level" if _are_levels(column, columns) else None
    if column.meaning in ("table", "camera", "role"):
        return column.meaning
    if any(is_a("pupil", text) for text in values):
        return "role"
    if not column.heading and any(is_a("outsider", text) for text in values):
        return "role"
    if 2 * len(values) < len(column.texts) and all(is_a("honorific", text) for text in values):
        return "role"
    is_headed = any(each.meaning for each in columns)
    return "level" if not (is_headed or column.heading) and all(map(is_level, values)) else None


def _are_levels(column: Column, columns: Sequence[Column]) -> bool:
    """Not reading levels such as 'F' or '14', nor school years such as 'CE1', or '2' beside a class."""
    values = column.values
    if any(map(is_level, values)):
        return True
    if not all(text.isdecimal() and len(text) < 3 for text in values):
        return not any(re.search(r"\d|^\w$|^[A-Z]{2,3}$", text) for text in values)
    is_year = len(set(values)) == 1 or any(each.meaning == "class" for each in columns)
    return max(map(int, values)) <= _MOST_LEVELS and not (column.meaning == "year" and is_year)


def columns_of(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    return [
        Column(index, heading, heading_meant(heading), texts)
        for index, (heading, *texts) in enumerate(zip(headings, *rows, strict=True))
    ]
