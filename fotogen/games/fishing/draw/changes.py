"""A lake by itself, to show what a repair changed."""

from collections.abc import Collection

from fotogen.drawing.changes import grid_picture
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import WHITE, Drawing, Node, Shape, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.fishing.draw import art
from fotogen.games.fishing.rules import CATCH, WATER
from fotogen.games.fishing.schema import FishingDesign

_WIDTH, _HEIGHT = 15, 11


def lake_picture(
    design: FishingDesign, index: int, marked: Collection[tuple[int, int]], typesetter: Typesetter
) -> Drawing:
    grid = design.sheets[index].grid
    nodes: list[Node] = []
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            nodes.append(Shape(rect(column * _WIDTH, row * _HEIGHT, _WIDTH, _HEIGHT), "#e3f3fc", WHITE, 0.5))
            if letter != WATER:
                nodes.append(
                    place(art.fish(letter == CATCH), (column + 0.5) * _WIDTH, (row + 0.5) * _HEIGHT, 0.6)
                )
    return grid_picture(group(*nodes), len(grid[0]), len(grid), (_WIDTH, _HEIGHT), marked, typesetter)
