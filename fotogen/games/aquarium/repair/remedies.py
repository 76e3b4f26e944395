"""Sketches for the editor's remedies. Each keeps the locked cells, and the later keep less of the rest."""

from collections.abc import Collection, Iterator, Sequence

from fotogen.core.seeds import Seed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.advice import keeping
from fotogen.games.aquarium.repair.blame import cells_to_blame
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.solve.problem import Problem

# Of the annealer, for each board that is drawn on.
_RUNS = 8

Cells = Sequence[Collection[int]]


def as_twins(design: AquariumDesign, locked: Cells, _: Seed) -> Iterator[AquariumDesign]:
    """Of each table's board with most locks, if that is fair by itself; or else of new ones."""
    measured = check.measure_boards(design)
    groups = check.by_table(design, measured)
    models = [max(group, key=lambda each: len(locked[each.index])) for group in groups]
    sound = {each.index for each in models if not check.findings(design, [each])}
    twins = design.model_copy(update={"twins": True, "colours": list(design.rules().colour_names)})
    for whole in dict.fromkeys([frozenset(sound), frozenset()]):
        kept = [range(len(b.cells)) if n in whole else locked[n] for n, b in enumerate(design.boards)]
        yield keeping(twins, kept)


def giving_way(design: AquariumDesign, locked: Cells, seed: Seed) -> Iterator[AquariumDesign]:
    """First the cells that are to blame go, then the water that was drawn, and then all."""
    sound, fish = [], []
    for board, own in zip(design.boards, locked, strict=True):
        problem = Problem(design.rules(), *board.shape, design.fairness)
        drawn = {n for n, letter in enumerate(board.cells) if letter not in (OPEN, ROCK)}
        blamed = cells_to_blame(problem, board.cells, _RUNS, seed, own) if drawn else []
        sound.append(drawn - set(blamed))
        fish.append({n for n in sound[-1] if board.cells[n] != WATER})
    half = [set(seed.random().sample(sorted(kept), len(kept) // 2)) for kept in fish]
    for stage in (sound, fish, half, locked):
        yield keeping(design, [{*kept, *own} for kept, own in zip(stage, locked, strict=True)])
