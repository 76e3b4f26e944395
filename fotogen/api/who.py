"""Who plays: as the options say, held against the class that a design was made for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import chain, count
from typing import Any

from fotogen.api.loading import Loaded
from fotogen.core import seating
from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, joined, say
from fotogen.core.print_options import PrintOptions
from fotogen.core.roster import Player, Roster, key_for
from fotogen.core.seating import LARGEST_TABLE, USUAL_TABLE, Tables, at_tables, is_same_table, label_parts
from fotogen.core.words import listed, quoted
from fotogen.reading.lists.classes import ClassList, UnsureError, class_of
from fotogen.reading.lists.recorded import unknown_child
from fotogen.reading.lists.vocabulary import matching_names


@dataclass(frozen=True)
class Who:
    # Empty if the options leave it to the design.
    players: Sequence[Player] = ()
    # The class that the design was made for, if they come from it.
    earlier: Sequence[Player] = ()
    table_size: int | None = None
    notes: Sequence[str] = field(default_factory=list)

    @property
    def has_names(self) -> bool:
        return bool(self.players and self.players[0].name)

    @property
    def ages(self) -> list[float]:
        return [player.age for player in self.players if player.age]

    def at_tables(self, usual: int, made_for: Sequence[int]) -> Tables:
        """`usual` is their number, if nothing says it."""
        players = self.players or anonymous(usual)
        tables = at_tables(players, LARGEST_TABLE if self.ages else self.table_size, made_for)
        if self.ages and (len(players) < 2 or len(tables) > 1):
            raise _wrong_ages(len(players), tables)
        return tables

    def without_names(self) -> "Who":
        """At the same tables, and with the same items."""
        blank = (replace(each, name="", level=None, camera=None, step=None) for each in self.players)
        players = [
            replace(each, key=str(n), table=str(label_parts(each.table)[0] or ""))
            for n, each in enumerate(blank)
        ]
        return Who(players, table_size=self.table_size)


def anonymous(players: int) -> list[Player]:
    return [Player(key=str(number)) for number in range(players)]


def who_plays(options: PrintOptions, loaded: Loaded | None = None) -> Who:
    """`options` speak of the players only if someone else is to play than the design's class."""
    given, remembered = _given_class(options, loaded), loaded.design.print if loaded else PrintOptions()
    own, earlier = ClassList(), list[Player]()
    if loaded and (given.children or not options.players):
        own = _own_class(loaded, given)
        given = own if not given.children and len(options.ages) in (0, len(own.children)) else given
        earlier = printed_class(loaded, own) if given.children else []
    players = _carried_over(given.children, earlier) or anonymous(options.players or len(options.ages))
    if earlier and options.table_size and options.table_size != remembered.table_size and not options.ages:
        players = seating.resized(players, options.table_size)
    players, notes = _with_ages(players, options), list(given.notes)
    if remembered.ages and not any(player.age for player in players) and options.kit != "worksheet":
        ages = ", ".join(f"{age:g}" for age in remembered.ages)
        note = say(
            "The design's ages ({ages}) are not used here, so the younger players get no help.", ages=ages
        )
        notes.append(note + for_terminal(" `print --ages`, with an age for each player, gives it."))
    return Who(players, earlier, options.table_size, notes)


def _given_class(options: PrintOptions, loaded: Loaded | None) -> ClassList:
    try:
        return class_of(options)
    except UnsureError as error:
        if not (loaded and error.is_settled_by([each.name for each in recorded_class(loaded).children])):
            raise
        return error.likeliest


def _own_class(loaded: Loaded, given: ClassList) -> ClassList:
    if given.printed and not loaded.has_class and len(given.printed) == loaded.design.print.players:
        # It is the class's file, from another place.
        return given
    return recorded_class(loaded) if given.children else loaded.seated


def recorded_class(loaded: Loaded) -> ClassList:
    """Where only its ids count, a doubt about the rest of the file does not matter."""
    try:
        return loaded.seated
    except UnsureError as error:
        if not error.likeliest.printed:
            raise
        return error.likeliest


def printed_class(loaded: Loaded, own: ClassList) -> list[Player]:
    """The class as it was seated when its design was made."""
    remembered, stock = loaded.design.print, loaded.game.stock(loaded.design)
    if own.printed:
        lost = range((remembered.players or 0) - len(own.printed))
        players = [*own.printed, *(unknown_child(f"?{n // USUAL_TABLE}") for n in lost)]
    else:
        players = [replace(each, key=each.key or key_for(each.name)) for each in own.children]
        players = _with_ages(players, remembered) if len(remembered.ages) == len(players) else players
    size = LARGEST_TABLE if remembered.ages else remembered.table_size
    return seating.roster_of(at_tables(players, size, stock.made_for), stock).players if players else []


def _with_ages(players: Sequence[Player], options: PrintOptions) -> list[Player]:
    """In the list's order. Those that a family had hold only while it is at one table and has nobody new."""
    if options.ages:
        if len(options.ages) != len(players):
            raise _wrong_ages(len(options.ages), at_tables(players, options.table_size))
        ages = zip(players, options.ages, options.assumed_speeds, strict=True)
        return [replace(player, age=age, speed=speed) for player, age, speed in ages]
    is_a_family = len(players) > 1 and all(each.age and each.table == players[0].table for each in players)
    if is_a_family and options.kit != "worksheet":
        return list(players)
    return [replace(player, age=None, speed=1) for player in players]


