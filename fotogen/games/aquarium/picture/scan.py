"""From pages to a design: which grids are boards, whose art they have, and which way up they lie."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from PIL import Image

from fotogen.core.colours import channels
from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, say
from fotogen.core.schema import parse
from fotogen.core.words import cell_name, listed
from fotogen.games.aquarium import limits
from fotogen.games.aquarium.draw.blank import MARK
from fotogen.games.aquarium.draw.bowl import outside_of
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import FRAMES, PLAIN
from fotogen.games.aquarium.picture import colours
from fotogen.games.aquarium.picture.creatures import OURS, Match, Patches, Templates
from fotogen.games.aquarium.picture.edges import Array
from fotogen.games.aquarium.picture.grid import Finder, Grid
from fotogen.games.aquarium.rules import COLOURS, OPEN, PALETTE, ROCK, WATER, count_fish
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board
from fotogen.games.scanning import Framing, Page, Scan, Sighting
from fotogen.themes import BUILT_IN
from fotogen.themes.casting import theme_of
from fotogen.themes.catalogue import built_in
from fotogen.themes.options import ThemeOptions

# Pixels to a cell of the photo that is kept.
_PHOTO_CELL = 64


class Scanner:
    """The creatures are those that `known` states, or else a theme's own. `look` is tried first."""

    def __init__(self, known: AquariumLayout | AquariumDesign, look: ThemeOptions) -> None:
        self._known, self._rules = known, known.rules()
        self._is_stated = isinstance(known, AquariumDesign) or bool(known.colours or known.dice or look.words)
        ours = (name for name in BUILT_IN if len(built_in(name).creatures) >= len(self._rules.colours))
        looks = [look] * bool(look.theme or look.words) + [ThemeOptions(theme=name) for name in ours]
        # Once a board has shown whose art it is, only that is left.
        self._templates = [(each, self._templates_for(each)) for each in looks]

    def _templates_for(self, look: ThemeOptions) -> list[Templates]:
        rules = self._rules
        if not self._is_stated:
            names = [each.name for each in theme_of(look).creatures[: limits.COLOURS]]
            rules = parse(AquariumLayout, {"colours": names or None}, lambda _: "--theme").rules()
        cast = Cast(rules, look=look)
        return [Templates(cast, "colour"), Templates(cast, "low"), Templates(cast, "bw")]

    def scan(self, name: str, pages: Iterable[Page], framing: Framing) -> Scan:
        if framing.size and max(framing.size) > limits.GRID_SIDE:
            raise InputError.saying("--size: a board has at most {most} cells a side", most=limits.GRID_SIDE)
        sightings: list[Sighting] = []
        bare, may_lack_boards = [], False
        for page in pages:
            found = list(self._boards_on(name, page, framing))
            sightings += found
            bare += [page.number] * (not found)
            may_lack_boards |= not (found or page.is_ours)
        if not sightings:
            advice = " If it shows one, give the water's --corners and --size, or your creatures' --theme."
            raise InputError(say("{name}: no board was found.", name=name) + for_terminal(advice))
        notes = [say("No board was found on these pages: {pages}.", pages=listed(bare, most=30))] * bool(bare)
        return Scan(self._data(sightings), sightings, bare, [*notes, *_notes(sightings)], may_lack_boards)

    def _data(self, sightings: list[Sighting]) -> dict[str, Any]:
        boards = [{"name": each.name, "side": each.side, "grid": each.grid} for each in sightings]
        seen = "".join(row for each in sightings for row in each.grid)
        names = {letter: self._rules.names[letter] for letter in self._rules.colours if letter in seen}
        data: dict[str, Any] = {"game": self._known.game, "boards": boards}
        if not self._is_stated and names.items() - COLOURS.items():
            data |= {"colours": list(names.values()), "letters": "".join(names)}
        (look, _), *others = self._templates
        return data | ({"print": {"theme": look.theme}} if look.theme in BUILT_IN[1:] and not others else {})

    def _boards_on(self, name: str, page: Page, framing: Framing) -> Iterator[Sighting]:
        finder, count, (size, corners) = Finder(page.image), 0, framing
        for found in [finder.within(name, size, corners)] if corners else finder.grids():
            grid, letters, is_ours = self._read(page.image, found)
            if not (corners or _is_a_board("".join(letters.flat))):
                continue
            if size and sorted(size) != sorted(grid.size):
                raise InputError.saying(
                    "{name}: its grid has {columns}x{rows} cells, which is not the size given",
                    name=name,
                    columns=grid.columns,
                    rows=grid.rows,
                )
            if size and size != grid.size and not is_ours:
                grid, letters = grid.turned(), np.rot90(letters)
            letters[_outside(finder.closed(grid))] = ROCK
            count += 1
            place = [f"page {page.number}"] * bool(page.number) + [f"board {count}"]
            yield Sighting(
                ", ".join(place[:count]),
                self._side(page, grid, is_ours),
                list(map("".join, letters)),
                (100 * grid.corners / page.image.size).round(1).ravel().tolist(),
                grid.straightened(page.image, _PHOTO_CELL),
            )

    def _read(self, image: Image.Image, grid: Grid) -> tuple[Grid, Array, bool]:
        """The grid and its letters, set upright as far as that shows; and whether the art is ours."""
        water = grid.straightened(image, colours.CELL)
        match = self._best_match(Patches(water))
        if match.score >= OURS:
            return grid.turned(match.turns), np.rot90(match.letters, match.turns), True
        letters, turns = np.vectorize(self._letter)(colours.named(water)), _marked_corner(image, grid)
        letters[(match.letters == ROCK) & (letters != WATER)] = ROCK
        return grid.turned(turns), np.rot90(letters, turns), False

    def _letter(self, colour: str) -> str:
        """A crayon's red stands for whichever creature has the red badge."""
        own = (letter for letter in self._rules.colours if self._rules.fills[letter] == PALETTE.get(colour))
        return next(own, OPEN if colour in self._rules.colours else colour)

    def _best_match(self, patches: Patches) -> Match:
        """Of the first theme that suits. If none does, the match in full colour still knows the rocks."""
        for look, inks in self._templates:
            match = max((each.match(patches) for each in inks), key=lambda match: match.score)
            if match.score >= OURS:
                self._templates, self._rules = [(look, inks)], inks[0].cast.rules
                return match
        return self._templates[-1][1][0].match(patches)

    def _side(self, page: Page, grid: Grid, is_ours: bool) -> str | None:
        """By the colour of our bold edge, or else by a name such as "green 1"."""
        said = set(re.findall(r"\b(green|blue)[ -]?\d", page.text))
        side = said.pop() if len(said) == 1 else None
        edge = grid.part(-0.06, grid.rows / 2 - 0.4, 0, grid.rows / 2 + 0.4).straightened(page.image, 8)
        colour = min(np.median(np.asarray(edge), 0), key=sum)
        if is_ours and np.ptp(colour) > 30:
            frames = [(None, PLAIN.frame), *FRAMES.items()]
            side, _ = max(frames, key=lambda frame: np.corrcoef(colour, channels(frame[1]))[0, 1])
        if not (side and (levels := self._known.levels)) or side in levels:
            return side
        # Levels of other names take the colours in turn.
        return dict(zip(FRAMES, levels, strict=False)).get(side)


