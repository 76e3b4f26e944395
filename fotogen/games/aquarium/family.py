"""A level, a camera and a head start for each player of a family, by the race of `race.py`.

Everyone keeps their board. A fish is counted in small parts: one for each round, two more for each that it
wins, and its head start. That only grows, so whether a game is still on depends on the score alone, and not
on the way to it. The chance of a score is then multinomial, and the shares are a sum over the scores at which
the game is still on, and over who wins the next round. As for a box, the gap is that of the
worst habit.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np

from fotogen.games.aquarium import race
from fotogen.games.aquarium.handicap import Setup
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.rules import Rules
from fotogen.simulation.ages import Help, evenest, gap

# In small parts: the length that ends the game, and what the winner of a round gains on the others.
GOAL, _WINNERS_EXTRA = 16, 2
# Beyond this, a child's fish would be nearly done before the game begins.
_LONGEST_START = 11
# Only so many ways to hand out levels and cameras are tried: those that depend least on habit.
_TRIED = 16


@dataclass(frozen=True)
class Plan:
    setups: Sequence[Setup]
    head_starts: Help
    shares: Sequence[float]
    # Under the habit that suits it least.
    worst_gap: float


def plan(
    speeds: Sequence[float],
    setups: Sequence[Setup],
    allowed: Callable[[int, Setup], Setup],
    steps: Callable[[int, Setup], Floats],
    rules: Rules,
    longest_wins: bool,
) -> Plan:
    """The slowest get the easiest setup, and nobody an easier one than someone slower.

    `allowed` puts in what is settled for a player. `steps` are a player's, by habit and roll.
    """
    easiest_first = sorted(setups, key=lambda setup: steps(0, setup)[0] @ race.roll_chances(rules))
    slowest_first = sorted(set(speeds))
    tables = dict.fromkeys(
        tuple(allowed(player, by_speed[slowest_first.index(speed)]) for player, speed in enumerate(speeds))
        for by_speed in combinations_with_replacement(easiest_first, len(slowest_first))
        if by_speed[0] == easiest_first[0]
    )
    chances = {
        table: race.round_chances(
            np.array([race.strength(steps(n, setup), speeds[n]) for n, setup in enumerate(table)]), rules
        )
        for table in tables
    }
    tried = sorted(tables, key=lambda table: chances[table].std(axis=0).sum())[:_TRIED]
    weights = np.concatenate([_weights(chances[table]) for table in tried])

    def best_with(head_starts: Help) -> tuple[int, Floats]:
        """A table, and its shares by habit."""
        shares = (weights @ _credit(head_starts, longest_wins)).reshape(len(tried), -1, len(speeds))
        return min(enumerate(shares), key=lambda each: race.gap(each[1]))

    head_starts = evenest(speeds, _LONGEST_START, lambda starts: max(best_with(starts)[1].tolist(), key=gap))
    index, by_habit = best_with(head_starts)
    return Plan(tried[index], head_starts, by_habit.mean(axis=0).tolist(), race.gap(by_habit))


def shares_of(chances: Floats, head_starts: Help, longest_wins: bool) -> Floats:
    """`chances` to win a round are by habit and seat, and so is the result."""
    return _weights(chances) @ _credit(head_starts, longest_wins)


@cache
def _scores(seats: int) -> tuple[Floats, Floats]:
    """The rounds that each seat has won, in every game that could still be on; and the ways to get there."""
    scores = [
        each for each in product(range(6), repeat=seats) if sum(each) + _WINNERS_EXTRA * max(each) < GOAL
    ]
    ways = [math.factorial(sum(each)) / math.prod(map(math.factorial, each)) for each in scores]
    return np.array(scores, float), np.array(ways)


def _weights(chances: Floats) -> Floats:
    """By habit: the chance of each score, followed by each winner of the next round."""
    scores, ways = _scores(chances.shape[1])
    reached = ways * np.exp(np.log(chances) @ scores.T)
    weights: Floats = (reached[:, :, None] * chances[:, None, :]).reshape(len(chances), -1)
    return weights


def _credit(head_starts: Help, longest_wins: bool) -> Floats:
    """For each score and next winner: each seat's part of the win, if the game ends just then."""
    seats, (scores, _) = len(head_starts), _scores(len(head_starts))
    before = scores.sum(axis=1, keepdims=True) + _WINNERS_EXTRA * scores + head_starts
    after = before[:, None, :] + 1 + _WINNERS_EXTRA * np.eye(seats)
    wins = (after >= GOAL) & (before < GOAL).all(axis=1)[:, None, None]
    if longest_wins:
        wins &= after == after.max(axis=2, keepdims=True)
    credit: Floats = (wins / np.maximum(1, wins.sum(axis=2, keepdims=True))).reshape(-1, seats)
    return credit
