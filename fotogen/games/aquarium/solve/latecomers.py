"""One more seat at a table of twins that has no further twin.

Five twins use up the exchanges of five colours, and a mirrored sixth must miss all their answers on every
level. Most such tables have none. The latecomer then gets other boards, which are made to miss those answers.
The design holds them as a table of their own, so they are fair against all others, as any table's are.
"""

from dataclasses import replace

import numpy as np

from fotogen.core.seating import seats_at
from fotogen.games.aquarium import check
from fotogen.games.aquarium.schema import AquariumDesign, grid_of
from fotogen.games.aquarium.solve import seating
from fotogen.games.aquarium.solve.candidates import Candidate
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.variants import Symmetries, Variants


class Latecomers:
    def __init__(self, problem: Problem) -> None:
        self._problem, tables = problem, seats_at(problem.tables)
        given = set.intersection(*(set(level.fixed) for level in problem.levels))
        late = [seats for seats in tables if len(seats) > 2 and set(seats) - given == {seats[-1]}]
        # The fullest of the tables that are finished but for their last seat.
        self.tables = [seats for seats in late if len(seats) == max(map(len, late))]
        sizes = [
            n for seats in tables for n in ([len(seats) - 1, 1] if seats in self.tables else [len(seats)])
        ]
        there = (
            level.fixed[seat] for level in problem.levels for seats in self.tables for seat in seats[:-1]
        )
        avoided = frozenset(answer for cells in there for answer in self._candidate(cells).full_answers)
        self.problem = replace(problem, tables=tuple(sizes), avoided=avoided)

    def _candidate(self, cells: str) -> Candidate:
        return Candidate(self._problem, cells, self._problem.rules.alike_colours, None)

    def seated(self, design: AquariumDesign) -> AquariumDesign | None:
        """With each new board mirrored and recoloured so that it misses the answers at its table."""
        problem, boards = self._problem, list(design.boards)
        symmetries = Symmetries(problem, problem.rules.alike_colours)
        for table in self.tables:
            indices = [[n * sum(problem.tables) + seat for seat in table] for n in range(len(problem.levels))]
            groups = [[self._candidate(boards[n].cells) for n in own] for own in indices]
            last = len(table) - 1
            for own, group in zip(indices, groups, strict=True):
                variants, others = Variants(symmetries, group[last]), [g for g in groups if g is not group]
                choices = {last: (variants, np.zeros(variants.count))}
                board = seating.settle(problem, group, choices, others)[last]
                if board.full_answers & seating.taken_for(problem, last, groups):
                    return None
                grid = grid_of(board.cells, problem.columns)
                boards[own[last]] = boards[own[last]].model_copy(update={"grid": grid})
        result = design.model_copy(update={"boards": boards})
        return None if check.findings(result, check.measure_boards(result)) else result
