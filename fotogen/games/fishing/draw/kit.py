"""A leaflet for each table, a sheet for each player, and perhaps the guide."""

from functools import partial

from fotogen.core.roster import Seat
from fotogen.drawing.cover import cover
from fotogen.drawing.family import who
from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface, reading_matter
from fotogen.drawing.leaflet import number_badge
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import GREY, Node, Shape, group, place
from fotogen.drawing.seating import leaflets, seating_plan
from fotogen.games.fishing.check import Lake, measure_lakes
from fotogen.games.fishing.draw import Context, art
from fotogen.games.fishing.draw.guide import LAKES_A_PAGE, guide_art
from fotogen.games.fishing.draw.illustrations import Illustrations
from fotogen.games.fishing.draw.leaflet import cover_art, facts, leaflet_art
from fotogen.games.fishing.draw.sheet import HEIGHT, WIDTH, SheetArt, printed_name
from fotogen.games.fishing.draw.worksheet import FishingCourse
from fotogen.games.fishing.plan import only_adds
from fotogen.games.fishing.rules import CATCH
from fotogen.games.fishing.schema import FishingDesign
from fotogen.games.term import Term

# On an easy sheet the lake makes room for the rules, so that no table needs a leaflet.
_EASY_SCALE = 0.77


def components(design: FishingDesign, context: Context) -> list[Component]:
    if context.options.kit == "worksheet":
        return Term(lambda _: FishingCourse(design, context), design.seed, context).components()
    options, lakes, seats = context.options, measure_lakes(design), context.roster.seats
    played = [lakes[seat.item] for seat in seats]
    context.ordinary_dice = 2
    if only_adds(design):
        context.words.prefer("only_adding")
    own_lakes = [(_caption(lakes[seat.item], seat, context), tuple(lakes[seat.item].grid)) for seat in seats]
    arts = {lake: SheetArt(design, *lake, context) for lake in own_lakes}
    blanks = {lake: Surface(each.blank) for lake, each in arts.items()}
    rules, sheets = Surface(partial(_rules, design, context)), []
    for seat, lake in zip(seats, own_lakes, strict=True):
        front, owner = blanks[lake], seat.player.key
        if seat.name or seat.mark:
            front = context.overlaid(front, partial(arts[lake].signature, seat.name, seat.mark))
        if options.kit == "easy":
            front = Surface(partial(_with_rules, front, rules, context))
        name = lakes[seat.item].name
        sheets.append(
            Piece(name, Role.SHEET, WIDTH, HEIGHT, front, table=seat.mark, seat=seat.place, owner=owner)
        )
    different = {(lake.name, *lake.grid): lake for lake in played if lake.play}
    guided = list(different.values()) if options.guide or "guide" in options.only else []
    pages = (guided[start : start + LAKES_A_PAGE] for start in range(0, len(guided), LAKES_A_PAGE))
    return [
        leaflets(partial(leaflet_art, design, lakes, context), context),
        seating_plan(context, lambda seat: printed_name(lakes[seat.item], context)),
        Component("sheets", sheets, Cut.MARKS),
        reading_matter("guide", *(partial(guide_art, design, page, context) for page in pages)),
        cover(art.LAKE, cover_art, partial(facts, design, context), context),
    ]


def _caption(lake: Lake, seat: Seat, context: Context) -> str:
    """In a family without names, the age says whose it is."""
    is_by_age = bool(seat.player.age and not seat.name)
    return " · ".join([printed_name(lake, context), *([who(seat, context)] if is_by_age else [])])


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
