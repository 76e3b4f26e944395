"""The checker's word on a box under repair, of which some boards are changed or left out."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations, product

from fotogen.core.findings import ASSUMPTION
from fotogen.games.aquarium import check
from fotogen.games.aquarium.check import Measured
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.schema import AquariumDesign, grid_of
from fotogen.games.aquarium.solve.problem import Problem


class Judge:
    def __init__(self, design: AquariumDesign) -> None:
        self.design, self.rules, self.given = design, design.rules(), check.measure_boards(design)
        # A search changes one board at a time, so the others are measured only once.
        self._measure = lru_cache(4 * len(self.given))(self._measured)
        self._problems: dict[object, Problem] = {}
        # By index: the boards at the other seats of its table.
        self.neighbours: list[list[int]] = [[] for _ in self.given]
        for seats in check.tables(design, self.given):
            for own, other in permutations(seats, 2):
                for each, neighbour in product(own, other):
                    self.neighbours[each.index].append(neighbour.index)

    def problem(self, index: int) -> Problem:
        shape = self.design.boards[index].shape
        return self._problems.setdefault(shape, Problem(self.rules, *shape, self.design.fairness))

    def _measured(self, index: int, cells: str) -> Measured:
        given = self.given[index]
        board = given.board.model_copy(update={"grid": grid_of(cells, given.board.columns)})
        return Measured(index, given.name, board, views(cells, board.columns, self.rules))

    def breaches(self, cells: Mapping[int, str]) -> list[tuple[int, ...]]:
        """For each breach: the boards of which one must change to mend it."""
        boards = [self._measure(index, cells[index]) for index in sorted(cells)]
        findings = check.findings(self.design, boards)
        return [finding.indices for finding in findings if finding.rule != ASSUMPTION]
