"""The children of a class, and the tables that they sit at."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from fotogen.core.words import counted, listed

USUAL_TABLE = 4


@dataclass(frozen=True)
class Child:
    name: str
    # As the class list spells it.
    level: str = ""
    # Where the class list has this child, for messages.
    location: str = ""


def table_sizes(players: int, most: int | None = None) -> list[int]:
    """As few tables as will do, filled evenly. Rather than leave a child alone, a pair takes in a third."""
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
    return listed(f"{counted(len(list(run)), 'table')} of {size}" for size, run in groupby(sizes))
