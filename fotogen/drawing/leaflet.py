"""The one-page rules leaflet. Each game fills it with its contents, pictured steps and small print."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from fotogen.core.colours import mix
from fotogen.core.errors import InputError
from fotogen.core.roster import Table
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, AnyContext
from fotogen.drawing.outlines import circle, line, lines, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.text import LEADING

BANNER_HEIGHT = 32
GOOD, BAD = "#1b7f43", "#b10613"
_GAP, _PADDING, _GUTTER = 2.5, 2.6, 6
_CREDIT_HEIGHT = 8
# Letters in mm, each with the scale of the pictures, best first. The small print is a little smaller.
_FITS = [(size / 10, max(0.5, 0.7 + (size - 30) * 0.075)) for size in range(40, 21, -1)]
_SMALL_PRINT = 0.9

# Something drawn from its top left corner, and its height.
_Band = tuple[Node, float]


@dataclass(frozen=True)
class Section:
    heading: str
    body: str


@dataclass(frozen=True)
class Listing:
    """A table with a column for each entry, which is a name and a text."""

    heading: str
    entries: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Illustration:
    """Centred on the origin, within this size."""

    art: Node
    width: float
    height: float

    def within(self, x: float, y: float, width: float, height: float) -> Node:
        return place(self.art, x + width / 2, y + height / 2, min(width / self.width, height / self.height))


@dataclass(frozen=True)
class Step:
    label: str
    picture: Illustration
    section: Section
    # How high its picture should be.
    height: float = 25


# Steps side by side; or across the page, a text, a table or a picture.
Row = Sequence[Step] | Section | Listing | Illustration


def section(context: AnyContext, key: str, *more: str, **values: object) -> Section:
    heading, text = context.words(f"leaflet.{key}.heading"), context.words(f"leaflet.{key}.text", **values)
    return Section(heading, sentences(text, *more))


def sentences(*texts: str) -> str:
    return " ".join(filter(None, texts))


def age_and_time(age: int, minutes: float, context: AnyContext) -> str:
    """Both are our estimates, so the time is rounded to five minutes."""
    youngest = min([age, *context.roster.ages])
    return context.words("leaflet.facts", age=f"{youngest:g}", minutes=max(5, 5 * round(minutes / 5)))


def tagline(tables: Sequence[Table], context: AnyContext) -> str:
    """A kit for nobody in particular can be played by fewer, too."""
    sizes = [max(2, len(table.seats)) for table in tables]
    least = min(sizes) if context.roster.has_names or context.roster.ages else 2
    key = "leaflet.players" if least == max(sizes) else "leaflet.players_between"
    for_players = context.words(key, least=least, count=max(sizes))
    return context.words("leaflet.tagline", for_players=for_players, players=max(sizes))


def printing_advice(context: AnyContext) -> str:
    """Which pages of this very file need card, and how they get their backs."""
    words, pages = context.words, context.card_pages
    card = pages and words(
        "printing.card" if len(pages) > 1 else "printing.one_card", pages=page_ranges(pages)
    )
    if pages and context.roster.has_names and not context.roster.ages:
        # A class's leaflets must not go out of date when a newcomer shifts the pages.
        card = words("printing.marked_card")
    backs = context.has_backs and words(f"printing.{context.options.backs}")
    return sentences(words("printing.size"), card or "", backs or "")


def making(context: AnyContext) -> list[Section]:
    """How to print and cut, for those who have to."""
    return [section(context, "making", printing=printing_advice(context))] * (context.medium == "home")


def page_ranges(numbers: Iterable[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def unfair_warning(context: AnyContext) -> str:
    """Empty if the checker has nothing against the design."""
    if not context.report or (report := context.report()).fair:
        return ""
    words, rules = context.words, dict.fromkeys(finding.rule for finding in report.findings)
    faults = [fault for rule in rules if (fault := words.get(f"faults.{rule}"))]
    return sentences(words("verdict.unfair" if report.playable else "verdict.unplayable"), *faults)


def leaflet(
    context: AnyContext,
    accent: str,
    banner: Node,
    contents: Sequence[str],
    rows: Sequence[Row],
    sections: Sequence[Section],
    facts: str,
    tables: Sequence[Table],
) -> Node:
    """The banner fills PAGE_WIDTH x BANNER_HEIGHT, keeping its left half calm for the title."""
    frame, credit_top = rect(0, 0, PAGE_WIDTH, BANNER_HEIGHT, 5), PAGE_HEIGHT - _CREDIT_HEIGHT
    warning, room = unfair_warning(context), credit_top - BANNER_HEIGHT
    for size, pictures in _FITS:
        setter = _Setter(context, accent, size, pictures)
        bands = [
            *([setter.warning(warning)] if warning else []),
            setter.contents(contents),
            *map(setter.row, rows),
            *([setter.columns(sections)] if sections else []),
        ]
        if (spare := room - sum(height + _GAP for _, height in bands)) >= 0:
            break
    else:
        raise InputError.saying(
            "the leaflet's wording does not fit on its page at a readable size; shorten it"
        )
    nodes, y, gap = [], float(BANNER_HEIGHT), _GAP + min(1.5, spare / len(bands))
    for node, height in bands:
        nodes.append(place(node, 0, y + gap))
        y += gap + height
    write = context.type.block
    return group(
        group(banner, clip=frame),
        Shape(frame, stroke=accent, width=0.7),
        write(context.title, 7, 1, 92, 15, 12, weight="black", colour=accent),
        write(tagline(tables, context), 7, 14.6, 92, 9.5, 3.6, weight="bold", top=True),
        _facts(facts, accent, context),
        *nodes,
        write(
            context.words("leaflet.credit"), 0, credit_top, PAGE_WIDTH - 13, _CREDIT_HEIGHT, 2.4, colour=GREY
        ),
    )


def _facts(text: str, accent: str, context: AnyContext) -> Node:
    width = min(88, context.type.width(text, 3.3, "black"))
    label = context.type.line(text, 7.6, 29.4, 3.3, weight="black", colour=accent, room=width)
    return group(Shape(rect(5, 25.7, width + 5.2, 5.1, 2.5), WHITE, accent, 0.3), label)


@dataclass(frozen=True)
class _Setter:
    """Sets the leaflet's bands in letters of one size."""

    context: AnyContext
    accent: str
    size: float
    picture_scale: float

    def warning(self, text: str) -> _Band:
        rows = self.context.type.wrap(text, self.size, PAGE_WIDTH - 15, "bold")
        height = max(9, len(rows) * self.size * LEADING + 3)
        return group(
            Shape(rect(0, 0, PAGE_WIDTH, height, 3), "#fdeceb", BAD, 0.7, tone=Tone.BACKDROP),
            place(verdict_badge(False, 3), 6, height / 2),
            self.context.type.block(
                text, 12, 0, PAGE_WIDTH - 15, height, self.size, weight="bold", colour=BAD
            ),
        ), height

    def contents(self, items: Sequence[str]) -> _Band:
        """In as few lines as fit, with about as many items in each."""
        items, heading = [item for item in items if item], self.context.words("contents.heading")
        room = PAGE_WIDTH - self._indent(heading) - 2 * _PADDING
        for count in range(1, len(items) + 1):
            ends = [math.ceil(n * len(items) / count) for n in range(count + 1)]
            rows = [" • ".join(items[start:end]) for start, end in pairwise(ends)]
            if all(self.context.type.width(row, self.size) <= room for row in rows):
                break
        band, height = self._beside_its_heading(Section(heading, "\n".join(rows)), _PADDING)
        frame = Shape(
            rect(0, 0, PAGE_WIDTH, height + 3, 3), mix(self.accent, WHITE, 0.95), tone=Tone.BACKDROP
        )
        return group(frame, place(band, 0, 1.3)), height + 3

    def row(self, row: Row) -> _Band:
        if isinstance(row, Section):
            return self._beside_its_heading(row, 0)
        if isinstance(row, Listing):
            return self._listing(row)
        if isinstance(row, Illustration):
            height = row.height * min(1, (1 + self.picture_scale) / 2)
            return group(self._frame(PAGE_WIDTH, height), row.within(0, 0, PAGE_WIDTH, height)), height
        width = (PAGE_WIDTH - _GAP * (len(row) - 1)) / len(row)
        steps = [self._step(step, width) for step in row]
        height = max(height for _, height in steps)
        cards = (
            place(group(self._frame(width, height), art), n * (width + _GAP), 0)
            for n, (art, _) in enumerate(steps)
        )
        return group(*cards), height

    def columns(self, sections: Sequence[Section]) -> _Band:
        """Two columns of whole sections."""
        size, width = self.size * _SMALL_PRINT, (PAGE_WIDTH - _GUTTER) / 2
        bodies = [self._text(each.body, size, width) for each in sections]
        heights = [height + 2.1 * size for _, height in bodies]
        split = min(range(1, len(sections) + 1), key=lambda n: max(sum(heights[:n]), sum(heights[n:])))
        nodes = []
        for index, (each, (body, _)) in enumerate(zip(sections, bodies, strict=True)):
            x, y = (
                (0, sum(heights[:index])) if index < split else (width + _GUTTER, sum(heights[split:index]))
            )
            heading = self._heading(each.heading, x, y + size * 1.1, size, width)
            nodes += [heading, place(body, x, y + size * 1.5)]
        return group(*nodes), max(sum(heights[:split]), sum(heights[split:]))

    def _listing(self, listing: Listing) -> _Band:
        size, left, write = self.size * _SMALL_PRINT, 24, self.context.type.block
        width = (PAGE_WIDTH - left) / len(listing.entries)
        texts = [self._text(text, size, width - 2 * _PADDING) for _, text in listing.entries]
        top = 1.5 + size * 1.4
        height = top + max(height for _, height in texts) + 1.5
        margin = _PADDING, 1, left - 4, height - 2
        heading = write(listing.heading, *margin, size * 1.25, weight="black", colour=self.accent)
        nodes = [self._frame(PAGE_WIDTH, height), heading]
        for n, ((name, _), (text, _)) in enumerate(zip(listing.entries, texts, strict=True)):
            x = left + n * width
            nodes += [
                Shape(line((x, 0), (x, height)), stroke=mix(self.accent, WHITE, 0.55), width=0.35),
                write(name, x + _PADDING, 1.2, width - 2 * _PADDING, size * 1.5, size * 1.1, weight="black"),
                place(text, x + _PADDING, top),
            ]
        return group(*nodes), height

    def _step(self, step: Step, width: float) -> _Band:
        room, picture = width - 2 * _PADDING, step.height * self.picture_scale
        body, height = self._text(step.section.body, self.size, room)
        return group(
            step.picture.within(_PADDING, 9, room, picture),
            place(number_badge(step.label, 3.1, self.accent, self.context), _PADDING + 2.6, 4.8),
            self._heading(step.section.heading, _PADDING + 7.4, 6.3, max(3.3, self.size), room - 7.4),
            place(body, _PADDING, 10 + picture),
        ), 11.8 + picture + height

    def _indent(self, heading: str) -> float:
        return min(60, self.context.type.width(heading, self.size * 1.25, "black")) + 3

    def _beside_its_heading(self, each: Section, inset: float) -> _Band:
        indent = self._indent(each.heading)
        body, height = self._text(each.body, self.size, PAGE_WIDTH - indent - 2 * inset)
        heading = self._heading(each.heading, inset, self.size, self.size, 60)
        return group(heading, place(body, inset + indent, 0)), height

    def _frame(self, width: float, height: float) -> Node:
        return Shape(rect(0, 0, width, height, 3), WHITE, mix(self.accent, WHITE, 0.55), 0.35)

    def _heading(self, text: str, x: float, y: float, size: float, room: float) -> Node:
        return self.context.type.line(text, x, y, size * 1.25, weight="black", colour=self.accent, room=room)

    def _text(self, text: str, size: float, width: float) -> _Band:
        rows = self.context.type.wrap(text, size, width)
        written = (
            self.context.type.line(row, 0, size + n * size * LEADING, size) for n, row in enumerate(rows)
        )
        return group(*written), len(rows) * size * LEADING


def number_badge(label: str, radius: float, colour: str, context: AnyContext) -> Node:
    """Centred on the origin. Dark on white, so that it reads in every ink."""
    size = radius * (1.5 if len(label) < 2 else 1.15 if len(label) < 3 else 0.85)
    return group(
        Shape(circle(0, 0, radius), WHITE, colour, radius / 6),
        context.type.line(label, 0, size * 0.33, size, weight="black", colour=colour, anchor="middle"),
    )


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


def arrow(
    *points: tuple[float, float], width: float = 0.7, colour: str = INK, both_ways: bool = False
) -> Node:
    """A line through the points, with a head at its end."""
    strokes = line(*points)
    for (x, y), (from_x, from_y) in [points[:-3:-1], *([points[:2]] if both_ways else [])]:
        back = complex(from_x - x, from_y - y)
        left, right = (complex(x, y) + back / abs(back) * width * complex(2.4, side) for side in (-2, 2))
        strokes += line((left.real, left.imag), (x, y), (right.real, right.imag))
    return Shape(strokes, stroke=colour, width=width)
