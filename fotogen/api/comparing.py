"""Comparing variants: each is generated, checked and play-tested just as a user would, for a few seeds."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import tomli_w

from fotogen import games
from fotogen.api import pictures, simulating
from fotogen.api.arguments import checked
from fotogen.api.designs import read
from fotogen.api.exporting import cost
from fotogen.api.generating import generate
from fotogen.api.layouts import layout_or_default
from fotogen.api.loading import Loaded
from fotogen.api.variants import Variant, variants_of
from fotogen.core import files, limits
from fotogen.core import progress as reporting
from fotogen.core.errors import CancelledError, FotogenError, InputError
from fotogen.core.findings import Line
from fotogen.core.messages import say, without_advice
from fotogen.core.processes import in_processes
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.seating import USUAL_TABLE
from fotogen.core.words import listed
from fotogen.games.base import Playing
from fotogen.reading.lists.recorded import as_cell
from fotogen.reading.writing import table_bytes
from fotogen.simulation.comparison import HOW, MEASURES, Columns, as_table
from fotogen.simulation.comparison import Row as Row
from fotogen.simulation.statistics import Simulation

# Of `generate`'s. It is enough for the built-in layouts, and a variant with no fair box costs little.
USUAL_BUDGET = 0.15
# Bots play until they have had so many turns, or games.
_TURNS, _MOST_GAMES, _FIRST_GAMES = 30_000, 3000, 50


@checked
def compare(
    game: str,
    variants: Sequence[object] = (),
    *,
    vary: Mapping[str, Sequence[Any]] | None = None,
    seeds: int = 3,
    jobs: int = 1,
    budget: float = USUAL_BUDGET,
    progress: Listener | None = None,
    cancel: Cancel | None = None,
) -> list[Row]:
    """A row for each of these layouts and designs, with every combination of the values to `vary`."""
    sources: Any = [variants] if isinstance(variants, str) else variants
    with watched(progress, cancel):
        return list(rows(variants_of(game, sources, vary or {}), seeds, jobs, budget))


def rows(variants: Sequence[Variant], seeds: int, jobs: int, budget: float) -> Iterator[Row]:
    """Each as soon as it is known. What can be refused is refused before the first."""
    if not isinstance(games.get(variants[0].game), Playing):
        raise InputError(f"compare does not apply to {variants[0].game}, which no bots play")
    bounds = {"seeds": (seeds, limits.SEEDS), "jobs": (jobs, limits.JOBS), "budget": (budget, limits.BUDGET)}
    for key, (value, most) in bounds.items():
        if not 0 < value <= most:
            raise InputError(f"--{key}: expected a number above 0 and up to {most}, found {value}")
    # Cores that get no variant of their own help with the others' searches.
    row_of = partial(_row, seeds=seeds, jobs=max(1, jobs // len(variants)), budget=budget)
    return _counted(in_processes(row_of, variants, jobs), len(variants))


def _counted(found: Generator[Row, None, None], total: int) -> Iterator[Row]:
    with closing(found):
        reporting.step(say("variants compared"), 0, total)
        for done, row in enumerate(found, 1):
            yield row
            reporting.step(say("variants compared"), done, total)


def _row(variant: Variant, seeds: int, jobs: int, budget: float) -> Row:
    """If the first seed has no fair design, the others are not tried."""
    trials, found, reason = [], 0, None
    for seed in map(str, range(1, seeds + 1)):
        try:
            with watched(None):
                loaded = _design(variant, seed, jobs, budget)
                trials.append(_measures(loaded, _played(loaded, seed, 1, players=USUAL_TABLE), seed))
        except CancelledError:
            raise
        except FotogenError as error:
            reason = without_advice(str(error))
            if not trials:
                break
        else:
            found += loaded.check().fair
            reason = loaded.check().verdict
    layout = None if variant.design else variant.layout
    return Row(variant.name, trials, found, seeds if trials else 1, None if found else reason, layout)


def _design(variant: Variant, seed: str, jobs: int, budget: float) -> Loaded:
    if not variant.design:
        return read(generate(variant.game, seed, layout=variant.layout, jobs=jobs, budget=budget))
    game = games.get(variant.game)
    rules = game.rules_in(layout_or_default(variant.layout, game.name))
    if idle := variant.layout.keys() - {"game", "print", *rules}:
        keys = listed(sorted(idle), "or")
        raise InputError.saying("a finished design cannot have another {keys}", keys=keys)
    return read(variant.design, layout=variant.layout)


def _played(loaded: Loaded, seed: str, share: float, **options: Any) -> Simulation:
    simulation = simulating.simulate(loaded, _FIRST_GAMES, seed=seed, **options)
    if simulation.lengths:
        enough = int(share * min(_MOST_GAMES, _TURNS / fmean(simulation.lengths)))
        simulation.play(max(1, enough - _FIRST_GAMES))
    return simulation


def _measures(loaded: Loaded, played: Simulation, seed: str) -> dict[str, float]:
    assert isinstance(loaded.game, Playing)
    option, *players = games.options_of(loaded.game.name).PLAY.DUEL
    # The better player has each seat in turn.
    duels = [_played(loaded, seed, 0.5, **{option: players[::way]}).seats()[::way] for way in (1, -1)]
    figures = played.as_dict()
    measures = {
        "length": figures["turns"] and figures["turns"]["mean"],
        "tied": figures["tied"],
        "gap": played.gap,
        "skill": fmean(seats[0]["share"] for seats in duels) if all(duels) else None,
        "sheets": _sheets(loaded),
    }
    known = {key: value for key, value in measures.items() if value is not None}
    return known | loaded.game.difficulty(loaded.design)


def _sheets(loaded: Loaded) -> int | None:
    """Pieces that are too large for the paper are spread over several sheets, where the game can do that."""
    for options in ({}, {"tile": True}):
        with suppress(InputError):
            kit = cost(loaded, **options)
            return kit.paper + kit.card
    return None


def columns_for(names: Sequence[str], game_names: Sequence[str]) -> Columns:
    kinds = (type(games.get(name)) for name in game_names)
    return Columns(names, any(getattr(kind, "difficulty", None) is not Playing.difficulty for kind in kinds))


def side_by_side(played: Sequence[tuple[Loaded, Simulation]], seed: str) -> Iterator[Line]:
    """Play-tests in the table of `compare`, and below it the seats of each."""
    columns = columns_for([each.source.name for each, _ in played], [each.game.name for each, _ in played])
    yield columns.heading()
    for index, (loaded, simulation) in enumerate(played):
        row = Row(loaded.source.name, [_measures(loaded, simulation, seed)], int(loaded.check().fair), 1)
        yield from columns.lines(index, row)
    yield from columns.legend(simulation.in_brief(loaded.source.name) for loaded, simulation in played)


def check_outputs(table: Path | None, picture: Path | None, sources: Sequence[str], force: bool) -> None:
    """Before the work, which must not be lost to a refusal."""
    if table and table.suffix.lower() != ".csv":
        raise InputError(f"--out: expected a name that ends in .csv, or a layout with --pick; found {table}")
    if picture:
        pictures.kind_of(picture)
    for path in filter(None, (table, picture)):
        if any(files.would_replace(path, source) for source in sources):
            raise InputError(f"{path} is one of the variants; name another file")
        files.check_writable(path)
        if not force and files.existing(path, 0) is not None:
            raise files.refusal(path)


def write_table(found: Sequence[Row], path: Path) -> None:
    cells = [list(map(as_cell, row)) for row in as_table(found)]
    files.write(path, table_bytes(cells, "csv", {}), force=True)


def write_picture(found: Sequence[Row], path: Path) -> None:
    from fotogen.drawing.charts import Panel, comparison_picture

    panels = []
    for key, measure in MEASURES.items():
        if any(values := [row.values(key) for row in found]):
            panels.append(Panel(f"{key}: {measure.meaning}", values, [row.cell(key) for row in found]))
    pictures.write([comparison_picture([row.variant for row in found], panels, HOW)], path, "Variants", True)


def write_layout(variants: Sequence[Variant], number: int, path: Path, force: bool) -> None:
    if not 1 <= number <= len(variants) or (variant := variants[number - 1]).design:
        rows = (n for n, each in enumerate(variants, 1) if not each.design)
        numbers = listed(rows, "or", most=limits.VARIANTS) or "there is none"
        raise InputError(f"--pick: expected the number of a row that is a layout: {numbers}")
    layout_or_default(variant.layout, variant.game)
    files.write(path, tomli_w.dumps(variant.layout).encode(), force=force)
