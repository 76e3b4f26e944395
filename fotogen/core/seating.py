"""Seating players: first at tables, and then each with one of the design's items.

Whoever has a table and an item keeps both, so a class can change while nobody else moves. A leaver's item
stays in the design, and the next newcomer at that table takes it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, count, groupby, islice, pairwise
from typing import NamedTuple

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.roster import Player, Roster, Seat, Table
from fotogen.core.words import counted, listed, quoted

USUAL_TABLE, LARGEST_TABLE = 4, 6
# "3", "03" or "Table 3"
_NUMBERED = re.compile(r"(?i:table|tisch|mesa|стол)? *0*([1-9][0-9]{0,2})(?:[.,]0+)?")
# "Red (3)", as a table with a name is recorded.
_NAMED = re.compile(r"(.+) \(([1-9][0-9]{0,2})\)")

# Each table's players, by its number.
Tables = dict[int, list[Player]]


class Stock(NamedTuple):
    """What a design has for its players."""

    # Those of which each player has their own; 0 if a table shares all.
    items: int = 0
    # The sizes of the tables that it was made for. Without any, all items go together.
    made_for: Sequence[int] = ()

    @property
    def usual_players(self) -> int:
        """A lone board or lake is meant to be copied."""
        return USUAL_TABLE if self.items == 1 else self.items or sum(self.made_for) or USUAL_TABLE

    @property
    def groups(self) -> list[range]:
        """The items that were made for one table, for each."""
        return seats_at(self.made_for) if self.items else []


def label_parts(label: str) -> tuple[int, str]:
    """A table's number, or 0; and its name, if it has one."""
    if found := _NUMBERED.fullmatch(label):
        return int(found[1]), ""
    return (int(found[2]), found[1]) if (found := _NAMED.fullmatch(label)) else (0, label)


def is_same_table(label: str, other: str) -> bool:
    (number, name), (other_number, other_name) = label_parts(label), label_parts(other)
    if number and other_number:
        return number == other_number
    return name.casefold() == other_name.casefold() != ""


