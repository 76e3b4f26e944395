"""The safari's rules leaflet."""

from collections import Counter
from collections.abc import Sequence

from fotogen.core.roster import Seat, Table
from fotogen.drawing import cover
from fotogen.drawing.family import who_plays_what
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import (
    BANNER_HEIGHT,
    Row,
    Section,
    Step,
    age_and_time,
    leaflet,
    making,
    section,
    sentences,
)
from fotogen.drawing.scene import Node, group, place
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.illustrations import Illustrations
from fotogen.games.safari.draw.savannah import landscape, lineup
from fotogen.games.safari.fitting import age_for, photos_for
from fotogen.games.safari.schema import SafariDesign
from fotogen.themes.casting import Casting

ACCENT = "#a5480f"
_ACTIONS = ("swap", "trade", "skip", "redraw")


def leaflet_art(design: SafariDesign, casting: Casting, context: Context, tables: Sequence[Table]) -> Node:
    def gets(seat: Seat) -> str:
        wanted = [n for n, photos in zip(design.lengths, design.advance, strict=True) for _ in range(photos)]
        piles = Counter(wanted[n] for n in photos_for(design, seat))
        photos = " + ".join(words("contents.photos", count=count, length=n) for n, count in piles.items())
        return ", ".join([photos, *[words("family.turns", count=seat.head_start)] * bool(seat.head_start)])

    words, pictures = context.words, Illustrations(design, casting, context)
    goal = sentences(
        *(
            words(
                "leaflet.end.next" if n else "leaflet.end.first", photos=photos, count=photos, length=length
            )
            for n, (length, photos) in enumerate(zip(design.lengths, design.advance, strict=True))
        )
    )
    end = words("leaflet.end.whole_round" if design.finish_round else "leaflet.end.text", steps=goal)
    end = sentences(end, words("family.end") * any(any(seat.help) for seat in tables[0].seats))
    direction = words(f"leaflet.photo.{design.direction}")
    rows: list[Row] = [
        *who_plays_what(gets, context),
        [
            Step(
                "1",
                pictures.ring(),
                section(context, "setup", ring=design.ring, length=design.lengths[0]),
                36,
            ),
            Step(
                "2",
                pictures.photo(),
                section(context, "photo", words("leaflet.example.text"), direction=direction),
                36,
            ),
            Step("3", pictures.turn(), section(context, "turn"), 36),
        ],
        section(context, "actions"),
        [
            Step(
                label,
                picture,
                section(context, key),
                16,
            )
            for label, key, picture in zip("ABCD", _ACTIONS, pictures.actions(), strict=True)
        ],
        [Step("4", pictures.goal(), Section(words("leaflet.end.heading"), end), 11)],
    ]
    sections = [section(context, "secret"), *making(context)]
    contents = [words("contents.animals", count=sum(design.animals.values()))] + [
        words("contents.photos", count=len(design.pile(length)), length=length) for length in design.lengths
    ]
    cast = list(design.animals)[:4]
    banner = group(
        landscape(PAGE_WIDTH, BANNER_HEIGHT, 27, casting=casting),
        place(lineup(cast, 21 * len(cast), 26, context.type, casting), 102, 29.5),
    )
    return leaflet(
        context,
        ACCENT,
        banner,
        contents,
        rows,
        sections,
        facts(design, context, max(len(table.seats) for table in tables)),
        tables,
    )


def facts(design: SafariDesign, context: Context, players: int = 0) -> str:
    """Bots take about a turn for each animal that each player has to photograph.

    We guess 12 seconds a turn.
    """
    animals = sum(length * photos for length, photos in zip(design.lengths, design.advance, strict=True))
    turns = animals * (players or max(context.roster.sizes))
    return age_and_time(age_for(design), turns * 12 / 60, context)


def cover_art(design: SafariDesign, casting: Casting, context: Context) -> Node:
    cast = lineup(list(design.animals)[:4], cover.WIDTH - 6, 50, context.type, casting)
    return group(landscape(cover.WIDTH, cover.HEIGHT, 66, casting=casting), place(cast, 3, cover.HEIGHT - 7))
