"""The one CP-SAT runner: repeatable, bounded by work, and quick to obey Ctrl-C."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ortools.sat.python import cp_model

from fotogen.core.progress import interruptibly, stop_if_cancelled
from fotogen.core.seeds import Seed


class Status(Enum):
    SOLVED = auto()
    # Solutions were being listed, and there may be more.
    CUT_SHORT = auto()
    IMPOSSIBLE = auto()
    OUT_OF_BUDGET = auto()


_STATUSES = {
    cp_model.OPTIMAL: Status.SOLVED,
    cp_model.FEASIBLE: Status.CUT_SHORT,
    cp_model.INFEASIBLE: Status.IMPOSSIBLE,
    cp_model.UNKNOWN: Status.OUT_OF_BUDGET,
}


@dataclass(frozen=True)
class Outcome:
    status: Status
    solver: cp_model.CpSolver

    @property
    def found(self) -> bool:
        return self.status in (Status.SOLVED, Status.CUT_SHORT)


def solve(
    model: cp_model.CpModel,
    seed: Seed,
    work: float,
    *,
    light: bool = False,
    linear: bool = False,
    seconds: float | None = None,
    listener: cp_model.CpSolverSolutionCallback | None = None,
) -> Outcome:
    """Solve within `work` units of deterministic time.

    `light` skips the analysis of the model, which for a small or loose one costs more than the search.
    `linear` adds a linear relaxation, which pays only in a model that is mostly counting.
    A limit in `seconds` gives up repeatability. A listener hears every solution.
    """
    stop_if_cancelled()
    solver = cp_model.CpSolver()
    parameters = solver.parameters
    # Only a single worker gives the same answer every time.
    parameters.num_workers = 1
    parameters.max_deterministic_time = work
    parameters.random_seed = seed.number() % 2**31
    parameters.catch_sigint_signal = False
    parameters.enumerate_all_solutions = listener is not None
    if seconds is not None and math.isfinite(seconds):
        parameters.max_time_in_seconds = max(seconds, 0.01)
    parameters.linearization_level = int(linear)
    if model.proto.search_strategy:
        parameters.search_branching = cp_model.FIXED_SEARCH
    if light:
        parameters.cp_model_presolve = False
        parameters.symmetry_level = 0
        parameters.cp_model_probing_level = 0
        parameters.use_erwa_heuristic = True
    status = interruptibly(lambda: solver.solve(model, listener), solver.stop_search)
    if status not in _STATUSES:
        raise RuntimeError(f"invalid CP-SAT model: {model.validate()}")
    return Outcome(_STATUSES[status], solver)


def solutions(
    model: cp_model.CpModel, variables: Sequence[cp_model.IntVar], seed: Seed, work: float, most: int
) -> tuple[list[tuple[int, ...]], bool]:
    """Up to `most` solutions as values of the variables, and whether there are provably no others."""
    collector = _Collector(variables, most)
    outcome = solve(model, seed, work, light=True, listener=collector)
    is_over = outcome.status in (Status.SOLVED, Status.IMPOSSIBLE)
    return collector.found, is_over and len(collector.found) < most


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, variables: Sequence[cp_model.IntVar], most: int) -> None:
        super().__init__()
        self.indices = [variable.index for variable in variables]
        self.most = most
        self.found: list[tuple[int, ...]] = []

    def on_solution_callback(self) -> None:
        values = list(self.response_proto.solution)
        self.found.append(tuple(values[index] for index in self.indices))
        if len(self.found) >= self.most:
            self.stop_search()
