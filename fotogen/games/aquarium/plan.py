"""The aquarium at a roster's tables: levels and cameras, whether boards are passed, and who wins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import product

import numpy as np

from fotogen.core.errors import InputError
from fotogen.core.findings import Finding, warning
from fotogen.core.messages import for_terminal, joined, say
from fotogen.core.options import flag
from fotogen.core.roster import EVEN, Plan, Roster, Seat, Table
from fotogen.core.seating import Stock, described
from fotogen.core.words import counted, listed, quoted, suggestion
from fotogen.games import sharing
from fotogen.games.aquarium import family, race
from fotogen.games.aquarium.chances import twins_claim
from fotogen.games.aquarium.check import full_answers
from fotogen.games.aquarium.measure import is_recolouring, is_twin, views
from fotogen.games.aquarium.options import AquariumOptions
from fotogen.games.aquarium.race import Floats
from fotogen.games.aquarium.rules import Position, Roll
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.seats import Seats, items_of
from fotogen.reading.lists.vocabulary import camera_meant, level_meant
from fotogen.simulation import ages


def stock(design: AquariumDesign) -> Stock:
    return Stock(items := len(items_of(design)), design.tables_for(items))


def plan(design: AquariumDesign, roster: Roster, options: AquariumOptions) -> Plan[AquariumDesign]:
    seats, is_a_game = Seats(design), options.kit != "worksheet"
    tables = [replace(t, seats=[as_asked(seat, design, options) for seat in t.seats]) for t in roster.tables]
    boards = {index for table in tables for seat in table.seats for index in seats.boards(seat)}
    is_modelled = is_a_game and all(map(seats.is_playable, boards))
    tables = [played(table, seats, options.kit == "full", is_modelled) for table in tables]
    roster, has_levels = Roster(tables), bool(design.level_names())
    notes = list(sharing.unused_columns(roster, levels=is_a_game and not has_levels, cameras=not is_a_game))
    if not is_a_game:
        return Plan(design, roster, notes=notes)
    notes += sharing.repeats(roster, "board", options.MOST_DIFFERENT)
    if not is_modelled:
        return Plan(design, roster, notes=notes + [ages.UNMODELLED] * bool(roster.ages))
    if roster.ages:
        notes += ages.family_notes(tables[0], [_gets(seat, seats.rules.goal) for seat in tables[0].seats])
    mirrored = mirrored_twins(tables, seats)
    claims = [*([] if mirrored is None else [twins_claim(mirrored)]), *_chances(roster, seats)]
    return Plan(design, roster, claims, notes, list(_peeking(roster, seats)), _advice(roster))


def played(table: Table, seats: Seats, is_a_box: bool, is_modelled: bool = True) -> Table:
    """A box has all levels and cameras that no seat rules out. Any other kit, and a family, has one each."""
    names, is_modelled = seats.design.names(), is_modelled and len(table.seats) > 1
    if is_modelled and len(set(table.speeds)) > 1:
        table = _of_mixed_ages(table, seats)
    else:
        if not is_a_box or table.seats[0].player.age:
            firsts = (replace(s, level=seats.level(s), camera=seats.cameras(s)[0].name) for s in table.seats)
            table = replace(table, seats=list(firsts))
        table = _of_equals(table, seats, is_a_box) if is_modelled else table
    return replace(table, seats=[replace(s, item_name=names[seats.boards(s)[0]]) for s in table.seats])


def _of_mixed_ages(table: Table, seats: Seats) -> Table:
    tries = []
    for passing in (False, True):
        helped = family.helped(replace(table, passing=passing), seats)
        tries.append(helped.with_shares(seats.shares(helped).mean(axis=0)))
        if tries[-1].even:
            break
    return min(tries, key=lambda each: each.gap or 0)


def _of_equals(table: Table, seats: Seats, is_a_box: bool) -> Table:
    """The shares are those of the level, camera and habit that suit the table least.

    Where the user chose levels or cameras that differ, they are the mean over the habits.
    """
    kinds = [(seats.level(seat), seats.cameras(seat)[0]) for seat in table.seats]
    alike = np.array([[one == other for one in kinds] for other in kinds])
    sides, cameras = (min(len(has(seat)) for seat in table.seats) for has in (seats.boards, seats.cameras))

    def judged(passing: bool) -> tuple[float, Table]:
        """How far any seat is from the mean of those that play like it."""
        trial = replace(table, passing=passing, has_handicap=not alike.all())
        setups = product(range(sides), range(cameras))
        shares = np.concatenate([seats.shares(trial, *each) for each in setups])
        off: Floats = 100 * abs(shares - shares @ (alike / alike.sum(axis=0))).max(axis=1)
        return off.max(), trial.with_shares(shares[off.argmax()] if alike.all() else shares.mean(axis=0))

    # The published rules pass the boards of a box, and fewer than all of its seats may come to play.
    usual = is_a_box and len({level for level, _ in kinds}) == 1
    tries = [judged(usual)]
    if tries[0][0] > EVEN:
        tries.append(judged(not usual))
    return min(tries, key=lambda each: each[0])[1]


def as_asked(seat: Seat, design: AquariumDesign, options: AquariumOptions) -> Seat:
    """With what the class list or an option says. Worksheets have one camera for all."""
    player, levels = seat.player, design.level_names()
    cameras = [camera.name for camera in design.cameras]
    camera = options.camera and camera_named(options.camera, cameras, flag("camera"))
    if player.camera and options.kit != "worksheet":
        camera = camera_named(player.camera, cameras, player.location)
    # In a term, a level picks a step of the ladder, and no board.
    if options.is_term or (options.kit == "worksheet" and not levels):
        return replace(seat, level=None, camera=camera)
    level = options.level and level_named(options.level, levels, flag("level"))
    if player.level and levels:
        level = level_named(player.level, levels, player.location)
    return replace(seat, level=level, camera=camera)


def camera_named(word: str, cameras: Sequence[str], place: str) -> str:
    if name := camera_meant(word, cameras):
        return name
    hint = suggestion(word, cameras)
    raise InputError.saying(
        "{place}: this design has no camera {wanted}; {hint}", place=place, wanted=quoted(word), hint=hint
    )


def level_named(word: str, levels: Sequence[str], place: str) -> str:
    if level := level_meant(word, levels):
        return level
    if get_close_matches(word.lower(), levels):
        expected = suggestion(word, levels)
    elif levels:
        expected = say("expected {levels}, or its number", levels=listed(levels, "or"))
    else:
        expected = say("this design has no levels")
    raise InputError.saying(
        "{place}: {word} is not a level; {expected}", place=place, word=quoted(word), expected=expected
    )


def head_start(seat: Seat, goal: int) -> str:
    start = seat.head_start
    return say(", a head start of {start} in {goal}", start=start, goal=goal) * bool(start)


def _gets(seat: Seat, goal: int) -> str:
    setup = joined(", ", [*filter(None, [seat.level]), say("{camera} camera", camera=seat.camera)])
    return setup + head_start(seat, goal)


def mirrored_twins(tables: Sequence[Table], seats: Seats) -> list[str] | None:
    """The boards that are twins only in a mirror.

    None unless each table has twins, and one level and camera: only then are the search times the same.
    """
    if any(len({(seat.level, seat.camera) for seat in table.seats}) > 1 for table in tables):
        return None
    design, rules, pairs = seats.design, seats.rules, []
    for table in tables:
        first: dict[str | None, int] = {}
        for index in (index for seat in table.seats for index in seats.boards(seat)):
            if (other := first.setdefault(design.boards[index].side, index)) != index:
                pairs.append((design.boards[other], design.boards[index], index))
    if not (design.twins and pairs and all(is_twin(one.grid, two.grid, rules) for one, two, _ in pairs)):
        return None
    return [design.names()[n] for one, two, n in pairs if not is_recolouring(one.cells, two.cells, rules)]


def _chances(roster: Roster, seats: Seats) -> Iterator[str]:
    if len(set((table := roster.tables[0]).speeds)) > 1:
        model = say(
            "the mean of six habits of searching, under one of which a player is {points:.0f} points from an "
            "equal share",
            points=100 * race.gap(seats.shares(table)),
        )
        yield ages.shares_claim(model)
    elif gaps := [table.gap for table in roster.tables if table.gap is not None]:
        yield say(
            "Chances to win (a model, not measured on children): played as the leaflet says, a seat among "
            "equals is at most {gap:.1f} points from an equal share.",
            gap=max(gaps),
        )


def _peeking(roster: Roster, seats: Seats) -> Iterator[Finding]:
    """The checker has seen to the tables that the design was made for."""
    has = stock(seats.design)
    mixed = [
        table
        for table in roster.tables
        if not any(len({s.item for s in table.seats}.intersection(g)) == len(table.seats) for g in has.groups)
    ]
    if not (seats.design.fairness.no_peeking and has.items > 1):
        return
    if shared := sum(_shared_answers(table, seats) for table in mixed):
        message = say(
            "This design was made for {made_for}. At {sizes}, neighbours have an answer in the same place "
            "{times}, and could peek.",
            made_for=described(has.made_for),
            sizes=described(roster.sizes),
            times=counted(shared, "time"),
        )
        remedy = for_terminal(" `generate --from` with this design and these players makes boards for them.")
        yield warning("no_peeking", message + remedy, group=say("the tables"))


def _shared_answers(table: Table, seats: Seats) -> int:
    finders: dict[tuple[int, Roll, Position], set[int]] = {}
    for seat in table.seats:
        for board in (seats.design.boards[index] for index in seats.boards(seat)):
            for answer in full_answers(views(board.cells, board.columns, seats.rules), seats.rules):
                if seats.rules.cameras[answer[0]] in seats.cameras(seat):
                    finders.setdefault(answer, set()).add(seat.place)
    return sum(len(places) > 1 for places in finders.values())


def _advice(roster: Roster) -> str:
    if len(set(roster.tables[0].speeds)) > 1:
        return ages.TOO_FAR_APART
    # Two who pass their boards have each of them about equally often.
    return say("At tables of two, passing the boards evens them out better: --table-size 2.")
