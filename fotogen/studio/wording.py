"""Messages in the page's languages, with the form's labels in place of flags and keys.

A reply keeps its English strings, and gains a table, `said`, in which the page looks each of them up.
"""

import gettext
import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from fotogen.core.messages import Choice, Counted, ForTerminal, Listed, Message, Phrase, Remedy, Setting, say
from fotogen.core.print_options import LANGUAGES
from fotogen.studio.names import NAMES

CATALOGUES = Path(__file__).with_name("locales")
_LABELS = Path(__file__).with_name("page") / "words"
COUNTED = "counted"
FLAG = re.compile(r"--([a-z][a-z-]*)")
_FIGURES = re.compile(r"\d[\d./% ]*")
_NUMBER = re.compile(r" \d+$")
_BLANK = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^}]*))?\}")
# Tables that only group their keys.
_SILENT = ("print", "fairness")
# The keys of a reply that may hold one of our names by itself.
_NAMING = ("name", "group", "where", "heading", "title", "detail", "player")


class Wording:
    def __init__(self, language: str) -> None:
        with (CATALOGUES / f"{language}.po").open("rb") as file:
            self._catalogue = read_po(file, language)
        self._locale, self._plural = Locale(language), gettext.c2py(self._catalogue.plural_expr)
        self._labels = json.loads((_LABELS / f"{language}.json").read_bytes())
        marks = get_group_symbol(self._locale), get_decimal_symbol(self._locale)
        self._marks = str.maketrans(dict(zip(",.", marks, strict=True)))

    def __call__(self, value: object, form: str = "") -> str:
        match value:
            case ForTerminal():
                return ""
            case Phrase():
                return self._phrase(value)
            case Setting():
                return self._setting(value.parts)
            case Choice(parts=(option, name)):
                return self._quoted(self._labels.get(f"{option}.{name}", name))
            case Counted(parts=(int(count), str(noun))):
                entry = self._catalogue.get(noun, COUNTED)
                forms = entry and entry.string
                return f"{self(count, ',')} {forms[self._plural(count)]}" if forms else value[:]
            case Listed():
                items = [self(part) for part in value.parts]
                return format_list(items, "or" if value.conjunction == "or" else "standard", self._locale)
            case Message():
                return "".join(map(self, value.parts))
            case str() if not _FIGURES.fullmatch(value):
                return format(self._name(value), form)
            case str() | int() | float():
                return format(value, form).translate(self._marks)
        # Such as a path, or something that says its own name.
        return self(str(value), form)

    def _translated(self, key: str) -> str:
        entry = self._catalogue.get(key)
        return entry.string if entry and isinstance(entry.string, str) and entry.string else key

    def _phrase(self, phrase: Phrase) -> str:
        """The spaces around a template are the same in every language."""
        key = phrase.key.strip()
        template = phrase.key.replace(key, self._translated(key))
        template = FLAG.sub(lambda found: self._setting([key_of(found[1])]), template)
        return _BLANK.sub(
            lambda blank: self(phrase.values[blank[1]], blank[2] or "") if blank[1] else blank[0][0], template
        )

    def _setting(self, path: Any) -> str:
        words: list[str] = []
        for key in [key for key in path if key not in _SILENT] or path:
            if isinstance(key, int) and words:
                words[-1] += f" {key + 1}"
            else:
                label = self._labels.get(f"{path[0]}.{key}") or self._labels.get(f"field.{key}")
                words.append(label or self._name(str(key)))
        return self._quoted(", ".join(words))

    def _quoted(self, label: str) -> str:
        return self._translated(_QUOTED).format(label=label)

    def _name(self, text: str) -> str:
        """What we call "green 2" or "red+blue". A name that the user chose stays as it is."""
        stem = _NUMBER.sub("", text)
        translated = "+".join(map(self._translated, stem.split("+")))
        return translated + text[len(stem) :] if _is_ours(text) else text

    def lines(self, message: str) -> list[str]:
        if _is_ours(message):
            return [self(message)]
        lines = (line.strip(" ") for line in self(message).split("\n"))
        return [
            line[0].upper() + line[1:] if line.split(" ")[0].strip(":,").isalpha() else line
            for line in lines
            if line
        ]


_QUOTED = say("“{label}”", label="{label}")
wording = cache(Wording)


def key_of(flag: str) -> str:
    return "for_" if flag == "for" else flag.replace("-", "_")


def with_wording(reply: Mapping[str, Any]) -> dict[str, Any]:
    return {**reply, "said": {message[:]: _entry(message) for message in dict.fromkeys(_messages(reply))}}


def _messages(data: object, key: str = "") -> Iterator[Message]:
    if isinstance(data, Message):
        yield data
    elif isinstance(data, str) and (key == "description" or (key in _NAMING and _is_ours(data))):
        yield Phrase(data, key=data, values={}) if key == "description" else Message(data, [data])
    elif isinstance(data, Mapping):
        for own, each in data.items():
            yield from _messages(each, own)
    elif isinstance(data, list | tuple):
        for each in data:
            yield from _messages(each)


def _is_ours(name: str) -> bool:
    return NAMES.issuperset(_NUMBER.sub("", name).split("+"))


def _entry(message: Message) -> dict[str, Any]:
    """Each language's text; the settings that its lines are `about`; and its `remedies`."""
    entry: dict[str, Any] = {code: "\n".join(wording(code).lines(message)) for code in LANGUAGES}
    lines = [part for part in message.parts if part != "\n"] if "\n" in message.parts else [message]
    if any(about := [_about(line) for line in lines]):
        entry["about"] = about
    if remedies := [part for part in message.walk() if isinstance(part, Remedy)]:
        entry["remedies"] = [
            {"label": {code: wording(code)(each.label) for code in LANGUAGES}, "changes": each.changes}
            for each in remedies
        ]
    return entry


def _about(line: object) -> list[object] | None:
    """The first setting that it names."""
    for part in line.walk() if isinstance(line, Message) else ():
        if isinstance(part, Setting):
            return [key for key in part.parts if key != "print"]
        if isinstance(part, Phrase) and (flag := FLAG.search(part.key)):
            return [key_of(flag[1])]
    return None
