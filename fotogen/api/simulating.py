"""Play-tests by bots."""

from collections.abc import Mapping

from fotogen import games as registry
from fotogen.api.arguments import checked
from fotogen.api.designs import DesignLike, read
from fotogen.api.loading import Loaded
from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.schema import parse_options
from fotogen.core.seeds import Seed
from fotogen.games.base import Playing
from fotogen.simulation.statistics import Simulation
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
        raise InputError(f"--games: expected 1 to {limits.SIMULATED_GAMES:,}, found {games}")
    with watched(progress, cancel):
        simulation = _seated(read(design), Seed((seed,)), options)
        simulation.play(int(games))
    return simulation


def trial_of(loaded: Loaded) -> Trial | None:
    """Only where the seat can matter."""
    if not (isinstance(loaded.game, Playing) and loaded.game.takes_turns):
        return None
    try:
        return brief_trial(_seated(loaded, Seed(("trial",)), {}))
    except InputError as error:
        return Trial(f"Not play-tested: {error}.")


def _seated(loaded: Loaded, seed: Seed, options: Mapping[str, object]) -> Simulation:
    if not isinstance(game := loaded.game, Playing):
        raise InputError(f"simulate does not apply to {game.name} designs")
    given = parse_options(registry.options_of(game.name).PLAY, options)
    return Simulation(game.bots(loaded.design, given), seed, given.seconds_per_turn)
