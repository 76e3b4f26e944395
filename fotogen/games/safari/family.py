"""Fewer photos for the younger players of a family, tried with bots.

A slower player is a bot that moves at random more often. A shorter goal leaves out the last photos, and bots
take no notice of goals, so one set of games serves for all goals: it records when each player took each
photo.
"""

from collections.abc import Sequence

import numpy as np

from fotogen.core.progress import stop_if_cancelled
from fotogen.core.seeds import Seed
from fotogen.games.safari.play import NOISE, Bot, CardTally, Match
from fotogen.games.safari.schema import SafariDesign
from fotogen.simulation.ages import Help, evenest

GAMES = 600
_MOST_ROUNDS = 400


def plan(design: SafariDesign, speeds: Sequence[float]) -> tuple[list[list[int]], list[float]]:
    """The photos that each player takes from each pile, and their shares of the bots' games."""
    taken_at, goal = _photo_times(design, speeds), sum(design.advance)

    def shares_with(fewer: Help) -> list[float]:
        done = np.stack([taken_at[:, player, goal - 1 - less] for player, less in enumerate(fewer)], axis=1)
        wins = done == done.min(axis=1, keepdims=True)
        shares: list[float] = (wins / wins.sum(axis=1, keepdims=True)).mean(axis=0).tolist()
        return shares

    fewer = evenest(speeds, goal - 1, shares_with)
    return [_first(design.advance, goal - less) for less in fewer], shares_with(fewer)


def _first(advance: Sequence[int], photos: int) -> list[int]:
    return [min(each, max(0, photos - sum(advance[:pile]))) for pile, each in enumerate(advance)]


def _photo_times(design: SafariDesign, speeds: Sequence[float]) -> np.ndarray:
    """By game, player and photo: the turn, or the round if rounds are played out.

    Players take turns to start.
    """
    chance, players = Seed(("family",)).random(), len(speeds)
    bots = [Bot(design, chance, 1 - (1 - NOISE) * speed) for speed in speeds]
    taken_at = np.full((GAMES, players, sum(design.advance)), np.inf)
    for game, times in enumerate(taken_at):
        stop_if_cancelled()
        match, taken, is_won = Match(design, players, chance, CardTally()), [0] * players, False
        for turn in range(_MOST_ROUNDS * players):
            if is_won and not (design.finish_round and turn % players):
                break
            player = match.players[seat := (game + turn) % players]
            is_won |= match.turn(player, bots[seat])
            if (now := sum(design.advance[: player.pile]) + player.taken_from_pile) > taken[seat]:
                times[seat, taken[seat] : now] = turn // players if design.finish_round else turn
                taken[seat] = now
    return taken_at
