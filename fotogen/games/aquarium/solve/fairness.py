"""The rules of fairness as the solver sees them: a class for each, in the list `FAIRNESS_RULES`.

The search, the proofs, the explanations and the repair go through that list. A new rule needs its setting in
`schema.Fairness`, its check in `check.py`, its words in `report.py`, and a class here: a `BoardRule`, a
`PairRule` or a `LevelRule`. A rule about neighbours, like `NoPeeking`, works through `Limits.taken`. Only the
abstract methods are required. The others make the search quicker, and its failures clearer.

To find boards sooner, the search also steers by three settings: `equal_chances`, `ladder` and `no_peeking`.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import sub
from statistics import fmean
from typing import TYPE_CHECKING, Any, ClassVar

from fotogen.core.messages import say, setting
from fotogen.core.schema import exact
from fotogen.games.aquarium.rules import WATER, Cells, Roll

if TYPE_CHECKING:
    from fotogen.games.aquarium.repair.canvas import Canvas
    from fotogen.games.aquarium.solve.candidates import Candidate
    from fotogen.games.aquarium.solve.problem import Level, Problem
    from fotogen.games.aquarium.solve.proofs import BoardModel

# A camera's index, and a roll that it must be able to show.
Need = tuple[int, Roll]
# The least and the most that a count may be.
Band = tuple[int, int]
ANY_NUMBER = 100_000
# Breaches of all rules are added up, with one answer too many as 1. An effort that is 2% off is as bad.
EFFORT_UNIT = 0.02


@dataclass(frozen=True)
class Context:
    """The other boards of a box, as one board sees them."""

    # On its own level, on the level before and on the next.
    peers: Sequence["Candidate"] = ()
    easier: Sequence["Candidate"] = ()
    harder: Sequence["Candidate"] = ()
    # At the other seats of its table, on any level.
    neighbours: Sequence["Candidate"] = ()


@dataclass
class Limits:
    """What the rules demand of a new board. Each rule narrows them; `Targets` narrow them further."""

    answers: dict[Need, Band]
    # For each camera: the lowest and the highest effort.
    efforts: list[tuple[float, float]]
    # How many more fish the commonest colour may have than the rarest.
    colour_slack: int = ANY_NUMBER
    # Groups of cells, with how many of the groups may be all water.
    empty: list[tuple[Sequence[Cells], Band]] = field(default_factory=list)
    # Where a camera must not show a roll.
    taken: set[tuple[Need, Cells]] = field(default_factory=set)

    def narrow_answers(self, need: Need, low: int, high: int) -> None:
        self.answers[need] = max(low, self.answers[need][0]), min(high, self.answers[need][1])

    def narrow_effort(self, camera: int, low: float, high: float) -> None:
        self.efforts[camera] = max(low, self.efforts[camera][0]), min(high, self.efforts[camera][1])


class FairnessRule(ABC):
    # Its setting under [fairness], and the values of that from strict to loose.
    key: ClassVar[str]
    values: ClassVar[Sequence[float]] = (True, False)

    def __init__(self, problem: "Problem") -> None:
        self.problem = problem
        self.setting: Any = getattr(problem.fairness, self.key)

    @abstractmethod
    def breach(self, board: "Candidate", context: Context) -> float:
        """How far the board is from keeping the rule; 0 if it keeps it."""

    def limit(self, limits: Limits, context: Context) -> None:
        """Steer the search for a board that is to join these others."""
        return

    def refute(self, level: "Level") -> str | None:
        """Why a level with this number of fish cannot keep the rule, if counting shows it."""
        return None


class BoardRule(FairnessRule):
    """A rule that one board keeps or breaks by itself."""

    def constrain(self, board: "BoardModel") -> None:
        """State the rule to CP-SAT, so that a proof can name it."""
        return

    @abstractmethod
    def cells_to_change(self, canvas: "Canvas") -> Iterable[int] | None:
        """For a repair: cells of which at least one must change. None if the rule holds."""


class PairRule(FairnessRule):
    """A rule between any two boards of a level. Mirroring them or exchanging colours makes no difference."""

    # Whether it holds between the twins of one table too.
    applies_to_twins = True

    @abstractmethod
    def between(self, first: "Candidate", second: "Candidate") -> float: ...

    def breach(self, board: "Candidate", context: Context) -> float:
        return sum(self.between(board, peer) for peer in context.peers)


class LevelRule(FairnessRule):
    """A rule between a level's boards and those of the level before."""


