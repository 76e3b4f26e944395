"""The outline of a camera's window, of any shape."""

from fotogen.drawing.outlines import Outline, joined, polygon
from fotogen.games.aquarium.rules import Window, panes

_Corner = tuple[int, int]
# Between the panes of a window that could not be cut as one, as a share of a cell.
_BAR = 0.1


def window_outline(window: Window, cell: float) -> Outline:
    """It runs against the clock, so inside a clockwise outline it is a hole."""
    loops = _loops(window)
    if loops is None:
        return _barred(window, cell)
    return joined(polygon(*((x * cell, y * cell) for x, y in loop)) for loop in loops)


def _loops(window: Window) -> list[list[_Corner]] | None:
    """None if some of the frame would hang by a corner, or fall out with the window."""
    edges = set()
    for y, x in panes(window):
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges |= set(zip(corners, [*corners[1:], corners[0]], strict=True))
    border = sorted((start, end) for start, end in edges if (end, start) not in edges)
    if len(following := dict(border)) < len(border):
        return None
    loops = []
    while following:
        loop = [min(following)]
        while (corner := following.pop(loop[-1])) != loop[0]:
            loop.append(corner)
        # From its least corner a window's edge runs down; an island's runs to the right.
        if loop[1][0] != loop[0][0]:
            return None
        threes = zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
        loops.append([b for a, b, c in threes if a[0] != c[0] and a[1] != c[1]])
    return loops


def _barred(window: Window, cell: float) -> Outline:
    """Each pane by itself, with thin bars between them that hold the frame together."""
    near, far = _BAR / 2, 1 - _BAR / 2
    square = ((near, near), (near, far), (far, far), (far, near))
    return joined(
        polygon(*(((x + across) * cell, (y + down) * cell) for across, down in square))
        for y, x in panes(window)
    )
