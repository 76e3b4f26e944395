"""Bots that race for photos. Seat n starts with the nth board of its level."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from fotogen.core.errors import InputError
from fotogen.core.findings import Line, heading, table
from fotogen.core.messages import say
from fotogen.core.words import listed, quoted, suggestion
from fotogen.games.aquarium import check, race
from fotogen.games.aquarium.handicap import handicaps, nearest_to_even
from fotogen.games.aquarium.options import AquariumPlay
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.simulation.bots import Bots, Ending, by_score, for_each_seat, table_size


class AquariumBots(Bots):
    closeness = say("a loser was one large part behind")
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
        players_at = [
            (sides[level][n % len(sides[level])], camera, speed)
            for n, (level, camera, speed) in enumerate(seated)
        ]
        self.seats = [
            say("{board}, {camera}", board=board.name, camera=camera)
            + say(", speed {speed:g}", speed=speed) * bool(options.speed)
            for board, camera, speed in players_at
        ]
        self._is_passed = len(set(levels)) == 1 and not options.keep_boards
        looks = (
            say("at random") if options.habit == "random" else say("from the {habit}", habit=options.habit)
        )
        boards = say("are passed to the left after each round") if self._is_passed else say("are kept")
        self.manner = say(
            "each searches {looks} at its own speed, and the boards {boards}", looks=looks, boards=boards
        )
        steps = [race.steps(each.board.cells, each.board.columns, each.views) for each, _, _ in players_at]
        habit = race.HABITS.index(options.habit)
        # By round, until the boards are back where they started; then by seat and roll.
        strengths = np.array(
            [
                [
                    race.strength(steps[seat - turn][cameras.index(camera), habit], speed)
                    for seat, (_, camera, speed) in enumerate(players_at)
                ]
                for turn in range(players if self._is_passed else 1)
            ]
        )
        self._odds = strengths.cumsum(axis=1).swapaxes(1, 2).tolist()
        self._exact = race.shares([race.round_chances(each, rules) for each in strengths]).tolist()
        self._throws = [index for index, ways in enumerate(rules.throws.values()) for _ in range(ways)]
        self._slower = options.slower
        self._handicaps = handicaps(design, options.slower, options.habit, options.keep_boards)

    def play(self, chance: random.Random) -> Ending:
        large, rounds = [0] * len(self.seats), 0
        while not race.is_over(max(large), rounds):
            odds = self._odds[rounds % len(self._odds)][chance.choice(self._throws)]
            large[chance.choices(range(len(large)), cum_weights=odds)[0]] += 1
            rounds += 1
        return by_score(large, rounds, close=1)

    def figures(self) -> dict[str, Any]:
        even = asdict(nearest_to_even(self._handicaps))
        return {
            "exact_shares": self._exact,
            "boards_passed": self._is_passed,
            "slower": self._slower,
            "handicaps": list(map(asdict, self._handicaps)),
            "nearest_to_even": even,
        }

    def lines(self, figures: dict[str, Any]) -> Iterator[Line]:
        setups = list(dict.fromkeys(each.child for each in self._handicaps))
        rows = [
            [
                str(child),
                *(
                    say("{games:.0%} ({rounds:.0%})", games=each.games, rounds=each.rounds)
                    for each in self._handicaps
                    if each.child == child
                ),
            ]
            for child in setups
        ]
        even = nearest_to_even(self._handicaps)
        yield say(
            "Worked out exactly, the seats' shares are {exact}.",
            exact=listed(f"{share:.1%}" for share in self._exact),
        )
        yield from heading(
            "Handicaps",
            say("two bots, of which the child takes {slower:g} times as long", slower=self._slower),
        )
        yield say("  The child's share of the games (and of single rounds), worked out exactly:")
        yield from table([[say("child \\ adult"), *map(str, setups)], *rows])
        yield say(
            "  Nearest to even: child on {child}; adult on {adult} ({games:.0%}).",
            child=even.child,
            adult=even.adult,
            games=even.games,
        )


def _require_known(option: str, names: Sequence[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            hint = suggestion(name, known) if known else say("these boards have none")
            raise InputError(
                say("--{option}: {name} is not known; {hint}", option=option, name=quoted(name), hint=hint)
            )
