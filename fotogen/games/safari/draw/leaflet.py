"""The safari's rules leaflet."""

from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import (
    BANNER_HEIGHT,
    Row,
    Section,
    Step,
    leaflet,
    making,
    section,
    sentences,
)
from fotogen.drawing.scene import Node, group, place
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.illustrations import Illustrations
from fotogen.games.safari.draw.savannah import landscape, lineup
from fotogen.games.safari.schema import SafariDesign
from fotogen.themes.casting import Casting

_ACCENT = "#a5480f"
_ACTIONS = ("swap", "trade", "skip", "redraw")


def leaflet_art(design: SafariDesign, casting: Casting, context: Context, players: int) -> Node:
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
    direction = words(f"leaflet.photo.{design.direction}")
    rows: list[Row] = [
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
                section(context, "photo", words.optional("leaflet.example.text"), direction=direction),
                36,
            ),
            Step("3", pictures.turn(), section(context, "turn"), 36),
        ],
        section(context, "actions"),
        [
            Step(
                label,
                picture,
                Section(words.optional(f"leaflet.{key}.heading"), words.optional(f"leaflet.{key}.text")),
                16,
            )
            for label, key, picture in zip("ABCD", _ACTIONS, pictures.actions(), strict=True)
        ],
        [Step("4", pictures.goal(), Section(words("leaflet.end.heading"), end), 11)],
    ]
    secret = Section(words.optional("leaflet.secret.heading"), words.optional("leaflet.secret.text"))
    sections = [*[secret] * bool(secret.body), *making(context)]
    contents = [words.optional("contents.animals", count=sum(design.animals.values()))] + [
        words.optional("contents.photos", count=len(design.pile(length)), length=length)
        for length in design.lengths
    ]
    cast = list(design.animals)[:4]
    banner = group(
        landscape(PAGE_WIDTH, BANNER_HEIGHT, 27, casting=casting),
        place(lineup(cast, 21 * len(cast), 26, context.type, casting), 102, 29.5),
    )
    return leaflet(context, _ACCENT, banner, contents, rows, sections, players=max(players, design.players))
