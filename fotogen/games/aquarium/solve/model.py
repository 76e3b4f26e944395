"""A board in CP-SAT, and one function for each rule.

The same model colours a pattern, finishes a drawing and searches an empty board: only the cells' choices
differ, and whatever they settle folds away.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from ortools.sat.python import cp_model

from fotogen.games.aquarium.rules import OPEN, WATER, Camera, Position, Roll, Rules
from fotogen.games.aquarium.solve.targets import Band, Tank
from fotogen.solving.logic import Logic, Truth, negation, total

# Divisible by every number up to 16, so that efforts are whole numbers unless a roll has more clean sets.
EFFORT_SCALE = 720_720


def choices_for(start: str, rules: Rules) -> list[str]:
    """What each cell of a partly drawn board may hold."""
    return [WATER + rules.colours if letter == OPEN else letter for letter in start]


class BoardModel:
    def __init__(self, logic: Logic, rules: Rules, columns: int, choices: Sequence[str]) -> None:
        self.logic, self.model, self.rules = logic, logic.model, rules
        self.columns, self.rows = columns, len(choices) // columns
        self._cells: list[dict[str, Truth]] = []
        for letters in choices:
            if len(letters) == 1:
                self._cells.append({letters: True})
            else:
                variables = {letter: self.model.new_bool_var("") for letter in letters}
                self.model.add_exactly_one(variables.values())
                self._cells.append({**variables})
        self.fish = [negation(self.holds(cell, WATER)) for cell in range(len(choices))]
        self._letters = sorted(set(rules.colours).union(*choices) - {WATER})
        self._shown: dict[tuple[int, ...], dict[Roll, Truth]] = {}
        self._seen: dict[Camera, list[dict[Roll, Truth]]] = {}

    def holds(self, cell: int, letter: str) -> Truth:
        return self._cells[cell].get(letter, False)

    def positions(self, camera: Camera) -> tuple[Position, ...]:
        return camera.positions(self.columns, self.rows)

    def answers(self, camera: Camera, roll: Roll) -> list[Truth]:
        """For each of the camera's positions: whether it shows the roll."""
        if camera not in self._seen:
            self._seen[camera] = [self.shown_by(position.cells) for position in self.positions(camera)]
        return [shown.get(roll, False) for shown in self._seen[camera]]

    def shown_by(self, cells: Iterable[int]) -> dict[Roll, Truth]:
        """For each roll that these cells might show: whether they do."""
        live = tuple(cell for cell in cells if self.fish[cell] is not False)
        if live not in self._shown:
            self._shown[live] = self._define_shown(live)
        return self._shown[live]

    def _define_shown(self, cells: tuple[int, ...]) -> dict[Roll, Truth]:
        logic, rules = self.logic, self.rules
        fish = [self.fish[cell] for cell in cells]
        sized = [logic.exactly(size, fish) if rules.exact else True for size in range(3)]
        possible = [roll for roll in rules.throws if sized[len(roll)] is not False]
        if not possible:
            return {}
        has = {c: logic.any_of(self.holds(cell, c) for cell in cells) for c in self._letters}
        shown = {}
        for roll in possible:
            # As many different colours as fish leave no room for another colour.
            settled = rules.exact and len(set(roll)) == len(roll)
            others = (
                [] if settled else [negation(truth) for letter, truth in has.items() if letter not in roll]
            )
            shown[roll] = logic.all_of([sized[len(roll)], *(has[letter] for letter in roll), *others])
        for size in (1, 2) if rules.exact else ():
            # Implied, but it lets the solver count: a window shows one roll at most.
            if rolls := [truth for roll, truth in shown.items() if len(roll) == size]:
                self.model.add(total(rolls) <= total([sized[size]]))
        return shown

    def effort(self, camera: Camera) -> cp_model.LinearExpr:
        """Effort times EFFORT_SCALE times the number of throws, short by less than one for each roll."""
        logic, rules = self.logic, self.rules
        windows_of: dict[tuple[int, ...], list[Position]] = {}
        for position in self.positions(camera):
            for size in range(1, 3 if rules.exact else len(position.cells) + 1):
                for cells in combinations(position.cells, size):
                    windows_of.setdefault(cells, []).append(position)
        candidates: dict[Roll, list[Truth]] = {roll: [] for roll in rules.throws if roll}
        clean: dict[Roll, list[Truth]] = {roll: [] for roll in candidates}
        for cells, windows in windows_of.items():
            all_fish = logic.all_of(self.fish[cell] for cell in cells)
            alone = logic.any_of(
                logic.all_of(negation(self.fish[cell]) for cell in window.cells if cell not in cells)
                for window in windows
            )
            for roll, shown in self.shown_by(cells).items():
                if roll and (len(roll) == len(cells) or not rules.exact):
                    candidates[roll].append(logic.all_of([all_fish, shown]))
                    clean[roll].append(logic.all_of([all_fish, shown, alone]))
        terms: list[cp_model.LinearExprT] = [EFFORT_SCALE * rules.throws.get("", 0)]
        for roll in candidates:
            weight, most = EFFORT_SCALE * rules.throws[roll], len(candidates[roll]) + 1
            tries = self.model.new_int_var(0, weight * most, "")
            above, below = (self.model.new_int_var(1, most, "") for _ in range(2))
            self.model.add(above == total(candidates[roll]) + 1)
            self.model.add(below == total(clean[roll]) + 1)
            # Implied, but it bounds the quotient long before the sets are settled.
            answers = self.answers(camera, roll)
            self.model.add(below <= total(answers) + 1)
            self.model.add(below >= 2).only_enforce_if(logic.any_of(answers))
            self.model.add_division_equality(tries, weight * above, below)
            terms.append(tries)
        return cp_model.LinearExpr.sum(terms)

    def hint(self, cells: str) -> None:
        for options, letter in zip(self._cells, cells, strict=True):
            for option, truth in options.items():
                if not isinstance(truth, bool):
                    self.model.add_hint(truth, option == letter)

    def equals(self, cells: str) -> list[Truth]:
        return [self.holds(cell, letter) for cell, letter in enumerate(cells)]

    def read(self, solver: cp_model.CpSolver) -> str:
        return "".join(
            next(letter for letter, truth in options.items() if solver.boolean_value(truth))
            for options in self._cells
        )


