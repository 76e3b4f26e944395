"""Best play, exactly: a dynamic programme over the lures that are left, in whole numbers.

A set of lures is a bit mask, and the number of lures used is the zone. Ties go to the earliest lure.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from fotogen.games.fishing.rules import THROWS, TOSSES, Lure, Zone

# Equally likely ways that a turn can go: two dice, a toss, and a second toss.
_TURN = THROWS * len(TOSSES) ** 2
# What a player sees before choosing a lure: a toss from 1 to 6, or one of these.
MISS, BONUS = 0, 7

# Of each score.
Chances = Mapping[int, float]


@dataclass(frozen=True)
class Distribution:
    """How many of `outcomes` equally likely games end with each score."""

    ways: Mapping[int, int]
    outcomes: int

    @cached_property
    def deviation(self) -> float:
        first, second = (sum(ways * score**power for score, ways in self.ways.items()) for power in (1, 2))
        return math.sqrt(Fraction(second, self.outcomes) - Fraction(first, self.outcomes) ** 2)

    @property
    def chances(self) -> Chances:
        return {score: ways / self.outcomes for score, ways in self.ways.items()}

    @cached_property
    def _beaten(self) -> list[int]:
        """For each score: twice the games that it beats, plus those that it ties."""
        below, beaten = 0, []
        for score in range(max(self.ways) + 1):
            beaten.append(2 * below + self.ways.get(score, 0))
            below += self.ways.get(score, 0)
        return beaten

    def chance_against(self, other: "Distribution") -> Fraction:
        """Of winning, with a tie as half."""
        beaten, everything = other._beaten, 2 * other.outcomes
        wins = [ways * (beaten[n] if n < len(beaten) else everything) for n, ways in self.ways.items()]
        return Fraction(sum(wins), self.outcomes * everything)


class BestPlay:
    def __init__(self, zones: Sequence[Zone], lures: Sequence[Lure], catch_value: int) -> None:
        self._zones, self._lures, self._catch_value = zones, lures, catch_value
        self._all = (1 << len(lures)) - 1
        self._gains = _gains(tuple(lures), catch_value)
        # The expected score still to come, times _TURN to the power of the number of lures left.
        self._values = [0] * (self._all + 1)
        for left in range(1, self._all + 1):
            prospects = [ways * max(self._prospects(left, seen)) for seen, ways in self._sights(left)]
            self._values[left] = sum(prospects)

    @property
    def expected_score(self) -> Fraction:
        return Fraction(self._values[self._all], _TURN ** len(self._lures))

    @property
    def careless_score(self) -> Fraction:
        """Expected from a random lure each turn, with the first toss always kept."""
        fish = Fraction(sum(lure.score(toss) for lure in self._lures for toss in TOSSES), len(TOSSES))
        catch = sum(lure.score(self._catch_value) for lure in self._lures)
        total = sum(zone.fish * fish + zone.catch * catch for zone in self._zones)
        return Fraction(total) / (THROWS * len(self._lures))

    def lure_for(self, left: int, seen: int) -> int:
        """The index of the best lure among those left."""
        prospects = self._prospects(left, seen)
        return lures_in(left)[prospects.index(max(prospects))]

    @cached_property
    def distribution(self) -> Distribution:
        """All the counts for a set of lures are digits of one long number, so a shift adds a score to all."""
        outcomes = _TURN ** len(self._lures)
        digit = outcomes.bit_length()
        games = [0] * self._all + [1]
        for left in range(self._all, 0, -1):
            steps: Counter[tuple[int, int]] = Counter()
            for seen, ways in self._sights(left) if games[left] else ():
                lure = self.lure_for(left, seen)
                for score in turn_scores(self._lures[lure], seen, self._catch_value):
                    steps[lure, score] += ways
            for (lure, score), ways in steps.items():
                games[left ^ 1 << lure] += games[left] * ways << digit * score
        counts = (games[0] >> shift & (1 << digit) - 1 for shift in range(0, games[0].bit_length(), digit))
        return Distribution({score: ways for score, ways in enumerate(counts) if ways}, outcomes)

    def chances_with_care(self, care: float) -> Chances:
        """Of each score, if a turn is played best with this chance, and otherwise carelessly."""
        games: list[dict[int, float]] = [defaultdict(float) for _ in range(self._all)] + [{0: 1}]
        for left in range(self._all, 0, -1):
            steps: dict[tuple[int, int], float] = defaultdict(float)
            for seen, ways in self._sights(left):
                best, chance = self.lure_for(left, seen), ways / (THROWS * len(TOSSES))
                for score in turn_scores(self._lures[best], seen, self._catch_value):
                    steps[best, score] += chance * care / len(TOSSES)
                for lure in lures_in(left):
                    number = self._catch_value if seen == BONUS else seen
                    score = 0 if seen == MISS else self._lures[lure].score(number)
                    steps[lure, score] += chance * (1 - care) / left.bit_count()
            for (lure, score), chance in steps.items():
                after = games[left ^ 1 << lure]
                for total, so_far in games[left].items():
                    after[total + score] += so_far * chance
        return games[0]

    def usual_lures(self) -> list[dict[int, list[int]]]:
        """For each zone and thing seen: the lures that best play takes, the most often taken first."""
        reached = [0] * self._all + [1]
        taken: list[dict[int, Counter[int]]] = [{} for _ in self._zones]
        for left in range(self._all, 0, -1):
            for seen, ways in self._sights(left) if reached[left] else ():
                lure = self.lure_for(left, seen)
                reached[left ^ 1 << lure] += reached[left] * ways
                taken[-left.bit_count()].setdefault(seen, Counter())[lure] += reached[left]
        return [{seen: [lure for lure, _ in zone[seen].most_common()] for seen in zone} for zone in taken]

    def _sights(self, left: int) -> Iterator[tuple[int, int]]:
        """What can be seen in the zone that these lures are left for, in so many of 216 ways."""
        zone = self._zones[-left.bit_count()]
        for seen, throws in ((MISS, THROWS - zone.hits), (BONUS, zone.catch)):
            if throws:
                yield seen, throws * len(TOSSES)
        for toss in TOSSES if zone.fish else ():
            yield toss, zone.fish

    def _prospects(self, left: int, seen: int) -> list[int]:
        scale, gains, values = _TURN ** (left.bit_count() - 1), self._gains[seen], self._values
        return [gains[lure] * scale + len(TOSSES) * values[left ^ 1 << lure] for lure in lures_in(left)]


@lru_cache(maxsize=1024)
def turn_scores(lure: Lure, seen: int, catch_value: int) -> list[int]:
    """The turn's score for each second toss, whether or not it is made."""
    if seen in (MISS, BONUS):
        return [lure.score(catch_value) if seen == BONUS else 0] * len(TOSSES)
    return [lure.score(seen if lure.keeps(seen) else second) for second in TOSSES]


