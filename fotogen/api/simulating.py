"""Play-tests by bots."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from fotogen import games as registry
from fotogen.api import pictures
from fotogen.api.arguments import checked
from fotogen.api.designs import DesignLike, read, require_playable
from fotogen.api.loading import Loaded
from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.findings import Line
from fotogen.core.messages import say
from fotogen.core.option_models import parse_options
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.seeds import Seed
from fotogen.games.base import Playing
from fotogen.simulation.statistics import Simulation, side_by_side
from fotogen.simulation.trial import Trial, brief_trial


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
    if not 1 <= games <= limits.SIMULATED_GAMES:
        raise InputError(
            say("--games: expected 1 to {most:,}, found {count}", most=limits.SIMULATED_GAMES, count=games)
        )
    with watched(progress, cancel):
        simulation = _seated(read(design), Seed((seed,)), options)
        simulation.play(int(games))
    return simulation


def compared(simulations: Sequence[tuple[str, Simulation]]) -> list[Line]:
    """One in full, or several side by side. Each has its file's name."""
    return list(simulations[0][1].lines() if len(simulations) == 1 else side_by_side(simulations))


def draw(simulations: Sequence[tuple[str, Simulation]], path: Path, force: bool) -> None:
    from fotogen.drawing.charts import Series, play_test_picture

    series = [
        Series(name, each.bots.seats, each.seats(), each.lengths, each.bots.turn_name, each.games)
        for name, each in simulations
    ]
    pictures.write([play_test_picture(series)], path, "Play-test", force)


def trial_of(loaded: Loaded) -> Trial | None:
    """Only where the seat can matter."""
    if not (isinstance(loaded.game, Playing) and loaded.game.takes_turns):
        return None
    try:
        return brief_trial(_seated(loaded, Seed(("trial",)), {}))
    except InputError as error:
        return Trial(say("Not play-tested: {error}.", error=error))


def _seated(loaded: Loaded, seed: Seed, options: Mapping[str, object]) -> Simulation:
    if not isinstance(game := loaded.game, Playing):
        raise InputError(f"simulate does not apply to {game.name} designs")
    require_playable(loaded, "`fotogen repair` mends it")
    given = parse_options(registry.options_of(game.name).PLAY, options)
    return Simulation(game.bots(loaded.design, given), seed, given.seconds_per_turn)
