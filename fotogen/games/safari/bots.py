"""Bots at a safari table, and what their games say about single cards."""

import random
from collections.abc import Iterator
from typing import Any

from fotogen.core.errors import NotPlayableError
from fotogen.core.findings import Line
from fotogen.core.messages import joined, say, setting
from fotogen.games.safari import check
from fotogen.games.safari.play import NOISE, Bot, CardTally, Match
from fotogen.games.safari.schema import SafariDesign
from fotogen.simulation.bots import Bots, Ending

_ROUNDS_UNTIL_STALLED = 400
# A card that was taken less often than this has no figure worth ranking.
_FEWEST_TAKEN = 5


class SafariBots(Bots):
    manner = say("each goes for its own photo, and makes {noise:.0%} of its moves at random", noise=NOISE)
    closeness = say("a loser lacked only one photo")

    def __init__(self, design: SafariDesign, players: int) -> None:
        for finding in check.findings(design.model_copy(update={"players": players})):
            if finding.severity == "error":
                raise NotPlayableError(
                    say(
                        "the deck is not playable by {players} players: {where}: {message}",
                        players=players,
                        where=finding.where,
                        message=finding.message,
                    )
                )
        self._design, self._tally = design, CardTally()
        self.seats = [""] * players
        rule = (
            ""
            if design.finish_round
            else say("Set {finish} in the layout. ", finish=setting("finish_round", "finish_round = true"))
        )
        self.remedy = say(
            "{rule}A longer game ({key}) evens the seats out.", rule=rule, key=setting("advance", "`advance`")
        )

    def play(self, chance: random.Random) -> Ending | None:
        design, players = self._design, len(self.seats)
        match, bot = Match(design, players, chance, self._tally), Bot(design, chance)
        winners = []
        for turn in range(_ROUNDS_UNTIL_STALLED * players):
            if match.turn(match.players[seat := turn % players], bot):
                winners.append(seat)
            if winners and (seat == players - 1 or not design.finish_round):
                lacking = [sum(design.advance[each.pile :]) - each.taken_from_pile for each in match.players]
                return Ending(winners, turn + 1, close=1 in lacking)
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
        yield from (
            "",
            say("Turns that a card is held for each time it is taken (part of any gap is chance):"),
        )
        for pile in figures["piles"]:
            for end in ("easiest", "hardest"):
                card = pile[end]
                yield (
                    say(
                        "  {end} of {length}: {turns:5.2f}  photo {photo} ({animals})",
                        end=end,
                        length=pile["length"],
                        turns=card["turns"],
                        photo=card["photo"],
                        animals=joined(" ", card["animals"]),
                    )
                )
        if not figures["piles"]:
            yield say("  too few games to tell")
