"""Which columns hold the children: as the headings or the user say, or else as their values suggest."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.words import column_letters, listed, quoted
from fotogen.reading.lists.vocabulary import NAME_PARTS, heading_meant, is_a, is_level, name_and_remark

_MOST_LEVELS = 5
# Side by side, each column with such a heading holds other children.
_OF_GROUPS = ("group", "one table")


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: str
    # One for each row, perhaps empty.
    texts: Sequence[str]

    @cached_property
    def meaning(self) -> str | None:
        is_gender = not self.heading and self.values and all(is_a("gender", text) for text in self.values)
        return "other" if is_gender else heading_meant(self.heading)

    @property
    def letter(self) -> str:
        return column_letters(self.index)

    @property
    def title(self) -> str:
        headed = say("{letter} ({heading})", letter=self.letter, heading=quoted(self.heading))
        return headed if self.heading else self.letter

    @cached_property
    def values(self) -> list[str]:
        return list(filter(None, self.texts))

    @cached_property
    def names(self) -> list[str]:
        """Its values that could be names or parts of names, if most could."""
        bare = (name_and_remark(text)[0] for text in self.values if not is_level(text))
        names = [text for text in bare if re.fullmatch(r"(?=.*[^\W\d_])(?:[^\d@]{2,}|[^ -~])", text)]
        return names if 2 * len(names) > len(self.values) else []

    @property
    def is_varied(self) -> bool:
        """As names are, and the names of groups are not."""
        return 2 * len(set(self.names)) > len(self.names)

    @property
    def has_single_words(self) -> bool:
        return 2 * sum(" " not in text for text in self.names) >= len(self.names)


@dataclass(frozen=True)
class Block:
    """The columns of one child. A row has several if names stand side by side."""

    # Joined, they give the name.
    parts: Sequence[Column]
    # By meaning: called, level, table, camera and step.
    details: Mapping[str, Column] = field(default_factory=dict)
    # The columns beside these, which are not used.
    others: Sequence[Column] = ()


def spelt(blocks: Sequence[Block]) -> str:
    """As --name-columns takes them."""
    return "/".join(",".join(part.letter for part in block.parts) for block in blocks)


def chosen_blocks(choice: str, columns: Sequence[Column], place: str) -> list[Block]:
    """Columns go by letter, number or heading. Two that have the same heading are never one name."""
    known = {column.heading.casefold(): column for column in reversed(columns) if column.heading}
    known |= {key.lower(): each for each in columns for key in (each.letter, str(each.index + 1))}
    groups: list[list[Column]] = []
    for words in choice.split("/"):
        named: list[Column] = []
        for word in map(str.strip, words.split(",")):
            if not (column := known.get(word.casefold())) or not column.values:
                raise InputError.saying(
                    "--name-columns: {place} has no names in a column {word}; expected {expected}",
                    place=place,
                    word=quoted(word),
                    expected=listed((each.title for each in columns if each.values), "or"),
                )
            if any(column in group for group in (*groups, named)):
                raise InputError.saying("--name-columns: column {letter} stands twice", letter=column.letter)
            named.append(column)
        groups += _runs(named)
    return _with_details([Block(group) for group in groups], columns)


def _runs(columns: Sequence[Column]) -> list[list[Column]]:
    """A heading that comes again, or that of another group, starts the columns of another child."""
    runs: list[list[Column]] = [[]]
    for column in columns:
        if any(each.heading == column.heading != "" or each.meaning in _OF_GROUPS for each in runs[-1]):
            runs.append([])
        runs[-1].append(column)
    return runs


def found_blocks(columns: Sequence[Column]) -> tuple[list[Block], list[str]]:
    """What the headings say, or else the first column of names; and whatever makes that less than certain."""
    headed = [each for each in columns if each.meaning in NAME_PARTS and each.values]
    if headed := headed or [each for each in columns if each.meaning in _OF_GROUPS and each.names]:
        blocks = _with_details(list(map(_headed, _runs(headed))), columns)
    else:
        names = [each for each in columns if each.names and not each.meaning]
        varied = [each for each in names if each.is_varied] or names or [c for c in columns if c.values]
        blocks = _with_details([Block(varied[:1])], columns)
    doubts = list(_doubts_of_headings(blocks, columns))
    if rivals := [each.title for block in blocks for each in _rivals(block, columns)]:
        doubts.append(say("there may be names in column {title} too", title=listed(rivals)))
    return blocks, doubts


def _headed(run: Sequence[Column]) -> Block:
    by = {column.meaning: column for column in reversed(run)}
    first, called = by.get("first"), by.get("spoken") or by.get("called")
    last, whole = by.get("last"), by.get("name")
    if not first and called and (last or not whole):
        first, called = called, None
    # With no column of first names, "name" beside "surname" is the first name.
    parts = [first, last or whole] if first else [whole, last]
    return Block(list(filter(None, parts)) or run, {"called": called} if called else {})


def _doubts_of_headings(blocks: Sequence[Block], columns: Sequence[Column]) -> Iterator[str]:
    if blocks[0].parts[0].heading and not blocks[0].parts[0].meaning:
        yield say("none of its headings is known to mean a name")
    for block in blocks[1:]:
        first = min(block.parts, key=lambda part: part.index)
        before = columns[first.index - 1]
        # With neither a gap nor a count before it, this may be a parent's name.
        if first.meaning not in _OF_GROUPS and not all(re.fullmatch(r"\d{1,3}\.?", t) for t in before.values):
            yield say("more than one column is headed {heading}", heading=quoted(first.heading))


def _rivals(block: Block, columns: Sequence[Column]) -> Iterator[Column]:
    """The unused columns that may hold other children, or more of the names."""
    places = [part.index for part in block.parts]
    is_shifted = any(each.heading for each in columns) and not columns[-1].heading and all(columns[-1].texts)
    for column in (each for each in block.others if each.names):
        is_unknown = not column.meaning or (is_shifted and column.index == max(places) + 1)
        is_part = min(places) < column.index < max(places) or all(is_a("particle", t) for t in column.names)
        if len(places) > 1:
            may_be = is_unknown and (is_part or (column.is_varied and not column.heading))
        else:
            may_be = (is_unknown or column.meaning == "name") and (column.is_varied or not column.heading)
        if may_be:
            yield column


def readings(blocks: Sequence[Block], columns: Sequence[Column]) -> list[str]:
    """What to offer when the columns are in doubt, the likeliest first: joined, apart, or each alone."""
    (first, *rest), rivals = blocks[0].parts, list(_rivals(blocks[0], columns))[:6]
    leading = first if first.heading else None
    named = sorted([first, *rest, *rivals], key=lambda each: (each is not leading, each.index))
    joined = [Block(named[1:] + named[:1] if first.meaning == "last" else named)]
    apart = [Block([column]) for column in named]
    ways = [joined, blocks, apart] if first.has_single_words and len(blocks) == 1 else [blocks, apart]
    if not first.heading and (len(named) > 2 or not named[-1].texts[-1]):
        ways.insert(0, apart)
    ways += [[Block([each, *(rest or [first])])] for each in rivals]
    return list(dict.fromkeys(map(spelt, [*ways, *([each] for each in apart[:4]), *([b] for b in blocks)])))


def _with_details(blocks: Sequence[Block], columns: Sequence[Column]) -> list[Block]:
    """A block's other columns stand between its first and the next block's."""
    starts = sorted(min(part.index for part in block.parts) for block in blocks)
    used = {each for block in blocks for each in (*block.parts, *block.details.values())}

    def completed(block: Block) -> Block:
        start = min(part.index for part in block.parts)
        end = next((each for each in starts if each > start), len(columns))
        own = [each for each in columns[start if start > starts[0] else 0 : end] if each not in used]
        details = {kind: each for each in reversed(own) if (kind := _detail_in(each, columns))}
        others = [each for each in own if each.values and each not in details.values()]
        return Block(block.parts, {**block.details, **details}, others)

    return list(map(completed, blocks))


def _detail_in(column: Column, columns: Sequence[Column]) -> str | None:
    if column.meaning in ("level", "year"):
        return "level" if _are_levels(column, columns) else None
    if column.meaning in ("table", "camera", "step"):
        return column.meaning
    is_headed = any(each.heading for each in columns)
    return "level" if column.values and not is_headed and all(map(is_level, column.values)) else None


def _are_levels(column: Column, columns: Sequence[Column]) -> bool:
    """Not reading levels such as 'F' or '14', nor school years such as 'CE1', or '2' beside a class."""
    values = column.values
    if not values or any(map(is_level, values)):
        return True
    if not all(text.isdecimal() and len(text) < 3 for text in values):
        return not any(re.search(r"\d|^\w$|^[A-Z]{2,3}$", text) for text in values)
    is_year = len(set(values)) == 1 or any(each.meaning == "class" for each in columns)
    return max(map(int, values)) <= _MOST_LEVELS and not (column.meaning == "year" and is_year)
