"""A component's pieces, sorted so that a shop can print and cut each kind in one go."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from fotogen.drawing.kit import Piece
from fotogen.drawing.outlines import Outline


@dataclass(frozen=True)
class Batch:
    """Pieces with the same cuts and the same number of sides."""

    pieces: Sequence[Piece]
    sides: int
    # The first and the last in its file.
    pages: tuple[int, int]

    @property
    def label(self) -> str:
        return ", ".join(dict.fromkeys(piece.label for piece in self.pieces))

    @property
    def size(self) -> tuple[float, float]:
        return round(self.pieces[0].width, 2), round(self.pieces[0].height, 2)


def batches_of(pieces: Sequence[Piece]) -> list[Batch]:
    """The two-sided come first, so that their fronts are on odd pages."""
    kinds: dict[tuple[int, Outline], list[Piece]] = defaultdict(list)
    for piece in sorted(pieces, key=lambda piece: not piece.back):
        kinds[2 if piece.back else 1, piece.outline + piece.windows].append(piece)
    batches, before = [], 0
    for (sides, _), alike in kinds.items():
        batches.append(Batch(alike, sides, (before + 1, before + sides * len(alike))))
        before += sides * len(alike)
    return batches
