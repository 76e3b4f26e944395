"""What a seat of a roster has in an aquarium, and how quickly it finds each roll."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

import numpy as np

from fotogen.core.roster import Seat, Table
from fotogen.games.aquarium import race
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.rules import Camera
from fotogen.games.aquarium.schema import AquariumDesign


def items_of(design: AquariumDesign) -> list[list[int]]:
    """The nth boards of all levels form one item. A board of no level, or of another size, is alone."""

    def indices(level: str | None) -> list[int]:
        return [index for index, board in enumerate(design.boards) if board.side == level]

    items: list[list[int]] = []
    for nth in zip_longest(*map(indices, design.level_names())):
        item = [index for index in nth if index is not None]
        alike = len({(design.boards[index].columns, design.boards[index].rows) for index in item}) == 1
        items += [item] if alike else [[index] for index in item]
    return items + [[index] for index in indices(None)]


class Seats:
    def __init__(self, design: AquariumDesign) -> None:
        self.design, self.rules, self._items = design, design.rules(), items_of(design)
        self._of_level = {
            level: [[index] for index, board in enumerate(design.boards) if board.side == level]
            for level in design.level_names()
        }
        self.steps = cache(self._steps)

    def boards(self, seat: Seat) -> list[int]:
        """Their indices in the design, easiest first."""
        stock = self._of_level[seat.level] if seat.level else self._items
        return stock[seat.item % len(stock)]

    def cameras(self, seat: Seat) -> list[Camera]:
        return [camera for camera in self.rules.cameras if seat.camera in (None, camera.name)]

    def level(self, seat: Seat) -> str | None:
        """That of its easiest board."""
        return self.design.boards[self.boards(seat)[0]].side

    def is_playable(self, index: int) -> bool:
        board = self.design.boards[index]
        return all(view.effort for view in views(board.cells, board.columns, self.rules))

    def _steps(self, index: int) -> Floats:
        board = self.design.boards[index]
        return race.steps(board.cells, board.columns, views(board.cells, board.columns, self.rules))

    def strengths(self, seats: Sequence[Seat], passing: bool, side: int = 0, camera: int = 0) -> Floats:
        """By round, seat, habit and roll, with each seat's nth side and camera.

        Boards pass to the next seat with the same level. The rounds end when all are back where they began.
        """
        boards = [self.boards(seat)[side] for seat in seats]
        levels = [self.design.boards[index].side for index in boards]
        rings = [[n for n, other in enumerate(levels) if other == level] for level in levels]
        cameras = [self.rules.cameras.index(self.cameras(seat)[camera]) for seat in seats]

        def strength(n: int, turn: int) -> Floats:
            board = boards[rings[n][(rings[n].index(n) - turn) % len(rings[n])]]
            return race.strength(self.steps(board)[cameras[n]], seats[n].player.speed)

        turns = math.lcm(*map(len, rings)) if passing else 1
        return np.array([[strength(n, turn) for n in range(len(seats))] for turn in range(turns)])

    def shares(self, table: Table, side: int = 0, camera: int = 0) -> Floats:
        """By habit and seat."""
        by_round = self.strengths(table.seats, table.passing, side, camera)
        chances = [race.round_chances(each, self.rules) for each in by_round]
        return race.shares(chances, self.rules.goal, tuple(seat.head_start for seat in table.seats))
