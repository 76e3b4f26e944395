"""From a layout to a fair box; or to the nearest box, and the reason why there is no fair one.

1. Counting may show at once that the layout is impossible (`explain.py`).
2. Where the layout leaves the numbers of fish open, a few guesses (`density.py`) get one round each, until
   one brings boards cheaply.
3. The cheapest search (`rounds.py`) goes on. For as long as it has no table, it takes turns with other
   guesses. It gives up early if a camera leaves all levels too easy for the ladder.
4. If the budget runs out, CP-SAT is asked for a proof about any board that was never found (`proofs.py`),
   and the boards that were found are put into the box that breaks the rules least.

The limits here are in units of work, each about a second, and are multiplied by the job's budget.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from fotogen.core import progress
from fotogen.core.errors import ImpossibleError, InputError, NoDesignError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.messages import for_terminal, remedy, say
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.rules import SIDES
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, Settings, grid_of
from fotogen.games.aquarium.sketch import is_expansion
from fotogen.games.aquarium.solve.box import Box
from fotogen.games.aquarium.solve.candidates import Candidate, first_for_each
from fotogen.games.aquarium.solve.density import guesses, like_the_fixed, with_fish
from fotogen.games.aquarium.solve.explain import (
    how_near,
    most_twins,
    why_no_twins,
    why_unfair,
    why_unplayable,
)
from fotogen.games.aquarium.solve.fairness import Ladder
from fotogen.games.aquarium.solve.latecomers import Latecomers
from fotogen.games.aquarium.solve.problem import Level, Problem
from fotogen.games.aquarium.solve.rounds import Search
from fotogen.games.aquarium.solve.supply import mean_efforts
from fotogen.solving.advice import longer

# For the whole search; for one that is known to fail, and only gathers boards for the nearest box; for
# proofs; and for trying twins. Together they keep a failure within about 20 CPU seconds.
_SEARCH_WORK, _SHORT_WORK, _PROOF_WORK, _TWINS_WORK = 13, 1.5, 1, 6
# How long a guess has before the others get their turn. Most layouts are done within one turn.
_TURN_WORK = 1.5
# The next guess after a ladder that was too flat: with two levels, 5% fewer fish on the easier and 5% more on
# the harder. That makes the ladder about a tenth steeper.
_WIDENING = 1.05
# A guess is cheap if a board costs less work than this. The standard box's cost a fifth of it.
_CHEAP = 0.012
# The boards of a level that the nearest box is chosen from.
_MOST_FOR_NEAREST = 64


def generate(layout: AquariumLayout, job: Job) -> AquariumDesign:
    for name in layout.level_names():
        if (drawn := len(layout.drawn_on(name))) > job.count:
            raise InputError.saying(
                "the layout draws {drawn} {name} boards, but --count is {count}",
                drawn=drawn,
                name=name,
                count=job.count,
            )
    problem = Problem.of(layout, job.count)
    if reason := next(why_unplayable(problem), None):
        raise ImpossibleError(reason, fairness_may_help=False)
    twins = replace(problem, twins=True)
    if layout.twins:
        if reason := why_no_twins(twins):
            way = remedy(" --no-twins makes different boards.", say("Use different boards"), twins=False)
            raise ImpossibleError(reason + way, fairness_may_help=False)
        return _box_of_twins(layout, twins, job)
    if layout.twins is None and job.boards_are_kept and most_twins(twins) > 1 and not why_no_twins(twins):
        with suppress(NoDesignError):
            return _fair_box(layout, twins, replace(job, fairest=False))
    return _fair_box(layout, problem, job)


def _box_of_twins(layout: AquariumLayout, problem: Problem, job: Job) -> AquariumDesign:
    try:
        return _fair_box(layout, problem, job)
    except NoDesignError:
        with suppress(NoDesignError):
            if design := _with_latecomers(layout, problem, job):
                return design
        raise


def _with_latecomers(layout: AquariumLayout, problem: Problem, job: Job) -> AquariumDesign | None:
    is_one_table = len(problem.tables) == 1
    if is_one_table and len(problem.levels[0].fixed) == job.count - 2 > 0:
        # Of two who are late, the first can still have a twin.
        fewer = _fair_box(layout, replace(problem, tables=(job.count - 1,)), job)
        layout = layout.model_copy(update={"drawn": fewer.boards})
        problem = replace(Problem.of(layout, job.count), twins=True)
    if not ((job.boards_are_kept or is_one_table) and (late := Latecomers(problem)).tables):
        return None
    apart = layout.model_copy(update={"tables": list(late.problem.tables)})
    return late.seated(_fair_box(apart, late.problem, job))


def _fair_box(layout: AquariumLayout, problem: Problem, job: Job) -> AquariumDesign:
    _refuse_unplayable_boards(layout, problem, job)
    if is_expansion(layout):
        problem = stocked = _as_expansion(problem)
        searches = _nearer_in_effort(problem, _first_rounds(problem, job), job)
    else:
        stocked = like_the_fixed(problem)
        searches = _first_rounds(stocked, job)
    # A sketch that rules a board out usually shows it at once, so ask about those before a long search.
    disproof = why_unfair(problem) or _disproof(layout, problem, searches, job, drawn=True)
    _take_turns(stocked, searches, _SHORT_WORK if disproof else _SEARCH_WORK, job)
    full = next((search.box for search in searches if not search.box.tables_left), None)
    return _design(layout, full) if full else _nearest_or_why_not(layout, problem, searches, disproof, job)


def _refuse_unplayable_boards(layout: AquariumLayout, problem: Problem, job: Job) -> None:
    for level in problem.levels:
        for seat, cells in level.fixed.items():
            if any(view.missing for view in views(cells, problem.columns, problem.rules)):
                reason = _refutation(layout, problem, level, seat, job, math.inf)
                board = layout.board_name(level.name, seat)
                raise ImpossibleError(reason or say("as it is drawn, {board} is not playable.", board=board))


def _as_expansion(problem: Problem) -> Problem:
    """Where the user's boards settle every level's effort, they settle the ladder too."""
    problem = replace(problem, is_expansion=True)
    return problem.loosened([Ladder(problem)]) if all(level.fixed for level in problem.levels) else problem


def _nearest_or_why_not(
    layout: AquariumLayout, problem: Problem, searches: Sequence[Search], disproof: str, job: Job
) -> AquariumDesign:
    """The nearest box will do if the job asks for it, or if it turns out to be fair."""
    if not (disproof or job.fairest):
        disproof = _disproof(layout, problem, searches, job, drawn=False)
    progress.step(say("looking for the nearest box"))
    box = _nearest_box(searches, job)
    nearest = _design(layout, box) if box else None
    shortfall = how_near(nearest) if nearest else ""
    if nearest and (job.fairest or not shortfall):
        return nearest
    advice = " " + shortfall + for_terminal(" --fairest writes that box.") if shortfall else ""
    if disproof:
        raise ImpossibleError(disproof + advice, nearest=nearest)
    if _twins_would_do(layout, problem, searches, job):
        advice = remedy(" With --twins, this seed gives a fair box.", say("Use twins"), twins=True) + advice
    none = say(" Not even a playable one was found; try another size, number of fish or of colours.")
    raise NotFoundError(say("no fair box.") + (advice or none) + longer(job.budget), nearest=nearest)


def _take_turns(problem: Problem, searches: list[Search], work: float, job: Job) -> None:
    """Until one search fills its box. One that has a table keeps the turn; else the cheapest gets it."""
    if any(search.is_over for search in searches):
        return
    search = min(searches, key=lambda each: (not each.has_a_table, each.price))
    while (left := work - sum(each.work for each in searches) / job.budget) > 0 or search.has_a_table:
        search.run(left if search.box.is_started else min(left, _TURN_WORK))
        if left <= 0 or search.is_over or (_is_flat(searches) and not search.has_a_table):
            return
        if not search.box.is_started:
            tried = [each.problem for each in searches]
            searches += (Search(guess, job) for guess in _next_guesses(problem, search) if guess not in tried)
            search = min(searches, key=lambda each: (not each.has_a_table, each.work * each.price))


def _next_guesses(problem: Problem, search: Search) -> list[Problem]:
    """Where boards came but no table did, the ladder is the likeliest cause: so move the levels apart."""
    if not search.is_settled:
        return guesses(problem)
    levels = search.problem.levels
    apart = [level.fish * _WIDENING ** (2 * n + 1 - len(levels)) for n, level in enumerate(levels)]
    return [with_fish(problem, apart)]


def _is_flat(searches: Sequence[Search]) -> bool:
    """Whether a camera shows so few look-alikes that more search is in vain.

    No effort is below 1. So the ladder is out of reach if even the hardest level's usual effort is below it.
    """
    problem, found = searches[0].problem, [search.found()[-1] for search in searches if search.is_settled]
    if problem.is_expansion or len(problem.levels) < 2:
        return False
    by_camera = zip(*map(mean_efforts, filter(None, found)), strict=True)
    return any(max(efforts) < problem.fairness.ladder for efforts in by_camera)


def _nearer_in_effort(problem: Problem, searches: list[Search], job: Job) -> list[Search]:
    """For an expansion: the numbers of fish that give the effort of the user's boards, if boards come."""
    search = min(searches, key=attrgetter("price"))
    for _ in range(3):
        fish = []
        for level, fixed, found in zip(search.problem.levels, search.box.fixed, search.found(), strict=True):
            both = zip(mean_efforts([*fixed.values()]), mean_efforts(found), strict=False)
            # Effort grows with the pairs of fish, and so with the square of their number.
            ratios = [wanted / now for wanted, now in both] or [1]
            fish.append(level.fish * math.prod(ratios) ** (0.5 / len(ratios)))
        if (guess := with_fish(problem, fish)) == search.problem or (nearer := Search(guess, job)).unmade():
            break
        search = nearer
    return [search]


