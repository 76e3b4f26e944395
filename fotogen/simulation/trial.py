"""A brief play-test of a new design: how long is a game, and does the seat matter?"""

from dataclasses import dataclass
from statistics import fmean

from fotogen.core import progress
from fotogen.core.messages import say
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
            return Trial(
                say("Not play-tested."), say("bots finished none of {games} games", games=games.games)
            )
        if all(low < seat["low"] and seat["high"] < high for seat in games.seats(_Z_TO_CLEAR)) or any(
            seat["high"] < low or seat["low"] > high for seat in games.seats(_Z_TO_WARN)
        ):
            break
    shares = [seat["share"] for seat in games.seats()]
    summary = say(
        "Simulated, not proved: in {games} between {bots} bots, a game took {turns:.0f} {turn}s on "
        "average and the seats won {shares}%.",
        games=counted(games.games, "game"),
        bots=len(shares),
        turns=fmean(games.lengths),
        turn=bots.turn_name,
        shares=" / ".join(f"{share * 100:.0f}" for share in shares),
    )
    worst = max(range(len(shares)), key=lambda seat: abs(shares[seat] - even))
    if low <= shares[worst] <= high:
        return Trial(summary)
    return Trial(
        summary,
        say(
            "the seat matters: seat {seat} won {share:.0%} of the bots' games, more than {tolerance:.0f} "
            "points from an equal share of {even:.0%}.",
            seat=worst + 1,
            share=shares[worst],
            tolerance=_TOLERANCE * 100,
            even=even,
        )
        + (bots.remedy and " " + bots.remedy),
    )
