"""Who wins at a safari table, by games between bots: among equals, and in a family with the help it needs."""

import math
from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

import numpy as np

from fotogen.core.progress import stop_if_cancelled
from fotogen.core.roster import Player, Seat, Table
from fotogen.core.seeds import Seed
from fotogen.games.safari.bots import SafariBots
from fotogen.games.safari.play import Bot, CardTally, Match
from fotogen.games.safari.schema import SafariDesign
from fotogen.simulation.ages import Help, evenest
from fotogen.simulation.bots import Ending

# Games are played until they have had so many turns in all.
_TURNS_OF_EQUALS, _TURNS_OF_A_FAMILY, _MOST_GAMES = 30_000, 300_000, 4000
# With fewer games, counting each seat's wins would be off by more than 2 points too often.
_ENOUGH_TO_COUNT = 1200
_GAMES_ALONE = 500
# In turns.
_LONGEST_START = 4
# What a turn of head start costs, in shares: of two ways to help, the one with fewer such turns is better.
_WAITING = 0.002
# In steps of help, several of which save about as much.
_REACH = 12


class Trial(NamedTuple):
    # Empty if the bots finished no game.
    shares: list[float]
    games: int
    turns: float = 0


def of_equals(design: SafariDesign, players: int) -> Trial:
    return _of_equals(_text(design), players)


def _text(design: SafariDesign) -> str:
    """For a cache, since a kit may be put together more than once."""
    return design.model_dump_json(exclude={"print", "seed", "generator"})


@lru_cache(maxsize=32)
def _of_equals(text: str, players: int) -> Trial:
    """Long games are too few to count each seat's wins. But there a seat matters only if several players
    finish in one round, and any of them are equally likely to. So the last round is played out, and how often
    that happens gives the shares: of those who finish together, the one whose turn comes first has won.
    """
    design, seats = SafariDesign.model_validate_json(text), [Seat(Player(), 0, 0, 0)] * players
    bots = SafariBots(design.model_copy(update={"finish_round": True}), seats)
    chance = Seed(("trial",)).random()
    endings, turns = list[Ending | None](), 0
    while turns < _TURNS_OF_EQUALS and len(endings) < _MOST_GAMES:
        stop_if_cancelled()
        endings.append(ending := bots.play(chance))
        turns += ending.turns if ending else _TURNS_OF_EQUALS // 20
    if not (winners := [each.winners for each in endings if each]):
        return Trial([], len(endings))
    if len(winners) >= _ENOUGH_TO_COUNT:
        credited = winners if design.finish_round else [each[:1] for each in winners]
        wins = [sum(1 / len(each) for each in credited if seat in each) for seat in range(players)]
    else:
        together = Counter(map(len, winners))
        wins = [
            sum(games * _part(seat, size, players, design.finish_round) for size, games in together.items())
            for seat in range(players)
        ]
    return Trial([each / len(winners) for each in wins], len(endings), fmean(e.turns for e in endings if e))


def _part(seat: int, winners: int, players: int, is_shared: bool) -> float:
    """A seat's part of a game in which so many finish in the last round."""
    if is_shared:
        return 1 / players
    return math.comb(players - 1 - seat, winners - 1) / math.comb(players, winners)