def _disproof(
    layout: AquariumLayout, problem: Problem, searches: Sequence[Search], job: Job, drawn: bool
) -> str:
    """CP-SAT's proof about a board that no search has made, if it has one."""
    unmade = min((search.unmade() for search in searches), key=len)
    work = _PROOF_WORK * job.budget / max(1, len(unmade))
    proofs = (
        _refutation(layout, problem, problem.levels[n], seat, job, work)
        for n, seat in unmade
        if drawn == (seat is not None)
    )
    return next(filter(None, proofs), "")


def _refutation(
    layout: AquariumLayout, problem: Problem, level: Level, seat: int | None, job: Job, work: float
) -> str:
    from fotogen.games.aquarium.solve.proofs import refutation

    progress.step(say("looking for a proof that there is no board"))
    if seat is None:
        subject = say(
            "a {level} board of {columns}x{rows}",
            level=level.name,
            columns=problem.columns,
            rows=problem.rows,
        )
        return refutation(problem, level, problem.blank, subject, job.seed, work)
    subject = say("as it is drawn, {board}", board=layout.board_name(level.name, seat))
    return refutation(problem, level, level.sketches[seat], subject, job.seed, work)


def _twins_would_do(layout: AquariumLayout, problem: Problem, searches: Sequence[Search], job: Job) -> bool:
    """Where every level has a board, the search for twins is run as --twins would run it, but shorter."""
    twins = replace(problem, twins=True)
    were_tried = problem.twins or (layout.twins is None and job.boards_are_kept)
    is_in_vain = why_no_twins(twins) or _is_flat(searches) or all(each.unmade() for each in searches)
    if were_tried or layout.drawn or is_in_vain:
        return False
    progress.step(say("trying twins"))
    tried = _first_rounds(twins, job)
    _take_turns(twins, tried, _TWINS_WORK, job)
    return any(not search.box.tables_left for search in tried)


