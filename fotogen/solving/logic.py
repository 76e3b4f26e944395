"""Boolean formulas in a CP-SAT model. Known values fold away, and equal formulas share one variable."""

from collections.abc import Iterable

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model_helper import Literal

Truth = bool | Literal


def negation(truth: Truth) -> Truth:
    return not truth if isinstance(truth, bool) else ~truth


def total(truths: Iterable[Truth]) -> cp_model.LinearExpr:
    return cp_model.LinearExpr.sum([int(truth) if isinstance(truth, bool) else truth for truth in truths])


class Logic:
    def __init__(self) -> None:
        self.model = cp_model.CpModel()
        self._formulas: dict[tuple[object, ...], cp_model.IntVar] = {}

    def all_of(self, truths: Iterable[Truth]) -> Truth:
        unknown: dict[int, Literal] = {}
        for truth in truths:
            if truth is False:
                return False
            if not isinstance(truth, bool):
                unknown[truth.index] = truth
        if len(unknown) < 2:
            return next(iter(unknown.values()), True)
        key = ("and", *sorted(unknown))
        if key not in self._formulas:
            result = self._formulas[key] = self.model.new_bool_var("")
            self.model.add_bool_and(list(unknown.values())).only_enforce_if(result)
            self.model.add_bool_or([result, *(~variable for variable in unknown.values())])
        return self._formulas[key]

    def any_of(self, truths: Iterable[Truth]) -> Truth:
        return negation(self.all_of(map(negation, truths)))

    def exactly(self, count: int, truths: Iterable[Truth]) -> Truth:
        truths = list(truths)
        unknown = [truth for truth in truths if not isinstance(truth, bool)]
        count -= sum(truth is True for truth in truths)
        if not 0 <= count <= len(unknown):
            return False
        if count in (0, len(unknown)):
            return self.all_of(unknown if count else map(negation, unknown))
        key = ("exactly", count, *(variable.index for variable in unknown))
        if key not in self._formulas:
            result = self._formulas[key] = self.model.new_bool_var("")
            self.model.add(total(unknown) == count).only_enforce_if(result)
            self.model.add(total(unknown) != count).only_enforce_if(~result)
        return self._formulas[key]