class EqualColours(BoardRule):
    key, values = "equal_colours", range(1, 1001)
    _DEMAND = say("equal colours ({key})", key=setting("fairness.equal_colours"))

    def breach(self, board: "Candidate", context: Context) -> float:
        return self._excess(board.cells)

    def limit(self, limits: Limits, context: Context) -> None:
        limits.colour_slack = self.setting

    def refute(self, level: "Level") -> str | None:
        needs = self.problem.fish_needed.values()
        if (fewest := sum(max(need, max(needs) - self.setting) for need in needs)) > level.fish:
            return say(
                "{demand} take {fewest} fish, but {key} is {fish}.",
                demand=self._DEMAND,
                fewest=fewest,
                key=level.fish_setting,
                fish=level.fish,
            )
        return None

    def constrain(self, board: "BoardModel") -> None:
        fewest = board.model.new_int_var(0, len(board.fish), "")
        for colour in self.problem.rules.colours:
            surplus = sum(cell.get(colour, 0) for cell in board.holds) - fewest
            board.require(self._DEMAND, surplus, 0, self.setting)

    def cells_to_change(self, canvas: "Canvas") -> Iterable[int] | None:
        return range(len(canvas.cells)) if self._excess(canvas.cells) else None

    def _excess(self, cells: Sequence[str]) -> int:
        counts = [cells.count(colour) for colour in self.problem.rules.colours]
        return max(0, max(counts) - min(counts) - int(self.setting))


class Spread(BoardRule):
    key = "spread"
    _DEMAND = say("a fish in every row and column ({key})", key=setting("fairness.spread"))

    def __init__(self, problem: "Problem") -> None:
        super().__init__(problem)
        size, columns = len(problem.blank), problem.columns
        rows = [range(start, start + columns) for start in range(0, size, columns)]
        self._rows = self._in_water(rows)
        self._lines = self._rows + self._in_water(range(start, size, columns) for start in range(columns))

    def breach(self, board: "Candidate", context: Context) -> float:
        return len(self._empty_lines(board.cells))

    def limit(self, limits: Limits, context: Context) -> None:
        limits.empty.append((self._lines, (0, 0)))

    def refute(self, level: "Level") -> str | None:
        if level.fish < (fewest := max(len(self._rows), len(self._lines) - len(self._rows))):
            return say(
                "{demand} takes {fewest} fish, but {key} is {fish}.",
                demand=self._DEMAND,
                fewest=fewest,
                key=level.fish_setting,
                fish=level.fish,
            )
        return None

    def constrain(self, board: "BoardModel") -> None:
        for line in self._lines:
            demand = board.demands[self._DEMAND]
            board.model.add_bool_or([board.fish[cell] for cell in line]).only_enforce_if(demand)

    def cells_to_change(self, canvas: "Canvas") -> Iterable[int] | None:
        return next(iter(self._empty_lines(canvas.cells)), None)

    def _in_water(self, lines: Iterable[range]) -> list[Cells]:
        return [cells for line in lines if (cells := tuple(c for c in line if c not in self.problem.rocks))]

    def _empty_lines(self, cells: Sequence[str]) -> list[Cells]:
        return [line for line in self._lines if all(cells[cell] == WATER for cell in line)]


class OneAnswer(BoardRule):
    key = "one_answer"

    def breach(self, board: "Candidate", context: Context) -> float:
        return sum(len(board.answers[need]) - 1 for need in self.problem.full_needs)

    def limit(self, limits: Limits, context: Context) -> None:
        for need in self.problem.full_needs:
            limits.narrow_answers(need, 1, 1)

    def constrain(self, board: "BoardModel") -> None:
        for need in self.problem.full_needs:
            named, key = self.problem.named(need), setting("fairness.one_answer")
            demand = say("at most one answer for {named} ({key})", named=named, key=key)
            board.require(demand, sum(board.answers[need]), 0, 1)

    def cells_to_change(self, canvas: "Canvas") -> Iterable[int] | None:
        return canvas.two_answers(self.problem.rules.full_rolls) or None


