"""One open board in CP-SAT. It finds boards slowly, but its "no" is a proof."""

from ortools.sat.python import cp_model

from fotogen.core.errors import ImpossibleError
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.core.words import listed
from fotogen.games.aquarium.rules import OPEN, ROCK, WATER, Cells, Roll
from fotogen.games.aquarium.solve.problem import Level, Problem
from fotogen.solving.conflicts import Demands
from fotogen.solving.cpsat import Status, solve
from fotogen.solving.logic import Logic, Truth, negation, total


class BoardModel:
    """Each rule is a demand, by a name that a user can act on. Earlier ones are blamed first."""

    def __init__(self, problem: Problem, sketch: str) -> None:
        self._problem, self.logic = problem, Logic()
        self.model, self.demands = self.logic.model, Demands(self.logic.model)
        # For each cell: whether it holds each letter that it might.
        self.holds: list[dict[str, Truth]] = [{letter: True} for letter in sketch]
        for cell in (cell for cell, letter in enumerate(sketch) if letter == OPEN):
            self.holds[cell] = {
                letter: self.model.new_bool_var("") for letter in WATER + problem.rules.colours
            }
            self.model.add_exactly_one(self.holds[cell].values())
        self.fish = [ROCK not in cell and negation(cell.get(WATER, False)) for cell in self.holds]
        self._letters = sorted({*problem.rules.colours, *sketch} - {WATER, ROCK, OPEN})
        shown = [[self._shown_by(cells) for cells in positions] for positions in problem.positions]
        # For each need: whether each of the camera's positions shows the roll.
        self.answers = {(camera, roll): [at[roll] for at in shown[camera]] for camera, roll in problem.needs}

    def _shown_by(self, cells: Cells) -> dict[Roll, Truth]:
        logic, rules, fish = self.logic, self._problem.rules, [self.fish[cell] for cell in cells]
        sized = [logic.exactly(size, fish) if rules.exact else True for size in range(len(rules.dice) + 1)]
        each = {letter: [self.holds[cell].get(letter, False) for cell in cells] for letter in self._letters}
        has, shown = {letter: logic.any_of(truths) for letter, truths in each.items()}, {}
        for roll in rules.throws:
            parts = [sized[len(roll)], *(has[c] if c in roll else negation(has[c]) for c in has)]
            if 1 < len(set(roll)) < len(roll):
                parts.append(logic.exactly(roll.count(roll[0]), each[roll[0]]))
            shown[roll] = logic.all_of(parts)
        for size in range(1, len(sized)) if rules.exact else ():
            # Implied, but it lets the solver count: a position shows one roll at most.
            self.model.add(total(t for roll, t in shown.items() if len(roll) == size) <= total([sized[size]]))
        return shown

    def playable(self) -> None:
        for need, answers in self.answers.items():
            demand = self.demands[say("an answer for {named}", named=self._problem.named(need))]
            self.model.add_bool_or(answers).only_enforce_if(demand)

    def fish_count(self, level: Level) -> None:
        if level.fish:
            demand = self.demands[say("{fish} fish ({key})", fish=level.fish, key=level.fish_setting)]
            self.model.add(total(self.fish) == level.fish).only_enforce_if(demand)

    def require(self, demand: str, count: cp_model.LinearExprT, low: int, high: int) -> None:
        self.model.add_linear_constraint(count, low, high).only_enforce_if(self.demands[demand])

    def solve(self, subject: str, seed: Seed, work: float, seconds: float | None = None) -> str | None:
        """A board, or None if the work ran out. A proof that there is none is raised."""
        outcome = solve(self.demands.enforced(), seed, work, seconds=seconds)
        if outcome.status is Status.IMPOSSIBLE:
            conflict = self.demands.conflict(seed, outcome.solver.deterministic_time + 1)
            # A long list is cut short, and settings say more than single rolls do.
            conflict.sort(key=lambda demand: demand.startswith("an answer for"))
            together = say("all of these at once: ") if len(conflict) > 1 else ""
            raise ImpossibleError.saying(
                "{subject} cannot have {together}{conflict}.",
                subject=subject,
                together=together,
                conflict=listed(conflict, most=8),
            )
        value = outcome.solver.boolean_value
        return (
            "".join(next(c for c in cell if value(cell[c])) for cell in self.holds) if outcome.found else None
        )


def refutation(problem: Problem, level: Level, sketch: str, subject: str, seed: Seed, work: float) -> str:
    """A proof that no board of the level finishes the sketch, if there is a short one."""
    # Counted in pairs of a position and a roll, no larger model has been seen to give a proof.
    size = len(problem.rules.throws) * sum(map(len, problem.positions))
    if size * sketch.count(OPEN) < 6000 * problem.water:
        board = BoardModel(problem, sketch)
        board.playable()
        board.fish_count(level)
        for rule in problem.board_rules:
            rule.constrain(board)
        try:
            board.solve(subject, seed, work)
        except ImpossibleError as proof:
            return proof.reason
    return ""
