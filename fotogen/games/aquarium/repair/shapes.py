"""Colours for a shape that was drawn in one, such as a letter.

The shape's fish stay where they are, and the solver colours them with the rest. A letter in five colours can
be read only if it stands clear, yet it cannot stand quite clear: with water on both sides of a stroke, a
camera sees the same two fish twice. So once there is a board, each cell beside the shape is in turn asked to
be water, and stays so if there is still a board. Here, three of the eighteen could not (small letters are
the fish outside the shape):

    ? ? ? ? ? ? ? ? ?        b g . . . . . . .
    ? ? R R R R R ? ?        . . G R R Y P . b
    ? ? ? ? R ? ? ? ?        . . . p R . p b .
    ? ? ? ? R ? ? ? ?   ->   . g p . P . . r .
    ? ? ? ? R ? ? ? ?        g y . . B r . . .
    ? ? ? ? R ? ? ? ?        b . . . Y . . . y
    ? ? ? ? ? ? ? ? ?        . . . y . g . . .
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

import numpy as np

from fotogen.core import progress
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.advice import crowded
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER, count_fish
from fotogen.games.aquarium.schema import AquariumDesign, grid_of, usual_fish
from fotogen.games.aquarium.solve.boards import BoardSearch
from fotogen.games.aquarium.solve.kernels import Ints
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.games.aquarium.solve.targets import Targets

# For the first board with some number of fish, and for each cell that is to be water. A unit is a second.
_FIRST_WORK, _CELL_WORK = 0.2, 0.08
# Times the level's usual number of fish. A large shape needs more around it.
_DENSITIES = (1, 1.12, 1.24, 1.36, 1.48)
# A board that is fair by itself may still go with no others, so there are several tries.
_TRIES = 2


class _ShapeSearch(BoardSearch):
    def __init__(self, problem: Problem, sketch: str, shape: Sequence[int], fish: int, seed: Seed) -> None:
        # Equal shares are the start, and under the `colours` rule, which has no step of colouring, the end.
        cells = [OPEN if cell in shape else letter for cell, letter in enumerate(sketch)]
        for cell in seed.random().sample(shape, len(shape)):
            cells[cell] = min(problem.rules.colours, key=cells.count)
        super().__init__(problem, "".join(cells), fish, Targets.free(problem), seed)
        self._shape = np.array(shape, np.int32)

    def _to_colour(self, movable: Ints) -> Ints:
        return np.concatenate([movable, self._shape])


def recoloured(
    design: AquariumDesign, locked: Sequence[Collection[int]], seed: Seed
) -> Iterator[AquariumDesign]:
    """The design with its shapes in other colours. Each try leaves ever more for the solver to fill in."""
    drawn = [board for board in design.boards if set(board.cells) - {OPEN, ROCK}]
    for attempt in range(_TRIES):
        progress.step(say("choosing colours for the shape"))
        found = {
            index: _forms(design, index, colours, locked[index], seed.child(attempt).child(index))
            for index, colours in crowded(design).items()
        }
        # Whole boards that were made apart would not be fair together.
        for forms in [*zip(*found.values(), strict=False)][len(drawn) > 1 :]:
            boards = list(design.boards)
            for index, cells in zip(found, forms, strict=True):
                grid = grid_of(cells, boards[index].columns)
                boards[index] = boards[index].model_copy(update={"grid": grid})
            yield design.model_copy(update={"boards": boards})


def _forms(
    design: AquariumDesign, index: int, colours: str, locked: Collection[int], seed: Seed
) -> list[str]:
    """A whole board; that with only the water beside the shape; and with only the shape's colours."""
    board, levels = design.boards[index], design.levels or design.level_names()
    problem = Problem(design.rules(), *board.shape, design.fairness)
    shape = [cell for cell, letter in enumerate(board.cells) if letter in colours and cell not in locked]
    usual = usual_fish(max(2, len(levels)), problem.water)[levels.index(board.side) if board.side else 0]
    # Water is often painted only to make the shape stand out. It gives way if the other fish need the room.
    drained = "".join(OPEN if c == WATER and n not in locked else c for n, c in enumerate(board.cells))
    for sketch, density in product(dict.fromkeys([board.cells, drained]), _DENSITIES):
        fish = round(usual * density)
        if OPEN in sketch and (whole := _board(problem, sketch, shape, fish, _FIRST_WORK, seed)):
            break
    else:
        return []
    cleared = sketch
    for cell in _beside(shape, sketch, board.columns):
        wanted = cleared[:cell] + WATER + cleared[cell + 1 :]
        if whole[cell] != WATER:
            whole = _board(problem, wanted, shape, count_fish(whole), _CELL_WORK, seed.child(cell)) or whole
        cleared = wanted if whole[cell] == WATER else cleared
    shaped = ("".join(whole[n] if n in shape else c for n, c in enumerate(e)) for e in (cleared, sketch))
    return [whole, *shaped]


def _board(problem: Problem, sketch: str, shape: Sequence[int], fish: int, work: float, seed: Seed) -> str:
    return next(_ShapeSearch(problem, sketch, shape, fish, seed).boards(work), "")


def _beside(shape: Sequence[int], sketch: str, columns: int) -> list[int]:
    """The open cells that share a side with the shape."""
    spots = {divmod(cell, columns) for cell in shape}
    around = {(y + down, x + right) for y, x in spots for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    return [cell for cell, letter in enumerate(sketch) if letter == OPEN and divmod(cell, columns) in around]
