"""How to print: the `[print]` table of a layout, which is also the print flags of the command line."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator

from fotogen.core import limits
from fotogen.core.schema import Model, Name
from fotogen.core.words import listed, quoted

MM_PER_INCH = 25.4

Size = tuple[float, float]
Ink = Literal["colour", "low", "bw"]
Duplex = Literal["long-edge", "short-edge"]
Backs = Literal["long-edge", "short-edge", "fold", "none"]

PAPERS: Mapping[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "a5": (148, 210),
}
CARDS: Mapping[str, Size] = {
    "standard": (60, 84),
    "poker": (63.5, 88.9),
    "trading": (63, 88),
    "bridge": (57.2, 88.9),
    "mini": (44.5, 63.5),
}
# A design never names files: it must print anywhere, and must not reach into its reader's disk.
FILE_OPTIONS = frozenset({"font", "wording"})
# These apply only to the games that claim them.
GAME_OPTIONS = frozenset({"players", "cell", "same_lake", "guide", "card"})

_SIZE = re.compile(r"(\d{1,4}(?:\.\d+)?) *[x×] *(\d{1,4}(?:\.\d+)?) *(mm|in)?")


class PrintOptions(Model):
    """Lengths are in millimetres."""

    paper: str = "a4"
    """a4, letter, legal, a3, a5, or a size such as 240x330 or 11x17in."""
    margin: float = Field(default=6.35, ge=0, le=50)
    """Nothing is printed nearer than this to the paper's edge."""
    backs: Backs = "long-edge"
    """Two-sided printing with that flip, fronts and backs folded together, or no backs."""
    back_offset: list[Annotated[float, Field(ge=-10, le=10)]] = Field(
        default=[0, 0], min_length=2, max_length=2
    )
    """Moves every back page right and down, to correct a printer's drift."""
    gap: float = Field(default=0, ge=0, le=30)
    """Space between cards."""
    bleed: float = Field(default=0, ge=0, le=10)
    """Colour beyond the cut line."""
    marks: bool = True
    """Whether to print cut marks."""
    ink: Ink = "colour"
    only: list[Name] = Field(default=[], max_length=20)
    """The components to print; all of them if empty."""
    extra: dict[Name, Annotated[int, Field(ge=0, le=100)]] = Field(default={}, max_length=20)
    """Further copies of components, by name."""
    copies: int = Field(default=1, ge=1, le=500)
    """How often to print each playing piece."""
    title: Name | None = None
    font: str | None = None
    """A TrueType file for characters that the built-in font lacks."""
    wording: str | None = None
    """A TOML file that replaces the game's printed wording."""
    players: int | None = Field(default=None, ge=1, le=2 * limits.GENERATED)
    """Aquarium and fishing: how many players to print for."""
    cell: float = Field(default=24, ge=10, le=80)
    """Aquarium: the side of a board cell."""
    same_lake: bool = False
    """Fishing: give every player the first lake."""
    guide: bool = False
    """Fishing: add each lake's score chart and best-play guide."""
    card: str = "standard"
    """Safari: standard, poker, trading, bridge, mini, or a size such as 70x100."""

    @field_validator("paper")
    @classmethod
    def _known_paper(cls, paper: str) -> str:
        _size(paper, PAPERS, 50, 2000)
        return paper.lower()

    @field_validator("card")
    @classmethod
    def _known_card(cls, card: str) -> str:
        _size(card, CARDS, 30, 300)
        return card.lower()

    @property
    def paper_size(self) -> Size:
        return _size(self.paper, PAPERS)

    @property
    def card_size(self) -> Size:
        return _size(self.card, CARDS)

    def given(self) -> dict[str, object]:
        """The options that were set, as opposed to left at their defaults."""
        return self.model_dump(exclude_unset=True)

    def without(self, keys: Collection[str]) -> Self:
        return self.model_validate({key: value for key, value in self.given().items() if key not in keys})

    def overridden_by(self, other: "PrintOptions") -> Self:
        return self.model_copy(update=other.given())


def _size(text: str, named: Mapping[str, Size], least: float = 0, most: float = float("inf")) -> Size:
    """A named or typed size, short side first."""
    if text.lower() in named:
        return named[text.lower()]
    match = _SIZE.fullmatch(text.lower().strip())
    if not match:
        raise ValueError(
            f"{quoted(text)} is not a size; expected {listed([*named, 'WIDTHxHEIGHT in mm'], 'or')}"
        )
    unit = MM_PER_INCH if match[3] == "in" else 1
    short, long = sorted((float(match[1]) * unit, float(match[2]) * unit))
    if short < least or long > most:
        raise ValueError(f"{quoted(text)}: each side must be {least:g} to {most:g} mm; for inches, add 'in'")
    return short, long


def flag(key: str) -> str:
    return "--" + key.replace("_", "-")