def _is_a_board(cells: str) -> bool:
    """And no table, chequer or sheet of pieces."""
    water, untold = (cells.count(each) / len(cells) for each in (WATER, OPEN))
    return count_fish(cells) >= 2 and water >= 1 / 8 and untold <= 1 / 3


def _marked_corner(image: Image.Image, grid: Grid) -> int:
    """The turns that bring the dot of our blank board to the top left."""

    def brightness(turns: int, x: float) -> float:
        spot = grid.turned(turns).part(x - 0.06, MARK - 0.06, x + 0.06, MARK + 0.06)
        return float(np.asarray(spot.straightened(image, 4)).mean())

    marked = [n for n in range(4) if brightness(n, MARK) < 0.5 * min(brightness(n, x) for x in (0.1, 0.5))]
    return marked[0] if len(marked) == 1 else 0


def _outside(closed: Array) -> Array:
    """The cells beyond the round corners of a bowl, whose two halves are alike."""
    is_water = np.logical_or.accumulate(closed + closed[:, ::-1] > 1, 1)
    outside = ~(is_water & is_water[:, ::-1])
    is_bowl = outside_of(Board(grid=list(map("".join, np.where(outside, ROCK, WATER)))))
    return np.asarray(outside & bool(is_bowl))


def _notes(sightings: list[Sighting]) -> Iterator[str]:
    for each in sightings:
        cells = np.argwhere(np.array(list(map(list, each.grid))) == OPEN).tolist()
        if cells:
            names = listed(cell_name(*cell) for cell in cells)
            where = f"{each.name}: " * (len(sightings) > 1)
            yield where + say("These cells could not be told, and are left open: {cells}.", cells=names)