def _first_rounds(problem: Problem, job: Job) -> list[Search]:
    searches: list[Search] = []
    for guess in guesses(problem):
        if all(search.price > _CHEAP for search in searches):
            searches.append(Search(guess, job))
    return searches


def _nearest_box(searches: Sequence[Search], job: Job) -> Box | None:
    """If a level has no board at all, the rules within a board are given up: the narrowest, and then all."""
    found = {search.box: search.found() for search in searches if not search.unmade()}
    search = min(searches, key=lambda search: len(search.unmade()))
    rules, boards = search.problem.board_rules, search.found()
    for given_up in (rules[-1:], rules) if not found else ():
        looser = Search(search.problem.loosened(given_up), job)
        for own, more in zip(boards, looser.run(_SHORT_WORK).found(), strict=True):
            own += (
                Candidate(search.problem, each.cells, each.interchangeable, each.sketch_seat) for each in more
            )
        if not any(supply.lacking(own) for supply, own in zip(search.supplies, boards, strict=True)):
            found = {search.box: boards}
            break
    filled = [box for box, boards in found.items() if _fill_leniently(box, boards, job)]
    return min(filled, key=attrgetter("breach"), default=None)


def _fill_leniently(box: Box, found: Sequence[Sequence[Candidate]], job: Job) -> bool:
    # The fewest faults first; of equals, those whose answer counts are most even, and then the latest.
    latest_first = (own[::-1] for own in found)
    ranked = [sorted(own, key=lambda b: (b.breach, sum(b.most) - sum(b.fewest))) for own in latest_first]
    while box.tables_left:
        offered = []
        for boards, seated in zip(ranked, box.seated, strict=True):
            unused_first = sorted(
                boards, key=lambda board: any(board.patterns is each.patterns for each in seated)
            )
            offered.append(
                first_for_each((board.sketch_seat for board in boards), unused_first, _MOST_FOR_NEAREST)
            )
        if not (table := box.best_table(offered, 1, job.seed, lenient=True)) or table.breach == math.inf:
            return False
        box.seat(table)
    return True


def _design(layout: AquariumLayout, box: Box) -> AquariumDesign:
    levels = layout.level_names()
    boards = [
        Board(name=layout.board_name(level, seat), side=level, grid=grid_of(board.cells, layout.columns))
        for level, seated in zip(levels, box.seated, strict=True)
        for seat, board in enumerate(seated)
    ]
    settings = {key: getattr(layout, key) for key in Settings.model_fields} | layout.stated_rules()
    settings |= {"levels": None if levels == list(SIDES) else levels, "twins": box.problem.twins}
    return AquariumDesign(boards=boards, **settings)
