"""Who plays, where, and with what help.

    who + layout -> solver -> design        design + who -> plan, once
    plan -> verdict, leaflet, pieces, simulate, play page, class file, --json

Four players without names, a family and a class are all rosters. `core.seating` seats them, and the game then
adds each seat's level, camera, help and share of the wins.
"""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from fotogen.core.findings import Finding

# In points: a table is even if no seat is further than this from an equal share.
EVEN = 5

DesignT = TypeVar("DesignT")


@dataclass(frozen=True)
class Player:
    name: str = ""
    # It stays when the name changes, and worksheets follow it.
    key: str = ""
    # As the class list spells them. None if the list does not speak of them.
    level: str | None = None
    camera: str | None = None
    table: str = ""
    # The number of the design's item that is theirs, from 1; 0 if they have none yet.
    seat: int = 0
    # Whether that item is from another table than the one that they are to sit at.
    is_moving: bool = False
    age: float | None = None
    speed: float = 1
    # Of their worksheets, as the class list spells it.
    step: str | None = None
    # Their place in the class list, which is the teacher's order.
    number: int = field(default=0, compare=False)
    # Where the class list has them, for messages.
    location: str = field(default="", compare=False)


def guessed_speed(age: float) -> float:
    """Our guess: at 4 a child takes three times as long as an adult, and the extra then shrinks."""
    return round(1 / (1 + 2 * math.pow(0.75, age - 4)), 2)


def key_for(name: str) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    return "k" + hashlib.sha256(name.encode()).hexdigest()[:6]


@dataclass(frozen=True)
class Seat:
    player: Player
    # The index of their board or lake among those of the plan's design, and its name.
    item: int
    # From 1. It gives the colour of their pieces, so it stays when a neighbour leaves.
    place: int
    # The table's mark.
    mark: int
    item_name: str | None = None
    # None stands for all that the design has.
    level: str | None = None
    camera: str | None = None
    # What a younger player gets. Each game says what these count.
    help: tuple[int, ...] = ()
    head_start: int = 0
    # Of the wins. None where nobody wins, or where it cannot be worked out.
    share: float | None = None

    @property
    def name(self) -> str:
        return self.player.name


@dataclass(frozen=True)
class Table:
    number: int
    # Such as "Red", if the class list calls it so.
    name: str
    seats: Sequence[Seat]
    # Whether the boards go round, among the players of one level.
    passing: bool = False
    # Whether the user chose levels or cameras that differ, so that the shares are meant to.
    has_handicap: bool = False

    @property
    def mark(self) -> int:
        """The number on its pieces; 0 for none."""
        return self.seats[0].mark

    @property
    def speeds(self) -> list[float]:
        return [seat.player.speed for seat in self.seats]

    @property
    def shares(self) -> list[float]:
        return [seat.share for seat in self.seats if seat.share is not None]

    @property
    def gap(self) -> float | None:
        """In points."""
        return None if self.has_handicap or not self.shares else 100 * gap_of(self.shares)

    @property
    def even(self) -> bool | None:
        return None if self.gap is None else self.gap <= EVEN

    def with_shares(self, shares: Iterable[float]) -> Self:
        seats = [replace(seat, share=float(share)) for seat, share in zip(self.seats, shares, strict=True)]
        return replace(self, seats=seats)


def gap_of(shares: Sequence[float]) -> float:
    """The most that any seat is from an equal share."""
    return max(abs(share - 1 / len(shares)) for share in shares)


@dataclass(frozen=True)
class Roster:
    tables: Sequence[Table] = ()

    @property
    def seats(self) -> list[Seat]:
        return [seat for table in self.tables for seat in table.seats]

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]

    @property
    def register(self) -> list[Seat]:
        """In the order of the class list."""
        return sorted(self.seats, key=lambda seat: seat.player.number)

    @property
    def sizes(self) -> list[int]:
        return [len(table.seats) for table in self.tables]

    @property
    def has_names(self) -> bool:
        return bool(self.tables and self.tables[0].seats[0].name)

    @property
    def ages(self) -> list[float]:
        """Only a family has them, and it sits at one table."""
        return [seat.player.age for table in self.tables[:1] for seat in table.seats if seat.player.age]

    @property
    def gap(self) -> float | None:
        """The widest. None if the tables that can be judged are even, but others have a handicap."""
        widest = max((table.gap for table in self.tables if table.gap is not None), default=None)
        return None if any(table.has_handicap for table in self.tables) and (widest or 0) <= EVEN else widest

    @property
    def even(self) -> bool | None:
        return None if self.gap is None else self.gap <= EVEN


@dataclass(frozen=True)
class Plan(Generic[DesignT]):
    """A kit as it is to be played."""

    # It may be a shorter game than the design's own, or have richer lakes.
    design: DesignT
    roster: Roster
    # What holds at these tables, and how their shares were found.
    claims: Sequence[str] = ()
    notes: Sequence[str] = ()
    # The rules of fairness that the design keeps, but these tables break.
    findings: Sequence[Finding] = ()
    # What would help, if a table is uneven.
    advice: str = ""