class EqualEffort(PairRule):
    key, values = "equal_effort", tuple(hundredths / 100 for hundredths in range(100, 2001))

    def between(self, first: "Candidate", second: "Candidate") -> float:
        ratios = [max(both) / min(both) for both in zip(first.efforts, second.efforts, strict=True)]
        return float(sum([(ratio - self.setting) / EFFORT_UNIT for ratio in ratios if ratio > self.setting]))

    def limit(self, limits: Limits, context: Context) -> None:
        for camera, efforts in enumerate(_by_camera(context.peers)):
            limits.narrow_effort(camera, max(efforts) / self.setting, min(efforts) * self.setting)


class Different(PairRule):
    key, values = "different", tuple(hundredths / 100 for hundredths in range(100, -1, -1))
    applies_to_twins = False

    def __init__(self, problem: "Problem") -> None:
        super().__init__(problem)
        self._cells_apart = math.ceil(exact(self.setting) * problem.water)

    def between(self, first: "Candidate", second: "Candidate") -> float:
        apart = min([(first.patterns[0] ^ way).bit_count() for way in second.patterns])
        return max(0, self._cells_apart - apart)

    def refute(self, level: "Level") -> str | None:
        most = 2 * min(level.fish, self.problem.water - level.fish)
        boards = len(self.problem.tables) if self.problem.twins else sum(self.problem.tables)
        if boards > 1 and most < self._cells_apart:
            asked = say(
                "{key} asks {cells_apart}", key=setting("fairness.different"), cells_apart=self._cells_apart
            )
            return say(
                "{fish} fish differ in up to {most} cells; {asked}.", fish=level.fish, most=most, asked=asked
            )
        return None


class EqualChances(PairRule):
    key, values = "equal_chances", range(1001)

    def between(self, first: "Candidate", second: "Candidate") -> float:
        gaps = map(max, map(sub, first.most, second.fewest), map(sub, second.most, first.fewest))
        return float(sum([gap - self.setting for gap in gaps if gap > self.setting]))

    def limit(self, limits: Limits, context: Context) -> None:
        for need in self.problem.needs if context.peers else ():
            counts = [len(peer.answers[need]) for peer in context.peers]
            limits.narrow_answers(need, max(counts) - self.setting, min(counts) + self.setting)


class Ladder(LevelRule):
    key, values = "ladder", tuple(hundredths / 100 for hundredths in range(2000, -1, -1))

    def breach(self, board: "Candidate", context: Context) -> float:
        """By how much the level's mean effort falls short of its step up, or of the next level's."""
        shortfall = 0.0
        for camera, effort in enumerate(board.efforts):
            low, high = self._allowed(camera, context)
            shortfall += max(0, low - effort, effort - high) / effort / (len(context.peers) + 1)
        return shortfall / EFFORT_UNIT

    def limit(self, limits: Limits, context: Context) -> None:
        for camera in range(len(limits.efforts)):
            limits.narrow_effort(camera, *self._allowed(camera, context))

    def _allowed(self, camera: int, context: Context) -> tuple[float, float]:
        """The efforts of one more board that keep its level's mean a step from the levels on either side."""
        easier, own, harder = (
            [board.efforts[camera] for board in level]
            for level in (context.easier, context.peers, context.harder)
        )
        lowest = fmean(easier) * self.setting if easier else 0
        highest = fmean(harder) / self.setting if harder and self.setting else math.inf
        return lowest * (len(own) + 1) - sum(own), highest * (len(own) + 1) - sum(own)


class NoPeeking(FairnessRule):
    key = "no_peeking"

    def breach(self, board: "Candidate", context: Context) -> float:
        return sum(len(board.full_answers & neighbour.full_answers) for neighbour in context.neighbours)

    def limit(self, limits: Limits, context: Context) -> None:
        limits.taken.update(*(neighbour.full_answers for neighbour in context.neighbours))


def _by_camera(boards: Sequence["Candidate"]) -> Iterable[Sequence[float]]:
    return zip(*(board.efforts for board in boards), strict=True)


# The order matters among the rules within a board, which come from the broadest to the narrowest. A proof
# blames the first ones; a repair branches on the last; a search that finds nothing gives up the last.
FAIRNESS_RULES: list[type[FairnessRule]] = [
    EqualColours,
    Spread,
    OneAnswer,
    EqualEffort,
    Different,
    EqualChances,
    Ladder,
    NoPeeking,
]
