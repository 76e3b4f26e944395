"""The leaflet, a sheet for each player, and perhaps the guide."""

from functools import partial

from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface, reading_matter
from fotogen.games.fishing.check import measure_lakes
from fotogen.games.fishing.draw import Context
from fotogen.games.fishing.draw.guide import LAKES_A_PAGE, guide_art
from fotogen.games.fishing.draw.leaflet import leaflet_art
from fotogen.games.fishing.draw.sheet import HEIGHT, WIDTH, SheetArt
from fotogen.games.fishing.schema import FishingDesign

_USUAL_PLAYERS = 4


def components(design: FishingDesign, context: Context) -> list[Component]:
    options, lakes = context.options, measure_lakes(design)
    players = options.players or (len(lakes) if len(lakes) > 1 else _USUAL_PLAYERS)
    lakes = lakes[: 1 if options.same_lake else players]
    sheets = [
        Piece(
            lake.name,
            Role.SHEET,
            WIDTH,
            HEIGHT,
            Surface(SheetArt(design, lake.name, lake.grid, context).blank),
        )
        for lake in lakes
    ]
    guided = [lake for lake in lakes if lake.play] if options.guide or "guide" in options.only else []
    pages = (guided[start : start + LAKES_A_PAGE] for start in range(0, len(guided), LAKES_A_PAGE))
    return [
        reading_matter("leaflet", partial(leaflet_art, design, lakes[0], context)),
        Component("sheets", context.deal(sheets, players, "lake"), Cut.MARKS),
        reading_matter("guide", *(partial(guide_art, design, page, context) for page in pages)),
    ]
