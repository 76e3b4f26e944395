"""The one-page rules leaflet that every game fills with its own banner, example and sections."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from fotogen.core.colours import mix
from fotogen.core.errors import InputError
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, AnyContext
from fotogen.drawing.outlines import circle, line, lines, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.text import LEADING

BANNER_HEIGHT = 40
_GUTTER = 8
_COLUMN = (PAGE_WIDTH - _GUTTER) / 2
_CREDIT_HEIGHT = 8
_SIZES = [size / 10 for size in range(45, 21, -1)]
GOOD, BAD = "#1b7f43", "#b10613"


@dataclass(frozen=True)
class Section:
    heading: str
    body: str


def section(context: AnyContext, key: str, **values: object) -> Section:
    return Section(context.words(f"leaflet.{key}.heading"), context.words(f"leaflet.{key}.text", **values))


def printing_advice(context: AnyContext) -> str:
    """Which pages of this very file need card, and how they get their backs."""
    words, backs = context.words, context.options.backs
    sentences = [words("printing.size")]
    if context.card_pages:
        sentences.append(
            words(
                "printing.card" if len(context.card_pages) > 1 else "printing.one_card",
                pages=_ranges(context.card_pages),
            )
        )
    if context.has_backs:
        sentences.append(words(f"printing.{backs}"))
    return " ".join(sentences)


def _ranges(numbers: Iterable[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def leaflet(
    context: AnyContext,
    accent: str,
    banner: Node,
    example: Node,
    example_height: float,
    sections: Sequence[Section],
    **tagline_values: object,
) -> Node:
    """The banner fills PAGE_WIDTH x BANNER_HEIGHT, keeping its left half calm for the title."""
    frame = rect(0, 0, PAGE_WIDTH, BANNER_HEIGHT, 5)
    example_top = BANNER_HEIGHT + 4
    text_top = example_top + example_height + 5
    credit_top = PAGE_HEIGHT - _CREDIT_HEIGHT
    return group(
        group(banner, clip=frame),
        Shape(frame, stroke=accent, width=0.7),
        context.type.block(context.title, 7, 3, 92, 19, 14, weight="black", colour=accent),
        context.type.block(
            context.words("leaflet.tagline", **tagline_values), 7, 21, 92, 10, 3.9, weight="bold", top=True
        ),
        Shape(rect(0, example_top, PAGE_WIDTH, example_height, 5), WHITE, mix(accent, WHITE, 0.55), 0.5),
        place(example, 0, example_top),
        place(_columns(context, accent, sections, credit_top - text_top), 0, text_top),
        context.type.block(
            context.words("leaflet.credit"), 0, credit_top, PAGE_WIDTH, _CREDIT_HEIGHT, 2.5, colour=GREY
        ),
    )


def _columns(context: AnyContext, accent: str, sections: Sequence[Section], height: float) -> Node:
    """Two columns of whole sections, in the largest letters that fit."""
    for size in _SIZES:
        bodies = [context.type.wrap(each.body, size, _COLUMN) for each in sections]
        heights = [(len(body) + 2.1) * size * LEADING for body in bodies]
        split = min(range(len(sections) + 1), key=lambda n: max(sum(heights[:n]), sum(heights[n:])))
        if max(sum(heights[:split]), sum(heights[split:])) <= height:
            break
    else:
        raise InputError("the leaflet's wording does not fit on its page at a readable size; shorten it")
    nodes: list[Node] = []
    for index, (each, body) in enumerate(zip(sections, bodies, strict=True)):
        x, y = (0, sum(heights[:index])) if index < split else (_COLUMN + _GUTTER, sum(heights[split:index]))
        heading = context.type.line(
            each.heading, x, y + size * 1.2, size * 1.3, weight="black", colour=accent, room=_COLUMN
        )
        nodes += [
            heading,
            *(
                context.type.line(text, x, y + (n + 2.1) * size * LEADING, size)
                for n, text in enumerate(body)
            ),
        ]
    return group(*nodes)


def verdict_badge(right: bool, radius: float) -> Node:
    """A tick or a cross, centred on the origin."""
    colour = GOOD if right else BAD
    mark = (
        line((-0.48, 0.02), (-0.12, 0.4), (0.5, -0.38))
        if right
        else lines([((-0.38, -0.38), (0.38, 0.38)), ((-0.38, 0.38), (0.38, -0.38))])
    )
    disc = Shape(circle(0, 0, 1), colour, INK, 0.07, tone=Tone.MARKING)
    return place(group(disc, Shape(mark, stroke=WHITE, width=0.26)), scale=radius)
