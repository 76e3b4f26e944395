"""A leaflet for each table, a sheet for each player, and perhaps the guide."""

from functools import partial

from fotogen.core.seating import USUAL_TABLE
from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface, reading_matter
from fotogen.drawing.leaflet import number_badge
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import GREY, Node, Shape, group, place
from fotogen.drawing.seating import leaflets, seating_plan
from fotogen.games.fishing.check import measure_lakes
from fotogen.games.fishing.draw import Context, art
from fotogen.games.fishing.draw.guide import LAKES_A_PAGE, guide_art
from fotogen.games.fishing.draw.illustrations import Illustrations
from fotogen.games.fishing.draw.leaflet import leaflet_art
from fotogen.games.fishing.draw.sheet import HEIGHT, WIDTH, SheetArt, printed_name
from fotogen.games.fishing.draw.worksheet import FishingCourse
from fotogen.games.fishing.rules import CATCH
from fotogen.games.fishing.schema import FishingDesign
from fotogen.games.term import Term

# On an easy sheet the lake makes room for the rules, so that no table needs a leaflet.
_EASY_SCALE = 0.77


def components(design: FishingDesign, context: Context) -> list[Component]:
    options, lakes = context.options, measure_lakes(design)
    players = context.seat(len(lakes) if len(lakes) > 1 else USUAL_TABLE)
    owned = [0 if options.same_lake else context.item_of(player) % len(lakes) for player in range(players)]
    if options.kit == "worksheet":
        course = FishingCourse(design, [lakes[own].grid for own in owned], context)
        return Term(course, design.seed, context).components()
    used = [lakes[own] for own in dict.fromkeys(owned)]
    context.note_repeats(len(used), players, "lake")
    context.note_unused_levels()
    context.ordinary_dice = 2
    arts = {lake.index: SheetArt(design, printed_name(lake, context), lake.grid, context) for lake in used}
    blanks = {own: Surface(each.blank) for own, each in arts.items()}
    rules = Surface(partial(_rules, design, context))
    sheets = []
    for player, own in enumerate(owned):
        name, table = context.name_of(player), context.table_of(player)
        front = blanks[own]
        if name or table:
            front = context.overlaid(front, partial(arts[own].signature, name, table))
        if options.kit == "easy":
            front = Surface(partial(_with_rules, front, rules, context))
        seat = context.seat_of(player)
        sheets.append(
            Piece(lakes[own].name, Role.SHEET, WIDTH, HEIGHT, front, table=table, seat=seat, owner=name)
        )
    guided = [lake for lake in used if lake.play] if options.guide or "guide" in options.only else []
    pages = (guided[start : start + LAKES_A_PAGE] for start in range(0, len(guided), LAKES_A_PAGE))
    return [
        leaflets(partial(leaflet_art, design, lakes[0], context), context),
        seating_plan([printed_name(lakes[own], context) for own in owned], context),
        Component("sheets", sheets, Cut.MARKS),
        reading_matter("guide", *(partial(guide_art, design, page, context) for page in pages)),
    ]


def _with_rules(sheet: Surface, rules: Surface, context: Context) -> Node:
    return group(place(sheet.draw(), WIDTH * (1 - _EASY_SCALE) / 2, 0, _EASY_SCALE), context.stored(rules))


def _rules(design: FishingDesign, context: Context) -> Node:
    pictures = Illustrations(design, context)
    steps = {"turn": pictures.cast(), "bite": pictures.bite(), "miss": pictures.miss()}
    if any(CATCH in row for sheet in design.sheets for row in sheet.grid):
        steps["catch"] = pictures.catch()
    top = HEIGHT * _EASY_SCALE - 1
    width, height, cards = (WIDTH - 6) / len(steps), HEIGHT - top - 3, []
    for number, (key, picture) in enumerate(steps.items()):
        card = group(
            Shape(rect(0, 0, width - 2, height, 2), stroke=GREY, width=0.25),
            place(number_badge(str(number + 1), 2.4, art.LAKE, context), 3.8, 3.8),
            picture.within(7.5, 1, width - 11, 11),
            context.type.block(
                context.words(f"easy.{key}"), 1.5, 12, width - 5, height - 12.5, 2.9, anchor="middle"
            ),
        )
        cards.append(place(card, 4 + number * width, top))
    return group(*cards)
