"""Writing an export into a folder, so that it never mixes with an earlier one.

The folder's manifest lists each file that we wrote, with its checksum. Nothing else is ever removed.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from fotogen.core import files, limits
from fotogen.core.documents import json_text
from fotogen.core.errors import WriteError
from fotogen.core.words import counted, listed
from fotogen.exporters.request import INDEX, Entry, Request

MANIFEST = "manifest.json"
_MADE_BY = "fotogen"
_LARGEST_FILE = 1000 * limits.MEGABYTE

Record = dict[str, Any]


def contents(request: Request, entries: Sequence[Entry]) -> dict[str, bytes]:
    """By file name, as they would be in an empty folder."""
    return {entry.name: entry.data for entry in entries} | {MANIFEST: _manifest(_records(request, entries))}


def write(folder: Path, request: Request, entries: Sequence[Entry], force: bool) -> None:
    with files.blaming(folder), files.locked():
        new, earlier = _records(request, entries), _earlier(folder / MANIFEST, force)
        names, components = {entry.name for entry in entries}, {entry.component for entry in entries}
        rivals = _rivals(earlier, new)
        kept = [record for record in earlier if record not in rivals and record["file"] not in names]
        stale = [each["file"] for each in rivals if each["file"] not in names and _is_unchanged(folder, each)]
        known = {*names, *stale, *(record["file"] for record in kept)}
        lookalikes = [name for name in _named_like(folder, components, _endings(new)) if name not in known]
        if not force:
            if others := [*stale, *lookalikes]:
                raise WriteError(
                    f"{folder} holds another export ({listed(others, most=3)}), which this one would "
                    "mix with; use --force to replace it, or choose another --out"
                )
            for entry in entries:
                if files.existing(folder / entry.name, len(entry.data) + 1) not in (None, entry.data):
                    raise files.refusal(folder / entry.name)
        written = {folder / entry.name: entry.data for entry in entries}
        written[folder / MANIFEST] = _manifest([*kept, *new])
        removed = [files.target_of(folder) / name for name in stale]
        files.write_all(written, force=True, remove=removed, outside=True)
    if lookalikes:
        request.notes.append(
            f"{folder} also holds {counted(len(lookalikes), 'file')} that no listed export left so, and that "
            f"stayed: {listed(lookalikes, most=5)}. Take them out before the folder goes to a shop."
        )


def _rivals(earlier: Sequence[Record], new: Sequence[Record]) -> list[Record]:
    """The same design may lie there in another format too. An export that has an index goes as a whole."""
    components, endings = {record["component"] for record in new}, _endings(new)
    same = [record for record in earlier if record["component"] in components]
    rivals = [e for e in same if e["design"] != new[0]["design"] or Path(e["file"]).suffix in endings]
    indexed = {record["format"] for record in earlier if record["role"] == INDEX}
    broken = indexed & {record["format"] for record in rivals}
    return [record for record in earlier if record in rivals or record["format"] in broken]


def _endings(records: Iterable[Record]) -> set[str]:
    return {Path(record["file"]).suffix for record in records}


def _records(request: Request, entries: Sequence[Entry]) -> list[Record]:
    design = _checksum(request.design.to_json().encode())
    return [
        {
            "file": each.name,
            "component": each.component,
            "role": each.role,
            "size_mm": each.size and [round(side, 2) for side in each.size],
            "quantity": each.quantity,
            "back": each.back,
            **each.facts,
            "format": request.format,
            "design": design,
            "sha256": _checksum(each.data),
        }
        for each in entries
    ]


def _manifest(records: Iterable[Record]) -> bytes:
    by_name = sorted(records, key=lambda record: record["file"])
    return json_text({"made_by": _MADE_BY, "files": by_name}).encode()


def _earlier(manifest: Path, force: bool) -> list[Record]:
    """Only files that lie in the folder itself, whatever the manifest says."""
    if (text := files.existing(manifest, _LARGEST_FILE)) is None:
        return []
    present = {path.name for path in files.target_of(manifest.parent).iterdir() if path.is_file()}
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        data = json.loads(text)
        keys = ("file", "component", "role", "format", "design", "sha256")
        is_ours = data["made_by"] == _MADE_BY
        if is_ours and all(isinstance(each[key], str) for each in data["files"] for key in keys):
            return [record for record in data["files"] if record["file"] in present]
    if not force:
        raise files.refusal(manifest)
    return []


def _is_unchanged(folder: Path, record: Record) -> bool:
    return bool(_checksum(files.existing(folder / record["file"], _LARGEST_FILE) or b"") == record["sha256"])


def _named_like(folder: Path, components: Iterable[str], endings: Iterable[str]) -> list[str]:
    stem, ending = ("|".join(map(re.escape, each)) for each in (components, endings))
    pattern = rf"({stem})(-\d+-[a-z0-9-]+)?({ending})"
    return sorted(path.name for path in files.target_of(folder).glob("*") if re.fullmatch(pattern, path.name))


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
