"""What a class adds to a kit: names on pieces, a mark for each table's set, and a plan of who sits where."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from fotogen.core.roster import Seat, Table
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH, SAFE, AnyContext, Component, Piece, reading_matter
from fotogen.drawing.outlines import Point, around, circle, line, path, polygon, rect, star
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.drawing.text import Typesetter

# Within ten units of the origin. Shape and colour are for children who do not know their numbers yet.
_SHAPES = (
    circle(0, 0, 9),
    rect(-8, -8, 16, 16, 1.5),
    polygon((0, -12), (11, 7), (-11, 7)),
    path("M0 10.5 C-18 -2 -7.5 -14 0 -6.8 C7.5 -14 18 -2 0 10.5Z"),
    polygon((0, -10.5), (10.5, 0), (0, 10.5), (-10.5, 0)),
    polygon(*(around(0, 0, 10, 30 + 60 * n) for n in range(6))),
    polygon((0, -11), (10, -3), (7.5, -3), (7.5, 8), (-7.5, 8), (-7.5, -3), (-10, -3)),
    polygon(*(around(0, 0, 10.5 if n % 2 else 7.6, 22.5 * n) for n in range(16))),
)
_FILLS = ("#ffd83d", "#8fd3f4", "#a5dd9b", "#ffb0b8", "#d3bdf5", "#ffbf80", "#8fe3d6", WHITE, "#d9c7a5")
HEADER = 13
_PLAN_TOP, _PLAN_COLUMNS, _PLAN_LINE = 22, 2, 6.6


@lru_cache(maxsize=512)
def _mark(table: int, typesetter: Typesetter) -> Symbol:
    shape = Shape(_SHAPES[(table - 1) % len(_SHAPES)], _FILLS[(table - 1) % len(_FILLS)], INK, 1)
    number = typesetter.line(str(table), 0, 3.9, 12, weight="black", anchor="middle", room=11)
    return Symbol("table", group(shape, number))


def table_mark(table: int, x: float, y: float, radius: float, context: AnyContext) -> Node:
    """Nothing, if there is only one table."""
    return place(_mark(table, context.type), x, y, radius / 10) if table else group()


def marked(piece: Piece, table: int, at: Point, radius: float, context: AnyContext) -> Piece:
    """The piece as one of a table's set. Only its front is marked, so backs give nothing away."""
    if not table:
        return piece
    if context.medium == "shop":
        inset = SAFE + 0.6 * radius
        at = min(max(at[0], inset), piece.width - inset), min(max(at[1], inset), piece.height - inset)
    mark = partial(table_mark, table, *at, radius, context)
    return replace(piece, front=context.overlaid(piece.front, mark), table=table)


def name_plate(name: str, table: int, x: float, y: float, room: float, context: AnyContext) -> Node:
    """A child's name beside the table's mark, centred on (x, y). It is 7 mm high."""
    if not name:
        return table_mark(table, x, y, 3.2, context)
    mark = 7.5 * bool(table)
    width = min(room, max(24, context.type.width(name, 5, "black") + 6.1) + mark)
    left = x - width / 2
    # A plate lies near the cut, which a shop's letters must keep clear of.
    size, lift = (4, 0.7) if context.medium == "shop" else (5, 0)
    box = left + mark + 3, y - 3.4 - lift, width - mark - 6, 6.8
    return group(
        Shape(rect(left, y - 3.5, width, 7, 3.5), WHITE, INK, 0.3),
        table_mark(table, left + 5.5, y, 2.7, context),
        context.type.block(name, *box, size, weight="black", anchor="middle"),
    )


