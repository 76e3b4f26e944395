"""Setting text literally, fitted to its space. Nothing here reads markup."""

import unicodedata
from itertools import groupby
from typing import Literal

from fotogen.core.errors import InputError
from fotogen.core.words import quoted
from fotogen.drawing.fonts import Face, Weight, built_in
from fotogen.drawing.scene import INK, Group, Run, group

Anchor = Literal["start", "middle", "end"]
LEADING = 1.28
# The smallest letters that a home printer keeps readable, in mm.
SMALLEST = 1.5
_SHRINK = 0.96
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}


class Typesetter:
    def __init__(self, extra: Face | None = None) -> None:
        self._extra = extra

    def width(self, text: str, size: float, weight: Weight = "regular") -> float:
        return size * sum(self._face(letter, weight, text).widths[letter] for letter in _composed(text))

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
        for face, letters in groupby(text, lambda letter: self._face(letter, weight, text)):
            runs.append(Run("".join(letters), x, y, size, face, colour))
            x += self.width(runs[-1].text, size, weight)
        return group(*runs)

    def wrap(self, text: str, size: float, room: float, weight: Weight = "regular") -> list[str]:
        lines = []
        for paragraph in _composed(text).splitlines():
            line = ""
            for word in paragraph.split(" "):
                if self.width(joined := f"{line} {word}".strip(" "), size, weight) <= room:
                    line = joined
                    continue
                lines += [line] if line else []
                line = ""
                # Some scripts have no spaces, so a word that is too long breaks anywhere.
                for letter in word:
                    if line and self.width(line + letter, size, weight) > room:
                        lines.append(line)
                        line = ""
                    line += letter
            lines.append(line)
        return lines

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
        return group(
            *(
                self.line(
                    line, x, first + n * size * LEADING, size, weight=weight, colour=colour, anchor=anchor
                )
                for n, line in enumerate(lines)
            )
        )

    def _face(self, letter: str, weight: Weight, text: str) -> Face:
        if letter in built_in(weight).widths:
            return built_in(weight)
        name = f"{letter!r} (U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed')}) in {quoted(text)}"
        if unicodedata.bidirectional(letter) in ("R", "AL"):
            raise InputError(f"cannot print {name}: scripts that run from right to left are not supported")
        if self._extra and letter in self._extra.widths:
            return self._extra
        advice = (
            "the font given lacks it too" if self._extra else "add a TrueType font that has it with --font"
        )
        raise InputError(f"no font has the character {name}; {advice}")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _too_long(text: str, room: float) -> InputError:
    return InputError(
        f"the text {quoted(text)} does not fit its {room:.0f} mm at a readable size; shorten it"
    )
