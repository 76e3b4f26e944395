"""Setting text literally, fitted to its space. Nothing here reads markup."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any, Literal

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.words import quoted
from fotogen.drawing.fonts import Face, Weight, built_in
from fotogen.drawing.scene import INK, Group, JoinedText, Run, group

Anchor = Literal["start", "middle", "end"]
LEADING = 1.28
# The smallest letters that a home printer keeps readable, in mm.
SMALLEST = 1.5
_SHRINK = 0.96
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
# They steer how neighbours join, and need no glyph.
_JOINERS = "\u200c\u200d"
# Its combining class.
_VIRAMA = 9


class Typesetter:
    def __init__(self, extra: Face | None = None) -> None:
        self._extra = extra

    def width(self, text: str, size: float, weight: Weight = "regular") -> float:
        return size * sum(width for *_, width in self._stretches(_composed(text), weight))

    def can_print(self, text: str) -> bool:
        try:
            self.width(text, 1)
        except InputError:
            return False
        return True

    def line(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        weight: Weight = "regular",
        colour: str = INK,
        anchor: Anchor = "start",
        room: float | None = None,
    ) -> Group:
        """One line on the baseline y, made smaller if it is wider than its room."""
        text = _composed(text)
        length = self.width(text, 1, weight)
        if room is not None and length * size > room:
            size = room / length
            if size < SMALLEST:
                raise _too_long(text, room)
        x -= _ANCHORS[anchor] * length * size
        runs = []
        for letters, face, joined, width in self._stretches(text, weight):
            runs.append(Run(letters, x, y, size, face, colour, joined))
            x += size * width
        return group(*runs)

    def wrap(self, text: str, size: float, room: float, weight: Weight = "regular") -> list[str]:
        lines = []
        for paragraph in _composed(text).splitlines():
            line = ""
            for word in paragraph.split(" "):
                joined = f"{line} {word}".strip(" ")
                if self.width(joined, size, weight) <= room:
                    line = joined
                    continue
                lines += [line] if line else []
                line = ""
                # Some scripts have no spaces, so a word that is too long breaks between any two letters.
                for letter in _clusters(word):
                    if line and self.width(line + letter, size, weight) > room:
                        lines.append(line)
                        line = ""
                    line += letter
            lines.append(line)
        return lines

    def shortened(self, text: str, room: float, lines: int, weight: Weight = "regular") -> str:
        """A name cut to what so many lines of the smallest letters can hold."""
        while len(self.wrap(text, SMALLEST / _SHRINK, room, weight)) > lines:
            text = text.removesuffix("…")[:-1] + "…"
        return text

    def block(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        height: float,
        size: float,
        *,
        weight: Weight = "regular",
        colour: str = INK,
        anchor: Anchor = "start",
        top: bool = False,
    ) -> Group:
        """Wrapped text in a box, made smaller until it fits. It is centred in the height unless `top`."""
        longest = max((self.width(word, 1, weight) for word in text.split()), default=0)
        size = max(min(size, width / longest * 0.999), size / 2) if longest else size
        while len(lines := self.wrap(text, size, width, weight)) * size * LEADING > height:
            size *= _SHRINK
            if size < SMALLEST:
                raise _too_long(text, width)
        first = y + size * 0.95 + (0 if top else (height - len(lines) * size * LEADING) / 2)
        x += _ANCHORS[anchor] * width
        write = partial(self.line, weight=weight, colour=colour, anchor=anchor)
        return group(*(write(line, x, first + n * size * LEADING, size) for n, line in enumerate(lines)))

    def _stretches(self, text: str, weight: Weight) -> Iterator[tuple[str, Face, JoinedText | None, float]]:
        """The text in stretches of one font, each with its width at size 1."""
        own = built_in(weight)
        if text.isascii() and text.isprintable():
            yield from [(text, own, None, own.width(text))] if text else ()
            return
        for face, clusters in groupby(_clusters(text), lambda cluster: self._face(cluster, own, text)):
            letters, joined = "".join(clusters), None
            if face is not own or any(map(_leans, letters)):
                from fotogen.drawing import shaping

                joined = shaping.joined(letters, face)
            letters = "".join(letter for letter in letters if letter in face.widths)
            yield letters, face, joined, joined.width if joined else face.width(letters)

    def _face(self, cluster: str, own: Face, text: str) -> Face:
        """A letter and its marks come from one font, or the marks would miss it."""
        needed = [letter for letter in cluster if letter not in _JOINERS]
        if not (lacking := [letter for letter in needed if letter not in own.widths]):
            return own
        if unicodedata.bidirectional(lacking[0]) in ("R", "AL", "AN"):
            refusal = say("scripts that run from right to left are not supported")
            raise InputError.saying(
                "cannot print {described}: {refusal}", described=_described(lacking[0], text), refusal=refusal
            )
        advice = say("add a TrueType font that has it with --font")
        if self._extra:
            if not (lacking := [letter for letter in needed if letter not in self._extra.widths]):
                return self._extra
            advice = say("the font given lacks it too")
        which = _described(lacking[0], text)
        raise InputError.saying(
            "no font has the character {described}; {advice}", described=which, advice=advice
        )


class ScreenTypesetter(Typesetter):
    """For pictures on a web page, which shows the names itself. What cannot be set is left out of them."""

    def line(self, *place: Any, **style: Any) -> Group:
        with suppress(InputError):
            return super().line(*place, **style)
        return group()

    def block(self, *place: Any, **style: Any) -> Group:
        with suppress(InputError):
            return super().block(*place, **style)
        return group()

    def _stretches(self, text: str, weight: Weight) -> Iterator[tuple[str, Face, JoinedText | None, float]]:
        printable = filter(Typesetter(self._extra).can_print, _clusters(text))
        return super()._stretches("".join(printable), weight)


def _described(letter: str, text: str) -> str:
    which = {"letter": repr(letter), "code": ord(letter), "name": unicodedata.name(letter, "unnamed")}
    return say("{letter} (U+{code:04X} {name}) in {text}", **which, text=quoted(text))


def _leans(letter: str) -> bool:
    """Whether it belongs to the letter before it."""
    return unicodedata.category(letter)[0] == "M" or letter in _JOINERS


def _clusters(text: str) -> list[str]:
    """Letters with their marks, and consonants that a virama ties together."""
    clusters: list[str] = []
    for letter in text:
        tied = bool(clusters) and letter.isalpha() and unicodedata.combining(clusters[-1][-1]) == _VIRAMA
        if clusters and (tied or _leans(letter)):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _too_long(text: str, room: float) -> InputError:
    return InputError.saying(
        "the text {text} does not fit its {room:.0f} mm at a readable size; shorten it",
        text=quoted(text),
        room=room,
    )
