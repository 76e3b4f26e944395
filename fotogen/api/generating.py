"""Solve, serialise, reload, check. A design leaves here only as the checker has seen it in its JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from fotogen import games
from fotogen.api import applying, kits
from fotogen.api.arguments import checked
from fotogen.api.designs import DesignLike, read, require_playable
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.api.loading import Loaded, load
from fotogen.api.themes import cast_layout, with_theme_words
from fotogen.api.who import Who, anonymous, changes, meant, who_plays
from fotogen.core import limits, seating
from fotogen.core.documents import ClassFile, Design, Layout
from fotogen.core.errors import InputError, NoDesignError, RejectedError
from fotogen.core.job import Job
from fotogen.core.messages import say
from fotogen.core.print_options import PrintOptions
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.roster import Roster
from fotogen.core.schema import parse
from fotogen.core.seating import LARGEST_TABLE, USUAL_TABLE, Stock, Tables, first_seats, table_sizes
from fotogen.core.seeds import Seed, pick_seed
from fotogen.core.system import require_runtime
from fotogen.core.version import GENERATOR
from fotogen.exporters.request import Request
from fotogen.games.base import Competing, Finishing, Solving
from fotogen.reading.lists.recorded import file_bytes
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
    seed = pick_seed() if seed is None else seed
    arguments = GenerateArguments(seed, count, layout, sketch, jobs, budget, fairest, options, twins)
    with watched(progress, cancel):
        return Task.of(game, arguments).solve().design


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
        stated = {"count": self.count is not None, "fairest": self.fairest, "twins": self.twins is not None}
        reason = say("to {what}", what=game.name)
        applying.refuse({key: reason for key in applying.foreign_arguments(game) if stated[key]})
        count, most = self.count, limits.GENERATED
        if count is not None and not 1 <= count <= most:
            raise InputError.saying("--count: expected 1 to {most}, found {count}", most=most, count=count)
        if not 1 <= self.jobs <= limits.JOBS:
            raise InputError(f"--jobs: expected 1 to {limits.JOBS}, found {self.jobs}")
        if not 0 < self.budget <= limits.BUDGET:
            raise InputError.saying(
                "--budget: expected a factor above 0 and up to {most}, found {budget}",
                most=limits.BUDGET,
                budget=self.budget,
            )


@dataclass(frozen=True)
class Task:
    """One design to make, with everything about it checked that can be before the search."""

    game: Solving[Any, Any]
    layout: Layout
    seed: str
    job: Job
    options: PrintOptions
    # With their seats, if the players have names or ages.
    roster: Roster
    # How the list and the sketch were read, which creatures the theme gave, and how the class has changed.
    notes: list[str]
    # The finished design that this one changes; and whether it has all that is needed already.
    earlier: Loaded | None = None
    is_complete: bool = False

    @classmethod
    def of(cls, name: str, arguments: GenerateArguments, use: applying.Use = applying.A_KIT) -> "Task":
        if not isinstance(game := games.get(name), Solving):
            raise InputError(f"generate does not apply to {name}, which has no solver")
        require_runtime()
        arguments.check(game)
        layout, notes = _layout(game, arguments)
        sketch = None if arguments.sketch is None else read(arguments.sketch, game=name, layout=layout)
        inherited = [_remembered(sketch, arguments.count), layout.print] if sketch else [layout.print]
        has_class = bool(sketch and sketch.has_class)
        chosen = applying.chosen(arguments.options, *inherited, use=use, has_class=has_class)
        options = with_theme_words(chosen)
        who = who_plays(options, sketch)
        if sketch:
            finishing, more = _with_sketch(game, layout, sketch), sketch.notes
        else:
            finishing, more = cast_layout(game, layout, options)
        earlier = _published(sketch) if sketch and not sketch.check().open_cells else None
        if earlier and (seats := _one_larger_table(earlier, who, arguments)):
            who = replace(who, table_size=seats)
            if isinstance(game, Competing) and not (earlier.design.seed or "show_seed" in options.given()):
                # Its boards or lakes show no seed, and are not to be printed anew just for that.
                options = options.but(show_seed=False)
        if sketch and (who.earlier or earlier):
            stock, added, tables = _grown(game, finishing, who, arguments.count, options.MOST_DIFFERENT)
            if isinstance(game, Competing) and added and (who.earlier or added[0] < stock.items - len(added)):
                finishing = _with_sketch(game, layout, sketch, added)
        else:
            added, (stock, tables) = [], _fresh(game, finishing, who, arguments.count, options.MOST_DIFFERENT)
        roster = seating.roster_of(tables, stock)
        if stock.groups or who.players:
            sizes = stock.made_for if stock.groups else roster.sizes
            finishing = game.for_tables(finishing, sizes, who.has_names)
        job = Job(
            Seed((name, arguments.seed)),
            stock.items or Job.count,
            int(arguments.jobs),
            float(arguments.budget),
            bool(arguments.fairest),
            boards_are_kept=bool(who.has_names or who.ages) or options.kit == "easy",
        )
        notes += [*more, *who.notes, *([changes(who.earlier, roster)] if who.earlier else [])]
        asks_for_more = added or arguments.layout or arguments.twins is not None
        is_complete = bool(earlier and who.earlier and not asks_for_more)
        return cls(game, finishing, arguments.seed, job, options, roster, notes, earlier, is_complete)

    def stamped(self, design: Design) -> Loaded:
        """As it is read back from its JSON. It remembers the options, so that `print` gives the same kit."""
        remembered, roster = self.options.without_files().without(["keep_names"]), self.roster
        if roster.has_names or roster.ages:
            remembered = kits.remembering(remembered, roster, self.options.keep_names)
        # Left to itself, `print` would divide a table that has grown.
        seats, *others = roster.sizes
        usual = table_sizes(seats, remembered.table_size, self.game.stock(design).made_for)
        if not (others or roster.has_names or roster.ages or usual == [seats]):
            remembered = remembered.but(table_size=seats)
        # The seed is printed on the pieces that are on the tables already.
        seed = (self.earlier and self.earlier.design.seed) or self.seed
        design = design.model_copy(update={"seed": seed, "generator": GENERATOR, "print": remembered})
        loaded = load(Source("the generated design", design.to_json().encode(), "utf-8"))
        return loaded.with_class_file(self.class_file)

    @cached_property
    def class_file(self) -> ClassFile | None:
        if not self.roster.has_names:
            return None
        return ClassFile(file_bytes(self.roster.players, kits.look_of(self.options)))

    def request(self, stamped: Loaded) -> Request:
        """The kit, as `print` makes it of that design."""
        who = Who(self.roster.players) if self.roster.has_names else who_plays(self.options)
        who = replace(who, table_size=stamped.design.print.table_size)
        options = self.options.but(for_=list(meant(self.options.for_, [each.name for each in who.players])))
        return kits.planned(stamped, who, options)

    def stand_in(self) -> Request:
        """A kit with as many pieces as the real one will have, to try before the search."""
        return self.request(self.stamped(self.game.stand_in(self.layout, self.job.count)))

    def has_its_count(self, design: Design) -> bool:
        return not isinstance(self.game, Competing) or self.game.count_of(design) == self.job.count

    def solve(self) -> Loaded:
        if self.earlier and self.is_complete:
            require_playable(self.earlier, "`fotogen repair` mends it")
            return self.stamped(self.earlier.design)
        try:
            solved = self.game.generate(self.layout, self.job)
        except NoDesignError as failure:
            # Whether each player has an item of their own, and any of them go together at a table.
            alike = isinstance(self.game, Competing) and not self.game.made_for(self.layout, self.job.count)
            if self.earlier and self.earlier.has_class and self.earlier.check().fair and alike:
                # A newcomer must be able to play, and can as well have another child's.
                self.notes.append(say("Nothing was added, since no fair addition was found."))
                return self.stamped(self.earlier.design)
            if failure.nearest:
                failure.nearest = self._checked(failure.nearest, fairest=True).design
            raise
        return self._checked(solved, self.job.fairest)

    def _checked(self, solved: Design, fairest: bool) -> Loaded:
        reloaded = self.stamped(solved)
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
            raise RejectedError.saying(
                "the checker rejected the generated design ({faults}), so nothing was written. This is "
                "a fault in fotogen; please report it with the seed and the layout.",
                faults=faults[0],
            )
        return reloaded


def _layout(game: Solving[Any, Any], arguments: GenerateArguments) -> tuple[Layout, list[str]]:
    """A child who is too young for the default layout gets a simpler one. With a note that says so."""
    layout, notes = layout_or_default(arguments.layout, game.name), []
    (age, simpler), ages = game.for_the_young, applying.parsed(type(layout.print), arguments.options).ages
    if not (arguments.layout or arguments.sketch) and any(each < age for each in ages):
        layout = layout_or_default(simpler, game.name)
        note = say("The usual game is for ages from {age}, so this is a shorter, simpler one.", age=age)
        notes.append(note)
    if arguments.twins is not None:
        layout = layout.model_copy(update={"twins": bool(arguments.twins)})
    return layout, notes


def _remembered(sketch: Loaded, count: int | None) -> PrintOptions:
    options = sketch.remembered
    if sketch.design.print.class_list:
        return options.but(keep_names=True)
    # A box that grows is for more players than it remembers.
    is_grown = (count or 0) > (options.players or limits.GENERATED)
    return options.overridden_by(type(options)(players=count)) if is_grown else options


def _published(sketch: Loaded) -> Loaded:
    """What lies on the tables already. A layout's rules are for the design that is to come."""
    own = load(sketch.source, sketch.game.name) if sketch.design.generator and not sketch.reading else sketch
    design = own.game.as_published(own.design) if isinstance(own.game, Finishing) else own.design
    return replace(own, design=design).with_class_file(sketch.design.class_file)


