"""Lakes as pictures: with their findings, hit chances and score chart, or with what a repair changed."""

from collections.abc import Collection, Sequence

from fotogen.drawing.changes import grid_picture
from fotogen.drawing.leaflet import BAD
from fotogen.drawing.outlines import rect
from fotogen.drawing.picture import Picture
from fotogen.drawing.scene import GREY, INK, WHITE, Drawing, Node, Shape, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.fishing import check
from fotogen.games.fishing.draw import art
from fotogen.games.fishing.draw.guide import chart
from fotogen.games.fishing.report import summary
from fotogen.games.fishing.rules import CATCH, THROWS, WATER
from fotogen.games.fishing.schema import FishingDesign

_GRID_WIDTH, _ZONE, _ROW = 100, 15, 11
_WATER_FILL, _DEAD_FILL = "#e3f3fc", "#ffd9d9"


def lake_picture(
    design: FishingDesign, index: int, marked: Collection[tuple[int, int]], typesetter: Typesetter
) -> Drawing:
    grid = design.sheets[index].grid
    zones = (
        place(_zone(column, _ZONE, _WATER_FILL, 0.6), zone * _ZONE)
        for zone, column in enumerate(zip(*grid, strict=True))
    )
    return grid_picture(group(*zones), len(grid[0]), len(grid), (_ZONE, _ROW), marked, typesetter)


def pictures(design: FishingDesign, typesetter: Typesetter) -> list[Drawing]:
    lakes = check.measure_lakes(design)
    found = check.findings(design, lakes, check.head_to_head(lakes))
    drawings = []
    for lake in lakes:
        own = [finding for finding in found if lake.index in finding.indices or not finding.items]
        playable = all(finding.severity != "error" for finding in own)
        picture = Picture(typesetter, lake.name, "playable" if playable else "not playable", playable)
        charts = [place(chart(lake.play, 82, 36, typesetter), _GRID_WIDTH + 8, 5)] if lake.play else []
        picture.add(group(_cells(lake, typesetter), *charts), max(46, _ROW * len(lake.grid) + 11))
        picture.add(typesetter.block("\n".join(summary(lake)), 0, 0, 190, 14, 3.3, top=True), 14)
        picture.findings(own)
        drawings.append(picture.drawing())
    return drawings


def _cells(lake: check.Lake, typesetter: Typesetter) -> Node:
    width = _GRID_WIDTH / len(lake.grid[0])
    nodes: list[Node] = []
    for zone, column in enumerate(zip(*lake.grid, strict=True)):
        x, dead = (zone + 0.5) * width, set(column) == {WATER}
        nodes.append(typesetter.line(str(zone + 1), x, 3.5, 3.2, colour=GREY, anchor="middle"))
        cells = _zone(column, width, _DEAD_FILL if dead else _WATER_FILL, min(0.66, width / 22))
        nodes.append(place(cells, zone * width, 5))
        if lake.zones:
            chance, y = f"{lake.zones[zone].hits / THROWS:.0%}", _ROW * len(column) + 9.5
            colour = BAD if dead else INK
            nodes.append(typesetter.line(chance, x, y, 3.2, weight="bold", colour=colour, anchor="middle"))
    return group(*nodes)


def _zone(cells: Sequence[str], width: float, fill: str, fish_scale: float) -> Node:
    nodes: list[Node] = []
    for depth, cell in enumerate(cells):
        nodes.append(Shape(rect(0, depth * _ROW, width, _ROW), fill, WHITE, 0.5))
        if cell != WATER:
            nodes.append(place(art.fish(cell == CATCH), width / 2, (depth + 0.5) * _ROW, fish_scale))
    return group(*nodes)
