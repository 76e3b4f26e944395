"""Many games between bots, and what they say about a deck."""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import Any

from fotogen.core.errors import NotPlayableError
from fotogen.core.findings import Line, Span, table
from fotogen.core.seeds import Seed
from fotogen.core.words import counted
from fotogen.games.base import Simulation
from fotogen.games.safari import check
from fotogen.games.safari.play import NOISE, Bot, CardTally, Table
from fotogen.games.safari.schema import SafariDesign

ROUNDS_UNTIL_STALLED = 400
_Z_95 = 1.96
# A card that was taken less often than this has no figure worth ranking.
_FEWEST_TAKEN = 5


def simulate(
    design: SafariDesign, players: int | None, games: int, seed: Seed, seconds_per_turn: float | None
) -> Simulation:
    players = players or design.players
    for finding in check.findings(design.model_copy(update={"players": players})):
        if finding.severity == "error":
            raise NotPlayableError(
                f"the deck is not playable by {players} players: {finding.where}: {finding.message}"
            )
    tally, wins, lengths = CardTally(), [0] * players, []
    for number in range(games):
        chance = seed.child(number).random()
        game, bot = Table(design, players, chance, tally), Bot(design, chance)
        for turn in range(ROUNDS_UNTIL_STALLED * players):
            if game.turn(game.players[turn % players], bot):
                wins[turn % players] += 1
                lengths.append(turn + 1)
                break
    figures: dict[str, Any] = {
        "played_by": "bots",
        "players": players,
        "games": games,
        "stalled": games - len(lengths),
        "turns": _turns(sorted(lengths)) if lengths else None,
        "seats": [_seat(won, len(lengths)) for won in wins] if lengths else [],
        "piles": [pile for length in design.lengths if (pile := _pile(design, length, tally))],
    }
    if seconds_per_turn and lengths:
        figures |= {"seconds_per_turn": seconds_per_turn, "minutes": fmean(lengths) * seconds_per_turn / 60}
    return Simulation(figures, list(_lines(figures)))


def _turns(lengths: Sequence[int]) -> dict[str, float]:
    tail = len(lengths) // 20
    return {
        "mean": fmean(lengths),
        "median": median(lengths),
        "low": lengths[tail],
        "high": lengths[-1 - tail],
    }


def _seat(wins: int, games: int) -> dict[str, float]:
    """Wilson's interval, which stays sound for few games."""
    share, widening = wins / games, _Z_95**2 / games
    middle = (share + widening / 2) / (1 + widening)
    half = _Z_95 * math.sqrt(share * (1 - share) / games + widening / (4 * games)) / (1 + widening)
    return {"wins": wins, "share": share, "low": max(0, middle - half), "high": min(1, middle + half)}


def _pile(design: SafariDesign, length: int, tally: CardTally) -> dict[str, Any] | None:
    cards = sorted(
        (tally.turns_held[number - 1] / tally.taken[number - 1], number, photo)
        for number, photo in design.pile(length).items()
        if tally.taken[number - 1] >= _FEWEST_TAKEN
    )
    ends = {"easiest": 0, "hardest": -1} if cards else {}
    described = {
        name: dict(zip(("turns", "photo", "animals"), cards[index], strict=True))
        for name, index in ends.items()
    }
    return {"length": length, **described} if cards else None


def _lines(figures: dict[str, Any]) -> Iterator[Line]:
    yield [Span(f"{counted(figures['games'], 'game')} between {figures['players']} bots", bold=True)]
    yield (
        "These are bots, not children: each goes for its own photo, "
        f"and makes {NOISE:.0%} of its moves at random."
    )
    yield ""
    if turns := figures["turns"]:
        yield (
            f"Game length: {turns['mean']:.1f} turns on average (median {turns['median']:g}; "
            f"9 in 10 games take {turns['low']} to {turns['high']})."
        )
    if "minutes" in figures:
        yield (
            f"That is {figures['minutes']:.0f} minutes, "
            f"assuming {figures['seconds_per_turn']:g} seconds a turn."
        )
    yield f"Stalled games: {figures['stalled']} (no winner after {ROUNDS_UNTIL_STALLED} rounds)."
    if figures["seats"]:
        rows = [
            [str(n), f"{s['share']:.1%}", f"{s['low']:.1%} to {s['high']:.1%}"]
            for n, s in enumerate(figures["seats"], 1)
        ]
        yield from ("", *table([["Seat", "Wins", "95% confidence interval"], *rows]))
        yield f"  An even share is {1 / figures['players']:.1%}."
    yield ""
    yield "Turns that a card is held for each time it is taken (part of any gap is chance):"
    for pile in figures["piles"]:
        for end in ("easiest", "hardest"):
            card = pile[end]
            yield (
                f"  {end} of {pile['length']}: "
                f"{card['turns']:5.2f}  photo {card['photo']} ({' '.join(card['animals'])})"
            )
    if not figures["piles"]:
        yield "  too few games to tell"
