"""Bots at a safari table, and what their games say about single cards."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from fotogen.core.errors import NotPlayableError
from fotogen.core.findings import Line
from fotogen.core.messages import joined, say
from fotogen.core.roster import Seat
from fotogen.core.words import counted
from fotogen.games.safari import check
from fotogen.games.safari.fitting import photos_for
from fotogen.games.safari.options import NOISE
from fotogen.games.safari.play import Bot, CardTally, Match
from fotogen.games.safari.schema import SafariDesign
from fotogen.simulation.bots import Bots, Ending, for_each_seat

# A card that was taken less often than this has no figure worth ranking.
_FEWEST_TAKEN = 5


def gets(design: SafariDesign, seat: Seat) -> str:
    start = say(", and a head start of {turns}", turns=counted(seat.head_start, "turn"))
    return counted(len(photos_for(design, seat)), "photo") + start * bool(seat.head_start)


class SafariBots(Bots):
    manner = say("each goes for its own photo, and makes {noise:.0%} of its moves at random", noise=NOISE)
    closeness = say("a loser lacked only one photo")

    def __init__(self, design: SafariDesign, seats: Sequence[Seat], noise: Sequence[float] = ()) -> None:
        players = len(seats)
        for finding in check.findings(design.model_copy(update={"players": players})):
            if finding.severity == "error":
                fault = {"players": players, "where": finding.where, "message": finding.message}
                reason = say("the deck is not playable by {players} players: {where}: {message}", **fault)
                raise NotPlayableError(reason)
        self._design, self._tally = design, CardTally()
        self._speeds, self._starts = [s.player.speed for s in seats], [s.head_start for s in seats]
        if noise:
            self._speeds = [(1 - (each or 0)) / (1 - NOISE) for each in for_each_seat("noise", noise, seats)]
            self.manner = say("each goes for its own photo, but for its share of random moves")
        elif min(self._speeds) < 1:
            self.manner += say("; the slower make more")
        self._goals = [photos_for(design, seat) for seat in seats]
        self.seats = [
            "(" + gets(design, seat) + say(", speed {speed:g}", speed=seat.player.speed) + ")"
            if seat.player.age
            else ""
            for seat in seats
        ]

    def play(self, chance: random.Random) -> Ending | None:
        design, players = self._design, len(self.seats)
        match = Match(design, players, chance, self._tally)
        bots = [Bot(design, chance, speed) for speed in self._speeds]
        for player, goal in zip(match.players, self._goals, strict=True):
            player.taken = player.taken_from_pile = goal.start
        winners = []
        for number, seat in match.turns(bots, self._starts):
            if match.players[seat].taken >= self._goals[seat].stop:
                winners.append(seat)
            if winners and (seat == players - 1 or not design.finish_round):
                goals = zip(self._goals, match.players, strict=True)
                lacking = [goal.stop - each.taken for goal, each in goals]
                return Ending(winners, max(1, number * players + seat + 1 + sum(self._starts)), 1 in lacking)
        return None

    def figures(self) -> dict[str, Any]:
        return {"piles": [pile for length in self._design.lengths if (pile := self._pile(length))]}

    def _pile(self, length: int) -> dict[str, Any] | None:
        held, taken = self._tally.turns_held, self._tally.taken
        cards = sorted(
            (held[number - 1] / taken[number - 1], number, photo)
            for number, photo in self._design.pile(length).items()
            if taken[number - 1] >= _FEWEST_TAKEN
        )
        ranked = [{"turns": turns, "photo": number, "animals": photo} for turns, number, photo in cards]
        return {"length": length, "easiest": ranked[0], "hardest": ranked[-1]} if ranked else None

    def lines(self, figures: dict[str, Any]) -> Iterator[Line]:
        yield ""
        yield say("Turns that a card is held for each time it is taken (part of any gap is chance):")
        for pile in figures["piles"]:
            for end in ("easiest", "hardest"):
                card = pile[end] | {"length": pile["length"], "animals": joined(" ", pile[end]["animals"])}
                yield say("  {end} of {length}: {turns:5.2f}  photo {photo} ({animals})", end=end, **card)
        if not figures["piles"]:
            yield say("  too few games to tell")