def of_a_family(design: SafariDesign, table: Table) -> tuple[Table, int]:
    """With its help and its shares; and the number of games. The last round must be played out.

    Help is fewer photos: of the last, which take long, and for finer steps of the first. Finer still are
    turns before the others begin. Bots take no notice of goals, so one set of games serves for all kinds of
    help: it records in which round each player took each photo.
    """
    rounds, goal = _photo_rounds(_text(design), tuple(table.speeds)), sum(design.advance)
    with np.errstate(invalid="ignore"):
        took = np.ma.masked_invalid(np.diff(rounds, axis=1)).mean(axis=(0, 2)).filled(0)
    # Nobody disturbs a player during a head start, so each of its turns is worth more than a round.
    firsts = np.ma.masked_invalid(rounds[:, 1]).mean(axis=1).filled(0)
    alone = [_turns_alone(_text(design), speed) for speed in table.speeds]
    worth = [max(1, own / turns) for own, turns in zip(firsts, alone, strict=True)]
    kinds = product(range(_most_skipped(design) + 1), range(goal), range(_LONGEST_START + 1))
    # By the turns that they save.
    ladder = sorted(
        ((first, last, start) for first, last, start in kinds if first + last < goal),
        key=lambda kind: took[: kind[0]].sum() + took[goal - kind[1] :].sum() + kind[2],
    )

    @cache
    def done(player: int, step: int) -> np.ndarray:
        first, last, start = ladder[step]
        begun = np.nan_to_num(rounds[player, first], posinf=0)
        # A part of a round is saved in that part of the games.
        saved = np.floor(start * worth[player] + np.linspace(0, 1, rounds.shape[-1], endpoint=False))
        ended: np.ndarray = rounds[player, goal - last] - begun - saved
        return ended

    def shares_with(steps: Help) -> np.ndarray:
        ends = np.array([done(*each) for each in enumerate(steps)])
        wins = ends == ends.min(axis=0)
        shares: np.ndarray = (wins / wins.sum(axis=0)).mean(axis=1)
        return shares

    def cost(steps: Help) -> float:
        off = abs(shares_with(steps) - 1 / len(steps))
        return float(off.max() + off.mean() + _WAITING * sum(ladder[step][2] for step in steps))

    best = evenest(table.speeds, len(ladder) - 1, cost, _REACH)
    seated = zip(table.seats, (ladder[step] for step in best), strict=True)
    helped = [replace(seat, help=(first, last), head_start=start) for seat, (first, last, start) in seated]
    return replace(table, seats=helped).with_shares(shares_with(best)), rounds.shape[-1]


@lru_cache(maxsize=16)
def _turns_alone(text: str, speed: float) -> float:
    """For the first photo."""
    design, chance = SafariDesign.model_validate_json(text), Seed(("alone",)).random()
    bot, turns = Bot(design, chance, speed), 0
    for _ in range(_GAMES_ALONE):
        match = Match(design, 1, chance, CardTally())
        for _ in match.turns([bot], [0]):
            turns += 1
            if match.players[0].taken:
                break
    return max(1, turns / _GAMES_ALONE)


def _most_skipped(design: SafariDesign) -> int:
    """With one pile, the first photos are like the last."""
    return (design.advance[0] - 1) * (len(design.advance) > 1)


@lru_cache(maxsize=8)
def _photo_rounds(text: str, speeds: tuple[float, ...]) -> np.ndarray:
    """By player, number of photos and game. A game goes on for as long as help could change its winner."""
    design, chance, players = SafariDesign.model_validate_json(text), Seed(("family",)).random(), len(speeds)
    bots, goal = [Bot(design, chance, speed) for speed in speeds], sum(design.advance)
    skipped = _most_skipped(design)
    games, turns = list[list[list[float]]](), 0
    while turns < _TURNS_OF_A_FAMILY and len(games) < _MOST_GAMES:
        stop_if_cancelled()
        match, last = Match(design, players, chance, CardTally()), math.inf
        rounds: list[list[float]] = [[0] for _ in speeds]
        for number, seat in match.turns(bots, [0] * players):
            if number > last:
                break
            turns += 1
            player = match.players[seat]
            rounds[seat] += [number] * (min(goal, player.taken) + 1 - len(rounds[seat]))
            if player.pile == len(match.piles):
                last = min(last, number + _LONGEST_START + max(each[: skipped + 1][-1] for each in rounds))
                # Left in peace, the others would be quicker than in a real game.
                match.play_on(player)
        games.append([each + [math.inf] * (goal + 1 - len(each)) for each in rounds])
    return np.array(games, np.float32).transpose(1, 2, 0).copy()
