"""Bots that race for photos."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from statistics import fmean
from typing import Any

from fotogen.core.findings import Line, heading
from fotogen.core.findings import table as as_table
from fotogen.core.messages import say
from fotogen.core.options import flag
from fotogen.core.roster import Seat, Table
from fotogen.core.words import listed
from fotogen.games.aquarium import check, race
from fotogen.games.aquarium.handicap import Setup, handicaps, nearest_to_even
from fotogen.games.aquarium.options import AquariumPlay
from fotogen.games.aquarium.plan import camera_named, head_start, level_named
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.seats import Seats
from fotogen.simulation.bots import Bots, Ending, by_score, for_each_seat


class AquariumBots(Bots):
    closeness = say("a loser was one large part behind")
    turn_name = "round"

    def __init__(self, design: AquariumDesign, table: Table, options: AquariumPlay) -> None:
        stock = Seats(design)
        seats, rules = list(_as_asked(table.seats, design, options)), stock.rules
        is_own = seats != list(table.seats)
        passing = len(set(map(stock.level, seats))) == 1 if is_own else table.passing
        table = replace(table, seats=seats, passing=passing and not options.keep_boards)
        self.seats = [_described(seat, stock, bool(options.speed)) for seat in seats]
        self._is_passed, self._starts = table.passing, [seat.head_start for seat in seats]
        # A family's help is chosen for the mean over the habits.
        is_mixed = not (options.habit or is_own) and len(set(table.speeds)) > 1
        habit = options.habit or "random"
        habits = slice(None) if is_mixed else [race.HABITS.index(habit)]
        looks = say("at random") if habit == "random" else say("from the {habit}", habit=habit)
        self.manner = say(
            "each searches {looks} at its own speed, and the boards {boards}",
            looks=say("by a habit that is drawn for each game") if is_mixed else looks,
            boards=say("are passed to the left after each round") if table.passing else say("are kept"),
        )
        # By habit; by round, until the boards are back where they started; then by roll and seat.
        odds = stock.strengths(seats, table.passing).cumsum(axis=1)
        self._odds = odds.transpose(2, 0, 3, 1)[habits].tolist()
        self._exact = stock.shares(table)[habits].mean(axis=0).tolist()
        self._throws = [index for index, ways in enumerate(rules.throws.values()) for _ in range(ways)]
        self._slower, self._goal = options.slower, rules.goal
        self._handicaps = handicaps(design, options.slower, habit, options.keep_boards)

    def play(self, chance: random.Random) -> Ending:
        lengths, rounds = list(self._starts), 0
        by_round = chance.choice(self._odds) if len(self._odds) > 1 else self._odds[0]
        while rounds + max(lengths) < self._goal:
            odds = by_round[rounds % len(by_round)][chance.choice(self._throws)]
            lengths[chance.choices(range(len(lengths)), cum_weights=odds)[0]] += race.WINNERS_EXTRA
            rounds += 1
        return by_score(lengths, rounds, close=race.WINNERS_EXTRA)

    def figures(self) -> dict[str, Any]:
        return {
            "exact_shares": self._exact,
            "boards_passed": self._is_passed,
            "slower": self._slower,
            "handicaps": list(map(asdict, self._handicaps)),
            "nearest_to_even": asdict(nearest_to_even(self._handicaps)),
        }

    def lines(self, figures: dict[str, Any]) -> Iterator[Line]:
        rows: dict[Setup, list[str]] = {}
        for each in self._handicaps:
            cell = say("{games:.0%} ({rounds:.0%})", games=each.games, rounds=each.rounds)
            rows.setdefault(each.child, [str(each.child)]).append(cell)
        exact = listed(f"{share:.1%}" for share in self._exact)
        yield say("Worked out exactly, the seats' shares are {exact}.", exact=exact)
        bots = say("two bots, of which the child takes {slower:g} times as long", slower=self._slower)
        yield from heading("Handicaps", bots)
        yield say("  The child's share of the games (and of single rounds), worked out exactly:")
        yield from as_table([[say("child \\ adult"), *map(str, rows)], *rows.values()])
        even = nearest_to_even(self._handicaps)
        pairing = {"child": even.child, "adult": even.adult, "games": even.games}
        yield say("  Nearest to even: child on {child}; adult on {adult} ({games:.0%}).", **pairing)


def _described(seat: Seat, stock: Seats, has_speed: bool) -> str:
    board, camera = stock.design.names()[stock.boards(seat)[0]], stock.cameras(seat)[0].name
    speed = say(", speed {speed:g}", speed=seat.player.speed) * bool(has_speed or seat.player.age)
    return say("{board}, {camera}", board=board, camera=camera) + speed + head_start(seat, stock.rules.goal)


def difficulty(design: AquariumDesign) -> dict[str, float]:
    """On the easiest level, with the first camera. Slides are the positions that a blind search tries."""
    rules, slides, efforts = design.rules(), [], []
    for each in next(iter(check.by_side(design, check.measure_boards(design)).values())):
        view, positions = each.views[0], len(rules.cameras[0].positions(*each.board.shape))
        tries = [(positions + 1) / (len(view.answers[roll]) + 1) for roll in rules.throws]
        slides.append(fmean(tries, list(rules.throws.values())))
        efforts.append(float(view.effort or 0))
    return {"slides": fmean(slides), "effort": fmean(efforts)}


def _as_asked(seats: Sequence[Seat], design: AquariumDesign, options: AquariumPlay) -> Iterator[Seat]:
    levels = [level_named(word, design.level_names(), flag("level")) for word in options.level]
    names = [camera.name for camera in design.cameras]
    asked = zip(
        seats,
        for_each_seat("level", levels, seats),
        for_each_seat("camera", [camera_named(w, names, flag("camera")) for w in options.camera], seats),
        for_each_seat("speed", options.speed, seats),
        strict=True,
    )
    for seat, level, camera, speed in asked:
        player = replace(seat.player, speed=speed or seat.player.speed)
        yield replace(seat, player=player, level=level or seat.level, camera=camera or seat.camera)
