"""A brief play-test of a new design: how long is a game, and does the seat matter?"""

from dataclasses import dataclass
from statistics import fmean

from fotogen.core import progress
from fotogen.core.words import counted
from fotogen.simulation.statistics import Simulation

_TOLERANCE = 0.05
_BATCH, _MOST_GAMES, _MOST_TURNS = 100, 2000, 200_000
# Few games can clear the seats, but a warning is worth being surer of.
_Z_TO_CLEAR, _Z_TO_WARN = 1.0, 2.5


@dataclass(frozen=True)
class Trial:
    summary: str
    warning: str | None = None


def brief_trial(games: Simulation) -> Trial:
    progress.step("play-testing")
    bots, even = games.bots, 1 / len(games.bots.seats)
    low, high = even - _TOLERANCE, even + _TOLERANCE
    while games.games < _MOST_GAMES and sum(games.lengths) < _MOST_TURNS:
        with progress.watched(None):
            games.play(_BATCH)
        if not games.lengths:
            return Trial("Not play-tested.", f"bots finished none of {games.games} games")
        if all(low < seat["low"] and seat["high"] < high for seat in games.seats(_Z_TO_CLEAR)) or any(
            seat["high"] < low or seat["low"] > high for seat in games.seats(_Z_TO_WARN)
        ):
            break
    shares = [seat["share"] for seat in games.seats()]
    summary = (
        f"Simulated, not proved: in {counted(games.games, 'game')} between {len(shares)} bots, a game took "
        f"{fmean(games.lengths):.0f} {bots.turn_name}s on average and the seats won "
        f"{' / '.join(f'{share * 100:.0f}' for share in shares)}%."
    )
    worst = max(range(len(shares)), key=lambda seat: abs(shares[seat] - even))
    if low <= shares[worst] <= high:
        return Trial(summary)
    return Trial(
        summary,
        f"the seat matters: seat {worst + 1} won {shares[worst]:.0%} of the bots' games, more than "
        f"{_TOLERANCE * 100:.0f} points from an equal share of {even:.0%}. {bots.remedy}".strip(),
    )
