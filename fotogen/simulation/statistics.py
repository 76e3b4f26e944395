"""Playing many games, and what they say about the seats."""

import math
from collections.abc import Iterator
from statistics import fmean, median
from typing import Any

from fotogen.core import progress
from fotogen.core.findings import Line, Span, table
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.core.words import counted
from fotogen.simulation.bots import Bots

_Z_95 = 1.96
_PROGRESS_STEPS = 10


class Simulation:
    """The games that one table of bots has played so far."""

    def __init__(self, bots: Bots, seed: Seed, seconds_per_turn: float | None, gap: float | None) -> None:
        """`gap` is that of the table, as its kit states it."""
        self.gap = gap
        self.bots, self._seed, self._seconds_per_turn = bots, seed, seconds_per_turn
        self.games = self._tied = self._close = 0
        # Ties are shared out.
        self._wins: list[float] = [0] * len(bots.seats)
        self.lengths: list[int] = []

    def play(self, games: int) -> None:
        for done in range(games):
            if done % -(-games // _PROGRESS_STEPS) == 0:
                progress.step(say("games played"), done, games)
            progress.stop_if_cancelled()
            if outcome := self.bots.play(self._seed.child(self.games).random()):
                tied = len(outcome.winners) > 1
                for seat in outcome.winners:
                    self._wins[seat] += 1 / len(outcome.winners) if tied else 1
                self._tied += tied
                self._close += outcome.close and not tied
                self.lengths.append(outcome.turns)
            self.games += 1
        progress.step(say("games played"), games, games)

    def seats(self) -> list[dict[str, Any]]:
        return [_share(wins, len(self.lengths)) for wins in self._wins] if self.lengths else []

    def as_dict(self) -> dict[str, Any]:
        finished = len(self.lengths)
        players = [who or say("seat {n}", n=n) for n, who in enumerate(self.bots.seats, 1)]
        figures: dict[str, Any] = {
            "played_by": "bots",
            "players": len(self.bots.seats),
            "games": self.games,
            "stalled": self.games - finished,
            "tied": self._tied / finished if finished else None,
            "close": self._close / finished if finished else None,
            "turns": _turns(sorted(self.lengths)) if finished else None,
            "seats": [seat | {"player": who} for seat, who in zip(self.seats(), players, strict=False)],
        }
        if self._seconds_per_turn and finished:
            minutes = fmean(self.lengths) * self._seconds_per_turn / 60
            figures |= {"seconds_per_turn": self._seconds_per_turn, "minutes": minutes}
        return figures | self.bots.figures()

    def in_brief(self, name: str) -> str:
        figures = self.as_dict()
        shares = " / ".join(f"{s['share']:.1%} ({s['low']:.1%} to {s['high']:.1%})" for s in figures["seats"])
        minutes = f" A game takes {figures['minutes']:.0f} minutes." if "minutes" in figures else ""
        return (
            f"{name}: in {counted(self.games, 'game')}, of which {figures['stalled']} stalled, the seats win "
            f"{shares or 'none'}; {self.bots.manner}.{minutes}"
        )

    def lines(self) -> Iterator[Line]:
        figures, turn = self.as_dict(), self.bots.turn_name
        games = counted(self.games, "game")
        yield [Span(say("{games} between {bots} bots", games=games, bots=figures["players"]), bold=True)]
        yield from (say("These are bots, not children: {manner}.", manner=self.bots.manner), "")
        if turns := figures["turns"]:
            yield say(
                "Game length: {mean:.1f} {turn}s on average (median {median:g}; 9 in 10 games take "
                "{low} to {high}).",
                turn=turn,
                **turns,
            )
        if "minutes" in figures:
            minutes, seconds = figures["minutes"], figures["seconds_per_turn"]
            pace = say("{seconds_per_turn:g} seconds a {turn}", seconds_per_turn=seconds, turn=turn)
            yield say("That is {minutes:.0f} minutes, assuming {pace}.", minutes=minutes, pace=pace)
        if stalled := figures["stalled"]:
            yield say("Stalled games, which had no winner and count for nobody: {count}.", count=stalled)
        if figures["seats"]:
            yield say("Tied: {share:.1%} of games.", share=figures["tied"])
            closeness = self.bots.closeness
            yield say("Close ({closeness}): {share:.1%}.", closeness=closeness, share=figures["close"])
            rows = [["Seat", "Wins", say("95% confidence interval")]]
            for n, seat in enumerate(figures["seats"], 1):
                who = say("{n} {seats}", n=n, seats=self.bots.seats[n - 1])
                interval = say("{low:.1%} to {high:.1%}", low=seat["low"], high=seat["high"])
                rows.append([who, f"{seat['share']:.1%}", interval])
            yield from ("", *table(rows))
            yield say("  An even share is {share:.1%}.", share=1 / figures["players"])
        yield from self.bots.lines(figures)


def _turns(lengths: list[int]) -> dict[str, float]:
    tail = len(lengths) // 20
    low, high = lengths[tail], lengths[-1 - tail]
    return {"mean": fmean(lengths), "median": median(lengths), "low": low, "high": high}


def _share(wins: float, games: int) -> dict[str, float]:
    """Wilson's interval, which stays sound for few games. Shared wins only make it more cautious."""
    share, widening = min(1, wins / games), _Z_95**2 / games
    middle = (share + widening / 2) / (1 + widening)
    half = _Z_95 * math.sqrt(share * (1 - share) / games + widening / (4 * games)) / (1 + widening)
    return {"wins": wins, "share": share, "low": max(0, middle - half), "high": min(1, middle + half)}