def at_tables(players: Sequence[Player], most: int | None = None, made_for: Sequence[int] = ()) -> Tables:
    """Those without a table join the smallest in the list's order, at as few further tables as will do."""
    tables = _as_labelled(players)
    waiting = [player for player in players if not player.table]
    numbers = (number for number in count(1) if number not in tables)
    if not tables:
        sizes = dict(zip(numbers, table_sizes(len(waiting), most, made_for), strict=False))
    else:
        sizes, most = {number: len(table) for number, table in tables.items()}, most or USUAL_TABLE
        over = len(waiting) - sum(max(0, most - size) for size in sizes.values())
        # Nobody can play alone, so one child too many squeezes in if there is room at all.
        further = min(-(-over // most), (len(waiting) - [*sizes.values()].count(1)) // 2)
        is_packed = sum(LARGEST_TABLE - size for size in sizes.values()) < len(waiting)
        sizes |= dict.fromkeys(islice(numbers, max(further, is_packed)), 0)
        for _ in waiting:
            sizes[min(sizes, key=lambda number: (sizes[number], number))] += 1
    queue = iter(waiting)
    for number in sorted(sizes):
        table = tables.setdefault(number, [])
        label = table[0].table if table else str(number)
        table += [replace(player, table=label) for player in islice(queue, sizes[number] - len(table))]
    return dict(sorted(tables.items()))


def _as_labelled(players: Sequence[Player]) -> Tables:
    """A table that has only a name gets the first number that is free. Each label is made to hold both."""
    parts = {player.table: label_parts(player.table) for player in players if player.table}
    names = {number: name for number, name in reversed(parts.values()) if number and name}
    numbers = {name.casefold(): number for number, name in names.items()}
    free = (n for n in count(1) if all(n != number for number, _ in parts.values()))
    tables: Tables = {}
    for player in (each for each in players if each.table):
        number, name = parts[player.table]
        if not (number := number or numbers.get(name.casefold(), 0)):
            number = numbers[name.casefold()] = next(free)
            names[number] = name
        label = f"{names[number]} ({number})" if number in names else str(number)
        tables.setdefault(number, []).append(replace(player, table=label))
    for table in tables.values():
        if len(table) > LARGEST_TABLE:
            # The last to come is the one to move.
            last = max(reversed(table), key=lambda player: player.is_moving or not player.seat)
            raise InputError.saying(
                "{location}: {count} children are at table {table}; the limit is {most}",
                location=last.location,
                count=len(table),
                table=quoted(last.table),
                most=LARGEST_TABLE,
            )
    return tables


def resized(players: Sequence[Player], most: int) -> list[Player]:
    """For another size of table. The first at each stay, and the others are left without a table."""
    settled = [player for player in players if player.seat and not player.is_moving]
    tables = _as_labelled(settled)
    room = dict(zip(sorted(tables), table_sizes(len(players), most), strict=False))
    leaving = {player.key for player in settled}
    for number, size in room.items():
        leaving -= {player.key for player in sorted(tables[number], key=lambda player: player.seat)[:size]}
    return [replace(each, table="", is_moving=True) if each.key in leaving else each for each in players]


def roster_of(tables: Tables, stock: Stock) -> Roster:
    """A class's pieces have their table's mark even at one table, so that they stay when another opens."""
    first = next(iter(tables.values()))[0]
    is_marked = len(tables) > 1 or bool(first.name and not first.age)
    result = []
    for number, players in _with_items(tables, stock).items():
        seats = list(_seats(players, stock, mark=number * is_marked))
        result.append(Table(number, label_parts(players[0].table)[1], seats))
    return Roster(result)


def _with_items(tables: Tables, stock: Stock) -> Tables:
    """An item that was made for the table, if there is one; else their own, a free one, or a copy."""
    everyone = [player for table in tables.values() for player in table]
    items = range(stock.items or max(len(everyone), *(player.seat for player in everyone)))
    free = set(items) - {player.seat - 1 for player in everyone if _keeps_item(player, stock)}
    homes, result = _homes(tables, stock), Tables()
    for number in sorted(tables, key=lambda number: number not in homes):
        table = list(tables[number])
        waiting = [n for n, player in enumerate(table) if not _keeps_item(player, stock)]
        roomy = (group for group in stock.groups if len(free.intersection(group)) >= len(waiting))
        home = homes.get(number) or next(roomy, ())
        here = {player.seat - 1 for n, player in enumerate(table) if n not in waiting}
        for n in waiting:
            free = free or set(items)
            ranks = ((i in here, i not in home, i not in free, i != table[n].seat - 1, i) for i in items)
            here.add(item := min(ranks)[-1])
            free.discard(item)
            table[n] = replace(table[n], seat=item + 1)
        table = [replace(player, is_moving=False) for player in table]
        result[number] = table if len(everyone) > len(items) else sorted(table, key=lambda each: each.seat)
    return dict(sorted(result.items()))


def _keeps_item(player: Player, stock: Stock) -> bool:
    return 0 < player.seat <= (stock.items or player.seat) and not (player.is_moving and stock.groups)


def _homes(tables: Tables, stock: Stock) -> dict[int, range]:
    """The group that each table's players have their items from; else one that no table uses, if any."""
    group_of = {item + 1: group for group in stock.groups for item in group}
    used = {
        number: [group_of[player.seat] for player in table if group_of and _keeps_item(player, stock)]
        for number, table in tables.items()
    }
    homes = {number: max(groups, key=len) for number, groups in used.items() if groups}
    unused = [group for group in stock.groups if not any(group in groups for groups in used.values())]
    for number in sorted(sorted(tables.keys() - homes.keys()), key=lambda number: -len(tables[number])):
        if unused:
            homes[number] = next((each for each in unused if len(each) >= len(tables[number])), unused[0])
            unused.remove(homes[number])
    return homes


def _seats(players: Sequence[Player], stock: Stock, mark: int) -> Iterator[Seat]:
    """In a class, a seat's place is that of the item in its group."""
    taken: set[int] = set()
    for player in players:
        item = player.seat - 1
        own = [player.seat - group.start for group in stock.groups if player.name and item in group]
        place = next(each for each in (*own, *range(1, len(players) + 1)) if each not in taken)
        taken.add(place)
        yield Seat(player, item, place, mark)


def grown(tables: Tables, stock: Stock, least: int, most: int) -> tuple[Stock, list[int], Tables]:
    """The stock with an item for everyone, within these bounds; the indices of the new items; and the tables.

    A new item joins its table's group, so the items behind it, and their players' seats, move up.
    """
    if not stock.groups:
        players = [player for table in tables.values() for player in table]
        needed = len({player.seat for player in players} - {0}) + sum(not player.seat for player in players)
        items = max(stock.items, least, min(needed, most))
        return Stock(items), list(range(stock.items, items)), tables
    homes, sizes, further = _homes(tables, stock), {group: len(group) for group in stock.groups}, list[int]()
    for number, table in tables.items():
        home = homes.get(number, range(0))
        needed = sum(player.seat - 1 in home or not _keeps_item(player, stock) for player in table)
        if sum(sizes.values()) + sum(further) + needed - sizes.get(home, 0) > most:
            continue
        if home:
            sizes[home] = max(sizes[home], needed)
        else:
            further.append(needed)
    spare, smallest = least - sum(sizes.values()) - sum(further), min(sizes, key=sizes.__getitem__)
    if spare == 1 and sizes[smallest] < LARGEST_TABLE:
        sizes[smallest] += 1
    elif spare > 0:
        further += table_sizes(spare)
    result = Stock(sum(sizes.values()) + sum(further), [*sizes.values(), *further])
    kept = [item for old, new in zip(stock.groups, result.groups, strict=False) for item in new[: len(old)]]
    seat_of = {old: new + 1 for old, new in enumerate(kept, 1)}
    moved = {n: [replace(p, seat=seat_of.get(p.seat, 0)) for p in table] for n, table in tables.items()}
    return result, sorted(set(range(result.items)) - set(kept)), moved


def table_sizes(players: int, most: int | None = None, made_for: Sequence[int] = ()) -> list[int]:
    """The tables that a design was made for, if they suit; or else as few as will do, filled evenly.

    Rather than leave a child alone, a pair takes in a third.
    """
    if not most and sum(sizes := first_seats(made_for, players)) == players and 1 not in sizes:
        return sizes
    tables = max(1, min(-(-players // (most or USUAL_TABLE)), players // 2))
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seats_at(sizes: Sequence[int]) -> list[range]:
    """Each table's players, counted from 0."""
    return [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]


def first_seats(sizes: Sequence[int], seats: int) -> list[int]:
    """The tables that the first so many seats form."""
    return [len(table[: seats - table.start]) for table in seats_at(sizes) if table.start < seats]


def described(sizes: Sequence[int]) -> str:
    tables = [(counted(len(list(run)), "table"), size) for size, run in groupby(sizes)]
    return listed(say("{tables} of {size}", tables=count, size=size) for count, size in tables)
