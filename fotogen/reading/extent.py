"""Where a grid begins and ends when it has no labels and its blanks are empty cells."""

from collections.abc import Sequence
from itertools import groupby

from fotogen.core.errors import BadValueError


def stretches(drawn: Sequence[bool], expected: int | None, edges_are_blanks: bool | None) -> list[range]:
    """The rows (or columns) of each grid, given which of them hold anything.

    The expected size settles what it can. Failing that, `edges_are_blanks` says what empty rows at the edges
    are; None means that nobody can tell. A refusal continues "the empty rows ..." or "the empty columns ...".
    """
    runs = runs_of(drawn)
    first, end = runs[0].start, runs[-1].stop
    length, after = end - first, len(drawn) - end
    if length == expected:
        return [range(first, end)]
    if len(runs) > 1 and (expected is None or length > expected):
        if expected and (tiles := _tiled(drawn, first, end, expected)):
            return tiles
        alike = len({len(run) for run in runs}) == 1 and len(runs[0]) > 2
        if alike or (expected and length >= 2 * expected - 1):
            raise BadValueError.saying("could be part of it, or gaps between several grids")
    if expected and length < expected:
        starts = [start for start in range(first + 1) if end <= start + expected <= len(drawn)]
        if len(starts) == 1:
            return [range(starts[0], starts[0] + expected)]
        if starts:
            raise BadValueError.saying("at the edges could be part of it, on either side, or spacing")
    if edges_are_blanks is None and (first or after):
        raise BadValueError.saying("at the edges could be part of it, or spacing")
    return [range(len(drawn)) if edges_are_blanks else range(first, end)]


def runs_of(drawn: Sequence[bool]) -> list[range]:
    groups = (list(indices) for _, indices in groupby(range(len(drawn)), drawn.__getitem__))
    return [range(indices[0], indices[-1] + 1) for indices in groups if drawn[indices[0]]]


def _tiled(drawn: Sequence[bool], start: int, end: int, size: int) -> list[range]:
    """Grids of just this size with gaps between them, or none if that does not work out."""
    tiles = []
    while start < end:
        stop = start + size
        if stop > end or not drawn[stop - 1] or (stop < end and drawn[stop]):
            return []
        tiles.append(range(start, stop))
        start = next((index for index in range(stop, end) if drawn[index]), end)
    return tiles
