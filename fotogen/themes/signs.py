"""How words look. All have one size, colour and shape, so that only reading tells them apart.

Each stands over a line that shows which way is up. Art lies within 50 units of the origin.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from fotogen.drawing.fonts import built_in
from fotogen.drawing.outlines import line, rect
from fotogen.drawing.scene import INK, WHITE, Node, Run, Shape, Symbol, group, place
from fotogen.drawing.text import Typesetter
from fotogen.themes.dots import MOST_PIPS, as_on_a_die, in_tens
from fotogen.themes.theme import Creature, Likeness
from fotogen.themes.words import Clue, Entry

# The room for letters on a sign, and where there is none around them.
_ON_A_SIGN, _BARE = (86, 70), (94, 80)
_BAR, _BAR_GAP = 4, 8
_LINE_GAP = 0.14
# In our typeface: a and g as children write them, an I that cannot pass for an l, and no joined ff or ft.
_AS_TAUGHT = (("ss02", True), ("ss03", True), ("ss04", True), ("liga", False))
_BAR_COLOUR = "#3c73c7"
_BLANK = Shape(rect(-48, -48, 96, 96, 9), WHITE, INK, 1.8)


class _Line(NamedTuple):
    """Set at size 1, from the origin."""

    runs: tuple[Run, ...]
    width: float
    above: float
    below: float


@lru_cache(maxsize=1024)
def _set(text: str, typesetter: Typesetter) -> _Line:
    # Only words need HarfBuzz, so it is not loaded for every kit.
    from fotogen.drawing import shaping

    runs, x = [], 0.0
    for run in typesetter.line(text, 0, 0, 1, weight="bold").children:
        assert isinstance(run, Run)
        is_ours = run.face is built_in("bold")
        joined = shaping.joined(run.text, run.face, _AS_TAUGHT) if is_ours else run.joined
        runs.append(replace(run, x=x, joined=joined))
        x += joined.width if joined else run.face.width(run.text)
    above, below = zip((0.0, 0.0), *map(shaping.reach, runs), strict=True)
    return _Line(tuple(runs), x, max(above), max(below))


class Lettering:
    """Texts at the largest size at which all of them fit."""

    def __init__(self, texts: Sequence[str], typesetter: Typesetter, room: tuple[float, float]) -> None:
        self._type, self._room = typesetter, room
        # Never less than a digit's height, so that a and o do not swell to fill the room.
        self._above = max([0.66, *(_set(text, typesetter).above for text in texts)])
        self._below = max([0, *(_set(text, typesetter).below for text in texts)])
        self.size = min((max(map(self._fitting, _breaks(text))) for text in texts), default=0)

    def art(self, text: str) -> Node:
        """On as few lines as it can be. All on one line share a baseline, which sets p apart from b."""
        lines = next(each for each in _breaks(text) if self._fitting(each) >= self.size)
        height = self._height(len(lines)) * self.size
        top = -(height + _BAR_GAP + _BAR) / 2
        under, half = top + height + _BAR_GAP + _BAR / 2, self._room[0] * 0.36
        nodes: list[Node] = [Shape(line((-half, under), (half, under)), stroke=_BAR_COLOUR, width=_BAR)]
        for number, each in enumerate(_set(part, self._type) for part in lines):
            baseline = top + (self._height(number + 1) - self._below) * self.size
            nodes.append(place(group(*each.runs), -each.width / 2 * self.size, baseline, self.size))
        return group(*nodes)

    def _height(self, lines: int) -> float:
        return lines * (self._above + self._below + _LINE_GAP) - _LINE_GAP

    def _fitting(self, lines: Sequence[str]) -> float:
        widest = max(0.1, *(_set(each, self._type).width for each in lines))
        return min(self._room[0] / widest, self._room[1] / self._height(len(lines)))


def _breaks(text: str) -> list[list[str]]:
    """The ways to set it, fewest lines first. A word is never divided, and nor is a sum."""
    words = text.split(" ") if any(map(str.isalpha, text.replace(" x ", ""))) else [text]
    in_two = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return [[text], *in_two, words]


class Signs:
    """The entries that play. `pictures` are those that their clues name; a word stands in for any other."""

    def __init__(
        self, entries: Sequence[Entry], pictures: Mapping[str, Creature], typesetter: Typesetter
    ) -> None:
        self._type, self._pictures = typesetter, pictures
        self._texts = [entry.text for entry in entries]
        self._clues = {entry: [self._shown(clue, entry) for clue in entry.clues] for entry in entries}
        clues = [clue for own in self._clues.values() for clue in own]
        self._written = [clue.text for clue in clues if not clue.is_drawn]
        self._dots = [clue.dots for clue in clues if clue.dots is not None]
        # A file stores each symbol once.
        self.sign = cache(self._sign)
        self._symbol = cache(lambda clue: Symbol("clue", self._drawn(clue)))

    def _shown(self, clue: Clue, entry: Entry) -> Clue:
        return Clue(entry.text) if clue.picture and clue.picture not in self._pictures else clue

    @property
    def size(self) -> float:
        """Of the smallest letters, as a share of a sign's width."""
        return min(self._on_signs.size, self._bare.size or 100) / 100

    def _sign(self, entry: Entry) -> Likeness:
        """What is looked for: on a board, or in the ring."""
        return Likeness(Symbol("sign", group(_BLANK, self._on_signs.art(entry.text))))

    def clue(self, entry: Entry, number: int, on_a_sign: bool = False) -> Node:
        """What asks for it. An entry's clues take turns by `number`."""
        art = self._symbol(self._clues[entry][number % len(self._clues[entry])])
        return group(_BLANK, place(art, scale=_ON_A_SIGN[0] / _BARE[0])) if on_a_sign else art

    @cached_property
    def _on_signs(self) -> Lettering:
        return Lettering(self._texts, self._type, _ON_A_SIGN)

    @cached_property
    def _bare(self) -> Lettering:
        return Lettering(self._written, self._type, _BARE)

    def _drawn(self, clue: Clue) -> Node:
        if clue.picture:
            return self._pictures[clue.picture].likeness().centred(_BARE[0], _BARE[0])
        if clue.dots is None:
            return self._bare.art(clue.text)
        if all(1 <= each <= MOST_PIPS for each in self._dots):
            return as_on_a_die(clue.dots)
        return in_tens(clue.dots, max(self._dots))
