"""Solve, serialise, reload, check. A design leaves here only as the checker has seen it in its JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from fotogen import games
from fotogen.api.arguments import checked
from fotogen.api.designs import DesignLike, read
from fotogen.api.exporting import given_options
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.api.loading import Loaded, load
from fotogen.api.reseating import Reseating, reseated, seats_for
from fotogen.api.themes import cast_layout, with_theme_words
from fotogen.core import limits
from fotogen.core.documents import Design, Layout
from fotogen.core.errors import InputError, NoDesignError, RejectedError
from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.core.messages import say
from fotogen.core.print_options import OF_ONE_LIST, PrintOptions
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.schema import parse
from fotogen.core.seating import LARGEST_TABLE, USUAL_TABLE, Child, first_seats, seating_of, table_sizes
from fotogen.core.seeds import Seed, pick_seed
from fotogen.core.system import require_runtime
from fotogen.core.version import GENERATOR
from fotogen.games.base import Competing, Finishing, Solving
from fotogen.reading.class_lists import ClassList, class_of
from fotogen.reading.source import Source


@checked
def generate(
    game: str,
    seed: str | None = None,
    *,
    count: int | None = None,
    layout: LayoutLike | None = None,
    sketch: DesignLike | None = None,
    jobs: int = 1,
    budget: float = 1,
    fairest: bool = False,
    twins: bool | None = None,
    progress: Listener | None = None,
    cancel: Cancel | None = None,
    **options: object,
) -> Design:
    """A playable, fair design that the checker has passed. It remembers the print `options`."""
    arguments = GenerateArguments(
        pick_seed() if seed is None else seed, count, layout, sketch, jobs, budget, fairest, options, twins
    )
    with watched(progress, cancel):
        return Task.of(game, arguments).solve()[0].design


@dataclass(frozen=True)
class GenerateArguments:
    """What a caller asks of a generator."""

    seed: str
    count: int | None
    layout: LayoutLike | None
    sketch: DesignLike | None
    jobs: int
    budget: float
    fairest: bool
    options: Mapping[str, object]
    twins: bool | None = None

    def check(self, game: Solving[Any, Any]) -> None:
        parse(Design, {"game": game.name, "seed": self.seed}, lambda _: "--seed")
        if self.count is not None and not isinstance(game, Competing):
            raise InputError(
                say("--count does not apply to {game}; its layout sets its size", game=game.name)
            )
        if self.count is not None and not 1 <= self.count <= limits.GENERATED:
            raise InputError(
                say("--count: expected 1 to {most}, found {count}", most=limits.GENERATED, count=self.count)
            )
        if not 1 <= self.jobs <= limits.JOBS:
            raise InputError(f"--jobs: expected 1 to {limits.JOBS}, found {self.jobs}")
        if not 0 < self.budget <= limits.BUDGET:
            raise InputError(
                say(
                    "--budget: expected a factor above 0 and up to {most}, found {budget}",
                    most=limits.BUDGET,
                    budget=self.budget,
                )
            )
        if self.fairest and not game.offers_fairest:
            raise InputError(f"--fairest does not apply to {game.name}")
        if self.twins is not None and not game.offers_twins:
            raise InputError(f"--{'' if self.twins else 'no-'}twins does not apply to {game.name}")


@dataclass(frozen=True)
class Task:
    """One design to make, with everything about it checked that can be before the search."""

    game: Solving[Any, Any]
    layout: Layout
    seed: str
    job: Job
    options: PrintOptions
    listed_class: ClassList
    # How the sketch was read, or which creatures the theme gave.
    notes: list[str]
    # The design whose class this one changes.
    earlier: Design | None = None

    @classmethod
    def of(cls, name: str, arguments: GenerateArguments) -> "Task":
        if not isinstance(game := games.get(name), Solving):
            raise InputError(f"generate does not apply to {name}, which has no solver")
        layout = layout_or_default(arguments.layout, name)
        require_runtime()
        arguments.check(game)
        if arguments.twins is not None:
            layout = layout.model_copy(update={"twins": bool(arguments.twins)})
        given = given_options(type(layout.print), arguments.options)
        sketch = None if arguments.sketch is None else read(arguments.sketch, game=name, layout=layout)
        options = sketch.design.print.overridden_by(layout.print) if sketch else layout.print
        if sketch and (arguments.count or 0) > (sketch.design.print.players or limits.GENERATED):
            # A box that grows is for more players than it remembers.
            options = options.overridden_by(type(options)(players=arguments.count))
        options = with_theme_words(options.overridden_by(given))
        listed_class = class_of(options)
        if options.for_ and not listed_class.children:
            raise InputError(say("--for does not apply without --names"))
        reseating = None
        if sketch:
            reseating = _reseating(game, sketch.design, listed_class.children, options, arguments.count)
            layout, notes = _with_sketch(game, layout, sketch, reseating), list(sketch.notes)
            notes += options.unused_ages(sketch.design.print)
        else:
            layout, notes = cast_layout(game, layout, options)
        if reseating:
            count, listed_class = len(reseating.seats), replace(listed_class, seats=reseating.seats)
            layout = layout.model_copy(update=options.layout_changes(layout, reseating.sizes))
            count, notes = arguments.count or count, [*notes, *reseating.notes]
        else:
            count, layout = _seated(game, layout, options, arguments.count, listed_class.children)
            if sketch and _is_one_table(sketch.design, count, options, listed_class.children):
                layout = layout.model_copy(update=options.layout_changes(layout, [count]))
        job = Job(
            Seed((name, arguments.seed)),
            count,
            int(arguments.jobs),
            float(arguments.budget),
            bool(arguments.fairest),
            boards_are_kept=bool(listed_class.children or options.ages) or options.kit == "easy",
        )
        earlier = sketch.design if sketch and reseating else None
        return cls(game, layout, arguments.seed, job, options, listed_class, notes, earlier)

    @property
    def stamp(self) -> dict[str, object]:
        """The print options belong to the design, so that printing it gives the same kit again."""
        remembered = self.options.without_files().given()
        if children := self.listed_class.children:
            forgotten = ("class_list", "keep_names", *OF_ONE_LIST)
            remembered = {key: remembered[key] for key in remembered if key not in forgotten}
            if self.options.keep_names or self.earlier:
                seats = self.listed_class.seats or _seats(
                    self.game, self.layout, children, self.options, self.job.count
                )
                names = [child.name for child in children]
                order = [names.index(seat.name) for seat in seats or children if seat.name]
                seated = self.options.with_ages_in(order).given()
                remembered |= {key: seated[key] for key in remembered.keys() & {"ages", "speeds"}}
                remembered["class_list"] = replace(self.listed_class, seats=seats).text
            else:
                remembered["players"] = len(children)
        # The seed is printed on the pages that the children already have.
        seed = self.earlier.seed if self.earlier else self.seed
        return {"seed": seed, "generator": GENERATOR, "print": type(self.options)(**remembered)}

    def has_its_count(self, design: Design) -> bool:
        return not isinstance(self.game, Competing) or self.game.count_of(design) == self.job.count

    def solve(self) -> tuple[Loaded, Report]:
        try:
            solved = self.game.generate(self.layout, self.job)
        except NoDesignError as failure:
            if failure.nearest:
                failure.nearest = self._checked(failure.nearest, fairest=True)[0].design
            raise
        return self._checked(solved, self.job.fairest)

    def _checked(self, solved: Design, fairest: bool) -> tuple[Loaded, Report]:
        solved = solved.model_copy(update=self.stamp)
        reloaded = load(Source("the generated design", solved.to_json().encode(), "utf-8"))
        report = reloaded.check()
        excused, note = self.game.excuses(reloaded.design, self.layout, report)
        self.notes.extend(filter(None, [note]))
        faults = [
            say("{where}: {message}", where=finding.where, message=finding.message)
            for finding in report.findings
            if finding.severity == "error" or not (fairest or finding in excused)
        ]
        faults += self.game.layout_mismatches(reloaded.design, self.layout)
        if not self.has_its_count(reloaded.design):
            faults.append("it has the wrong count")
        if faults:
            raise RejectedError(
                say(
                    "the checker rejected the generated design ({faults}), so nothing was written. This is "
                    "a fault in fotogen; please report it with the seed and the layout.",
                    faults=faults[0],
                )
            )
        return reloaded, report


def _seats(
    game: Solving[Any, Any],
    tables_in: Layout | Design,
    children: Sequence[Child],
    options: PrintOptions,
    count: int,
) -> list[Child]:
    """None can be recorded if children have to share items."""
    items = count if isinstance(game, Competing) else len(children)
    made_for = getattr(tables_in, "tables", None) or ()
    return seats_for(children, items, options.table_size, made_for) if items >= len(children) else []


def _reseating(
    game: Solving[Any, Any],
    design: Design,
    children: Sequence[Child],
    options: PrintOptions,
    asked: int | None,
) -> Reseating | None:
    """None unless the design keeps a class."""
    if not (children and (kept := class_of(design.print)).children):
        return None
    count = game.count_of(design) if isinstance(game, Competing) else len(kept.seats)
    seats = kept.seats or _seats(game, design, kept.children, design.print, count)
    return reseated(seats, children, options.table_size, asked or 0) if seats else None


def _with_sketch(
    game: Solving[Any, Any], layout: Layout, sketch: Loaded, reseating: Reseating | None
) -> Layout:
    if not isinstance(game, Finishing):
        raise InputError(f"--from does not apply to {game.name}")
    # What the reader only inferred is not stated, and so is chosen to suit like all else that is left out.
    design, inferred = sketch.design, sketch.reading.inferred if sketch.reading else set()
    if reseating and reseating.added and isinstance(game, Competing):
        design = game.with_open_seats(design, reseating.added)
    finishing: Layout = game.layout_for(
        design.model_construct(design.model_fields_set - inferred, **dict(design)), layout
    )
    return finishing


def _is_one_table(design: Design, count: int, options: PrintOptions, children: Sequence[Child]) -> bool:
    """Whether newcomers join a design's only table: a family does, and so does one who would sit alone."""
    tables: Sequence[int] = getattr(design, "tables", None) or ()
    if len(tables) != 1 or count > (options.table_size or LARGEST_TABLE) or any(c.table for c in children):
        return False
    return count in (tables[0] + 1, len(options.ages))


