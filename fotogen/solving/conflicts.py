"""Named demands on a model, and the few of them that explain why it has no solution."""

from ortools.sat.python import cp_model

from fotogen.core.seeds import Seed
from fotogen.solving.cpsat import Status, solve


class Demands:
    """Constraints enforced by `demands[name]` can be blamed by that name."""

    def __init__(self, model: cp_model.CpModel) -> None:
        self._model = model
        self._switches: dict[str, cp_model.IntVar] = {}

    def __getitem__(self, name: str) -> cp_model.IntVar:
        if name not in self._switches:
            self._switches[name] = self._model.new_bool_var(name)
        return self._switches[name]

    def enforced(self) -> cp_model.CpModel:
        """The model with every demand on. It solves much faster than one with assumptions."""
        model = self._model.clone()
        model.add_bool_and(list(self._switches.values()))
        return model

    def conflict(self, seed: Seed, work: float) -> list[str]:
        """Demands that cannot all be met, given that the enforced model is impossible.

        Each demand is dropped in turn, last first, for as long as the work lasts. What remains is always a
        true conflict, and a smallest one if the work sufficed.
        """
        needed = list(self._switches)
        for name in [None, *reversed(self._switches)]:
            if work <= 0:
                break
            if name is not None and name not in needed:
                continue
            trial = [other for other in needed if other != name]
            self._model.clear_assumptions()
            self._model.add_assumptions([self._switches[other] for other in trial])
            outcome = solve(self._model, seed, work / 4, light=True)
            work -= outcome.solver.deterministic_time
            if outcome.status is Status.IMPOSSIBLE:
                core = set(outcome.solver.sufficient_assumptions_for_infeasibility())
                needed = [other for other in trial if self._switches[other].index in core]
        self._model.clear_assumptions()
        return needed
