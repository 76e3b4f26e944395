"""The fishing rules leaflet, with a game played out on the first lake."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from fotogen.core.roster import Seat, Table
from fotogen.drawing import cover
from fotogen.drawing.family import who_plays_what
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import (
    BANNER_HEIGHT,
    Illustration,
    Row,
    Section,
    Step,
    age_and_time,
    leaflet,
    making,
    section,
)
from fotogen.drawing.outlines import path, rect
from fotogen.drawing.scene import Node, Shape, Tone, group, place
from fotogen.games.fishing.check import Lake
from fotogen.games.fishing.draw import Context, art, sheet
from fotogen.games.fishing.draw.illustrations import Illustrations
from fotogen.games.fishing.draw.sheet import SheetArt, ZoneEntry
from fotogen.games.fishing.plan import age_for
from fotogen.games.fishing.rules import CATCH, FISH, WATER
from fotogen.games.fishing.schema import FishingDesign
from fotogen.games.fishing.scoring import BONUS, MISS

_EXAMPLE_SCALE = 0.5
_EXAMPLE_HEIGHT = sheet.HEIGHT * _EXAMPLE_SCALE + 2
_PICTURE_HEIGHT = 15
_FIRST_TOSSES, _SECOND_TOSSES = (4, 1, 5, 6, 2), (6, 3)


def leaflet_art(
    design: FishingDesign, lakes: Sequence[Lake], context: Context, tables: Sequence[Table]
) -> Node:
    def gets(seat: Seat) -> str:
        more = [words("family.fish", count=sum(seat.help))] * any(seat.help)
        return ", ".join([sheet.printed_name(lakes[seat.item], context), *more])

    lake, players = lakes[0], max(len(table.seats) for table in tables)
    words, pictures = context.words, Illustrations(design, context)
    turns = list(played_turns(design, lake, context))
    by_depth = [sum(entry.score for entry, _ in turns if entry.depth == n) for n in range(len(lake.grid))]
    has_catch = any(CATCH in row for each in design.sheets for row in each.grid)
    pictured = [
        (pictures.setup(lake), section(context, "setup")),
        (pictures.cast(), section(context, "turn")),
        (pictures.bite(), section(context, "bite")),
        (pictures.miss(), section(context, "miss")),
        *([(pictures.catch(), section(context, "catch", value=design.catch_value))] if has_catch else []),
        (pictures.totals(by_depth), section(context, "end", zones=len(lake.grid[0]))),
    ]
    steps = [Step(str(n), picture, text, _PICTURE_HEIGHT) for n, (picture, text) in enumerate(pictured, 1)]
    lures = " ".join(filter(None, _lure_rules(design, context)))
    sections = [
        *([Section(words("leaflet.lures.heading"), lures)] if lures else []),
        *making(context),
    ]
    contents = [
        words(f"contents.{key}", count=count)
        for key, count in (
            ("sheets", players),
            ("pencils", players),
            ("ordinary_dice", context.ordinary_dice),
        )
    ]
    rows: list[Row] = [
        *who_plays_what(gets, context),
        steps[:3],
        steps[3:],
        _example(design, lake, turns, context),
    ]
    return leaflet(
        context,
        art.LAKE,
        _banner(),
        contents,
        rows,
        sections,
        facts(design, context, players),
        tables,
    )


def facts(design: FishingDesign, context: Context, players: int = 0) -> str:
    """We guess 40 seconds a turn."""
    turns = len(design.lures) * (players or max(context.roster.sizes))
    return age_and_time(age_for(design), turns * 40 / 60, context)


def cover_art() -> Node:
    width, height = cover.WIDTH, cover.HEIGHT
    water = path(art.waves(-2, width + 2, 60) + f" V{height + 1} H-2Z")
    shoal = ((20, 71), (52, 83), (120, 83), (116, 68))
    return group(
        Shape(rect(0, 0, width, height), "#f5fbfe", tone=Tone.BACKDROP),
        place(art.sun(), 122, 43, 1.5),
        place(art.reeds(), 9, 62, 1.6),
        place(art.boat(), 52, 59.5, 1.9),
        Shape(water, "#cfe8f6", art.LAKE, 0.4, tone=Tone.BACKDROP),
        *(place(art.fish(False, n), *spot, 1.05, mirror=n > 1) for n, spot in enumerate(shoal)),
        place(art.fish(True), 84, 75, 1.4, turn=20, mirror=True),
    )


def _lure_rules(design: FishingDesign, context: Context) -> Iterator[str]:
    """One sentence for each kind of lure in play."""
    lures = [str(lure) for lure in design.parsed_lures()]
    for sign, key in (("+", "plus"), ("-", "minus"), ("x", "times"), ("0", "zero")):
        if examples := [lure for lure in lures if lure[0] == sign]:
            yield context.words(
                f"leaflet.lures.{key}", lure=sheet.lure_label(examples[-1]), number=examples[-1][1:]
            )


def _banner() -> Node:
    water = path(art.waves(-2, PAGE_WIDTH + 2, 27.5) + f" V{BANNER_HEIGHT + 1} H-2Z")
    return group(
        place(art.sun(), 179, 8, 1.05),
        art.cloud(108, 8, 1.1),
        place(art.reeds(), 184, 29, 1.1),
        place(art.boat(), 128, 27, 1.6),
        Shape(water, "#e2effa", art.LAKE, 0.4, tone=Tone.BACKDROP),
        place(art.fish(True), 165, 20, 0.95, turn=25, mirror=True),
    )


def _example(
    design: FishingDesign, lake: Lake, turns: Sequence[tuple[ZoneEntry, str]], context: Context
) -> Illustration:
    left = sheet.WIDTH * _EXAMPLE_SCALE + 4
    room = PAGE_WIDTH - left - 2
    picture = SheetArt(design, sheet.printed_name(lake, context), lake.grid, context)
    filled = picture.filled([entry for entry, _ in turns]) if turns else picture.blank()
    heading = context.words("leaflet.example.heading")
    nodes = [
        place(filled, 1, 1, _EXAMPLE_SCALE),
        context.type.line(heading, left, 6.5, 4.4, weight="black", colour=art.LAKE, room=room),
    ]
    # Each turn has room for its lines, and the same gap below them.
    shares = [len(context.type.wrap(text, 3.3, room)) + 0.5 for _, text in turns]
    y, unit = 9.0, min(6, (_EXAMPLE_HEIGHT - 10) / max(1, sum(shares)))
    for share, (_, text) in zip(shares, turns, strict=True):
        nodes.append(context.type.block(text, left, y, room, share * unit - 0.5, 3.3, top=True))
        y += share * unit
    example = group(*nodes)
    return Illustration(place(example, -PAGE_WIDTH / 2, -_EXAMPLE_HEIGHT / 2), PAGE_WIDTH, _EXAMPLE_HEIGHT)


def played_turns(design: FishingDesign, lake: Lake, context: Context) -> Iterator[tuple[ZoneEntry, str]]:
    """Best play, with dice chosen to show a fish, a miss, a second toss and the Catch of the Day."""
    if not lake.play:
        return
    lures, left = design.parsed_lures(), (1 << len(design.lures)) - 1
    first_tosses, second_tosses, missed = cycle(_FIRST_TOSSES), cycle(_SECOND_TOSSES), False
    for zone, column in enumerate(zip(*lake.grid, strict=True)):
        reachable = [depth for depth in range(len(column)) if design.depths[depth].totals]
        wanted = (CATCH, FISH, WATER) if missed or zone == 0 else (CATCH, WATER, FISH)
        depths = next(
            found for cell in wanted if (found := [depth for depth in reachable if column[depth] == cell])
        )
        depth = depths[zone % len(depths)]
        seen = {CATCH: BONUS, WATER: MISS}[column[depth]] if column[depth] != FISH else next(first_tosses)
        index = lake.play.lure_for(left, seen)
        lure, left, missed = lures[index], left ^ 1 << index, missed or seen == MISS
        if seen in (MISS, BONUS):
            key, number = ("miss", 0) if seen == MISS else ("catch", design.catch_value)
        else:
            key, number = ("keep", seen) if lure.keeps(seen) else ("again", next(second_tosses))
        score = 0 if seen == MISS else lure.score(number)
        facts = {
            "zone": zone + 1,
            "dice": design.depths[depth].totals[0],
            "toss": seen,
            "number": number,
            "score": score,
        }
        yield (
            ZoneEntry(depth, index, score, "" if seen == MISS else sheet.sum_text(number, lure)),
            context.words(f"leaflet.example.{key}", lure=sheet.lure_label(str(lure)), **facts),
        )
