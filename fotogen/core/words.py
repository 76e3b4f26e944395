"""Small helpers for messages that read like English."""

import re
import sys
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count

from fotogen.core.messages import Counted, Listed, say


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return Counted(f"{count:,} {noun if count == 1 else plural or noun + 's'}", (count, noun))


def listed(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    """'a, b and c'. A long list ends with the number left out."""
    words = at_most([str(item) for item in items], most)
    text = f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
    return Listed(text, words, conjunction=last)


def at_most(texts: Sequence[str], most: int) -> Sequence[str]:
    return [*texts[:most], say("{count:,} more", count=len(texts) - most)] if len(texts) > most else texts


def quoted(value: object, most: int = 40) -> str:
    """A user's value, short and free of control characters."""
    text = str(value)
    return repr(text if len(text) <= most else text[:most] + "...")


def command_line(words: Sequence[str]) -> str:
    import shlex
    import subprocess

    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def printable(text: str) -> str:
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in "\ufffe\uffff":
            raise ValueError(say("holds the control character U+{code:04X}", code=ord(character)))
    return text


def suggestion(word: str, choices: Collection[str]) -> str:
    """What to say after an unknown word: the nearest choice, or else all of them."""
    import difflib

    if near := difflib.get_close_matches(word[:100].lower(), choices, n=1):
        return say("did you mean '{near}'?", near=near[0])
    return say("expected {choices}", choices=listed(choices, "or", most=24))


def column_letters(index: int) -> str:
    """A spreadsheet's name for a column, counted from 0."""
    rest, letter = divmod(index, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + letter)


def cell_name(row: int, column: int) -> str:
    return f"{column_letters(column)}{row + 1}"


def number_after(stem: str, name: str) -> int | None:
    """The 3 of "lake 3"."""
    found = re.fullmatch(f"{re.escape(stem)} ([1-9][0-9]*)", name)
    return int(found[1]) if found else None


def free_names(stem: str, taken: Collection[str | None]) -> Iterator[str]:
    """Such as "lake 5", "lake 6" and so on."""
    return (name for number in count(1) if (name := f"{stem} {number}") not in taken)
