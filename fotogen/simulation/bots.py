"""What a game provides so that it can be simulated."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from fotogen.core.findings import Line


class Outcome(NamedTuple):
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
    def play(self, chance: random.Random) -> Outcome | None:
        """One whole game; None if it stalls."""

    def figures(self) -> dict[str, Any]:
        """What only this game can say, after its games are played."""
        return {}

    def lines(self, figures: dict[str, Any]) -> Iterator[Line]:
        """Those figures, for a terminal."""
        return iter(())
