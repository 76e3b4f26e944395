"""What a game provides so that it can be simulated."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Sized
from typing import Any, NamedTuple, TypeVar

from fotogen.core.errors import InputError
from fotogen.core.findings import Line
from fotogen.core.options import flag

ValueT = TypeVar("ValueT")


class Ending(NamedTuple):
    # The seats that share the win, from 0.
    winners: Sequence[int]
    turns: int
    # Whether somebody lost narrowly.
    close: bool


class Bots(ABC):
    """Bots seated at one design."""

    # What sets each seat apart, if anything does.
    seats: Sequence[str]
    # These finish "These are bots, not children: ..." and "Close (...)".
    manner: str
    closeness: str
    turn_name = "turn"

    @abstractmethod
    def play(self, chance: random.Random) -> Ending | None:
        """One whole game; None if it stalls."""

    def figures(self) -> dict[str, Any]:
        """What only this game can say, after its games are played."""
        return {}

    def lines(self, figures: dict[str, Any]) -> Iterator[Line]:
        """Those figures, for a terminal."""
        return iter(())


def by_score(scores: Sequence[float], turns: int, close: float) -> Ending:
    """The highest score wins."""
    best = max(scores)
    winners = [seat for seat, score in enumerate(scores) if score == best]
    return Ending(winners, turns, any(0 < best - score <= close for score in scores))


def for_each_seat(option: str, values: Sequence[ValueT], seats: Sized) -> list[ValueT | None]:
    """None for each, if the option is not given."""
    if len(values) not in (0, 1, len(seats)):
        raise InputError.saying(
            "{option}: expected one value, or one for each of the {players} seats, found {count}",
            option=flag(option),
            players=len(seats),
            count=len(values),
        )
    return [values[n % len(values)] if values else None for n in range(len(seats))]
