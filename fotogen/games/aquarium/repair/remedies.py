"""Sketches for the editor's remedies. Each keeps the locked cells, and the later keep less of the rest."""

from collections.abc import Collection, Iterator, Sequence

from fotogen.core.seeds import Seed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.advice import kept_only
from fotogen.games.aquarium.repair.blame import cells_to_blame
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER, rocks_in
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.problem import Problem

# Of the annealer, for each board that is drawn on.
_RUNS = 8

Cells = Sequence[Collection[int]]


def as_twins(design: AquariumDesign, locked: Cells, _: Seed) -> Iterator[AquariumDesign]:
    """Of each table's board with most locks, if that is fair by itself; or else of new ones."""
    measured = check.measure_boards(design)
    models = [
        max(group, key=lambda each: len(locked[each.index])) for group in check.by_table(design, measured)
    ]
    sound = {each.index for each in models if not check.findings(design, [each])}
    twins = design.model_copy(update={"twins": True, "colours": list(design.rules().colour_names)})
    for whole in dict.fromkeys([frozenset(sound), frozenset()]):
        kept = [range(len(b.cells)) if n in whole else locked[n] for n, b in enumerate(design.boards)]
        yield _keeping(twins, kept)


def giving_way(design: AquariumDesign, locked: Cells, seed: Seed) -> Iterator[AquariumDesign]:
    """First the cells that are to blame go, then the water that was drawn, and then all."""
    drawn, sound = [], []
    for board, own in zip(design.boards, locked, strict=True):
        problem = Problem(design.rules(), board.columns, board.rows, rocks_in(board.cells), design.fairness)
        drawn.append({n for n, letter in enumerate(board.cells) if letter not in (OPEN, ROCK)})
        blamed = cells_to_blame(problem, board.cells, _RUNS, seed, own) if drawn[-1] else []
        sound.append(drawn[-1] - set(blamed))
    fish = [
        {n for n in kept if board.cells[n] != WATER} for board, kept in zip(design.boards, sound, strict=True)
    ]
    half = [set(seed.random().sample(sorted(kept), len(kept) // 2)) for kept in fish]
    for stage in (sound, fish, half, locked):
        yield _keeping(design, [{*kept, *own} for kept, own in zip(stage, locked, strict=True)])


def _keeping(design: AquariumDesign, cells: Cells) -> AquariumDesign:
    both = zip(design.boards, cells, strict=True)
    boards = [board.model_copy(update={"grid": kept_only(board, kept)}) for board, kept in both]
    return design.model_copy(update={"boards": boards})
