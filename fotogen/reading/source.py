"""A file's bytes and name, and its text in whatever encoding it was saved."""

import codecs
import re
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.files import read_bytes, read_stream, within_limit
from fotogen.core.messages import say
from fotogen.core.words import listed, quoted

STANDARD_INPUT = "-"
# A workbook may hold photos, which are never read.
_WORKBOOK_BYTES = 100 * limits.MEGABYTE
# What spreadsheets and editors save. A few names are too little to tell rarer encodings from these.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "iso8859-2"),
    *(
        "cp850",
        "cp874",
        "cp932",
        "cp949",
        "gb18030",
        "big5",
        *(f"cp{number}" for number in range(1250, 1258)),
    ),
)
# A share of the best guess's confidence. The confidence itself is near 0 for any short list of names.
_NEARLY = 0.6
_MARK = "\ufeff"
# PDF, PNG, JPEG and WebP; and HEIC, which is refused with advice.
_PICTURE = re.compile(rb"%PDF|\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|\0.{3}ftyp(he|mif|msf)", re.DOTALL)
_OTHER_FILES = {
    b"%PDF": say("a PDF"),
    b"\x89PNG": say("a picture"),
    b"\xff\xd8\xff": say("a picture"),
    b"\x1f\x8b": say("a compressed file; unpack it first"),
    b"\xd0\xcf\x11\xe0": say(
        "an old .xls workbook, or one with a password; save it as .xlsx or CSV, without one"
    ),
    b"{\\rtf": say("rich text (RTF); save it as plain text (in TextEdit: Format > Make Plain Text)"),
    b"<?xml": say("XML, such as a flat .fods or an Excel 2003 file; save it as .xlsx, .ods or CSV"),
    b"PK\x03\x04": say("a workbook or a zip archive"),
}


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    # Left out, it is detected.
    encoding: str | None = None

    def __post_init__(self) -> None:
        try:
            "a".encode("utf-8" if self.encoding is None else self.encoding)
        except (LookupError, ValueError):
            raise InputError.saying(
                "{encoding} is not an encoding; expected one such as utf-8, cp1250 or mac-roman",
                encoding=quoted(self.encoding),
            ) from None
        if self.is_picture and self.encoding:
            raise InputError.saying("{name}: --encoding does not apply to a picture", name=self.name)
        if self.is_workbook and self.encoding:
            raise InputError.saying("{name}: --encoding does not apply to a workbook", name=self.name)
        within_limit(
            self.data,
            self.name,
            _WORKBOOK_BYTES if self.is_workbook or self.is_picture else limits.FILE_BYTES,
        )

    @classmethod
    def read(cls, path: str | Path, encoding: str | None = None) -> "Source":
        if str(path).lower().endswith(".numbers"):
            raise numbers_refusal(str(path))
        if path != STANDARD_INPUT:
            return cls(str(path), read_bytes(Path(path), _WORKBOOK_BYTES), encoding)
        name = "standard input"
        if sys.stdin is None:
            raise InputError(f"{name}: it is closed")
        return cls(name, read_stream(sys.stdin.buffer, name, _WORKBOOK_BYTES), encoding)

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @property
    def is_picture(self) -> bool:
        return bool(_PICTURE.match(self.data))

    @cached_property
    def likely_encodings(self) -> list[str]:
        """The one that is used, then those that chardet finds nearly as likely."""
        if self.encoding or self.is_workbook:
            return [codecs.lookup(self.encoding or "utf-8").name]
        import chardet

        found = chardet.detect_all(
            self.data, ignore_threshold=True, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS
        )
        likely = [each for each in found if each["confidence"] >= _NEARLY * found[0]["confidence"]]
        return [codecs.lookup(each["encoding"] or "utf-8").name for each in likely]

    @property
    def _codec(self) -> str:
        return self.likely_encodings[0]

    @property
    def is_unicode(self) -> bool:
        return self.is_workbook or self.data.isascii() or self._codec.startswith("utf")

    def read_as(self, text: str, codec: str) -> str:
        """What a piece of this file's text would be in another encoding."""
        return text.encode(self._codec, "replace").decode(codec, "replace")

    @cached_property
    def text(self) -> str:
        for start, kind in _OTHER_FILES.items():
            if self.data.startswith(start):
                raise InputError.saying(
                    "{name}: cannot read it as text: this is {kind}", name=self.name, kind=kind
                )
        try:
            text = self.data.decode(codec := self._codec).removeprefix(_MARK)
        except UnicodeError as error:
            line = self.data[: getattr(error, "start", 0)].count(b"\n") + 1
            raise InputError.saying(
                "{name}, line {line}: expected text, found bytes that are not {codec}; name its "
                "encoding with --encoding, or save it as UTF-8",
                name=self.name,
                line=line,
                codec=codec,
            ) from None
        if "\0" in text:
            line = text[: text.index("\0")].count("\n") + 1
            raise InputError.saying(
                "{name}, line {line}: expected text, found binary data", name=self.name, line=line
            )
        return text

    def notes(self) -> list[str]:
        """For text that is not Unicode: how the lines came out that depend on its encoding."""
        if self.is_unicode:
            return []
        codec = self._codec
        lines = [quoted(line.strip(' \t,;|"'), 80) for line in self.text.splitlines() if not line.isascii()]
        advice = "" if self.encoding else say(" If that is wrong, name the encoding with --encoding.")
        return [
            say(
                "{name} is not Unicode, and was read as {codec}: {lines}.{advice}",
                name=self.name,
                codec=codec,
                lines=listed(lines, most=3),
                advice=advice,
            )
        ]

    def encode(self, text: str) -> bytes:
        """Other text, saved the way that this file was."""
        mark = _MARK * self.data.decode(self._codec).startswith(_MARK)
        return (mark + text).encode("utf-8" if self._codec == "ascii" else self._codec)


def numbers_refusal(name: str) -> InputError:
    return InputError.saying(
        "{name}: this is an Apple Numbers file (.numbers); save it with File > Export To > Excel or CSV",
        name=name,
    )
