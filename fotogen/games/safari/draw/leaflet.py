"""The safari's rules leaflet, with a ring in which one photo can be taken."""

from itertools import cycle, islice

from fotogen.core.print_options import CARDS
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import (
    BANNER_HEIGHT,
    GOOD,
    Section,
    leaflet,
    printing_advice,
    section,
    verdict_badge,
)
from fotogen.drawing.outlines import around, path, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.games.safari.draw import Context
from fotogen.games.safari.draw.cards import Cards
from fotogen.games.safari.draw.savannah import animal, landscape, lineup
from fotogen.games.safari.schema import SafariDesign

_ACCENT = "#a5480f"
_EXAMPLE_HEIGHT = 82
_CENTRE, _RADIUS, _WIDENING = (54, 41.5), 30.5, 1.38


def leaflet_art(design: SafariDesign, context: Context) -> Node:
    words = context.words
    stages = list(zip(design.lengths, design.advance, strict=True))
    steps = " ".join(
        words("leaflet.end.next" if n else "leaflet.end.first", photos=photos, length=length)
        for n, (length, photos) in enumerate(stages)
    )
    ending = "whole_round" if design.finish_round else "text"
    sections = [
        section(context, "setup", ring=design.ring, length=design.lengths[0]),
        section(context, "photo", direction=words(f"leaflet.photo.{design.direction}")),
        section(context, "turn"),
        section(context, "actions"),
        Section(words("leaflet.end.heading"), words(f"leaflet.end.{ending}", steps=steps)),
        section(context, "making", printing=printing_advice(context)),
    ]
    cast = list(design.animals)[:4]
    banner = group(
        landscape(PAGE_WIDTH, BANNER_HEIGHT, 35, trees=()),
        place(lineup(cast, 21 * len(cast), 32, context.type), 102, 37),
    )
    return leaflet(
        context, _ACCENT, banner, _example(design, context), _EXAMPLE_HEIGHT, sections, players=design.players
    )


def _example(design: SafariDesign, context: Context) -> Node:
    photo = min(design.photos, key=len)[: design.ring]
    number = design.photos.index(min(design.photos, key=len)) + 1
    # The others come in pairs, so that the photo stands in the ring just once.
    others = list(
        islice(cycle([species for species in reversed(design.animals) for _ in range(2)]), design.ring + 1)
    )
    ring = [*photo, *others[len(photo) : design.ring]]
    size, step = min(1, 12 / design.ring), 360 / design.ring
    angles = [(n - (len(photo) - 1) / 2) * step for n in range(design.ring)]
    spots = [
        (_CENTRE[0] + _WIDENING * x, _CENTRE[1] + y)
        for x, y in (around(0, 0, _RADIUS, angle) for angle in angles)
    ]
    band = path("M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in spots[: len(photo)]))
    card = group(
        Shape(rect(0, 0, 84, 60, 2), WHITE, GREY, 0.4),
        Cards(CARDS["standard"], context).photo(photo, 0, number, design.direction == "either"),
    )
    return group(
        Shape(band, stroke="#c9ecd4", width=17.6 * size, tone=Tone.BACKDROP),
        *(
            place(_small_card(species, context, n < len(photo)), *spot, size)
            for n, (species, spot) in enumerate(zip(ring, spots, strict=True))
        ),
        *(
            place(
                Shape(rect(-5.6, -7, 11.2, 14, 1.2), WHITE, INK, 0.25),
                _CENTRE[0] + lift,
                _CENTRE[1] - 3 + lift,
            )
            for lift in (1.4, 0.7)
        ),
        place(_small_card(others[-1], context, False), _CENTRE[0], _CENTRE[1] - 3),
        context.type.block(
            context.words("leaflet.example.deck"),
            _CENTRE[0] - 15,
            _CENTRE[1] + 6.5,
            30,
            9,
            3,
            weight="bold",
            anchor="middle",
            top=True,
        ),
        place(card, 116, 11, 0.72, turn=-4),
        place(verdict_badge(True, 5.5), 178, 48),
        context.type.block(
            context.words("leaflet.example.text"), 108, 59, 78, 20, 3.7, weight="bold", anchor="middle"
        ),
    )


def _small_card(species: str, context: Context, in_photo: bool) -> Node:
    edge = Shape(rect(-5.6, -7, 11.2, 14, 1.2), WHITE, GOOD if in_photo else INK, 0.8 if in_photo else 0.25)
    return group(edge, place(animal(species, context.type), 0, 6, 0.083))
