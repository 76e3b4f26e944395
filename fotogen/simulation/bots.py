"""What a game provides so that it can be simulated."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from fotogen.core.errors import InputError
from fotogen.core.findings import Line
from fotogen.core.messages import say
from fotogen.core.options import flag
from fotogen.core.play_options import MOST_PLAYERS, PlayOptions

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
    # What to do about seats that are not equal.
    remedy = ""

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


def table_size(options: PlayOptions, usual: int, *by_seat: Sequence[object]) -> int:
    """As asked for, or as many as an option lists seats, or else the usual number."""
    listed = max(map(len, by_seat))
    if listed > MOST_PLAYERS:
        raise InputError(
            say(
                "expected at most {most_players} seats, found {listed}",
                most_players=MOST_PLAYERS,
                listed=listed,
            )
        )
    return options.players or (listed if listed > 1 else max(2, usual))


def for_each_seat(option: str, values: Sequence[ValueT], players: int) -> list[ValueT]:
    if len(values) not in (1, players):
        raise InputError(
            say(
                "{option}: expected one value, or one for each of the {players} seats, found {count}",
                option=flag(option),
                players=players,
                count=len(values),
            )
        )
    return list(values) * (players // len(values))
