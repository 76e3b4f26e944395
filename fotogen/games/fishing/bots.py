"""Bots on lakes, with real dice."""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any

from fotogen.core.findings import Line
from fotogen.core.messages import joined, say
from fotogen.core.roster import Table
from fotogen.games.fishing.check import Lake, measure_lakes
from fotogen.games.fishing.options import FishingPlay, Skill
from fotogen.games.fishing.rules import THROWS, TOSSES
from fotogen.games.fishing.schema import FishingDesign
from fotogen.games.fishing.scoring import BONUS, MISS, lures_in, turn_scores
from fotogen.simulation.bots import Bots, Ending, by_score, for_each_seat

_CLOSE = 3
_MANNERS = {
    "best": say("best play maximises the expected score"),
    "simple": say(
        "simple play takes the lure that is best for this turn alone, and gives up the worst on a miss"
    ),
    "careless": say("careless play takes a random lure and keeps the first toss"),
}


class FishingBots(Bots):
    closeness = say("a loser was within {close} points", close=_CLOSE)

    def __init__(self, design: FishingDesign, table: Table, options: FishingPlay) -> None:
        lakes, seats = measure_lakes(design), table.seats
        skills: list[Skill] = [skill or "best" for skill in for_each_seat("skill", options.skill, seats)]
        self._players, self.seats = list[_Player](), list[str]()
        for seat, skill in zip(seats, skills, strict=True):
            self._players.append(_Player(design, lakes[seat.item], skill, seat.player.speed))
            speed = say(", speed {speed:g}", speed=seat.player.speed) * bool(seat.player.age)
            self.seats.append(say("{lake}, {skill}", lake=seat.item_name, skill=skill) + speed)
        self._totals = [0] * len(seats)
        self._games, self._turns = 0, len(seats) * len(design.lures)
        self._exact = table.shares if set(skills) == {"best"} else None
        manners = [_MANNERS[skill] for skill in dict.fromkeys(skills)]
        slower = say("a player's speed is the chance that a turn is played so, and not carelessly")
        self.manner = joined("; ", manners + [slower] * (min(table.speeds) < 1))

    def play(self, chance: random.Random) -> Ending:
        scores = [player.total(chance) for player in self._players]
        self._totals = [total + score for total, score in zip(self._totals, scores, strict=True)]
        self._games += 1
        return by_score(scores, self._turns, _CLOSE)

    def figures(self) -> dict[str, Any]:
        return {"mean_scores": [total / self._games for total in self._totals], "exact_shares": self._exact}

    def lines(self, figures: dict[str, Any]) -> Iterator[Line]:
        if exact := figures["exact_shares"]:
            shares = " / ".join(f"{share:.1%}" for share in exact)
            yield say("  Worked out exactly, the shares are {items}.", items=shares)
        scores = " / ".join(f"{score:.1f}" for score in figures["mean_scores"])
        yield say("  Mean scores: {items}.", items=scores)


class _Player:
    def __init__(self, design: FishingDesign, lake: Lake, skill: Skill, speed: float) -> None:
        assert lake.play, "only playable designs are simulated"
        self._zones, self._lures, self._catch_value = lake.zones, design.parsed_lures(), design.catch_value
        self._care = 0 if skill == "careless" else speed
        self._lure_for = cache(lake.play.lure_for if skill == "best" else self._greedy)

    def total(self, chance: random.Random) -> int:
        left, total = (1 << len(self._lures)) - 1, 0
        for zone in self._zones:
            throw, toss = chance.randrange(THROWS), chance.choice(TOSSES)
            seen = toss if throw < zone.fish else BONUS if throw < zone.hits else MISS
            is_careless = self._care < 1 and chance.random() >= self._care
            lure = chance.choice(lures_in(left)) if is_careless else self._lure_for(left, seen)
            if is_careless and seen in TOSSES:
                total += self._lures[lure].score(toss)
            else:
                total += chance.choice(turn_scores(self._lures[lure], seen, self._catch_value))
            left ^= 1 << lure
        return total

    def _greedy(self, left: int, seen: int) -> int:
        held = lures_in(left)
        if seen == MISS:
            return min(held, key=lambda lure: sum(map(self._lures[lure].score, TOSSES)))
        return max(held, key=lambda lure: sum(turn_scores(self._lures[lure], seen, self._catch_value)))
