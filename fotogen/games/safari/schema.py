"""Safari layouts and designs."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from fotogen.core.documents import Design, Layout, check_distinct
from fotogen.core.limits import GENERATED
from fotogen.core.schema import FaultAtError, Model, Name
from fotogen.games.safari import limits
from fotogen.games.safari.options import SafariOptions

Species = Literal["lion", "zebra", "giraffe", "elephant", "hippo", "monkey", "rhino", "crocodile", "flamingo"]
SPECIES: tuple[Species, ...] = get_args(Species)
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
                raise FaultAtError(
                    (key,),
                    f"expected {len(self.lengths)} numbers, "
                    f"one for each of the lengths, found {len(numbers)}",
                )
        return self


class SafariDesign(Settings, Design):
    """A safari deck. A photo belongs to the pile of its length."""

    game: Literal["safari"] = "safari"
    print: SafariOptions = Field(default_factory=SafariOptions)
    animals: dict[Name, Copies] = Field(
        default=dict.fromkeys(DEFAULT_SPECIES, DEFAULT_COPIES), min_length=1, max_length=limits.SPECIES
    )
    """The cards of each species."""
    photos: list[Photo] = Field(min_length=1, max_length=limits.PHOTOS)

    def as_dict(self) -> dict[str, Any]:
        """Format version 1 has no `finish_round`."""
        data = super().as_dict()
        if self.finish_round:
            return data | {"format_version": 2}
        del data["finish_round"]
        return data

    def pile(self, length: int) -> dict[int, list[str]]:
        """Its photos, by their number in the design."""
        return {number: photo for number, photo in enumerate(self.photos, 1) if len(photo) == length}


class SafariLayout(Settings, Layout):
    """A recipe for a safari deck."""

    game: Literal["safari"] = "safari"
    print: SafariOptions = Field(default_factory=SafariOptions)
    species: list[Species] = Field(default=list(DEFAULT_SPECIES), min_length=4, max_length=len(SPECIES))
    copies: Copies = DEFAULT_COPIES
    """Animal cards of each species."""
    piles: list[Annotated[int, Field(ge=1, le=GENERATED)]] = Field(
        default=[18, 18, 12], min_length=1, max_length=limits.PILES
    )
    """Photo cards of each length."""

    @model_validator(mode="after")
    def _distinct_species(self) -> Self:
        check_distinct(self.species, "species")
        return self

    def animals(self) -> dict[str, int]:
        return dict.fromkeys(self.species, self.copies)
