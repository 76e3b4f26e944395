"""Class lists."""

from pathlib import Path

from fotogen.api.arguments import FilePath, checked
from fotogen.reading.class_lists import ClassList, read_class_list
from fotogen.reading.source import Source


@checked
def class_list(file: FilePath | bytes, name: str = "the class list") -> ClassList:
    """The children in a file or its bytes. The result's `text` is what the option `class_list` takes."""
    return read_class_list(Source(name, file) if isinstance(file, bytes) else Source.read(Path(file)))