def header(
    label: str, stars: int, colour: str, name: str, table: int, width: float, context: AnyContext
) -> Node:
    """The top of a child's own page, HEADER high. With no name, there is a line to write one on."""
    write, right = context.type.block, width - 10 * bool(table)
    half = width * 0.44
    return group(
        write(context.title, 0, 0, half, 8.4, 6.5, weight="black", colour=colour),
        *(Shape(star(2 + 4.2 * n, 10.2, 2), "#ffd83d", INK, 0.25, tone=Tone.MARKING) for n in range(stars)),
        write(label, 4.4 * stars, 8.2, half - 4.4 * stars, 4.2, 3.1, colour=GREY),
        write(context.words("name"), half + 2, 4.6, 18, 5.6, 4, weight="bold", colour=GREY, anchor="end"),
        Shape(line((half + 22, 10), (right - 1, 10)), stroke=INK, width=0.25),
        write(name, half + 23, 0.8, right - half - 25, 9, 7, weight="black"),
        table_mark(table, width - 4.8, 5.6, 4, context),
    )


def leaflets(
    draw: Callable[[Sequence[Table]], Node],
    context: AnyContext,
    gist: Callable[[Table], Hashable] = lambda _: (),
) -> Component:
    """One for each table, but in the easy kit just one, for the teacher.

    Tables of one size and with one `gist` have the same.
    """
    tables = context.roster.tables
    if context.options.kit != "full":
        return reading_matter("leaflet", partial(draw, tables))
    pages, pieces = dict[Hashable, Piece](), []
    for table in tables:
        own = reading_matter("leaflet", partial(draw, [table])).pieces[0]
        page = pages.setdefault((len(table.seats), gist(table)), own)
        pieces.append(marked(page, table.mark, (PAGE_WIDTH - 5.5, PAGE_HEIGHT - 5), 4.4, context))
    return replace(reading_matter("leaflet"), pieces=pieces)


def seating_plan(context: AnyContext, belongings: Callable[[Seat], str] | None = None) -> Component:
    """For a named class, and not a family. `belongings` says what a child plays on, if it is their own."""
    roster = context.roster
    a_page = int((PAGE_HEIGHT - _PLAN_TOP) // _box_height(context)) * _PLAN_COLUMNS
    tables = roster.tables if roster.has_names and not roster.ages else []
    parts = (tables[n : n + a_page] for n in range(0, len(tables), a_page))
    return reading_matter("seating", *(partial(_plan, part, belongings, context) for part in parts))


def _box_height(context: AnyContext) -> float:
    return 18 + _PLAN_LINE * max(context.roster.sizes)


def _plan(tables: Sequence[Table], belongings: Callable[[Seat], str] | None, context: AnyContext) -> Node:
    words, write = context.words, context.type.block
    children = words("seating.children", count=len(context.roster.seats))
    all_tables = words("seating.tables", count=len(context.roster.tables))
    tally = words("seating.tally", children=children, tables=all_tables)
    marks = f" {words('seating.marks')}" * (len(context.roster.tables) > 1)
    heading = context.page_heading(words("seating.heading", title=context.title))
    nodes = [heading, write(tally + marks, 0, 10, PAGE_WIDTH, 10, 3.6, top=True)]
    width, height = (PAGE_WIDTH - 1 - 4 * (_PLAN_COLUMNS - 1)) / _PLAN_COLUMNS, _box_height(context)
    for spot, table in enumerate(tables):
        title = words("seating.table", number=table.number) + f": {table.name}" * bool(table.name)
        frame = rect(0, 0, width, height - 4, 3)
        box: list[Node] = [
            group(Shape(rect(0, 0, width, 11), "#eef3f7", tone=Tone.BACKDROP), clip=frame),
            Shape(frame, stroke=GREY, width=0.3),
            table_mark(table.number, 7.5, 5.7, 4, context),
            write(title, 14, 1.5, width - 18, 8, 5.2, weight="black"),
        ]
        for n, seat in enumerate(table.seats):
            y, aside = 12 + n * _PLAN_LINE, 26 if belongings else 0
            box.append(write(seat.name, 4, y, width - 8 - aside, _PLAN_LINE, 4.6, weight="bold"))
            if belongings:
                left, text = width - 3 - aside, belongings(seat)
                box.append(write(text, left, y, aside, _PLAN_LINE, 3.4, colour=GREY, anchor="end"))
        row, column = divmod(spot, _PLAN_COLUMNS)
        nodes.append(place(group(*box), 0.5 + column * (width + 4), _PLAN_TOP + row * height))
    return group(*nodes)
