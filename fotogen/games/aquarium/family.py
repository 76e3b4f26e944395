"""A level, a camera and a head start for each player of a family, by the race of `race.py`.

Thousands of tables are compared, so this has a quicker way to their shares than `race.shares`. A fish only
grows, so whether a game is still on depends on the score alone, and not on the way to it. While the chances
in a round stay the same, that of a score is multinomial. The shares are then a sum over the scores at which
the game is still on, and over who wins the next round. The table that is chosen is worked out in full.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np

from fotogen.core.roster import Seat, Table
from fotogen.games.aquarium import race
from fotogen.games.aquarium.race import WINNERS_EXTRA, Floats
from fotogen.games.aquarium.seats import Seats
from fotogen.simulation.ages import Help, evenest

# A head start leaves so many small parts to go, so that no single round ends the game.
_LEFT_TO_GO = 4
# Only so many ways to hand out levels and cameras are tried: those that depend least on habit.
_TRIED = 40
# A gap is that of the mean over the habits. Below this it counts for less than that of the worst habit.
_NARROW, _WORST_HABIT = 0.04, 0.03
# Beyond this it is worth giving the slowest a harder level or camera, or the quickest a head start.
_WIDE = 0.048
_HARDER = _WIDE - _NARROW


def helped(table: Table, seats: Seats) -> Table:
    """Nobody gets an easier level and camera than someone slower.

    A level or a camera that a seat has already stays.
    """
    rules, speeds, slowest_first = seats.rules, table.speeds, sorted(set(table.speeds))
    levels: list[str | None] = [*seats.design.level_names()] or [None]
    pairs = list(product(levels, (camera.name for camera in rules.cameras)))

    def effort(pair: tuple[str | None, str]) -> float:
        seat = replace(table.seats[0], level=pair[0], camera=pair[1])
        return float(seats.strengths([seat], False)[0, 0, 0] ** -0.5 @ race.roll_chances(rules))

    def given(seat: Seat, pair: tuple[str | None, str]) -> Seat:
        return replace(seat, level=seat.level or pair[0], camera=seat.camera or pair[1])

    pairs.sort(key=effort)
    ways = dict.fromkeys(
        tuple(given(seat, by_speed[slowest_first.index(seat.player.speed)]) for seat in table.seats)
        for by_speed in combinations_with_replacement(pairs, len(slowest_first))
        # Two speeds have few ways to choose from, and may need them all.
        if by_speed[0] == pairs[0] or len(slowest_first) == 2
    )
    # Passed boards are taken as one board with their mean chances.
    chances = {
        way: race.round_chances(seats.strengths(way, table.passing).swapaxes(0, 1), rules).mean(axis=0)
        for way in ways
    }
    tried = sorted(ways, key=lambda way: chances[way].std(axis=0).sum())[:_TRIED]
    slowest = speeds.index(slowest_first[0])
    is_harder = np.array([way[slowest] != given(table.seats[slowest], pairs[0]) for way in tried])
    weights = np.concatenate([_weights(chances[way], rules.goal) for way in tried])

    def best(head_starts: Help) -> tuple[float, float, int]:
        """The cost, the gap and the index of the best way."""
        shares = weights @ _credit(head_starts, rules.goal)
        off = shares.reshape(len(tried), -1, len(speeds)) - 1 / len(speeds)
        gaps, worst = abs(off.mean(axis=1)).max(axis=1), abs(off).max(axis=(1, 2))
        costs = np.maximum(gaps, _NARROW) + _WORST_HABIT * (gaps + worst) + _HARDER * is_harder
        return costs[index := int(costs.argmin())], gaps[index], index

    def evenest_for(order: Sequence[float]) -> Help:
        return evenest(order, rules.goal - _LEFT_TO_GO, lambda head_starts: best(head_starts)[0])

    # Between two who are nearly as quick, a single stripe is too much. The quicker then gets a harder level
    # or camera, which is too much too, and a head start that makes up for part of it.
    if best(starts := evenest_for(speeds))[1] > _WIDE:
        starts = min(starts, evenest_for([-speed for speed in speeds]), key=best)
    seated = zip(tried[best(starts)[2]], starts, strict=True)
    return replace(table, seats=[replace(seat, head_start=start) for seat, start in seated])


@cache
def _scores(seats: int, goal: int) -> tuple[Floats, Floats]:
    """The rounds that each seat has won, in every game that could still be on; and the ways to get there."""
    wins = range(goal // (1 + WINNERS_EXTRA) + 1)
    scores = [each for each in product(wins, repeat=seats) if sum(each) + WINNERS_EXTRA * max(each) < goal]
    ways = [math.factorial(sum(each)) / math.prod(map(math.factorial, each)) for each in scores]
    return np.array(scores, float), np.array(ways)


def _weights(chances: Floats, goal: int) -> Floats:
    """By habit, and by score and the next round's winner: the chance of that."""
    scores, ways = _scores(chances.shape[1], goal)
    reached = ways * np.exp(np.log(chances) @ scores.T)
    return (reached[:, :, None] * chances[:, None, :]).reshape(len(chances), -1)


def _credit(head_starts: Help, goal: int) -> Floats:
    """By score and the next round's winner, and by seat: its part of the win, if the game ends just then."""
    seats = len(head_starts)
    scores, _ = _scores(seats, goal)
    before = scores.sum(axis=1, keepdims=True) + WINNERS_EXTRA * scores + head_starts
    after = before[:, None, :] + 1 + WINNERS_EXTRA * np.eye(seats)
    wins = (after >= goal) & (before < goal).all(axis=1)[:, None, None]
    wins &= after == after.max(axis=2, keepdims=True)
    credit: Floats = (wins / np.maximum(1, wins.sum(axis=2, keepdims=True))).reshape(-1, seats)
    return credit
