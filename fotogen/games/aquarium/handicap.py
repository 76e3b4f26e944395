"""Who gets which side and camera, if a child takes longer than a grown-up? Worked out for two bots."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from fotogen.games.aquarium import check, race
from fotogen.games.aquarium.race import Searcher
from fotogen.games.aquarium.rules import Roll
from fotogen.games.aquarium.schema import AquariumDesign


@dataclass(frozen=True)
class Setup:
    # None if the boards have no levels.
    level: str | None
    camera: str

    def __str__(self) -> str:
        return f"{self.level}, {self.camera}" if self.level else self.camera


@dataclass(frozen=True)
class Handicap:
    child: Setup
    adult: Setup
    # The child's share of single rounds and of whole games, with ties shared out.
    rounds: float
    games: float


def handicaps(design: AquariumDesign, slower: float = 2) -> list[Handicap]:
    """Every pairing, with the child on a level's first board and the adult on its second; if playable."""
    rules, sides = design.rules(), check.by_side(design, check.measure_boards(design))
    views = {
        Setup(level, camera.name): [each.views[index] for each in boards[:2]]
        for level, boards in sides.items()
        for index, camera in enumerate(rules.cameras)
    }
    if not all(view.search for pair in views.values() for view in pair):
        return []
    found = []
    for child, adult in product(views, repeat=2):
        wins, ties = _round(Searcher(views[child][0], 1), Searcher(views[adult][-1], slower), rules.throws)
        found.append(Handicap(child, adult, wins + ties / 2, _game(wins, ties)))
    return found


def nearest_to_even(choices: list[Handicap]) -> Handicap:
    return min(choices, key=lambda each: abs(each.games - 0.5))


def advice(design: AquariumDesign) -> Handicap | None:
    """For a child who takes twice as long. None if there is no choice to make."""
    return nearest_to_even(choices) if len(choices := handicaps(design)) > 1 else None


def _round(child: Searcher, adult: Searcher, throws: Mapping[Roll, int]) -> tuple[float, float]:
    """The chances that the child is first, and that both are."""
    (own_pace, other_pace), wins, ties = race.paces([child, adult]), 0.0, 0.0
    for roll, ways in throws.items():
        others = adult.chances(roll)
        for tries, chance in enumerate(child.chances(roll), 1):
            meanwhile, rest = divmod(tries * own_pace, other_pace)
            wins += ways * chance * sum(others[meanwhile:])
            ties += 0 if rest else ways * chance * sum(others[meanwhile - 1 : meanwhile])
    return wins / sum(throws.values()), ties / sum(throws.values())


def _game(wins: float, ties: float) -> float:
    """The child's share, following both numbers of large parts round by round."""
    playing, share, rounds = {(0, 0): 1.0}, 0.0, 0
    while playing:
        before, playing, rounds = playing, {}, rounds + 1
        for (child, adult), chance in before.items():
            for parts, step in (
                ((child + 1, adult), wins),
                ((child + 1, adult + 1), ties),
                ((child, adult + 1), 1 - wins - ties),
            ):
                if not race.is_over(parts, rounds):
                    playing[parts] = playing.get(parts, 0) + chance * step
                elif parts[0] >= parts[1]:
                    share += chance * step * (1 if parts[0] > parts[1] else 0.5)
    return share
