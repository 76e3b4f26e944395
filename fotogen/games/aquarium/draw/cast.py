"""What each letter of a board looks like."""

import math
from copy import copy
from functools import cache, lru_cache, partial

from fotogen.core.colours import mix
from fotogen.drawing.effects import bent, extent
from fotogen.drawing.outlines import around, cell_lines, circle, lines, rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.aquarium.draw import Context, badges, rocks
from fotogen.games.aquarium.draw.levels import POOL
from fotogen.games.aquarium.rules import COLOURS, OPEN, ROCK, WATER, Roll, Rules
from fotogen.themes.casting import Casting, plain_options
from fotogen.themes.catalogue import built_in
from fotogen.themes.options import ThemeOptions
from fotogen.themes.theme import Likeness

_USUAL_THEME = "sea"
# A figure is drawn this many units wide.
_SIZE = 100
_DIE_FACE = 21
_WATER_TINT, _PLAIN = "#8fd3f4", "#ffffff"
# Degrees, and how far the tail swings: gliding, rising, diving.
_POSES = ((0, 0), (-13, 1), (11, -1), (-6, -1), (5, 1))


class Cast:
    def __init__(
        self,
        rules: Rules,
        context: Context | None = None,
        theme: str | None = None,
        words: str | None = None,
        look: ThemeOptions | None = None,
    ) -> None:
        """A kit's `context` names the theme and gets the notes. Without one, `look` or a built-in `theme`."""
        self.rules = rules
        self._type = context.type if context else Typesetter()
        options = context.options if context else look or plain_options(theme, words)
        names = (rules.names[letter] for letter in rules.colours)
        self.casting = Casting(names, _USUAL_THEME, options, words=words if context else None)
        if context:
            context.notes += self.casting.notes(
                max(context.options.cell, _DIE_FACE), min(context.options.cell, _DIE_FACE)
            )
            if self.casting.has_words:
                context.words.prefer("any_cast")
                context.words.prefer("with_words")
        self._symbols: dict[str, Symbol] = {WATER: _bubbles()}
        self._die = 0

    def on_die(self, number: int) -> "Cast":
        """The cast as this die, counted from 0, shows it. A word with several clues has another on each."""
        other = copy(self)
        other._die = number
        return other

    def label(self, letter: str) -> str:
        return self.casting.label(self.rules.names[letter])

    def name_under(self, letter: str, x: float, y: float, room: float) -> Node:
        """Only the user's own pictures have their names on a key."""
        if not self.has_names or letter == WATER:
            return group()
        return self._type.line(
            self._type.shortened(self.label(letter), room, 1), x, y, 2.6, anchor="middle", room=room
        )

    @property
    def has_names(self) -> bool:
        return self.casting.is_own and not self.casting.has_words

    def tint(self, letter: str) -> str:
        """Words have no colour of their own, which would give them away."""
        return _PLAIN if self._is_word(letter) else self.rules.fills.get(letter, _WATER_TINT)

    def creature(self, letter: str, x: float, y: float, size: float, *, leftward: bool = False) -> Node:
        """As a board shows it, centred in a square of this size. Water is the bubbles of a die's face."""
        return place(self._symbol(letter), x, y, size / _SIZE, mirror=leftward and self._may_mirror(letter))

    def figure(self, letter: str, x: float, y: float, size: float) -> Node:
        """As a die shows it: the creature, or a word's clue."""
        clue = self.casting.clue(self.rules.names[letter], self._die) if self._is_word(letter) else None
        return place(clue or self._symbol(letter), x, y, size / _SIZE)

    def figure_label(self, letter: str) -> str:
        return self.casting.clue_label(self.rules.names[letter], self._die)

    def roll(self, roll: Roll, x: float, y: float, size: float, step: float) -> Node:
        """The creature that each die asks for, the first centred on (x, y)."""
        faces = roll.ljust(len(self.rules.dice), WATER)
        return group(*(self.creature(face, x + n * step, y, size) for n, face in enumerate(faces)))

    def die_face(self, letter: str, x: float, y: float, size: float) -> Node:
        outline = rect(x - size / 2, y - size / 2, size, size, size / 6)
        return group(Shape(outline, WHITE, INK, min(0.45, size / 30)), self.figure(letter, x, y, size * 0.84))

    def school(self, cells: str, columns: int, cell: float) -> Node:
        """A board's creatures and rocks. A pose is settled by the cell alone, so it is no clue."""
        nodes: list[Node] = [place(rocks.among(cells, columns), scale=cell / _SIZE)] if ROCK in cells else []
        for index, letter in enumerate(cells):
            row, column = divmod(index, columns)
            x, y = (column + 0.5) * cell, (row + 0.5) * cell
            if letter == OPEN:
                size = cell * 0.6
                write = partial(self._type.line, weight="black", colour="#9db2c0", anchor="middle")
                nodes.append(write(OPEN, x, y + size / 3, size))
            elif letter not in (WATER, ROCK):
                nodes.append(place(self._posed(letter, row, column), x, y, cell / _SIZE))
        return group(*nodes)

    def in_water(self, cells: str, columns: int, cell: float) -> Node:
        """For a board that is shown small: its school in plain water, with faint cell lines."""
        rows = len(cells) // columns
        edge, inner = rect(0, 0, columns * cell, rows * cell), cell_lines(columns, rows, cell)
        return group(
            Shape(edge, POOL, tone=Tone.BACKDROP),
            Shape(inner, stroke=mix(POOL, "#2b6f8f", 0.4), width=min(0.2, cell / 60)),
            Shape(edge, stroke=mix(POOL, INK, 0.7), width=min(0.5, cell / 30)),
            self.school(cells, columns, cell),
        )

    def poses(self, letter: str) -> list[Node]:
        """Every way in which `school` shows a creature. They repeat after five rows and five columns."""
        return list(dict.fromkeys(self._posed(letter, *divmod(cell, 5)) for cell in range(25)))

    def _posed(self, letter: str, row: int, column: int) -> Node:
        if self._is_word(letter) or not self._swims(letter):
            return place(self._symbol(letter), scale=0.93)
        pose = _POSES[(2 * column + 3 * row + row * column) % len(_POSES)]
        leftward = (3 * column + 2 * row + row * row) % 5 < 2
        return place(_in_pose(self._symbol(letter), *pose), mirror=leftward and self._may_mirror(letter))

    def _likeness(self, letter: str) -> Likeness | None:
        if letter in self.rules.colours:
            return self.casting.likeness(self.rules.names[letter])
        # A board may hold a standard fish that is on no die.
        stray = built_in(_USUAL_THEME).find(COLOURS[letter])
        return stray.likeness() if stray else None

    def _is_word(self, letter: str) -> bool:
        return self.casting.has_words and letter in self.rules.colours

    def _may_mirror(self, letter: str) -> bool:
        return self._swims(letter) and self.casting.may_mirror(self.rules.names[letter])

    def _swims(self, letter: str) -> bool:
        """Whether it is shown without a badge, and so may face either way."""
        if letter not in self.rules.colours:
            return True
        likeness = self._likeness(letter)
        return bool(likeness and likeness.is_cut_out and not self.casting.theme.badges)

    def _symbol(self, letter: str) -> Symbol:
        if letter not in self._symbols:
            self._symbols[letter] = Symbol("figure", self._art(letter))
        return self._symbols[letter]

    def _art(self, letter: str) -> Node:
        likeness = self._likeness(letter)
        if likeness and self._is_word(letter):
            return likeness.art
        if likeness and self._swims(letter):
            return likeness.centred(0.98 * _SIZE, 0.98 * _SIZE)
        number, colour = self.rules.colours.index(letter), self.rules.fills[letter]
        if likeness:
            return badges.badge(number, colour, likeness)
        return badges.signpost(number, colour, letter, self.label(letter), self._type)


@lru_cache(maxsize=128)
def _in_pose(figure: Symbol, tilt: float, swing: int) -> Symbol:
    """Well inside its cell, so that a camera never shows a tip of it."""
    swimming = bent(figure, lambda x, y: (x, y + swing * 5 * math.sin(x / 24 + 0.2) * (0.6 - x / 90)))
    box = extent(tilted := place(swimming, turn=tilt))
    scale, (x, y) = min(0.89, 0.91 * _SIZE / max(box.width, box.height)), box.middle
    return Symbol("pose", place(tilted, -x * scale, -y * scale, scale))


@cache
def _bubbles() -> Symbol:
    bubbles = ((-14, 14, 23), (22, -14, 15), (-10, -30, 9), (27, 24, 8))
    shines = [(around(x, y, r * 0.62, -70), around(x, y, r * 0.62, -25)) for x, y, r in bubbles]
    outlines = (Shape(circle(*each), WHITE, INK, 2.6) for each in bubbles)
    return Symbol("bubbles", group(*outlines, Shape(lines(shines), stroke=INK, width=2)))
