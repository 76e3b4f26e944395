"""When no fair design is found: other settings that are known to do. Nothing is advised untried."""

import json
from collections.abc import Callable, Mapping, Sequence

from fotogen.core import limits
from fotogen.core.messages import for_terminal, remedy, say, setting
from fotogen.core.words import listed

Value = bool | int | float
Settings = dict[str, Value]


def least_loosening(
    now: Mapping[str, Value], steps: Mapping[str, Sequence[Value]], works: Callable[[Settings], bool]
) -> Settings | None:
    """Changes with which `works` has succeeded; None if even the loosest fail.

    `steps` runs from strict to loose for each rule. It starts with all rules at their loosest, puts back each
    that it can (the first ones first), and then tightens the rest by bisection.
    """
    looser = {rule: values for rule in steps if (values := _beyond(now[rule], steps[rule]))}
    changes = {rule: values[-1] for rule, values in looser.items()}
    if not changes or not works(changes):
        return None
    for rule in looser:
        kept = {other: value for other, value in changes.items() if other != rule}
        if kept and works(kept):
            changes = kept
    for rule in changes:
        values, low, high = looser[rule], 0, len(looser[rule]) - 1
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if works(changes | {rule: values[middle]}) else (middle + 1, high)
        changes[rule] = values[high]
    return changes


def succeeds_with(changes: Mapping[str, object], table: str = "") -> str:
    settings = listed(
        setting(key) + " = " + json.dumps(value, ensure_ascii=False) for key, value in changes.items()
    )
    where = for_terminal(f" under [{table}]" if table else "")
    way = remedy("", say("Use these settings"), layout={table: changes} if table else changes)
    return say("With {settings}, this seed succeeds.", settings=settings + where) + way


def longer(budget: float) -> str:
    """Nothing, once the budget is at its limit."""
    more = min(5 * max(1, budget), limits.BUDGET)
    way = remedy(f" --budget {more:g} searches for longer.", say("Search longer"), budget=more)
    return way * (more > budget)


def _beyond(value: Value, steps: Sequence[Value]) -> list[Value]:
    return [step for step in steps if (step < value if steps[-1] < steps[0] else step > value)]