def _wrong_ages(ages: int, tables: Tables) -> InputError:
    names = listed(player.name for table in tables.values() for player in table if player.name)
    fault = say(
        "--ages: expected one age for each of 2 to 6 players at one table, found {ages} for {tables}",
        ages=ages,
        tables=seating.described([len(table) for table in tables.values()]),
    )
    return InputError(fault + for_terminal(f" ({names})" * bool(names)))


def _carried_over(children: Sequence[Player], earlier: Sequence[Player]) -> list[Player]:
    """Each child as the list has them. What it leaves out is as it was."""
    known = _recognised(children, [each for each in earlier if each.key])
    keys = {each.key for each in earlier}
    result = []
    for child in children:
        # A table keeps its number and its name, however the list calls it.
        table = next((each.table for each in earlier if is_same_table(each.table, child.table)), child.table)
        if own := known.get(child.name):
            details = {"level": child.level, "camera": child.camera, "step": child.step}
            stated: dict[str, Any] = {key: text for key, text in details.items() if text is not None}
            moves = bool(table) and table != own.table
            child = replace(own, name=child.name, number=child.number, location=child.location, **stated)
            result.append(replace(child, table=table, is_moving=True) if moves else child)
        else:
            further = (key_for(child.name + "'" * n) for n in count())
            key = next(each for each in chain([child.key], further) if each and each not in keys)
            keys.add(key)
            result.append(replace(child, key=key, table=table, seat=0))
    return result


def _recognised(children: Sequence[Player], earlier: Sequence[Player]) -> dict[str, Player]:
    """The earlier children by their names in the new list, which may have gained or lost a surname."""
    by_key = {child.key: child for child in earlier}
    found = {child.name: by_key.pop(child.key) for child in children if child.key in by_key}
    old = {child.name: child for child in by_key.values()}
    found |= {each.name: old.pop(each.name) for each in children if each.name in old.keys() - found.keys()}
    new = [child.name for child in children if child.name not in found]
    pairs = {(name, was) for name in new for was in matching_names(name, old)}
    pairs |= {(name, was) for was in old for name in matching_names(was, new)}
    for name, was in sorted(pairs):
        rivals = [(each, other) for each, other in sorted(pairs) if name == each or was == other]
        if len(rivals) > 1:
            now, before = (listed(map(quoted, dict.fromkeys(side))) for side in zip(*rivals, strict=True))
            raise InputError.saying(
                "cannot tell who is who: the class had {before}, and the list has {now}. Write whoever "
                "stays just as before, and any newcomer differently.",
                before=before,
                now=now,
            )
        found[name] = old[was]
    return found


def as_part_of_the_class(who: Who) -> Who | None:
    """The whole class, if a list names just some of it, and leaves them where they are."""
    some = {player.key: player for player in who.players if player.seat and not player.is_moving}
    if not len(some) == len(who.players) < len(who.earlier):
        return None
    players = [replace(some.get(each.key, each), number=each.number) for each in who.earlier]
    return replace(who, players=players)


def changes(earlier: Sequence[Player], roster: Roster) -> str:
    before = {player.key: player for player in earlier}
    now = [(player, before.get(player.key)) for player in roster.players]
    kept, keys = [(player, own) for player, own in now if own], {player.key for player in roster.players}

    def at(player: Player) -> str:
        return f"table {label_parts(player.table)[1] or player.table}"

    gone = [each for each in earlier if each.key not in keys]
    moved = [each for each, own in kept if own.table and not is_same_table(each.table, own.table)]
    kinds = {
        "New": [f"{player.name} ({at(player)})" for player, own in now if not own],
        "Left": [each.name if each.key else "one whose row is gone" for each in gone],
        "Moved": [f"{player.name} (to {at(player)})" for player in moved],
        "Renamed": [f"{own.name} (now {player.name})" for player, own in kept if player.name != own.name],
        "At another level": [each.name for each, own in kept if (each.level or "") != (own.level or "")],
        "At another step": [each.name for each, own in kept if (each.step or "") != (own.step or "")],
        "With another camera": [each.name for each, own in kept if (each.camera or "") != (own.camera or "")],
    }
    said = [f"{what}: {listed(names, most=len(names))}." for what, names in kinds.items() if names]
    return joined(" ", [*said, "All others keep their places."]) if said else "The class has not changed."


def meant(asked: Sequence[str], names: Sequence[str]) -> Iterator[str]:
    """The children whom --for names."""
    rest = list(asked)
    while rest:
        word = rest.pop(0)
        # The flag was split at its commas, also at that of "Kaya, Mia".
        if rest and f"{word}, {rest[0]}" in names:
            word += f", {rest.pop(0)}"
        if len(matches := matching_names(word, names)) > 1:
            choices = listed(map(quoted, matches), "or")
            raise InputError.saying("--for: {word} may be {matches}", word=quoted(word), matches=choices)
        if not matches:
            known = {key.casefold(): name for name in names for key in (*name.split(), name)}
            advice = say("expected {names}", names=listed(names, "or"))
            if near := get_close_matches(word.casefold(), known, n=1):
                advice = say("did you mean {known}?", known=quoted(known[near[0]]))
            raise InputError.saying(
                "--for: the class has no child {word}; {advice}", word=quoted(word), advice=advice
            )
        yield matches[0]