def _one_larger_table(earlier: Loaded, who: Who, arguments: GenerateArguments) -> int | None:
    """Its seats, if a design for one table is to have more players, and they can still sit at one."""
    stock, before = earlier.game.stock(earlier.design), earlier.design.print
    first, *others = table_sizes(before.players or stock.usual_players, before.table_size, stock.made_for)
    is_said = who.earlier or "table_size" in arguments.options or any(each.table for each in who.players)
    seats = len(who.players) or arguments.count or 0
    return seats if max(first, USUAL_TABLE) < seats <= LARGEST_TABLE and not (others or is_said) else None


def _with_sketch(
    game: Solving[Any, Any], layout: Layout, sketch: Loaded, added: Sequence[int] = ()
) -> Layout:
    if not isinstance(game, Finishing):
        raise InputError(f"--from does not apply to {game.name}")
    # What the reader only inferred is not stated, and so is chosen to suit like all else that is left out.
    design, inferred = sketch.design, sketch.reading.inferred if sketch.reading else set()
    if added and isinstance(game, Competing):
        design = game.with_open_seats(design, added)
    stated = design.model_construct(design.model_fields_set - inferred, **dict(design))
    finishing: Layout = game.layout_for(stated, layout)
    return finishing


def _drawn(game: Solving[Any, Any], layout: Layout) -> int:
    return game.fewest_for(layout) if isinstance(game, Finishing) else 0


