"""Telling the encoding of a text file."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# What spreadsheets and editors save when it is not Unicode, the commonest first.
_LEGACY = (
    *("cp1252", "mac-roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("cp874", "cp932", "gb18030", "cp949", "big5", "cp850", "iso8859-2"),
)
# A title is little to go on, so the commonest encoding yields only to one that is clearly likelier.
_HEAD_START = 1.3


def encoding_of(data: bytes, stated: str | None) -> tuple[bytes, str]:
    """The byte-order mark, if any, and the codec."""
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return mark, codec
    if stated:
        return b"", codecs.lookup(stated).name
    # Without a mark, UTF-16 shows by the zero in every other byte of plain letters.
    for zeros, codec in ((data[1:400:2], "utf-16-le"), (data[:400:2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return b"", codec
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return b"", _likeliest(data)
    return b"", "utf-8"


def _likeliest(data: bytes) -> str:
    """Of the encodings that give the fewest odd words, the one that reads most like a language."""
    import chardet

    # The rows of a grid are no language, and would drown the title.
    sample = b" ".join(field for field in re.split(rb"[\r\n\t,;]", data) if not field.isascii())[:4000]
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_LEGACY)
    scores = {
        codecs.lookup(each["encoding"]).name: each["confidence"] for each in guesses if each["encoding"]
    }
    # Only old Mac programs end their lines with a bare carriage return.
    usual = "mac-roman" if b"\r" in data and b"\n" not in data else _LEGACY[0]
    ranks = {}
    for codec in (usual, *_LEGACY):
        with suppress(UnicodeError):
            data.decode(codec)
            text, score = sample.decode(codec, "ignore"), scores.get(codec, 0)
            if codec == usual:
                # Curly quotes and dashes alone say nothing of a language.
                score = score * _HEAD_START if any(c.isalpha() and not c.isascii() for c in text) else 1
            ranks[codec] = (_oddities(text), -score)
    return min(ranks, key=ranks.__getitem__)


def _oddities(text: str) -> int:
    """Neighbours that words do not have: a symbol or another script by a letter, or a late capital."""
    odd = 0
    for first, second in pairwise(text):
        if (first + second).isascii():
            continue
        if (first + second).isalpha():
            is_latin = ["LATIN" in unicodedata.name(letter, "") for letter in (first, second)]
            odd += is_latin[0] != is_latin[1] or (first.islower() and second.isupper())
        elif first.isalpha() or second.isalpha():
            other = second if first.isalpha() else first
            is_plain = other.isascii() or other in "‘’“”„«»–—…¡¿\u00a0" or other >= "\u3000"
            odd += not is_plain and not unicodedata.category(other).startswith("M")
    return odd