def _seated(
    game: Solving[Any, Any],
    layout: Layout,
    options: PrintOptions,
    count: int | None,
    children: Sequence[Child],
) -> tuple[int, Layout]:
    """The number of items to make, and the layout for the tables at which they will be played."""
    asked = options.players if (options.players or 0) > 1 else None
    if count is None and not children and isinstance(game, Finishing):
        count = drawn if (drawn := game.fewest_for(layout)) > (asked or Job.count) else None
    players = len(children) or options.players or count or Job.count
    tables = seating_of(children, options.table_size).sizes or table_sizes(players, options.table_size)
    if count is None:
        # The largest of classes have some tables twice.
        count = (
            max(n for n in accumulate(tables) if n <= options.MOST_DIFFERENT)
            if children or asked
            else Job.count
        )
    is_shared = not isinstance(game, Competing) and asked == 2
    if not (children or options.table_size or is_shared or count % USUAL_TABLE == 1 < count):
        return int(count), layout
    if isinstance(game, Competing):
        if count <= players:
            tables = first_seats(tables, count)
        elif children:
            tables = [*tables, *table_sizes(count - players, options.table_size)]
        else:
            tables = table_sizes(count, options.table_size)
    # What the layout says of tables stands, unless a table size is asked for.
    changes = {
        key: value
        for key, value in options.layout_changes(layout, tables).items()
        if options.table_size or any(child.table for child in children) or key not in layout.model_fields_set
    }
    return int(count), layout.model_copy(update=changes)
