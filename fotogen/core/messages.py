"""Messages as data. Each is its English for the command line, and also knows how that was put together.

So whatever wants a string can use one as it is, while the studio words it anew from its template and values.
An f-string or `str.join` keeps only the English: put messages together with `say`, `joined` or `+`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Self


class Message(str):
    """By itself, just its parts in a row."""

    parts: Sequence[object]

    def __new__(cls, text: str, parts: Iterable[object] = (), **more: object) -> Self:
        message = super().__new__(cls, text)
        vars(message).update(more, parts=tuple(parts))
        return message

    def __add__(self, other: str) -> str:
        return joined("", [self, other])

    def __radd__(self, other: str) -> str:
        return joined("", [other, self])

    def __mul__(self, times: Any) -> str:
        return joined("", [self] * times)

    # This lets `str(error)` give the message that the error was raised with.
    def __str__(self) -> str:
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self[:],)

    def walk(self) -> Iterator["Message"]:
        """Itself and all within it, in order."""
        yield self
        for part in self.parts:
            if isinstance(part, Message):
                yield from part.walk()


class Phrase(Message):
    """Its `key` is its English template, by which the catalogues know it."""

    key: str
    values: Mapping[str, object]


class Counted(Message):
    """Its parts are a number and a noun."""


class Listed(Message):
    conjunction: str


class Setting(Message):
    """A flag, or a key of a layout or design. Its parts are its path, with list items counted from 0."""


class Choice(Message):
    """One of an option's values. Its parts are the option and the value."""


class ForTerminal(Message):
    """What only the command line says, such as another command to run."""


class Remedy(ForTerminal):
    """In its place the studio has a button with the `label`, which makes the `changes`."""

    label: str
    changes: Mapping[str, object]


def say(template: str, /, **values: object) -> str:
    """A flag may stand in the template as it is."""
    values = {key: str(value) if isinstance(value, Exception) else value for key, value in values.items()}
    return Phrase(template.format(**values), values.values(), key=template, values=values)


def joined(separator: str, items: Iterable[object]) -> str:
    parts = [part for item in items for part in (separator, item)][1:]
    return Message("".join(map(str, parts)), parts)


def capital(text: str) -> str:
    """The studio starts each line with a capital by itself."""
    return Message(text[:1].upper() + text[1:], [text])


def for_terminal(text: str) -> str:
    return ForTerminal(text, [text])


def without_advice(text: str) -> str:
    """For where no flag can be added, and no button pressed."""
    if isinstance(text, ForTerminal):
        return ""
    if isinstance(text, Phrase):
        texts = {key: without_advice(each) for key, each in text.values.items() if isinstance(each, str)}
        return say(text.key, **{**text.values, **texts})
    return joined("", map(without_advice, map(str, text.parts))) if type(text) is Message else text


def setting(path: str, text: str = "") -> str:
    """Such as "fairness.ladder". The command line has the `text`, or else the path."""
    return Setting(text or path, path.split("."))


def choice(option: str, value: str) -> str:
    return Choice(value, [option, value])


def remedy(text: str, label: str, **changes: object) -> str:
    """The `changes` are to options, to `budget`, `seconds` or `twins`, or to keys of the `layout`."""
    return Remedy(text, label=label, changes=changes)
