"""Which drawn cells stand in the way, when a layout with sketches gives no box."""

from collections.abc import Collection, Iterator

from fotogen.core import progress
from fotogen.core.job import Job
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.core.words import cell_name, listed
from fotogen.games.aquarium.repair.nearby import NearbySearch
from fotogen.games.aquarium.rules import OPEN
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve.problem import Problem

# Runs of the annealer, for all sketches together: about two seconds.
_RUNS = 40


def blame(layout: AquariumLayout, job: Job) -> Iterator[str]:
    """A sentence for each sketch that keeps the rules within a board only if some of its cells change."""
    problem = Problem.of(layout, job.count)
    progress.step(say("looking for the drawn cells that are to blame"))
    for level in problem.levels:
        for seat, sketch in level.sketches.items():
            if cells := cells_to_blame(problem, sketch, max(5, _RUNS // len(layout.drawn)), job.seed):
                names = listed((cell_name(*divmod(cell, layout.columns)) for cell in cells), most=30)
                board = layout.board_name(level.name, seat)
                yield say(
                    "To blame on {board}: with {names} left open, it can keep the rules within a board.",
                    board=board,
                    names=names,
                )


def cells_to_blame(
    problem: Problem, sketch: str, runs: int, seed: Seed, locked: Collection[int] = ()
) -> list[int]:
    """The fewest drawn cells that were found to keep a sketch from the rules within a board."""
    search = NearbySearch(problem, sketch, locked, problem.limits(), seed)
    blamed: list[int] | None = None
    for _ in range(runs):
        progress.stop_if_cancelled()
        if blamed != [] and (cells := search.next_board(len(sketch if blamed is None else blamed) - 1)):
            blamed = [cell for cell, letter in enumerate(sketch) if letter not in (OPEN, cells[cell])]
    return blamed or []
