"""A leaflet for each table, a sheet for each player, and perhaps the guide."""

from collections.abc import Sequence
from functools import partial

from fotogen.core.messages import say
from fotogen.core.seating import USUAL_TABLE
from fotogen.drawing.cover import cover
from fotogen.drawing.family import note_shares, note_unmodelled, who
from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface, reading_matter
from fotogen.drawing.leaflet import number_badge
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import GREY, Node, Shape, group, place
from fotogen.drawing.seating import leaflets, seating_plan
from fotogen.games.fishing import family
from fotogen.games.fishing.check import Lake, measure_lakes
from fotogen.games.fishing.draw import Context, art
from fotogen.games.fishing.draw.guide import LAKES_A_PAGE, guide_art
from fotogen.games.fishing.draw.illustrations import Illustrations
from fotogen.games.fishing.draw.leaflet import cover_art, facts, leaflet_art
from fotogen.games.fishing.draw.sheet import HEIGHT, WIDTH, SheetArt, printed_name
from fotogen.games.fishing.draw.worksheet import FishingCourse
from fotogen.games.fishing.rules import CATCH, WATER
from fotogen.games.fishing.schema import FishingDesign, Sheet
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
    context.note_repeats(len(set(owned)), players, "lake")
    context.note_unused_levels()
    context.ordinary_dice = 2
    played = _for_ages(design, [lakes[own] for own in owned], context)
    own_lakes = [(_caption(lake, player, context), tuple(lake.grid)) for player, lake in enumerate(played)]
    arts = {lake: SheetArt(design, *lake, context) for lake in own_lakes}
    blanks = {lake: Surface(each.blank) for lake, each in arts.items()}
    rules, sheets, gets = Surface(partial(_rules, design, context)), [], []
    for player, (own, lake) in enumerate(zip(owned, own_lakes, strict=True)):
        name, table, front = context.name_of(player), context.table_of(player), blanks[lake]
        if options.ages:
            added = _added(lake[1], lakes[own].grid)
            more = [context.words("family.fish", count=added)] * bool(added)
            gets.append(", ".join([printed_name(lakes[own], context), *more]))
        if name or table:
            front = context.overlaid(front, partial(arts[lake].signature, name, table))
        if options.kit == "easy":
            front = Surface(partial(_with_rules, front, rules, context))
        seat = context.seat_of(player)
        sheets.append(
            Piece(lakes[own].name, Role.SHEET, WIDTH, HEIGHT, front, table=table, seat=seat, owner=name)
        )
    different = {(lake.name, *lake.grid): lake for lake in played if lake.play}
    guided = list(different.values()) if options.guide or "guide" in options.only else []
    pages = (guided[start : start + LAKES_A_PAGE] for start in range(0, len(guided), LAKES_A_PAGE))
    return [
        leaflets(partial(leaflet_art, design, played[0], gets, context), context),
        seating_plan([printed_name(lakes[own], context) for own in owned], context),
        Component("sheets", sheets, Cut.MARKS),
        reading_matter("guide", *(partial(guide_art, design, page, context) for page in pages)),
        cover(art.LAKE, cover_art, partial(facts, design, context), context),
    ]


def _caption(lake: Lake, player: int, context: Context) -> str:
    """In a family without names, the age says whose it is."""
    is_by_age = bool(context.options.ages and not context.name_of(player))
    return " · ".join([printed_name(lake, context), *([who(player, context)] if is_by_age else [])])


def _for_ages(design: FishingDesign, lakes: Sequence[Lake], context: Context) -> Sequence[Lake]:
    """Each player's lake, which for a younger one has more fish."""
    if not context.options.ages:
        return lakes
    if not all(lake.play for lake in lakes):
        note_unmodelled(context)
        return lakes
    richer, shares = family.plan(design, [lake.grid for lake in lakes], context.options.assumed_speeds)
    gets = [
        lake.name + say(" with {count} more fish", count=added) * bool(added)
        for lake, grid in zip(lakes, richer, strict=True)
        for added in [_added(grid, lake.grid)]
    ]
    note_shares(
        gets, shares, say("exact odds, if a player's speed is the chance that a turn is played well"), context
    )
    sheets = [Sheet(name=lake.name, grid=list(grid)) for lake, grid in zip(lakes, richer, strict=True)]
    return measure_lakes(design.model_copy(update={"sheets": sheets}))


def _added(richer: Sequence[str], grid: Sequence[str]) -> int:
    return "".join(grid).count(WATER) - "".join(richer).count(WATER)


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
