"""When no fair design is found: which rules stand in the way, and settings that are known to do."""

from collections.abc import Callable, Mapping, Sequence

from fotogen.core.words import listed

Value = bool | int | float
Settings = dict[str, Value]


def looser_settings(
    now: Mapping[str, Value], steps: Mapping[str, Sequence[Value]], works: Callable[[Settings], bool]
) -> str | None:
    """A sentence that names only settings with which `works` has succeeded; None if even the loosest fail.

    `steps` runs from strict to loose for each rule. Rules that come first matter more, and are kept first.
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
    rules = listed(rule.replace("_", " ") for rule in changes)
    settings = listed(f"{rule} = {str(value).lower()}" for rule, value in changes.items())
    return f"In the way: {rules}. With {settings} under [fairness], this seed succeeds."


def _beyond(value: Value, steps: Sequence[Value]) -> list[Value]:
    return [step for step in steps if (step < value if steps[-1] < steps[0] else step > value)]
