"""When no fair box is found: which rules stand in the way, and settings that are known to do."""

from collections.abc import Callable, Sequence

from fotogen.core.words import listed
from fotogen.games.aquarium.schema import AquariumLayout, Fairness

Value = bool | int | float

# Each rule's looser settings, the loosest last. Rules that matter more come first, and are kept first.
_LOOSER: dict[str, Sequence[Value]] = {
    "one_answer": [False],
    "equal_colours": [2, 3, 5, 10, 1000],
    "spread": [False],
    "no_peeking": [False],
    "equal_chances": [1, 2, 3, 5, 1000],
    "different": [0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.05, 0],
    "equal_effort": [1.01, 1.02, 1.05, 1.1, 1.2, 1.5, 2, 1000],
    "ladder": [2, 1.75, 1.5, 1.4, 1.3, 1.2, 1.15, 1.1, 1.05, 1, 0.9, 0.8, 0],
}
_LOWER_IS_LOOSER = ("one_answer", "spread", "no_peeking", "different", "ladder")


def advise(layout: AquariumLayout, works: Callable[[AquariumLayout], bool]) -> str:
    """A sentence for the user. It names only settings with which `works` has made a box."""

    def works_with(changes: dict[str, Value]) -> bool:
        return works(layout.model_copy(update={"fairness": layout.fairness.model_copy(update=changes)}))

    steps = {rule: looser for rule in _LOOSER if (looser := _looser_than(layout.fairness, rule))}
    changes = {rule: values[-1] for rule, values in steps.items()}
    if not changes or not works_with(changes):
        return (
            "No playable box was found even with every fairness rule off; "
            "try a larger board, fewer colours or another number of fish."
        )
    for rule in steps:
        kept = {other: value for other, value in changes.items() if other != rule}
        if kept and works_with(kept):
            changes = kept
    for rule in changes:
        low, high = 0, len(steps[rule]) - 1
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if works_with(changes | {rule: steps[rule][middle]}) else (middle + 1, high)
        changes[rule] = steps[rule][high]
    settings = listed(f"{rule} = {str(value).lower()}" for rule, value in changes.items())
    rules = listed(rule.replace("_", " ") for rule in changes)
    return f"In the way: {rules}. With {settings} under [fairness], this seed gives a box."


def _looser_than(fairness: Fairness, rule: str) -> list[Value]:
    now: Value = getattr(fairness, rule)
    return [value for value in _LOOSER[rule] if (value < now if rule in _LOWER_IS_LOOSER else value > now)]
