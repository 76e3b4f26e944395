"""When no fair box is found: the playable one that breaks the rules least."""

import math
from collections.abc import Sequence
from copy import copy
from itertools import combinations, cycle, islice

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.solve.box import Box, misfit
from fotogen.games.aquarium.solve.candidates import Candidate, breach_between
from fotogen.games.aquarium.solve.fairness import EFFORT_UNIT

# Every two of so many boards are compared, and the best few tablefuls among them go to CP-SAT.
_COMPARED, _TABLEFULS = 80, 3


def fill_leniently(box: Box, found: Sequence[Sequence[Candidate]], seed: Seed) -> bool:
    """Each level needs a finish for each of its sketches, and one more board if it has other seats."""
    box.lenient = True
    while box.tables_left:
        if not box.fill_table([_promising(box, *each) for each in enumerate(found)], seed):
            return False
    return True


def _promising(box: Box, level: int, found: Sequence[Candidate]) -> list[Candidate]:
    problem, seated, seats = box.problem, box.seated[level], box.tables_left[0]
    sketched = range(len(problem.levels[level].sketches))[len(seated) :][:seats]
    unused = [board for board in reversed(found) if board not in seated][: 4 * _COMPARED]
    blanks = [board for board in found if board.seat is None]
    unused += map(copy, islice(cycle(blanks), max(0, seats - sum(board.seat is None for board in unused))))
    faults = {
        board: misfit(box, level, board) for board in [*unused, *(b for b in found if b.seat in sketched)]
    }
    # Of equals, those whose answer counts are most even; and then the latest.
    ranked = sorted(faults, key=lambda board: (faults[board], sum(board.most) - sum(board.fewest)))
    drawn = [board for seat in sketched for board in [b for b in ranked if b.seat == seat][:_TABLEFULS]]
    boards = [board for board in ranked if board.seat is None][: _COMPARED // math.isqrt(len(problem.tables))]
    apart = {(board, board): -1.0 for board in boards}
    for first, second in combinations(boards, 2):
        apart[first, second] = apart[second, first] = breach_between(problem, first, second)
    for board in boards:
        faults[board] += sum(breach_between(problem, board, other) for other in drawn) / _TABLEFULS
    tablefuls = [sorted(boards, key=lambda b: apart[first, b] + faults[b])[:seats] for first in boards]

    def cost(tableful: Sequence[Candidate], pull: float) -> float:
        effort = sum(math.log(math.prod(board.efforts)) for board in tableful) / seats / EFFORT_UNIT
        return (
            sum(map(faults.__getitem__, tableful))
            + sum(map(apart.__getitem__, combinations(tableful, 2)))
            - pull * effort
        )

    # For the ladder's sake, also the tablefuls that are easiest on an easy level and hardest on a hard one.
    for pull in (0, 2 * level + 1 - len(problem.levels)):
        for tableful in sorted(tablefuls, key=lambda boards: cost(boards, pull))[:_TABLEFULS]:
            drawn += tableful
    return list(dict.fromkeys(drawn))
