"""The race for a photo, and who wins the game. It is a model: nothing here was measured with children.

A *habit* is the order in which somebody looks over a board. It gives each cell a time between 0 and 1. To
find a roll, a player checks every candidate that comes before the first clean one, and the looking itself
takes time too; together these are the roll's *steps*. A seat wins a round with a chance in proportion to
(speed / steps) squared. Rounds are independent, so each seat's share of whole games can be worked out
exactly.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from fotogen.games.aquarium.measure import View
from fotogen.games.aquarium.options import Habit
from fotogen.games.aquarium.rules import SMALL_IN_A_LARGE, Cells, Rules, rocks_in

Floats = NDArray[np.float64]
HABITS: tuple[Habit, ...] = get_args(Habit)
# Looking over a whole board takes as long as checking so many candidates.
_LOOKING = 3
# A round gives everyone a small part, and its winner a large one, which is worth so many more.
WINNERS_EXTRA = SMALL_IN_A_LARGE - 1


@lru_cache(maxsize=64)
def cell_times(columns: int, rows: int, rocks: frozenset[int]) -> list[list[int]]:
    """For each habit but the random one, and each cell: twice the cells of water before it, plus its ties."""
    spots = [divmod(cell, columns) for cell in range(columns * rows)]
    orders = [(y, -y, x, -x, (2 * y + 1 - rows) ** 2 + (2 * x + 1 - columns) ** 2) for y, x in spots]
    times = []
    for keys in zip(*orders, strict=True):
        ties = Counter(sorted(key for cell, key in enumerate(keys) if cell not in rocks))
        earlier = dict(zip(ties, accumulate(ties.values(), initial=0), strict=False))
        times.append([2 * earlier.get(key, 0) + ties[key] for key in keys])
    return times


def steps(cells: str, columns: int, views: Sequence[View]) -> Floats:
    """By camera, habit and roll, for a playable board."""
    rocks, table = rocks_in(cells), []
    times = np.array(cell_times(columns, len(cells) // columns, rocks))
    whole_board = 2 * (len(cells) - len(rocks))
    for view in views:
        tries = [(len(view.candidates[roll]) + 1) / (len(clean) + 1) for roll, clean in view.clean.items()]
        # The no-fish roll has no candidates to check. Its answer is an empty place.
        empty = [position.cells for position in view.answers.get("", ())]
        targets = [clean if roll else empty for roll, clean in view.clean.items()]
        found = np.minimum.reduceat(*_mean_times(times, targets), axis=1)
        candidates = [view.candidates[roll] if roll else empty for roll in view.clean]
        checked_at, starts = _mean_times(times, candidates)
        is_earlier = checked_at < found.repeat(list(map(len, candidates)), axis=1)
        checked = np.add.reduceat(is_earlier, starts, axis=1)
        table.append([tries, *(1 + checked + _LOOKING * found / whole_board)])
    return np.array(table)


def _mean_times(times: NDArray[np.int_], by_roll: Sequence[Sequence[Cells]]) -> tuple[Floats, list[int]]:
    """By habit and set of cells, roll after roll; and where each roll's sets start."""
    sets = list(chain(*by_roll))
    sizes = list(map(len, sets))
    sums = np.add.reduceat(times[:, list(chain(*sets))], [0, *accumulate(sizes[:-1])], axis=1)
    return sums / sizes, [0, *accumulate(map(len, by_roll[:-1]))]


def strength(steps: Floats, speed: float = 1) -> Floats:
    return (speed / steps) ** 2


def roll_chances(rules: Rules) -> Floats:
    ways = sum(rules.throws.values())
    return np.array([each / ways for each in rules.throws.values()])


def round_chances(strengths: Floats, rules: Rules) -> Floats:
    """The chances to win a round. The seats, which are the first axis of `strengths`, become the last."""
    chances: Floats = strengths / strengths.sum(axis=0) @ roll_chances(rules)
    return np.moveaxis(chances, 0, -1)


def shares(chances: Sequence[Floats], goal: int, head_starts: tuple[int, ...] = ()) -> Floats:
    """Each seat's share of the games, with ties shared out.

    `chances` has the seats' chances in the first round, the second and so on, and then starts again. Seats
    are the last axis; any before it are separate games. This follows the chance of every score, round by
    round.
    """
    seats = chances[0].shape[-1]
    by_round = [each.reshape(-1, seats).T for each in chances]
    result, playing = np.zeros_like(by_round[0]), np.ones_like(by_round[0][:1])
    for number, each in enumerate(_rounds(goal, head_starts or (0,) * seats)):
        after = np.zeros((len(each.goes_on), playing.shape[1]))
        for seat in range(seats):
            after[each.leads_to[seat]] += playing * by_round[number % len(by_round)][seat]
        result += each.credit.T @ after[~each.goes_on]
        playing = after[each.goes_on]
    return result.T.reshape(chances[0].shape)


def passed_round(chances: Floats) -> list[Floats]:
    """The boards' chances as the seats' in each round: in round n, seat s has board s - n."""
    return [np.roll(chances, number, axis=-1) for number in range(chances.shape[-1])]


def gap(seat_shares: Floats) -> float:
    """The most that any seat is from an equal share."""
    return float(abs(seat_shares - 1 / seat_shares.shape[-1]).max())


class _Round(NamedTuple):
    """A *score* is each seat's number of large parts."""

    # By the round's winner and the score before: the index of the score after.
    leads_to: NDArray[np.intp]
    # For each score after: whether the game goes on. For those that end it: each seat's part of the win.
    goes_on: NDArray[np.bool_]
    credit: Floats


@lru_cache(maxsize=32)
def _rounds(goal: int, head_starts: tuple[int, ...]) -> list[_Round]:
    # A score is packed into one number, with a digit for each seat.
    seats, base = len(head_starts), goal // SMALL_IN_A_LARGE + 2
    digits, rounds, playing = base ** np.arange(seats), list[_Round](), np.zeros(1, np.int64)
    while len(playing):
        after, leads_to = np.unique((digits[:, None] + playing).ravel(), return_inverse=True)
        lengths = len(rounds) + 1 + WINNERS_EXTRA * (after[:, None] // digits % base) + head_starts
        goes_on = lengths.max(axis=1) < goal
        leads = lengths[~goes_on] == lengths[~goes_on].max(axis=1, keepdims=True)
        rounds.append(_Round(leads_to.reshape(seats, -1), goes_on, leads / leads.sum(axis=1, keepdims=True)))
        playing = after[goes_on]
    return rounds
