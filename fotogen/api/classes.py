"""Class lists."""

from pathlib import Path
from typing import Any

from fotogen.api.arguments import FilePath, checked
from fotogen.core import files
from fotogen.core.errors import InputError
from fotogen.core.messages import Message
from fotogen.core.roster import key_for
from fotogen.reading.lists.classes import TYPED, ClassList, UnsureError, read_class_list
from fotogen.reading.lists.recorded import draft_bytes
from fotogen.reading.source import STANDARD_INPUT, Source

_DETAILS = ("level", "camera", "table", "step")
_SHOWN = 3


@checked
def class_list(
    file: FilePath | bytes,
    *,
    name_columns: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
) -> ClassList:
    """The children in a file or its bytes. `language` is the kit's, which tells the likeliest encoding."""
    given = file if isinstance(file, str | bytes) else Path(file)
    source = Source(TYPED, given, encoding) if isinstance(given, bytes) else Source.read(given, encoding)
    return read_class_list(source, name_columns, language)


def _as_read(file: FilePath | bytes, **how: str | None) -> tuple[ClassList, UnsureError | None]:
    try:
        return class_list(file, **how), None
    except UnsureError as error:
        return error.likeliest, error


def write_draft(file: FilePath, out: Path, force: bool, **how: str | None) -> ClassList:
    """Writes the list as it was read, in doubt or not."""
    if files.would_replace(out, str(file)):
        raise InputError(f"--out: {out} is the list itself; name another file")
    if (kind := out.suffix.lower()[1:]) not in ("csv", "tsv", "xlsx"):
        raise InputError(f"--out: expected a file that ends in .csv, .tsv or .xlsx, found {out}")
    listed, _ = _as_read(file, **how)
    files.write(out, draft_bytes(listed.entries, kind), force=force)
    return listed


def as_dict(listed: ClassList) -> dict[str, Any]:
    children = [{key: getattr(each, key) or None for key in ("name", *_DETAILS)} for each in listed.children]
    return {"children": children, "notes": list(listed.notes)}


def for_a_form(file: FilePath | bytes, **how: str | None) -> dict[str, Any]:
    """Every row with its tick. A list in doubt also has a `question`, and what there is to choose from."""
    listed, asked = _as_read(file, **how)
    keys = iter(child.key or key_for(child.name) for child in listed.children)
    rows = [
        {key: each.details.get(key) for key in _DETAILS}
        | {"name": each.name or each.written, "ticked": each.is_child, "check": each.doubt}
        | {"id": next(keys) if each.is_child else each.details.get("id") or None}
        for each in listed.entries
    ]
    return {
        "rows": rows,
        "notes": list(listed.notes),
        "question": asked and Message(str(asked).splitlines()[0].partition(" Name one")[0], [str(asked)]),
        "encodings": asked.encodings if asked else [],
        "name_columns": listed.name_columns,
        "columns": [
            {"letter": each.letter, "heading": each.heading, "values": each.values[:_SHOWN]}
            for each in listed.columns
        ],
    }


def needs_encoding(file: FilePath) -> bool:
    """Whether it is text that is not Unicode. Standard input can be read only once, so it is not asked."""
    return file != STANDARD_INPUT and not Source.read(Path(file)).is_unicode