def answer_count(board: BoardModel, camera: Camera, roll: Roll, band: Band, when: Truth = True) -> None:
    answers = total(truth for truth in board.answers(camera, roll) if truth is not False)
    board.model.add_linear_constraint(answers, *band).only_enforce_if(when)


def fish_count(board: BoardModel, fish: int, when: Truth = True) -> None:
    board.model.add(total(board.fish) == fish).only_enforce_if(when)


def within(model: cp_model.CpModel, counts: Sequence[cp_model.LinearExpr], slack: int, when: Truth) -> None:
    """No two of the counts differ by more than the slack."""
    lowest = model.new_int_var(0, 1000, "")
    for count in counts:
        model.add_linear_constraint(count - lowest, 0, slack).only_enforce_if(when)


def equal_colours(board: BoardModel, tank: Tank, when: Truth = True) -> None:
    cells = range(len(board.fish))
    counts = [total(board.holds(cell, colour) for cell in cells) for colour in tank.rules.colours]
    within(board.model, counts, tank.fairness.equal_colours, when)


def spread(board: BoardModel, tank: Tank, when: Truth = True) -> None:
    for line in tank.lines:
        board.model.add_bool_or([board.fish[cell] for cell in line]).only_enforce_if(when)


def different(first: BoardModel, second: BoardModel, tank: Tank, when: Truth = True) -> None:
    for way in tank.symmetries:
        unlike = (
            first.logic.exactly(1, [first.fish[cell], second.fish[other]]) for cell, other in enumerate(way)
        )
        first.model.add(total(unlike) >= tank.cells_apart).only_enforce_if(when)


def no_peeking(table: Sequence[BoardModel], tank: Tank, when: Truth = True) -> None:
    for camera in tank.rules.cameras:
        for roll in tank.rules.full_rolls:
            for sharers in zip(*(board.answers(camera, roll) for board in table), strict=True):
                if len(possible := [truth for truth in sharers if truth is not False]) > 1:
                    table[0].model.add(total(possible) <= 1).only_enforce_if(when)
