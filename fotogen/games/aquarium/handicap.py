"""Who gets which side and camera, if a child takes longer than a grown-up? Worked out for two players."""

from dataclasses import dataclass
from itertools import product
from operator import le

import numpy as np

from fotogen.core.messages import say
from fotogen.games.aquarium import check, race
from fotogen.games.aquarium.options import Habit
from fotogen.games.aquarium.schema import AquariumDesign


@dataclass(frozen=True)
class Setup:
    # None if the boards have no levels.
    level: str | None
    camera: str

    def __str__(self) -> str:
        return say("{level}, {camera}", level=self.level, camera=self.camera) if self.level else self.camera


@dataclass(frozen=True)
class Handicap:
    child: Setup
    adult: Setup
    # The child's share of single rounds and of whole games, with ties shared out.
    rounds: float
    games: float


def handicaps(
    design: AquariumDesign, slower: float = 2, habit: Habit = "random", keep_boards: bool = False
) -> list[Handicap]:
    """Every pairing, with the child on a level's first board and the adult on its second; if playable."""
    rules, sides = design.rules(), check.by_side(design, check.measure_boards(design))
    if not all(each.is_playable for boards in sides.values() for each in boards[:2]):
        return []
    steps = {}
    for level, boards in sides.items():
        pair = [race.steps(e.board.cells, e.board.columns, e.views) for e in (boards[0], boards[:2][-1])]
        for index, camera in enumerate(rules.cameras):
            steps[Setup(level, camera.name)] = [each[index, race.HABITS.index(habit)] for each in pair]
    found = []
    for child, adult in product(steps, repeat=2):
        is_passed = child.level == adult.level and not keep_boards
        chances = []
        for board in range(1 + is_passed):
            strengths = [race.strength(steps[child][board]), race.strength(steps[adult][1 - board], slower)]
            chances.append(race.round_chances(np.array(strengths), rules))
        rounds, games = np.mean(chances, axis=0)[0], race.shares(chances, rules.goal)[0]
        found.append(Handicap(child, adult, float(rounds), float(games)))
    return found


def nearest_to_even(choices: list[Handicap]) -> Handicap:
    return min(choices, key=lambda each: abs(each.games - 0.5))


def advice(design: AquariumDesign) -> Handicap | None:
    """For a child who takes twice as long, and gets nothing harder than the adult."""
    levels = [None, *design.level_names()]
    cameras = sorted(design.rules().cameras, key=lambda each: each.area)

    def ranks(setup: Setup) -> tuple[int, int]:
        return levels.index(setup.level), [camera.name for camera in cameras].index(setup.camera)

    unequal = (each for each in handicaps(design) if each.child != each.adult)
    choices = [each for each in unequal if all(map(le, ranks(each.child), ranks(each.adult)))]
    return nearest_to_even(choices) if choices else None
