"""A survey of one side: the answer counts and efforts that come easily, and its drawn boards, finished."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.rules import Roll
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve.bitboards import PAIRED
from fotogen.games.aquarium.solve.box import drawn_on, name_of
from fotogen.games.aquarium.solve.complete import BoxModel
from fotogen.games.aquarium.solve.hunt import Company, Hunt
from fotogen.games.aquarium.solve.targets import ANY_NUMBER, Band, Solved, Tank, Targets

_FIRST_SAMPLE, _SAMPLE = 8, 12
# In a hunt's units of work: the most for one board, and for a trial of some answer counts.
_PATIENCE = 12_000
_TRIAL_PATIENCE = 1200
_DRAFTS_A_BOARD = 80
_FINISHING_WORK = 10

Answers = list[dict[Roll, Band]]
Average = Callable[[list[int]], float]


@dataclass(frozen=True)
class SurveyTask:
    layout: AquariumLayout
    side: str
    seed: Seed
    attempt: int
    budget: float

    @property
    def patience(self) -> float:
        return _PATIENCE * self.budget


@dataclass(frozen=True)
class Survey:
    tank: Tank
    # With answer counts, but no efforts yet: those depend on the other side too.
    targets: Targets
    # Boards with about those counts, the most typical first.
    sample: Sequence[Solved]
    # The side's drawn boards, finished.
    anchors: Sequence[Solved]
    # The work after which a hunt for one board has plainly been given a bad plan.
    patience: float


def survey(task: SurveyTask) -> Survey | None:
    tank = Tank.of(task.layout, task.side)
    free = replace(Targets.widest(tank), guides=_pair_guides(tank, task.attempt))
    sample = Hunt(tank, free, tank.blank, task.seed.child("free")).sample(_FIRST_SAMPLE, task.patience)
    anchors: list[Solved] = []
    for start in drawn_on(task.layout, task.side):
        if not (anchor := _finish(task, tank, free, sample, anchors, start)):
            return None
        anchors.append(anchor)
    if not (sample or anchors):
        return None

    trial = _best_trial(task, tank, free, sample, anchors)
    found, answers = _most_typical_first(trial.found or anchors or sample), trial.answers
    if "" in tank.rules.throws and not anchors:
        # A little less open water than comes easiest spreads the fish more pleasantly, where it is cheap.
        share = 0.8 if task.attempt == 0 and tank.fairness.equal_chances and len(found) == _SAMPLE else 1
        usual = _answers_around(tank, found[:3], [], lambda counts: fmean(counts) * share)
        answers = [bands | {"": water[""]} for bands, water in zip(answers, usual, strict=True)]
    if len(found) < _SAMPLE // 2:
        found += sample
    # A plan that failed may only have been slow, so each attempt waits longer.
    patience = _DRAFTS_A_BOARD * trial.work / max(1, len(trial.found)) * task.budget * 3**task.attempt
    return Survey(tank, replace(free, answers=answers), found, anchors, min(patience, task.patience))


@dataclass(frozen=True)
class _Trial:
    answers: Answers
    found: Sequence[Solved]
    work: float


def _best_trial(
    task: SurveyTask, tank: Tank, free: Targets, sample: Sequence[Solved], anchors: Sequence[Solved]
) -> _Trial:
    """The first answer counts that give a full sample, or else those that give the most boards."""
    trials = []
    for number, answers in enumerate(_answers_to_try(tank, sample or anchors, anchors)):
        if "" in tank.rules.throws and not anchors:
            # The water roll's count is cheap to steer, so it stays free until the others are settled.
            answers = [bands | {"": (1, ANY_NUMBER)} for bands in answers]
        hunt = Hunt(tank, replace(free, answers=answers), tank.blank, task.seed.child("trial", number))
        found = hunt.sample(_SAMPLE, _TRIAL_PATIENCE * task.budget)
        trials.append(_Trial(answers, found, hunt.work_done))
        if len(found) == _SAMPLE:
            break
    return max(trials, key=lambda trial: len(trial.found))


def _most_typical_first(sample: Sequence[Solved]) -> list[Solved]:
    means = [fmean(board.effort(camera) for board in sample) for camera in range(len(sample[0].views))]
    return sorted(
        sample, key=lambda board: sum((board.effort(n) / mean - 1) ** 2 for n, mean in enumerate(means))
    )


def _pair_guides(tank: Tank, attempt: int) -> dict[tuple[int, int], Band]:
    """Under the `colours` rule, patterns colour best with fewer two-fish positions than two-colour rolls."""
    rules, pairs = tank.rules, len(tank.rules.full_rolls)
    if rules.exact or not tank.fairness.one_answer:
        return {}
    band = (
        (pairs * 2 // 5, pairs * 3 // 4) if attempt == 0 else (0, pairs + (attempt - 1) * len(rules.colours))
    )
    return {(camera, PAIRED): band for camera in range(len(rules.cameras))}


def _finish(
    task: SurveyTask,
    tank: Tank,
    free: Targets,
    sample: Sequence[Solved],
    anchors: Sequence[Solved],
    start: str,
) -> Solved | None:
    """Finish a drawn board: if it can be done, with counts that the side's other boards will reach easily."""
    seed = task.seed.child("drawn", len(anchors))
    widest = replace(Targets.widest(tank, anchors), guides=free.guides)
    likely = [replace(widest, answers=_answers_around(tank, sample, anchors, fmean))] if sample else []
    for targets in (*likely, widest):
        if board := Hunt(tank, targets, start, seed).board(Company.after(anchors), task.patience / 4):
            return board
    work = _FINISHING_WORK * task.budget
    subject = f"with the cells that are drawn, {name_of(task.layout, task.side, len(anchors))}"
    alone = BoxModel(task.layout, {task.side: [start]}).solve(seed, work, subject)
    if not anchors:
        return alone[task.side][0] if alone else None
    box = BoxModel(task.layout, {task.side: [*(anchor.cells for anchor in anchors), start]}).solve(seed, work)
    return box[task.side][-1] if box else None


def _answers_to_try(tank: Tank, sample: Sequence[Solved], anchors: Sequence[Solved]) -> Iterator[Answers]:
    """The usual counts first, then lower ones: few answers are easier to share out evenly."""
    averages: list[Average] = [
        fmean,
        median,
        lambda n: fmean(n) * 0.8,
        lambda n: fmean(n) * 0.6,
        lambda n: fmean(n) * 1.2,
    ]
    tried = []
    for average in averages:
        answers = _answers_around(tank, sample, anchors, average)
        if (
            fish_rolls := [{roll: band for roll, band in bands.items() if roll} for bands in answers]
        ) not in tried:
            tried.append(fish_rolls)
            yield answers


def _answers_around(
    tank: Tank, sample: Sequence[Solved], anchors: Sequence[Solved], average: Average
) -> Answers:
    """Bands as wide as the rules allow, around the sample's average, that hold the anchors."""
    slack, rolls = tank.fairness.equal_chances, tank.rules.throws
    cameras = []
    for camera in range(len(tank.rules.cameras)):
        bands = {}
        for roll in rolls:
            usual = average(
                [b.answers(camera, like) for b in sample for like in rolls if len(like) == len(roll)]
            )
            low = max(1, round(usual - slack / 2))
            for anchor in anchors:
                low = min(max(low, anchor.answers(camera, roll) - slack), anchor.answers(camera, roll))
            bands[roll] = (1, 1) if tank.has_one_answer(roll) else (low, low + slack)
        cameras.append(bands)
    return cameras
