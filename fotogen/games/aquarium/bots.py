"""Bots that race for photos. Seat n has the nth board of its level."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from fotogen.core.errors import InputError
from fotogen.core.findings import Line, heading, table
from fotogen.core.words import quoted, suggestion
from fotogen.games.aquarium import check, race
from fotogen.games.aquarium.handicap import handicaps, nearest_to_even
from fotogen.games.aquarium.options import AquariumPlay
from fotogen.games.aquarium.race import Searcher
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.simulation.bots import Bots, Ending, by_score, for_each_seat, table_size


class AquariumBots(Bots):
    manner = (
        "each tries the likely fish in random order at its own speed, and all who are first win the round"
    )
    closeness = "a loser was one large part behind"
    turn_name = "round"

    def __init__(self, design: AquariumDesign, options: AquariumPlay) -> None:
        rules, sides = design.rules(), check.by_side(design, check.measure_boards(design))
        cameras, easiest = [camera.name for camera in rules.cameras], next(iter(sides))
        _require_known("level", options.level, design.level_names())
        _require_known("camera", options.camera, cameras)
        usual = min(len(sides[easiest]), design.table_sizes()[0])
        players = table_size(options, usual, options.speed, options.level, options.camera)
        levels: Sequence[str | None] = options.level or [easiest]
        seated = zip(
            for_each_seat("level", levels, players),
            for_each_seat("camera", options.camera or cameras[:1], players),
            for_each_seat("speed", options.speed or [1], players),
            strict=True,
        )
        self._searchers, self.seats = [], []
        for seat, (level, camera, speed) in enumerate(seated):
            board = sides[level][seat % len(sides[level])]
            self._searchers.append(Searcher(board.views[cameras.index(camera)], speed))
            self.seats += [f"{board.name}, {camera}" + f", speed {speed:g}" * bool(options.speed)]
        self._paces = race.paces(self._searchers)
        self._throws = [roll for roll, ways in rules.throws.items() for _ in range(ways)]
        self._slower, self._handicaps = options.slower, handicaps(design, options.slower)

    def play(self, chance: random.Random) -> Ending:
        large, rounds = [0] * len(self._searchers), 0
        while not race.is_over(large, rounds):
            roll, rounds = chance.choice(self._throws), rounds + 1
            times = [
                each.tries(roll, chance) * pace
                for each, pace in zip(self._searchers, self._paces, strict=True)
            ]
            first = min(times)
            large = [parts + (time == first) for parts, time in zip(large, times, strict=True)]
        return by_score(large, rounds, close=1)

    def figures(self) -> dict[str, Any]:
        even = asdict(nearest_to_even(self._handicaps))
        return {
            "slower": self._slower,
            "handicaps": list(map(asdict, self._handicaps)),
            "nearest_to_even": even,
        }

    def lines(self, figures: dict[str, Any]) -> Iterator[Line]:
        setups = list(dict.fromkeys(each.child for each in self._handicaps))
        rows = [
            [
                str(child),
                *(f"{each.games:.0%} ({each.rounds:.0%})" for each in self._handicaps if each.child == child),
            ]
            for child in setups
        ]
        even = nearest_to_even(self._handicaps)
        yield from heading("Handicaps", f"two bots, of which the child takes {self._slower:g} times as long")
        yield "  The child's share of the games (and of single rounds), worked out exactly:"
        yield from table([["child \\ adult", *map(str, setups)], *rows])
        yield f"  Nearest to even: child on {even.child}; adult on {even.adult} ({even.games:.0%})."


def _require_known(option: str, names: Sequence[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            hint = suggestion(name, known) if known else "these boards have none"
            raise InputError(f"--{option}: {quoted(name)} is not known; {hint}")
