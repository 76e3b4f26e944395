"""The complete method: CP-SAT on open boards, with answer counts left free. Slow, but its "no" is a proof."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations

from ortools.sat.python import cp_model

from fotogen.core.errors import ImpossibleError
from fotogen.core.schema import exact
from fotogen.core.seeds import Seed
from fotogen.core.words import listed
from fotogen.games.aquarium import check
from fotogen.games.aquarium.rules import TABLE_SIZE, Rules
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve import model
from fotogen.games.aquarium.solve.box import Box, design_of
from fotogen.games.aquarium.solve.model import BoardModel
from fotogen.games.aquarium.solve.targets import ANY_NUMBER, Solved, Tank
from fotogen.solving.conflicts import Demands
from fotogen.solving.cpsat import Outcome, Status, solve
from fotogen.solving.logic import Logic, negation, total

# Beyond these sizes a model takes longer to build than any budget allows.
_MOST_WINDOWS = 1500
_MOST_CANDIDATES = 40_000
_RATIO_SCALE = 10_000
_ROUNDS = 20


class BoxModel:
    """Boards of one or both sides under every rule, each rule by a name that a user can act on."""

    def __init__(self, layout: AquariumLayout, starts: Mapping[str, Sequence[str]]) -> None:
        self._layout, self._rules, self._fairness = layout, layout.rules(), layout.fairness
        self._logic = Logic()
        self._demands = Demands(self._logic.model)
        self._tanks = {side: Tank.of(layout, side) for side in starts}
        self._boards = {
            side: [
                BoardModel(self._logic, self._rules, layout.columns, model.choices_for(s, self._rules))
                for s in grids
            ]
            for side, grids in starts.items()
        }
        # Of demands that conflict, the later ones are dropped first, so rolls are blamed before settings.
        for add_rules in (self._playable, self._board_rules, self._side_rules):
            for side, tank in self._tanks.items():
                add_rules(self._boards[side], tank)

    def solve(self, seed: Seed, work: float, subject: str | None = None) -> Box | None:
        """Fair boards, or None. Given a subject to speak of, a proof that there are none is raised."""
        efforts_stated = False
        for _ in range(_ROUNDS):
            outcome = solve(self._demands.enforced(), seed, work)
            if outcome.status is Status.IMPOSSIBLE and subject:
                raise _impossible(subject, self._demands, seed, outcome)
            if not outcome.found:
                return None
            work -= outcome.solver.deterministic_time
            box = {
                side: [Solved.of(board.read(outcome.solver), self._tanks[side]) for board in boards]
                for side, boards in self._boards.items()
            }
            design = design_of(self._layout, box)
            if not check.findings(design, check.measure_boards(design)):
                return box
            # Only the effort rules can be at fault. They are large, so they come in when needed; they are
            # rounded in a design's favour, so a box that still fails is ruled out by name.
            if efforts_stated:
                self._rule_out(box)
            elif not (efforts_stated := self._effort_rules()):
                return None
            if work <= 0:
                return None
        return None

    def _playable(self, boards: Sequence[BoardModel], tank: Tank) -> None:
        for board in boards:
            _demand_every_roll(board, self._demands)

    def _board_rules(self, boards: Sequence[BoardModel], tank: Tank) -> None:
        demands, fairness = self._demands, self._fairness
        for board in boards:
            model.fish_count(board, tank.fish, demands[f"{tank.fish} fish (fish.{tank.side})"])
            if fairness.equal_colours < tank.fish:
                model.equal_colours(board, tank, demands["equal colours (fairness.equal_colours)"])
            if fairness.spread:
                model.spread(board, tank, demands["a fish in every row and column (fairness.spread)"])
            for camera in self._rules.cameras:
                for roll in filter(tank.has_one_answer, self._rules.throws):
                    name = (
                        f"at most one answer for {self._rules.roll_name(roll)} with "
                        f"the {camera.name} camera (fairness.one_answer)"
                    )
                    model.answer_count(board, camera, roll, (0, 1), demands[name])

    def _side_rules(self, boards: Sequence[BoardModel], tank: Tank) -> None:
        if len(boards) < 2:
            return
        demands, fairness = self._demands, self._fairness
        for camera in self._rules.cameras:
            for roll in self._rules.throws:
                if not tank.has_one_answer(roll):
                    counts = [total(board.answers(camera, roll)) for board in boards]
                    demand = demands["equal chances (fairness.equal_chances)"]
                    model.within(self._logic.model, counts, fairness.equal_chances, demand)
        for first, second in combinations(boards, 2):
            model.different(first, second, tank, demands["boards that differ (fairness.different)"])
        for start in range(0, len(boards), TABLE_SIZE) if fairness.no_peeking else ():
            model.no_peeking(
                boards[start : start + TABLE_SIZE], tank, demands["no peeking (fairness.no_peeking)"]
            )

    def _effort_rules(self) -> bool:
        """Whether they were small enough to add."""
        rules, add = self._rules, self._logic.model.add
        everyone = [board for boards in self._boards.values() for board in boards]
        cells = [
            len(position.cells) for camera in rules.cameras for position in everyone[0].positions(camera)
        ]
        if (
            len(everyone) * len(rules.throws) * sum(n if rules.exact else 2**n for n in cells)
            > _MOST_CANDIDATES
        ):
            return False
        rounding = len(rules.throws)
        ratio = math.ceil(exact(self._fairness.equal_effort) * _RATIO_SCALE)
        step = math.floor(exact(self._fairness.ladder) * _RATIO_SCALE)
        for camera in rules.cameras:
            efforts = {
                side: [board.effort(camera) for board in boards] for side, boards in self._boards.items()
            }
            for side in efforts.values():
                for first, second in combinations(side, 2):
                    demand = self._demands["equal effort (fairness.equal_effort)"]
                    add(_RATIO_SCALE * first <= ratio * (second + rounding)).only_enforce_if(demand)
                    add(_RATIO_SCALE * second <= ratio * (first + rounding)).only_enforce_if(demand)
            if len(efforts) == 2:
                green, blue = (cp_model.LinearExpr.sum(efforts[side]) for side in ("green", "blue"))
                slack = rounding * len(efforts["blue"])
                demand = self._demands["a harder blue side (fairness.ladder)"]
                add(_RATIO_SCALE * (blue + slack) >= step * green).only_enforce_if(demand)
        return True

    def _rule_out(self, box: Box) -> None:
        same = [
            truth
            for side, boards in self._boards.items()
            for board, solved in zip(boards, box[side], strict=True)
            for truth in board.equals(solved.cells)
        ]
        demand = self._demands["the efforts asked for (fairness.equal_effort, fairness.ladder)"]
        self._logic.model.add_bool_or([negation(truth) for truth in same]).only_enforce_if(demand)


def any_playable(
    rules: Rules, columns: int, choices: Sequence[str], seed: Seed, seconds: float, subject: str
) -> str | None:
    """Some playable board, fair or not, or None if time ran out. A proof that there is none is raised."""
    logic = Logic()
    board, demands = BoardModel(logic, rules, columns, choices), Demands(logic.model)
    _demand_every_roll(board, demands)
    outcome = solve(demands.enforced(), seed, math.inf, seconds=seconds)
    if outcome.status is Status.IMPOSSIBLE:
        raise _impossible(subject, demands, seed, outcome)
    return board.read(outcome.solver) if outcome.found else None


def _demand_every_roll(board: BoardModel, demands: Demands) -> None:
    for camera in board.rules.cameras:
        for roll in board.rules.throws:
            demand = demands[f"an answer for {board.rules.roll_name(roll)} with the {camera.name} camera"]
            model.answer_count(board, camera, roll, (1, ANY_NUMBER), demand)


def small_enough(layout: AquariumLayout, boards: int) -> bool:
    return boards * sum(map(len, Tank.of(layout, "green").positions)) <= _MOST_WINDOWS


def _impossible(subject: str, demands: Demands, seed: Seed, proof: Outcome) -> ImpossibleError:
    conflict = demands.conflict(seed, 2 * proof.solver.deterministic_time + 1)
    # A long list is cut short, and settings say more than single rolls do.
    conflict.sort(key=lambda demand: demand.startswith("an answer for"))
    together = "all of these at once: " if len(conflict) > 1 else ""
    return ImpossibleError(
        f"{subject} cannot have {together}{listed(conflict, most=8)}.",
        any("(fairness." in demand for demand in conflict),
    )