@lru_cache(maxsize=16)
def _gains(lures: tuple[Lure, ...], catch_value: int) -> list[list[int]]:
    return [[sum(turn_scores(lure, seen, catch_value)) for lure in lures] for seen in range(MISS, BONUS + 1)]


@lru_cache(maxsize=2048)
def lures_in(mask: int) -> list[int]:
    return [index for index in range(mask.bit_length()) if mask >> index & 1]


@lru_cache(maxsize=4096)
def best_play(zones: tuple[Zone, ...], lures: tuple[Lure, ...], catch_value: int) -> BestPlay:
    """There must be one lure for each zone."""
    return BestPlay(zones, lures, catch_value)


def shares_of(players: Sequence[Chances]) -> list[float]:
    """Each one's chance of winning, with ties shared out."""
    shares, below = [0.0] * len(players), [0.0] * len(players)
    for score in sorted({score for each in players for score in each}):
        equal = [each.get(score, 0) for each in players]
        for seat in range(len(players)):
            # By how many others tie with this score, while none beats it.
            tying = [equal[seat]]
            for other in (n for n in range(len(players)) if n != seat):
                pairs = zip([*tying, 0], [0, *tying], strict=True)
                tying = [same * below[other] + fewer * equal[other] for same, fewer in pairs]
            shares[seat] += sum(chance / (1 + others) for others, chance in enumerate(tying))
        below = [less + same for less, same in zip(below, equal, strict=True)]
    return shares
