"""A board under repair: cells can change and change back, and it always knows which rolls are missing."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial
from itertools import permutations, product

from fotogen.games.aquarium.rules import WATER, Cells, Roll
from fotogen.games.aquarium.solve.fairness import Need
from fotogen.games.aquarium.solve.problem import Problem

# A cell, and the letter that it gets.
Change = tuple[int, str]


class Canvas:
    def __init__(self, problem: Problem, cells: str) -> None:
        rules = problem.rules
        self.original, self.cells, self._exact = cells, list(cells), rules.exact
        self._shown_by = cache(rules.shown_by)
        self._ways = cache(self._list_ways)
        self._costs = {roll: cache(partial(_cost, roll, rules.exact)) for roll in rules.throws}
        self.windows: list[Cells] = []
        self._of_camera: list[range] = []
        self._touching: list[list[tuple[int, int, int]]] = [[] for _ in cells]
        for camera, positions in enumerate(problem.positions):
            first = len(self.windows)
            for position in positions:
                for index, cell in enumerate(position):
                    self._touching[cell].append((len(self.windows), index, camera))
                self.windows.append(position)
            self._of_camera.append(range(first, len(self.windows)))
        self._seen = ["".join(cells[cell] for cell in window) for window in self.windows]
        self._answers = [dict.fromkeys(rules.throws, 0) for _ in rules.cameras]
        for answers, windows in zip(self._answers, self._of_camera, strict=True):
            for window in windows:
                if (roll := self._shown_by(self._seen[window])) in answers:
                    answers[roll] += 1

    def set(self, cell: int, letter: str) -> None:
        self.cells[cell] = letter
        seen, shown_by = self._seen, self._shown_by
        for window, index, camera in self._touching[cell]:
            before = seen[window]
            seen[window] = after = before[:index] + letter + before[index + 1 :]
            answers = self._answers[camera]
            if (roll := shown_by(before)) in answers:
                answers[roll] -= 1
            if (roll := shown_by(after)) in answers:
                answers[roll] += 1

    def apply(self, changes: Sequence[Change]) -> list[Change]:
        """Returns the changes that undo these."""
        undo = [(cell, self.cells[cell]) for cell, _ in changes]
        for cell, letter in changes:
            self.set(cell, letter)
        return undo

    def missing(self) -> list[Need]:
        return [(camera, roll) for camera, own in enumerate(self._answers) for roll in own if not own[roll]]

    def two_answers(self, rolls: Sequence[Roll]) -> list[int]:
        """The cells of two windows of one camera that show the same one of these rolls; or none."""
        for answers, windows in zip(self._answers, self._of_camera, strict=True):
            for roll in rolls:
                if answers[roll] > 1:
                    first, second, *_ = (n for n in windows if self._shown_by(self._seen[n]) == roll)
                    return sorted({*self.windows[first], *self.windows[second]})
        return []

    def changed(self) -> list[int]:
        return [cell for cell, letter in enumerate(self.cells) if letter != self.original[cell]]

    def costs(self, need: Need) -> list[int]:
        """For each of the camera's windows: the fewest changes that make it show the roll, locks aside."""
        windows = self._of_camera[need[0]]
        return list(map(self._costs[need[1]], self._seen[windows.start : windows.stop]))

    def remedies(self, need: Need, most: int, fixed: Collection[int]) -> Iterator[tuple[int, list[Change]]]:
        """Every way to make a window show the roll with at most so many changes, and that window."""
        for window, cost in zip(self._of_camera[need[0]], self.costs(need), strict=True):
            if cost <= most:
                cells = self.windows[window]
                for way in self._ways(self._seen[window], need[1]):
                    if len(way) > most:
                        break
                    if not any(cells[index] in fixed for index, _ in way):
                        yield window, [(cells[index], letter) for index, letter in way]

    def _list_ways(self, seen: str, roll: Roll) -> list[list[tuple[int, str]]]:
        """Fewest changes first."""
        goals = _goals(roll, len(seen), self._exact)
        return sorted(([(n, new) for n, new in enumerate(goal) if new != seen[n]] for goal in goals), key=len)


@cache
def _goals(roll: Roll, size: int, exact: bool) -> list[str]:
    """Every content of a window that shows the roll."""
    if not exact:
        return ["".join(goal) for goal in product(WATER + roll, repeat=size) if set(roll) <= set(goal)]
    placings = (dict(zip(places, roll, strict=True)) for places in permutations(range(size), len(roll)))
    return list(dict.fromkeys("".join(fish.get(index, WATER) for index in range(size)) for fish in placings))


def _cost(roll: Roll, exact: bool, seen: str) -> int:
    fish = len(seen) - seen.count(WATER)
    right = sum(min(seen.count(letter), roll.count(letter)) for letter in set(roll))
    spoilers = fish - (right if exact else sum(map(seen.count, roll)))
    # A spoiler can turn into a missing fish with a single change.
    return max(spoilers, len(roll) - right)
