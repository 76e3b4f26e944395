"""The children of a class, and the tables that they sit at."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.words import counted, listed, quoted

USUAL_TABLE, LARGEST_TABLE = 4, 6
# "3", "03" or "Table 3"
_NUMBERED = re.compile(r"(?i:table|tisch|mesa|стол)? *0*([1-9][0-9]{0,2})(?:[.,]0+)?")


@dataclass(frozen=True)
class Child:
    name: str
    # As the class list spells it.
    level: str = ""
    # Where the class list has this child, for messages.
    location: str = ""
    # As the class list spells them.
    table: str = ""
    camera: str = ""
    # Which of the design's items is theirs, from 1, if the design records it.
    seat: int = 0
    # Which of a family's ages is theirs, from 0.
    age_index: int = 0


@dataclass(frozen=True)
class Seating:
    # Table by table. Without a `seat`, the nth child gets the design's nth item.
    children: Sequence[Child]
    sizes: Sequence[int]
    # What is printed on each table's pieces.
    numbers: Sequence[int]


def table_key(table: str) -> str:
    """The same for all spellings of one table."""
    return number[1] if (number := _NUMBERED.fullmatch(table)) else table.casefold()


def seating_of(children: Sequence[Child], most: int | None = None, made_for: Sequence[int] = ()) -> Seating:
    """The tables that the list chooses; then those for the other children, in the list's order."""
    chosen: dict[str, list[Child]] = {}
    for child in children:
        if child.table:
            chosen.setdefault(table_key(child.table), []).append(child)
    for table in chosen.values():
        if len(table) > LARGEST_TABLE:
            raise InputError(
                say(
                    "{location}: {count} children are at table {table}; the limit is {most}",
                    location=table[LARGEST_TABLE].location,
                    count=len(table),
                    table=quoted(table[0].table),
                    most=LARGEST_TABLE,
                )
            )
    is_numbered = all(map(_NUMBERED.fullmatch, chosen))
    tables = {int(key) if is_numbered else n: table for n, (key, table) in enumerate(chosen.items(), 1)}
    rest = [child for child in children if not child.table]
    smallest = min(tables.values(), key=len, default=None)
    if len(rest) == 1 and smallest and len(smallest) < LARGEST_TABLE:
        smallest += rest
    elif rest:
        sizes = table_sizes(len(rest), most, () if chosen else made_for)
        further = enumerate(seats_at(sizes), max(tables, default=0) + 1)
        tables |= {number: rest[seats.start : seats.stop] for number, seats in further}
    numbers = sorted(tables)
    return Seating(
        [child for n in numbers for child in tables[n]], [len(tables[n]) for n in numbers], numbers
    )


def table_sizes(players: int, most: int | None = None, made_for: Sequence[int] = ()) -> list[int]:
    """The tables that a design was made for, if they suit; or else as few as will do, filled evenly.

    Rather than leave a child alone, a pair takes in a third.
    """
    if not most and sum(sizes := first_seats(made_for, players)) == players and 1 not in sizes:
        return sizes
    tables = max(1, min(-(-players // (most or USUAL_TABLE)), players // 2))
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seats_at(sizes: Sequence[int]) -> list[range]:
    """Each table's players, counted from 0."""
    return [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]


def first_seats(sizes: Sequence[int], seats: int) -> list[int]:
    """The tables that the first so many seats form."""
    return [len(table[: seats - table.start]) for table in seats_at(sizes) if table.start < seats]


def described(sizes: Sequence[int]) -> str:
    return listed(
        say("{tables} of {size}", tables=counted(len(list(run)), "table"), size=size)
        for size, run in groupby(sizes)
    )
