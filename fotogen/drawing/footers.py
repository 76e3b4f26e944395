"""The foot of a page: what it holds, which paper and flip it needs, and a ruler to check its size by."""

from fotogen.core.print_options import MM_PER_INCH, PAPER_FAMILIES, PAPERS, PrintOptions
from fotogen.drawing.kit import AnyContext
from fotogen.drawing.outlines import Point, line, lines
from fotogen.drawing.placement import CAPTION, Imposed, printable
from fotogen.drawing.scene import GREY, INK, Node, Shape, group, place
from fotogen.drawing.text import Typesetter

_LETTERS = 2.3
_, _INCH_PAPERS = PAPER_FAMILIES


def label_of(component: str, context: AnyContext) -> str:
    """The printer adds pages of its own, which are no part of the game."""
    return context.words.get(f"components.{component}") or context.words(f"{component}.heading")


def paper_name(options: PrintOptions) -> str:
    return options.paper.title() if options.paper in PAPERS else options.paper.replace("x", " × ")


def footer(sheet: Imposed | None, number: int, context: AnyContext, front: int = 0) -> Node:
    """With no sheet, it is that of an empty reverse. A back knows the page of its `front`."""
    options, caption = context.options, _caption(sheet, number, front, context)
    left, bottom = options.margin + 1, options.paper_size[1] - options.margin
    width, height = (side - 2 for side in printable(options))
    if sheet and sheet.has_ruler:
        length = next((length for length in (100, 50) if length <= width * 0.55), 20)
        text = f"{context.words('page.ruler', length=length)}\n{caption}"
        room = width - length - 6
        note = context.type.block(text, left + length + 6, bottom - 7, room, 7, _LETTERS, colour=GREY)
        has_inches = options.paper in _INCH_PAPERS or options.paper.endswith("in")
        return group(place(_ruler(length, has_inches, context.type), left, bottom - 3.6), note)
    if sheet and not sheet.caption:
        return group()
    beside = sheet and sheet.caption == "beside"
    # On very small paper, the end of the caption is done without.
    while context.type.width(caption, 1.6) > (height if beside else width) and " " in caption:
        caption = caption.rpartition(" ")[0]
    text_line = context.type.line(caption, 0, 0, _LETTERS, colour=GREY, room=height if beside else width)
    if beside:
        return place(text_line, options.margin + CAPTION - 0.8, bottom - 1, turn=-90)
    return place(text_line, left, bottom - 0.7)


def _caption(sheet: Imposed | None, number: int, front: int, context: AnyContext) -> str:
    words, backs = context.words, context.options.backs
    if sheet:
        labels = ", ".join(label_of(component.name, context) for component in sheet.components)
        # A child's page is the same wherever it stands in the file. Turning sheets by hand needs its number.
        is_own = context.roster.has_names and backs != "manual" and sheet.slots[0].piece.owner
        sentences = [f"{labels}." if is_own else words("page.caption", component=labels, page=number)]
    else:
        sentences = [words("page.blank", page=number)]
    stock = "page.card" if sheet and sheet.needs_card else "page.paper"
    sentences.append(words(stock, paper=paper_name(context.options)))
    if sheet and sheet.fold:
        sentences.append(words("page.fold"))
    elif backs == "manual" and sheet and sheet.has_reverse:
        sentences.append(words("page.fed_back", front=front) if front else words("page.fed_front"))
    elif context.back_pages and backs != "manual":
        sentences.append(words(f"page.{backs}"))
    else:
        sentences.append(words("page.one_side"))
    return " ".join(filter(None, sentences))


def _ruler(length: int, has_inches: bool, typesetter: Typesetter) -> Node:
    """Millimetres above its base line, inches below. Its origin is the line's left end."""
    heights = [3.2 if x % 10 == 0 else 1.9 if x % 5 == 0 else 1.1 for x in range(length + 1)]
    ticks: list[tuple[Point, Point]] = [((x, 0.0), (x, -height)) for x, height in enumerate(heights)]
    numbers = [typesetter.line(str(x), x + 0.4, -1.7, 2) for x in range(0, length + 1, 10)]
    if has_inches:
        eighths = [(n, n * MM_PER_INCH / 8) for n in range(int(length / MM_PER_INCH * 8) + 1)]
        ticks += [((x, 0.0), (x, 3.2 if n % 8 == 0 else 1.9 if n % 4 == 0 else 1.1)) for n, x in eighths]
        numbers += [typesetter.line(f"{n // 8}″", x + 0.4, 3.1, 2) for n, x in eighths[::8]]
    base = Shape(line((0, 0), (length, 0)), stroke=INK, width=0.2)
    return group(base, Shape(lines(ticks), stroke=INK, width=0.15), *numbers)
