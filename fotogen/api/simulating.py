"""Play-tests by bots."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from fotogen import games as registry
from fotogen.api import applying, pictures
from fotogen.api.arguments import checked
from fotogen.api.designs import DesignLike, read, require_playable
from fotogen.api.kits import planned, request_for
from fotogen.api.loading import Loaded
from fotogen.api.who import Who, anonymous
from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.option_models import parse_options
from fotogen.core.play_options import MOST_PLAYERS, PlayOptions
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.roster import Plan
from fotogen.core.seating import USUAL_TABLE
from fotogen.core.seeds import Seed
from fotogen.core.words import listed
from fotogen.games.base import Playing
from fotogen.simulation.statistics import Simulation


@checked
def simulate(
    design: DesignLike,
    games: int = 1000,
    *,
    seed: str = "simulation",
    progress: Listener | None = None,
    cancel: Cancel | None = None,
    **options: object,
) -> Simulation:
    """Let bots play whole games. `options` are the game's own, such as `players`."""
    most = limits.SIMULATED_GAMES
    if not 1 <= games <= most:
        raise InputError.saying("--games: expected 1 to {most:,}, found {count}", most=most, count=games)
    with watched(progress, cancel):
        simulation = _seated(read(design), Seed((seed,)), options)
        simulation.play(int(games))
    return simulation


def draw(simulations: Sequence[tuple[str, Simulation]], path: Path, force: bool) -> None:
    from fotogen.drawing.charts import Series, play_test_picture

    series = [
        Series(name, each.bots.seats, each.seats(), each.lengths, each.bots.turn_name, each.games)
        for name, each in simulations
    ]
    pictures.write([play_test_picture(series)], path, "Play-test", force)


def _seated(loaded: Loaded, seed: Seed, options: Mapping[str, object]) -> Simulation:
    if not isinstance(game := loaded.game, Playing):
        raise InputError(f"simulate does not apply to {game.name} designs")
    require_playable(loaded, "`fotogen repair` mends it")
    given = parse_options(registry.options_of(game.name).PLAY, options)
    plan = _plan(loaded, given)
    tables = {table.number: table for table in plan.roster.tables}
    if not (table := tables.get(given.table or min(tables))):
        raise InputError.saying("--table: expected {choices}", choices=listed(tables, "or"))
    # The table's gap does not hold for bots that were given other ways.
    gap = None if given.given().keys() - {"players", "table", "seconds_per_turn"} else table.gap
    return Simulation(game.bots(plan.design, table, given), seed, given.seconds_per_turn, gap)


def _plan(loaded: Loaded, given: PlayOptions) -> Plan[Any]:
    """The kit that the design remembers, unless the options seat the bots, or nobody could win that kit."""
    asked, plain = [key for key in given.OF_SEATS if getattr(given, key)], type(loaded.design.print)()
    if asked:
        applying.refuse(dict.fromkeys(["table"] * bool(given.table), applying.settled_by(asked[0])))
    else:
        remembered = request_for(loaded, {})
        if remembered.print.kit != "worksheet" and max(remembered.plan.roster.sizes) > 1:
            return remembered.plan
    stock = loaded.game.stock(loaded.design)
    seats = max([0, *(len(value) for key in asked if isinstance(value := getattr(given, key), list))])
    if seats > MOST_PLAYERS:
        raise InputError.saying(
            "expected at most {most_players} seats, found {listed}", most_players=MOST_PLAYERS, listed=seats
        )
    usual = next(iter(stock.made_for), min(stock.items, USUAL_TABLE))
    players = given.players or (seats if seats > 1 else max(2, usual))
    return planned(loaded, Who(anonymous(players), table_size=players), plain).plan
