"""Plain water, for boards that are shown small."""

from fotogen.core.colours import mix
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.scene import INK, Node, Shape, Tone, group
from fotogen.games.aquarium.draw.levels import POOL


def water(columns: int, rows: int, cell: float) -> Node:
    """The playing area, with faint cell lines."""
    width, height = columns * cell, rows * cell
    inner = [((n * cell, 0.0), (n * cell, height)) for n in range(1, columns)]
    inner += [((0.0, n * cell), (width, n * cell)) for n in range(1, rows)]
    return group(
        Shape(rect(0, 0, width, height), POOL, tone=Tone.BACKDROP),
        Shape(lines(inner), stroke=mix(POOL, "#2b6f8f", 0.4), width=min(0.2, cell / 60)),
        Shape(rect(0, 0, width, height), stroke=mix(POOL, INK, 0.7), width=min(0.5, cell / 30)),
    )
