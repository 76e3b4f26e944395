"""A class that changes: newcomers get a seat, leavers free theirs, and nobody else moves.

A design's *seats* are its items in order, table after table, each with the child who has it. A leaver's item
stays in the design, so that the set remains as fair as it was, and the next newcomer takes it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby, zip_longest

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.seating import (
    LARGEST_TABLE,
    USUAL_TABLE,
    Child,
    first_seats,
    seating_of,
    seats_at,
    table_key,
    table_sizes,
)
from fotogen.core.words import listed, quoted
from fotogen.reading.class_lists.names import matching_names

# The seats of each table, by its key.
_Tables = dict[str, list[Child]]


@dataclass(frozen=True)
class Reseating:
    seats: Sequence[Child]
    # The indices of the seats that have no item yet.
    added: Sequence[int]
    notes: Sequence[str]

    @property
    def sizes(self) -> list[int]:
        return [len(list(table)) for _, table in groupby(self.seats, lambda seat: table_key(seat.table))]


def seats_for(
    children: Sequence[Child], items: int, most: int | None, made_for: Sequence[int]
) -> list[Child]:
    """As a kit seats a class of which nothing is recorded. Items beyond the class are free seats."""
    seating = seating_of(children, most, made_for)
    sizes, spare = list(seating.sizes), items - len(children)
    if spare > 0:
        is_as_made = sum(made_for) == items and first_seats(made_for, len(children)) == sizes
        sizes = list(made_for) if is_as_made else sizes + table_sizes(spare, most)
    seats, waiting, further = list[Child](), iter(seating.children), count(max(seating.numbers) + 1)
    for size, number in zip_longest(sizes, seating.numbers):
        table = [next(waiting, Child("")) for _ in range(size)]
        label = table[0].table or str(number or next(further))
        seats += [replace(child, table=label, seat=len(seats) + n) for n, child in enumerate(table, 1)]
    return seats


def reseated(
    seats: Sequence[Child], children: Sequence[Child], most: int | None, items: int = 0
) -> Reseating:
    """With further free seats, if that leaves fewer than so many `items`."""
    known = _recognised(children, [seat for seat in seats if seat.name])
    staying, waiting = {}, []
    for child in children:
        own = known.get(child.name)
        # A list that says nothing of levels does not take them away.
        if own and not any(each.level for each in children):
            child = replace(child, level=own.level)
        if own and table_key(child.table) in ("", table_key(own.table)):
            staying[own.seat] = replace(child, table=own.table, seat=own.seat)
        else:
            waiting.append(child)
    tables: _Tables = {}
    for seat in seats:
        free = Child("", table=seat.table, seat=seat.seat)
        tables.setdefault(table_key(seat.table), []).append(staying.get(seat.seat, free))
    _seat_all(waiting, tables, most or USUAL_TABLE)
    if (spare := items - sum(map(len, tables.values()))) > 0:
        for size in table_sizes(spare, most):
            key = _free_number(tables)
            tables[key] = [Child("", table=key)] * size
    result = [seat for table in tables.values() for seat in table]
    return Reseating(
        [replace(seat, seat=number) for number, seat in enumerate(result, 1)],
        [index for index, seat in enumerate(result) if not seat.seat],
        list(_changes(seats, tables, known)),
    )


def _recognised(children: Sequence[Child], kept: Sequence[Child]) -> dict[str, Child]:
    """The kept children by their names in the new list, which may have gained or lost a surname."""
    old, found = {child.name: child for child in kept}, {}
    for child in children:
        if child.name in old:
            found[child.name] = old.pop(child.name)
    new = [child.name for child in children if child.name not in found]
    pairs = {(name, was) for name in new for was in matching_names(name, old)}
    pairs |= {(name, was) for was in old for name in matching_names(was, new)}
    for name, was in sorted(pairs):
        rivals = [(each, other) for each, other in sorted(pairs) if name == each or was == other]
        if len(rivals) > 1:
            now, before = (listed(map(quoted, dict.fromkeys(side))) for side in zip(*rivals, strict=True))
            raise InputError(
                say(
                    "cannot tell who is who: the class had {before}, and the list has {now}. Write whoever "
                    "stays just as before, and any newcomer differently.",
                    before=before,
                    now=now,
                )
            )
        found[name] = old[was]
    return found


def _seat_all(waiting: Sequence[Child], tables: _Tables, most: int) -> None:
    """Where the list says; else in a free seat; else at a table with room. The rest open new tables."""
    rest = []
    for child in sorted(waiting, key=lambda child: not child.table):
        roomy = [table for table in tables.values() if 0 < _present(table) < max(most, len(table))]
        if child.table:
            _sit(child, tables.setdefault(table_key(child.table), []))
        elif roomy:
            _sit(child, min(roomy, key=lambda table: (_present(table) == len(table), _present(table))))
        else:
            rest.append(child)
    smallest = min(filter(_present, tables.values()), key=_present, default=None)
    # Nobody can play alone.
    if len(rest) == 1 and smallest and _present(smallest) < LARGEST_TABLE:
        _sit(rest[0], smallest)
    elif rest:
        for places in seats_at(table_sizes(len(rest), most)):
            empty = [key for key, table in tables.items() if not _present(table)]
            key = empty[0] if empty else _free_number(tables)
            for child in rest[places.start : places.stop]:
                _sit(replace(child, table=key), tables.setdefault(key, []))


def _free_number(tables: _Tables) -> str:
    return str(max([len(tables), *(int(key) for key in tables if key.isdecimal())]) + 1)


def _present(table: Sequence[Child]) -> int:
    return sum(bool(seat.name) for seat in table)


def _sit(child: Child, table: list[Child]) -> None:
    if _present(table) == LARGEST_TABLE:
        raise InputError(
            say(
                "{location}: table {table} is full, with {most} children",
                location=child.location,
                table=quoted(child.table),
                most=LARGEST_TABLE,
            )
        )
    if _present(table) == len(table):
        table.append(Child("", table=table[0].table if table else child.table))
    place = next(n for n, seat in enumerate(table) if not seat.name)
    table[place] = replace(child, table=table[place].table, seat=table[place].seat)


def _changes(before: Sequence[Child], tables: _Tables, known: dict[str, Child]) -> Iterator[str]:
    now = [(seat, known.get(seat.name)) for table in tables.values() for seat in table if seat.name]
    kept = [(seat, own) for seat, own in now if own]
    changes = {
        "New": [f"{seat.name} (table {table_key(seat.table)})" for seat, own in now if not own],
        "Left": [seat.name for seat in before if seat.name and seat not in known.values()],
        "Moved": [
            f"{seat.name} (to table {table_key(seat.table)})" for seat, own in kept if seat.seat != own.seat
        ],
        "Renamed": [f"{own.name} (now {seat.name})" for seat, own in kept if seat.name != own.name],
        "At another level": [seat.name for seat, own in kept if seat.level != own.level],
    }
    said = [f"{what}: {listed(names, most=len(names))}." for what, names in changes.items() if names]
    yield " ".join([*said, "All others keep their places."]) if said else "The class has not changed."
    if alone := [
        seat.name for table in tables.values() if _present(table) == 1 for seat in table if seat.name
    ]:
        yield f"Warning: alone at a table: {listed(alone)}. A `table` column in the list can move them."
