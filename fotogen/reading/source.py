"""A file's bytes and name, and its text in whatever encoding it was saved."""

import codecs
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fotogen.core.errors import InputError
from fotogen.core.files import read_bytes, read_stream

STANDARD_INPUT = "-"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FILES = {
    b"%PDF": "a PDF; give the design's JSON file instead",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file; unpack it first",
    b"\xd0\xcf\x11\xe0": "an old or locked workbook; save it as .xlsx or CSV",
}


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes

    @classmethod
    def read(cls, path: str | Path) -> "Source":
        if path != STANDARD_INPUT:
            return cls(str(path), read_bytes(Path(path)))
        name = "standard input"
        if sys.stdin is None:
            raise InputError(f"{name}: it is closed")
        return cls(name, read_stream(sys.stdin.buffer, name))

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @cached_property
    def encoding(self) -> tuple[bytes, str]:
        """The byte-order mark, if any, and the codec."""
        for mark, codec in _MARKS:
            if self.data.startswith(mark):
                return mark, codec
        # Without a mark, UTF-16 shows by the zero in every other byte of plain letters.
        start = self.data[:400]
        for zeros, codec in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
            if zeros.count(0) > len(zeros) / 2:
                return b"", codec
        try:
            self.data.decode("utf-8")
        except UnicodeDecodeError:
            return b"", "cp1252"
        return b"", "utf-8"

    @cached_property
    def text(self) -> str:
        for start, kind in _OTHER_FILES.items():
            if self.data.startswith(start):
                raise InputError(f"{self.name}: expected text or an .xlsx workbook, but this is {kind}")
        mark, codec = self.encoding
        try:
            text = self.data[len(mark) :].decode(codec)
        except UnicodeDecodeError as error:
            line = self.data[: error.start].count(b"\n") + 1
            raise InputError(
                f"{self.name}, line {line}: expected text, found bytes that are not {codec}"
            ) from None
        if "\0" in text:
            line = text[: text.index("\0")].count("\n") + 1
            raise InputError(f"{self.name}, line {line}: expected text, found binary data")
        return text

    def encode(self, text: str) -> bytes:
        """Other text, saved the way that this file was."""
        mark, codec = self.encoding
        return mark + text.encode(codec)
