"""Safari layouts and designs."""

import difflib
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from fotogen.core.documents import OPEN, Design, Layout, check_distinct
from fotogen.core.limits import GENERATED
from fotogen.core.messages import say
from fotogen.core.option_models import OptionsTable
from fotogen.core.schema import FaultAtError, KeyPath, Model, Name
from fotogen.core.words import quoted, suggestion
from fotogen.games.safari import limits
from fotogen.games.safari.options import SafariOptions

SPECIES = ("lion", "zebra", "giraffe", "elephant", "hippo", "monkey", "rhino", "crocodile", "flamingo")
DEFAULT_SPECIES = SPECIES[:6]
DEFAULT_COPIES = 4

Copies = Annotated[int, Field(ge=1, le=limits.COPIES)]
Photo = Annotated[list[Name], Field(min_length=1, max_length=limits.PHOTO_LENGTH)]


class Settings(Model):
    """The rules that a deck is made for and judged by."""

    ring: int = Field(default=12, ge=3, le=limits.RING)
    """Animal cards in the ring."""
    lengths: list[Annotated[int, Field(ge=2, le=limits.PHOTO_LENGTH)]] = Field(
        default=[3, 4, 5], min_length=1, max_length=limits.PILES
    )
    """Animals on a photo of each pile, in the order of play."""
    advance: list[Annotated[int, Field(ge=1, le=20)]] = Field(
        default=[4, 3, 2], min_length=1, max_length=limits.PILES
    )
    """Photos that a player takes from each pile."""
    players: int = Field(default=4, ge=2, le=limits.PLAYERS)
    direction: Literal["either", "clockwise"] = "either"
    """Which way round the ring a photo may be read."""
    finish_round: bool = False
    """Whether everyone gets equally many turns, so that all who finish in the last round win together."""

    @model_validator(mode="after")
    def _a_number_for_each_pile(self) -> Self:
        check_distinct(map(str, self.lengths), "lengths")
        for key in ("advance", "piles"):
            if len(numbers := getattr(self, key, self.lengths)) != len(self.lengths):
                message = say(
                    "expected {wanted} numbers, one for each of the lengths, found {count}",
                    wanted=len(self.lengths),
                    count=len(numbers),
                )
                raise FaultAtError((key,), message)
        return self


class SafariDesign(Settings, Design):
    """A safari deck. A photo belongs to the pile of its length."""

    game: Literal["safari"] = "safari"
    print: OptionsTable[SafariOptions] = Field(default_factory=SafariOptions)
    animals: dict[Name, Copies] = Field(
        default=dict.fromkeys(DEFAULT_SPECIES, DEFAULT_COPIES), min_length=1, max_length=limits.SPECIES
    )
    """The cards of each species."""
    photos: list[Photo] = Field(min_length=1, max_length=limits.PHOTOS)

    def oldest_format(self) -> int:
        return max(super().oldest_format(), 2 if self.finish_round else 1)

    def as_dict(self) -> dict[str, Any]:
        """Format version 1 has no `finish_round`."""
        return {key: value for key, value in super().as_dict().items() if key != "finish_round" or value}

    def open_mark(self) -> str | None:
        """What stands for an open spot, unless a species has that name."""
        return None if OPEN in self.animals else OPEN

    def pile(self, length: int) -> dict[int, list[str]]:
        """Its photos, by their number in the design."""
        return {number: photo for number, photo in enumerate(self.photos, 1) if len(photo) == length}


class SafariLayout(Settings, Layout):
    """A recipe for a safari deck."""

    game: Literal["safari"] = "safari"
    print: OptionsTable[SafariOptions] = Field(default_factory=SafariOptions)
    species: list[Name] = Field(default=list(DEFAULT_SPECIES), min_length=3, max_length=limits.SPECIES)
    copies: Copies = DEFAULT_COPIES
    """Animal cards of each species."""
    other_copies: dict[Name, Copies] = Field(default={}, max_length=limits.SPECIES)
    """The species that have another number of cards."""
    piles: list[Annotated[int, Field(ge=1, le=GENERATED)]] = Field(
        default=[18, 18, 12], min_length=1, max_length=limits.PILES
    )
    """Photo cards of each length."""
    drawn: list[Photo] = Field(default=[], max_length=limits.PHOTOS)
    """Photos that the deck starts with; ? is an animal left to the solver."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        check_distinct(self.species, "species")
        for index, name in enumerate(self.species):
            # Names are free, but one that is nearly ours is far more likely a slip than a choice.
            if name not in SPECIES and (name == OPEN or difflib.get_close_matches(name, SPECIES, cutoff=0.8)):
                advice = suggestion(name, SPECIES)
                message = say("{name} is not known; {advice}", name=quoted(name), advice=advice)
                raise FaultAtError(("species", index), message)
        named: list[tuple[KeyPath, str]] = [(("other_copies", name), name) for name in self.other_copies]
        named += [(("drawn", index), name) for index, photo in enumerate(self.drawn) for name in photo]
        for path, name in named:
            if name not in (*self.species, OPEN):
                advice = suggestion(name, self.species)
                message = say("{name} is not one of the species; {advice}", name=quoted(name), advice=advice)
                raise FaultAtError(path, message)
        return self

    def suited(self, **changes: Any) -> Self:
        """What we choose does not count as stated, so that it can still give way to a larger table."""
        return self.model_construct(self.model_fields_set, **(dict(self) | changes))

    def animals(self) -> dict[str, int]:
        return {name: self.other_copies.get(name, self.copies) for name in self.species}

    def design(self, photos: list[list[str]]) -> SafariDesign:
        settings = {key: getattr(self, key) for key in Settings.model_fields}
        return SafariDesign(animals=self.animals(), photos=photos, **settings)
