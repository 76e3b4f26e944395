"""Local search for a playable board with few changes. It is plain Python, so it needs no compiling first.

Each step picks a missing roll, and makes a window show it in a way that loses few other rolls. Then, while
the board has as many changes as the best repair so far, it takes back the change that is missed least. So it
only ever looks at boards that would be an improvement, and one with no missing roll is the new best.

A roll weighs more for each step that it stays missing, which drives the search out of dead ends. It never
knows that it is done: it is called for a number of steps at a time, until the prover's bound meets it. If
those steps bring no playable board at all, CP-SAT is asked for one to start from.
"""

import math
import random
import time
from collections import Counter
from collections.abc import Collection, Sequence

from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.games.aquarium import limits
from fotogen.games.aquarium.repair.canvas import Canvas, Change
from fotogen.games.aquarium.repair.prover import Boards, check_time
from fotogen.games.aquarium.rules import OPEN, ROCK
from fotogen.games.aquarium.solve.fairness import Need
from fotogen.games.aquarium.solve.problem import Problem

_STEPS = 300
# A step compares at most so many moves, and with this chance takes one blindly.
_CHOICES, _NOISE = 30, 0.05


class Improver:
    def __init__(self, problem: Problem, index: int, name: str, cells: str, locked: Collection[int]) -> None:
        self._problem, self._index, self._name, self._locked = problem, index, name, locked
        self._canvas, self._random = Canvas(problem, cells), random.Random(cells)
        self._weights: Counter[Need] = Counter()
        self._size = len(cells) + 1
        self.best: Boards | None = None

    def improve(self, least: int, deadline: float) -> None:
        """Stops early at a repair of the `least` possible size."""
        canvas = self._canvas
        for _ in range(_STEPS):
            if self._size <= least:
                return
            check_time(deadline)
            recent: list[int] = []
            if missing := canvas.missing():
                self._weights.update(missing)
                if not (remedies := self._cheap_remedies(self._random.choice(missing))):
                    break
                canvas.apply(remedy := self._best_of(remedies))
                recent = [cell for cell, _ in remedy]
            else:
                self._keep()
            while len(changed := canvas.changed()) >= self._size > 0:
                older = [cell for cell in changed if cell not in recent] or changed
                canvas.apply(self._best_of([[(cell, canvas.original[cell])] for cell in older]))
        if self.best is None:
            self._ask_cp_sat(deadline - time.monotonic())

    def _keep(self) -> None:
        self.best, self._size = {self._index: "".join(self._canvas.cells)}, len(self._canvas.changed())

    def _ask_cp_sat(self, seconds: float) -> None:
        """It finds some playable board to start from, or raises the proof that the locks leave none."""
        from fotogen.games.aquarium.solve.proofs import BoardModel

        given = self._canvas.original
        sketch = "".join(c if n in self._locked or c == ROCK else OPEN for n, c in enumerate(given))
        (model := BoardModel(self._problem, sketch)).playable()
        what = say("with its locked cells") if self._locked else say("at its size")
        subject = say("{what}, {name}", what=what, name=self._name)
        if cells := model.solve(subject, Seed((given, self._random.getrandbits(32))), math.inf, seconds / 2):
            self._canvas.apply(list(enumerate(cells)))
            self._keep()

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