def _fresh(
    game: Solving[Any, Any], layout: Layout, who: Who, count: int | None, most: int
) -> tuple[Stock, Tables]:
    """The items to make for these players, and their tables."""
    if not isinstance(game, Competing):
        stock = Stock(made_for=game.made_for(layout, 0))
        return stock, who.at_tables(stock.usual_players, stock.made_for)
    usual = count or max(_drawn(game, layout), Job.count)
    usual += not count and usual > _drawn(game, layout) and list(game.made_for(layout, usual))[-1:] == [1]
    players = len(who.players) or usual
    # A class fills its tables evenly, unless the layout says otherwise.
    is_stated = not who.has_names or "tables" in layout.model_fields_set
    tables = who.at_tables(usual, game.made_for(layout, players) if is_stated else ())
    sizes = [len(table) for table in tables.values()]
    # The largest of classes have some tables twice, and a lone player has a usual box to choose from.
    needed = max(n for n in accumulate(sizes) if n <= most) if players > 1 else usual
    count = count or max(needed, _drawn(game, layout))
    made_for = game.made_for(layout, count)
    if made_for and (who.table_size or first_seats(made_for, players) != first_seats(sizes, count)):
        spare = table_sizes(count - players, who.table_size) if count > players else []
        made_for = [*first_seats(sizes, count), *spare]
    return Stock(count, made_for), tables


def _grown(
    game: Solving[Any, Any], layout: Layout, who: Who, count: int | None, most: int
) -> tuple[Stock, list[int], Tables]:
    """A design's stock for these players, the indices of its new items, and the tables."""
    has = _drawn(game, layout) if isinstance(game, Competing) else 0
    stock = Stock(has, game.made_for(layout, has))
    usual = count or max(has, Job.count) if has else stock.usual_players
    if not (who.earlier or who.table_size or who.ages or any(player.table for player in who.players)):
        # Those who have its items stay at their tables.
        players = list(who.players or anonymous(usual))
        for number, group in enumerate(stock.groups if len(players) > has else (), 1):
            for n in group:
                players[n] = replace(players[n], table=str(number), seat=n + 1)
        who = replace(who, players=players)
    tables = who.at_tables(usual, stock.made_for)
    if not has:
        return stock, [], tables
    result = seating.grown(tables, stock, count or 0, most)
    # For a class, --count is only the least.
    if count and result[0].items != count and not who.earlier:
        fresh, tables = _fresh(game, layout, who, count, most)
        return fresh, [], tables
    return result
