"""A class as fotogen writes it: in the file beside a design, or as text inside one. Every name is a child's.

A teacher may edit the file in place. To tell afterwards what has changed, each row's `id` holds the child's
key, and then the row as it was printed, with its seat. That is encoded, so that no search and replace reaches
it.

A *draft* is any list as it was read. Its column `check` marks doubtful rows until it is emptied.
"""

import base64
import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pydantic import TypeAdapter

from fotogen.core.roster import Player, key_for
from fotogen.core.seating import LARGEST_TABLE, label_parts
from fotogen.reading.lists.children import Entry
from fotogen.reading.lists.rows import Row
from fotogen.reading.writing import table_bytes

_COLUMNS = ("name", "level", "table", "camera", "step")
_ID = re.compile(r"(k[0-9a-f]{6})(?:-([\w-]+))?", re.ASCII)
# A spreadsheet takes a text that starts so for a formula, unless an apostrophe comes first.
_FORMULA = r"'*[-+=@]"


class Record(NamedTuple):
    """A child as their pages were printed."""

    name: str
    level: str | None
    camera: str | None
    table: str
    seat: int
    age: float | None
    speed: float
    # How many sat at that table, which shows when a row was deleted.
    table_size: int
    # A digest of the user's own pictures and wording, which a design does not remember.
    look: str
    step: str | None = None


_RECORD = TypeAdapter(Record, config={"defer_build": True})


def is_ours(rows: Sequence[Row]) -> bool:
    """By its quoted headings; or once a spreadsheet has saved it, by its ids or as a draft."""
    headings, cells = rows[0].texts, (text for row in rows for text in row.texts)
    if re.fullmatch(r'"name","(level|id)"(,"(table|camera|step|seat|id)")*', rows[0].line):
        return True
    has_ids = "id" in headings and any(map(_ID.fullmatch, cells))
    return "name" in headings and (has_ids or {"check", "as written"} <= set(headings))


def entries_in(rows: Sequence[Row]) -> list[Entry]:
    entries = []
    for row in rows[1:]:
        own = dict(zip(rows[0].texts, map(from_cell, row.texts), strict=True))
        is_child = bool(own["name"]) and "struck" not in row.marks(rows[0].texts.index("name"))
        # A row with only a seat is a free one.
        if own["name"] or not own.get("seat"):
            written = own.get("as written") or row.text
            entries.append(Entry(row, own["name"], written, own, "", is_child, own.get("check", "")))
    return entries


def draft_bytes(entries: Sequence[Entry], kind: str) -> bytes:
    """A row that is certainly no child's has no name, so it is left out again."""
    details = [key for key in _COLUMNS[1:] if key == "table" or any(key in each.details for each in entries)]
    rows = [["name", *details, "check", "as written"]]
    for each in entries:
        name = each.name if each.is_child or each.doubt else ""
        written = (each.row.text if each.row.cells else each.written) * (name != each.row.text)
        texts = [name, *(each.details.get(key, "") for key in details), each.doubt, written]
        rows.append(list(map(as_cell, texts)))
    return table_bytes(rows, kind, {})


def file_bytes(players: Sequence[Player], look: str) -> bytes:
    sizes, rows = Counter(player.table for player in players), [[*_COLUMNS, "id"]]
    for each in sorted(players, key=lambda player: player.number):
        own = {field: value for field, value in vars(each).items() if field in Record._fields}
        record = Record(**own, table_size=sizes[each.table], look=look)
        text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
        packed = base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")
        rows.append([*(as_cell(own[column] or "") for column in _COLUMNS), f"{each.key}-{packed}"])
    return table_bytes(rows, "csv", {})


def as_cell(text: str) -> str:
    return "'" + text if re.match(_FORMULA, text) else text


def from_cell(text: str) -> str:
    return text[1:] if re.match(f"'{_FORMULA}", text) else text


def kept_text(players: Sequence[Player]) -> str:
    """For a design. It has ids only if it needs them, since format version 3 has none."""
    players = sorted(players, key=lambda player: player.number)
    has_steps = any(each.step for each in players)
    columns = [*(column for column in _COLUMNS if column != "step" or has_steps), "seat"]
    rows = [columns, *([getattr(each, column) or "" for column in columns] for each in players)]
    has_changed = any(each.seat != n or each.key != key_for(each.name) for n, each in enumerate(players, 1))
    if has_steps or has_changed:
        rows = [[*row, key] for row, key in zip(rows, ["id", *(each.key for each in players)], strict=True)]
    return _quoted(rows)


def names_text(names: Iterable[str]) -> str:
    return _quoted([["name", "id"], *([name, ""] for name in names)])


def _quoted(rows: Iterable[Sequence[object]]) -> str:
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    return text.getvalue()


def with_records(
    children: Sequence[Player], rows: Sequence[Mapping[str, str]]
) -> tuple[list[Player], list[Player], str]:
    """The children with their keys and seats; the class as it was printed, if the ids tell; and its look."""
    ids = {n: found for n, row in enumerate(rows) if (found := _ID.fullmatch(row.get("id", "")))}
    records = {found[1]: record for found in ids.values() if (record := _record(found[2] or ""))}
    # Of rows that were copied, the id belongs to the one that still has its name, or else to the first.
    owners: dict[str, int] = {}
    for n, found in ids.items():
        key = found[1]
        if key not in owners or (key in records and records[key].name == children[n].name):
            owners[key] = n
    keys = {n: key for key, n in owners.items()}
    seats = [int(row["seat"]) if re.fullmatch("[0-9]{1,4}", row.get("seat", "")) else 0 for row in rows]
    now = [replace(child, key=keys.get(n, ""), seat=seats[n]) for n, child in enumerate(children)]
    printed = [
        Player(each.name, key, *each[1:5], age=each.age, speed=each.speed, step=each.step, number=n)
        for n, (key, each) in enumerate(records.items())
    ]
    printed.sort(key=lambda player: (label_parts(player.table), player.seat))
    sizes = {record.table: min(record.table_size, LARGEST_TABLE) for record in records.values()}
    for table, size in sizes.items():
        printed += [unknown_child(table)] * (size - sum(player.table == table for player in printed))
    return now, printed, next((record.look for record in records.values()), "")


def unknown_child(table: str) -> Player:
    """One whose row was deleted."""
    return Player("?", table=table)


def _record(packed: str) -> Record | None:
    with suppress(ValueError):
        return _RECORD.validate_json(base64.urlsafe_b64decode(packed + "=="))
    return None
