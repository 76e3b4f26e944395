"""Class lists."""

from pathlib import Path
from typing import Any

from fotogen.api.arguments import FilePath, checked
from fotogen.core.messages import Message
from fotogen.reading.class_lists import TYPED, ClassList, UnsureError, read_class_list
from fotogen.reading.source import STANDARD_INPUT, Source

_KEYS = ("name", "level", "camera", "table")
_SHOWN = 3


@checked
def class_list(
    file: FilePath | bytes, name: str = TYPED, *, name_columns: str | None = None, encoding: str | None = None
) -> ClassList:
    """The children in a file or its bytes. The result's `text` is what the option `class_list` takes."""
    source = Source(name, file, encoding) if isinstance(file, bytes) else Source.read(_path(file), encoding)
    return read_class_list(source, name_columns)


def as_dict(listed: ClassList) -> dict[str, Any]:
    children = [{key: getattr(child, key) or None for key in _KEYS} for child in listed.children]
    return {"children": children, "notes": list(listed.notes)}


def for_a_form(file: FilePath | bytes, name_columns: str | None, encoding: str | None) -> dict[str, Any]:
    """A list in doubt gives its likeliest reading, the `question`, and what there is to choose from."""
    try:
        listed, asked = class_list(file, name_columns=name_columns, encoding=encoding), None
    except UnsureError as error:
        listed, asked = error.likeliest, error
    return as_dict(listed) | {
        "question": asked and Message(str(asked).splitlines()[0].rpartition(". ")[0] + ".", [str(asked)]),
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


def _path(file: FilePath) -> str | Path:
    return file if isinstance(file, str) else Path(file)
