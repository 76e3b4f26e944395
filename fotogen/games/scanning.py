"""What passes between the API and a game that reads pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from fotogen.core.findings import Finding

if TYPE_CHECKING:
    from PIL.Image import Image


class Framing(NamedTuple):
    """What the user says of a picture."""

    # Columns and rows.
    size: tuple[int, int] | None = None
    # The x and y of each, in percent, clockwise from the top left.
    corners: Sequence[float] | None = None


class Page(NamedTuple):
    # From 1; 0 for a picture that is no PDF.
    number: int
    image: "Image"
    # A PDF page's text, or a file's name.
    text: str
    # Whether we printed it, so that any board on it is sure to be found.
    is_ours: bool = False


@dataclass(frozen=True)
class Sighting:
    """A board as it was read, set upright."""

    name: str
    side: str | None
    grid: list[str]
    corners: list[float]
    # The picture's own cells, seen straight on.
    photo: "Image" = field(repr=False)


@dataclass(frozen=True)
class Scan:
    # The design, as JSON would hold it.
    data: dict[str, Any]
    sightings: list[Sighting]
    # The pages on which no board was found.
    bare: list[int]
    notes: list[str]
    # Whether one of those pages may yet show a board.
    may_lack_boards: bool


@dataclass(frozen=True)
class Proof:
    """The `indices` of its findings count the boards of the picture."""

    # Each is turned as the design has it.
    boards: list[Sighting]
    # For each of them: the name of the design's board that it is, if any.
    originals: list[str | None]
    findings: list[Finding]
    notes: list[str]

    @property
    def matches(self) -> bool:
        return not self.findings

    def as_dict(self) -> dict[str, Any]:
        pairs = zip(self.boards, self.originals, strict=True)
        return {
            "matches": self.matches,
            "boards": [{"name": each.name, "is": name, "grid": each.grid} for each, name in pairs],
            "findings": [each.as_dict() for each in self.findings],
            "notes": self.notes,
        }
