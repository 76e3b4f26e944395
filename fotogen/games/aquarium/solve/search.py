"""From a layout to a design, by the fast way or else the complete one; or to the reason why there is none."""

from contextlib import suppress

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, InputError, NoDesignError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.words import counted, listed
from fotogen.games.aquarium.rules import SIDES
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout
from fotogen.games.aquarium.solve.box import Box, design_of, drawn_on
from fotogen.games.aquarium.solve.complete import BoxModel, small_enough
from fotogen.games.aquarium.solve.counting import why_unfair, why_unplayable
from fotogen.games.aquarium.solve.fast import find_box
from fotogen.games.aquarium.solve.targets import Tank
from fotogen.solving.advice import Settings, looser_settings
from fotogen.solving.workers import Workers

_ATTEMPTS = 5
_COMPLETE_WORK = 4
_STEPS: dict[str, list[float]] = {
    "one_answer": [True, False],
    "equal_colours": [1, 2, 3, 5, 10, 1000],
    "spread": [True, False],
    "no_peeking": [True, False],
    "equal_chances": [1, 2, 3, 5, 1000],
    "different": [0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.05, 0],
    "equal_effort": [1.01, 1.02, 1.05, 1.1, 1.2, 1.5, 2, 1000],
    "ladder": [2, 1.75, 1.5, 1.4, 1.3, 1.2, 1.15, 1.1, 1.05, 1, 0.9, 0.8, 0],
}


def generate(layout: AquariumLayout, job: Job) -> AquariumDesign:
    for side in SIDES:
        if (drawn := len(drawn_on(layout, side))) > job.count:
            raise InputError(f"the layout draws {drawn} {side} boards, but --count is {job.count}")
    for reason in why_unplayable(layout):
        raise ImpossibleError(reason)
    with Workers(job.jobs) as workers:
        try:
            return design_of(layout, _search(layout, job, workers))
        except NoDesignError as failure:
            if not failure.fairness_may_help:
                raise
            progress.step(f"{failure} Looking for settings that would do")
            advice = _advice(layout, job, workers)
            raise type(failure)(f"{failure.reason} {advice}") from None


def _search(layout: AquariumLayout, job: Job, workers: Workers) -> Box:
    for reason in why_unfair(layout, job.count):
        raise ImpossibleError(reason)
    for attempt in range(_ATTEMPTS):
        progress.step("trying other answer counts" if attempt else "working out answer counts")
        if box := find_box(layout, job, attempt, workers):
            return box
    progress.step("searching with the complete model")
    if box := complete_search(layout, job):
        return box
    raise NotFoundError(
        f"no fair box of {counted(job.count, 'two-sided board')}. --budget 5 searches for longer."
    )


def complete_search(layout: AquariumLayout, job: Job) -> Box | None:
    """One board of each side, then the whole box: a proof about less is quicker, and says more."""
    work, size = _COMPLETE_WORK * job.budget, f"{layout.columns}x{layout.rows}"
    blank = Tank.of(layout, SIDES[0]).blank
    if not small_enough(layout, 1):
        return None
    singles = [
        BoxModel(layout, {side: [blank]}).solve(job.seed, work, f"a {side} board of {size}") for side in SIDES
    ]
    if not all(singles) or not small_enough(layout, max(2, round(2 * job.count / job.budget))):
        return None
    starts = {side: [*drawn_on(layout, side), *[blank] * job.count][: job.count] for side in SIDES}
    return BoxModel(layout, starts).solve(
        job.seed, work, f"a box of {counted(job.count, f'two-sided {size} board')}"
    )


def _advice(layout: AquariumLayout, job: Job, workers: Workers) -> str:
    """A setting is tried with one of the attempts that a real run makes, so it is sure to work there."""

    def works(changes: Settings) -> bool:
        progress.step(f"trying with looser {listed(changes)}")
        looser = layout.model_copy(update={"fairness": layout.fairness.model_copy(update=changes)})
        with suppress(ImpossibleError), progress.watched(None):
            return not any(why_unfair(looser, job.count)) and find_box(looser, job, 1, workers) is not None
        return False

    return looser_settings(layout.fairness.model_dump(), _STEPS, works) or (
        "A short search with every fairness rule off found no box either; "
        f"try another board size or number of fish, or fewer {'drawn cells' if layout.drawn else 'colours'}."
    )
