"""Two searches that close in on the least repair: one finds ever smaller repairs, one rules out sizes."""

import random
import time
from collections import Counter
from collections.abc import Collection, Sequence

from fotogen.core.progress import stop_if_cancelled
from fotogen.games.aquarium import limits
from fotogen.games.aquarium.repair.canvas import Canvas, Change
from fotogen.games.aquarium.solve.fairness import Need

_CHOICES = 30
_NOISE = 0.05


class OutOfTimeError(Exception):
    pass


def check_time(deadline: float) -> None:
    stop_if_cancelled()
    if time.monotonic() > deadline:
        raise OutOfTimeError


class Prover:
    """Any repair must make some window show a missing roll, so branch on how, and freeze that window."""

    def __init__(self, canvas: Canvas, locked: Collection[int], deadline: float) -> None:
        self._canvas, self._locked, self._deadline = canvas, frozenset(locked), deadline
        self.nodes = 0

    def repair_within(self, changes: int) -> str | None:
        """A playable board with at most so many changes. None is a proof that there is none."""
        return self._branch(changes, self._locked)

    def _branch(self, left: int, fixed: frozenset[int]) -> str | None:
        canvas = self._canvas
        self.nodes += 1
        if not (missing := canvas.missing()):
            return "".join(canvas.cells)
        if not left:
            return None
        check_time(self._deadline)
        narrowest, fewest = missing[0], None
        for need in missing:
            # Each change saved multiplies the work below a branch by about this much.
            branches = sum([8 ** (left - cost) for cost in canvas.costs(need) if cost <= left])
            if not branches:
                return None
            if fewest is None or branches < fewest:
                narrowest, fewest = need, branches
        for window, changes in sorted(
            canvas.remedies(narrowest, left, fixed), key=lambda remedy: len(remedy[1])
        ):
            undo = canvas.apply(changes)
            if found := self._branch(left - len(changes), fixed.union(canvas.windows[window])):
                return found
            canvas.apply(undo)
        return None


class Improver:
    """Local search: mend one missing roll, then take back the changes that are missed least. Rolls that
    stay missing weigh more and more, which drives it out of dead ends."""

    def __init__(self, canvas: Canvas, locked: Collection[int]) -> None:
        self._canvas, self._locked = canvas, locked
        self._random = random.Random(canvas.original)
        self._weights: Counter[Need] = Counter()
        self.best: str | None = None
        self.size = len(canvas.original) + 1

    def run(self, steps: int, least: int, deadline: float) -> None:
        """Stops early at a repair of the `least` possible size, or if the locks rule a roll out."""
        canvas = self._canvas
        for _ in range(steps):
            if self.size <= least:
                return
            check_time(deadline)
            recent: list[int] = []
            if missing := canvas.missing():
                self._weights.update(missing)
                if not (remedies := self._cheap_remedies(self._random.choice(missing))):
                    return
                remedy = self._best_of(remedies)
                canvas.apply(remedy)
                recent = [cell for cell, _ in remedy]
            else:
                self.best, self.size = "".join(canvas.cells), len(canvas.changed())
            while len(changed := canvas.changed()) >= self.size > 0:
                older = [cell for cell in changed if cell not in recent] or changed
                canvas.apply(self._best_of([[(cell, canvas.original[cell])] for cell in older]))

    def restart_from(self, cells: str) -> None:
        """Take a playable board that was found some other way."""
        self._canvas.apply(list(enumerate(cells)))
        self.best, self.size = cells, len(self._canvas.changed())

    def _cheap_remedies(self, need: Need) -> list[list[Change]]:
        """The cheapest that the locks allow; dearer ones too if those leave little choice."""
        remedies: list[list[Change]] = []
        for most in range(min(self._canvas.costs(need)), limits.CAMERA_CELLS + 1):
            remedies = [changes for _, changes in self._canvas.remedies(need, most, self._locked)]
            if len(remedies) > 2:
                break
        return remedies

    def _best_of(self, moves: Sequence[list[Change]]) -> list[Change]:
        moves = self._random.sample(moves, min(len(moves), _CHOICES))
        if self._random.random() < _NOISE:
            return moves[0]
        return min(moves, key=self._harm)

    def _harm(self, move: Sequence[Change]) -> int:
        undo = self._canvas.apply(move)
        harm = sum(self._weights[need] + 1 for need in self._canvas.missing())
        self._canvas.apply(undo)
        return harm
