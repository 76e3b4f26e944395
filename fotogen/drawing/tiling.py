"""Pieces that are too large for the paper, spread over several sheets to glue together, with a map."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise, product

from fotogen.core.messages import say
from fotogen.core.words import counted
from fotogen.drawing import kit
from fotogen.drawing.kit import FOOTER, PAGE_HEIGHT, PAGE_WIDTH, AnyContext, Component, Cut, Piece, Surface
from fotogen.drawing.leaflet import number_badge
from fotogen.drawing.outlines import lines, polygon, rect
from fotogen.drawing.placement import fits, printable
from fotogen.drawing.scene import GREY, INK, Node, Shape, Symbol, Tone, group, place

FLAP = 10
# Above each part, for its name.
_LABEL = 5
# A PDF clips stored art to a box, so a floor-sized piece is stored this many times smaller.
_STORED_SMALLER = 4
_MAPS_A_PAGE = 2


@dataclass(frozen=True)
class _Tiling:
    piece: Piece
    # The seams, with the piece's edges at both ends.
    xs: Sequence[float]
    ys: Sequence[float]

    @property
    def areas(self) -> list[tuple[tuple[float, float], tuple[float, float]]]:
        """Each part's top and bottom, and its left and right, row by row."""
        return list(product(pairwise(self.ys), pairwise(self.xs)))

    @cached_property
    def art(self) -> Node:
        small = Symbol("whole", place(self.piece.front.draw(), scale=1 / _STORED_SMALLER))
        return place(small, scale=_STORED_SMALLER)


def spread_out(components: Sequence[Component], context: AnyContext) -> list[Component]:
    """A component with a piece that does not fit has all its pieces on one side, the large ones in parts."""
    result: list[Component] = []
    tilings: dict[Surface, _Tiling] = {}
    for component in components:
        fitting = partial(fits, component=component, options=context.options)
        if not component.cut.needs_scissors or all(map(fitting, component.pieces)):
            result.append(component)
            continue
        parts: list[Piece] = []
        for piece in kit.without_backs(component.pieces):
            if component.cut is Cut.OUTLINE and fitting(piece):
                parts.append(piece)
                continue
            if piece.front not in tilings:
                tilings[piece.front] = _tiling(piece, context)
            parts += _parts(tilings[piece.front], context)
            kit.check_count(len(parts), component)
        tiled = replace(component, pieces=parts, cut=Cut.OUTLINE, needs_ruler=True, spacing=4, shares=None)
        result.append(tiled)
    first_of_each_size = {(each.piece.width, each.piece.height): each for each in reversed(tilings.values())}
    maps = list(first_of_each_size.values())[::-1]
    if not maps:
        context.notes.append(say("Everything fits the paper, so --tile changed nothing."))
        return result
    name, count = maps[0].piece.name, counted(len(maps[0].areas), "part")
    context.notes.append(say("'{name}' comes in {parts}; a map shows how they join.", name=name, parts=count))
    pages = (partial(_maps, maps[n : n + _MAPS_A_PAGE], context) for n in range(0, len(maps), _MAPS_A_PAGE))
    result.insert(int(result[0].cut is Cut.NONE), kit.reading_matter("map", *pages))
    return result


def _tiling(piece: Piece, context: AnyContext) -> _Tiling:
    """With the parts upright or on their side, whichever takes fewer sheets."""
    width, height = printable(context.options)
    seams = piece.seams or (None, None)
    rooms = [(width - 1, height - FOOTER - 1), (height - FOOTER - 1, width - 1)]
    options = []
    for across, down in rooms:
        xs, ys = _divided(piece.width, seams[0], across), _divided(piece.height, seams[1], down - _LABEL)
        too_large = _longest(xs) > across or _longest(ys) > down - _LABEL
        options.append(((too_large, (len(xs) - 1) * (len(ys) - 1)), _Tiling(piece, xs, ys)))
    return min(options, key=lambda option: option[0])[1]


def _longest(ends: Sequence[float]) -> float:
    return max(end - start + FLAP * (end < ends[-1]) for start, end in pairwise(ends))


def _divided(length: float, seams: Sequence[float] | None, room: float) -> list[float]:
    """Into as few stretches as will do. Each but the last needs room for its flap too."""
    if seams is None:
        count = 1 if length <= room else math.ceil(length / max(FLAP, room - FLAP))
        return [length * n / count for n in range(count)] + [length]
    ends = [0.0]
    while length - ends[-1] > room and (later := [seam for seam in seams if seam > ends[-1]]):
        ends.append(max((seam for seam in later if seam - ends[-1] + FLAP <= room), default=later[0]))
    return [*ends, length]


def _parts(tiling: _Tiling, context: AnyContext) -> Iterator[Piece]:
    piece = tiling.piece
    for number, ((top, bottom), (left, right)) in enumerate(tiling.areas, 1):
        width = right - left + FLAP * (right < piece.width)
        height = _LABEL + bottom - top + FLAP * (bottom < piece.height)
        art = Surface(partial(_part, tiling, number, context))
        yield Piece(f"{piece.name}, part {number}", piece.role, width, height, art, table=piece.table)


def _part(tiling: _Tiling, number: int, context: AnyContext) -> Node:
    """Flaps on the right and below go under the neighbours, so one line is all there is to cut along."""
    ((top, bottom), (left, right)), piece = tiling.areas[number - 1], tiling.piece
    width, height = right - left, bottom - top
    slope = min(FLAP, width / 3, height / 3)
    has_right, has_below = right < piece.width, bottom < piece.height
    beside = [(width + FLAP, slope), (width + FLAP, height - slope)] * has_right
    below = [(width - slope, height + FLAP), (slope, height + FLAP)] * has_below
    edge = polygon((0, 0), (width, 0), *beside, (width, height), *below, (0, height))

    def glue(under: int, room: float) -> Node:
        text = context.words("map.glue", part=under)
        fitting = text if context.type.width(text, 2) < room else str(under)
        return context.type.line(fitting, 0, 1.2, 3.6, colour=GREY, anchor="middle", room=max(room, 4))

    label = f"{number}/{len(tiling.areas)}" + f" · {piece.front.label}" * piece.front.stands_alone
    label = label if context.type.width(label, 2) < width else str(number)
    area = rect(0, 0, width, height)
    nodes: list[Node] = [
        Shape(edge, "#eef1f4", tone=Tone.BACKDROP),
        group(Shape(area, "#ffffff"), place(tiling.art, -left, -top), clip=area),
        Shape(edge, stroke=INK, width=0.25),
        context.type.line(label, 0, -1.4, 3.4, weight="bold", room=width),
    ]
    if has_right:
        nodes.append(place(glue(number + 1, height - 2 * slope), width + FLAP / 2, height / 2, turn=90))
    if has_below:
        under = number + len(tiling.xs) - 1
        nodes.append(place(glue(under, width - 2 * slope), width / 2, height + FLAP / 2))
    return place(group(*nodes), 0, _LABEL)


def _maps(tilings: Sequence[_Tiling], context: AnyContext) -> Node:
    top = 30
    room = (PAGE_HEIGHT - top) / len(tilings)
    text = context.type.block(context.words("map.text"), 0, 10, PAGE_WIDTH, top - 12, 3.8, top=True)
    nodes: list[Node] = [context.page_heading(context.words("map.heading")), text]
    for index, tiling in enumerate(tilings):
        piece = tiling.piece
        scale = min((PAGE_WIDTH - 2) / piece.width, (room - 12) / piece.height)
        xs, ys = ([end * scale for end in ends] for ends in (tiling.xs, tiling.ys))
        seams = [((x, 0.0), (x, ys[-1])) for x in xs] + [((0.0, y), (xs[-1], y)) for y in ys]
        radius = max(2, min(5, *(0.45 * (end - start) for ends in (xs, ys) for start, end in pairwise(ends))))
        numbers = (
            place(number_badge(str(number), radius, INK, context), sum(across) / 2, sum(down) / 2)
            for number, (down, across) in enumerate(product(pairwise(ys), pairwise(xs)), 1)
        )
        size = context.words("map.size", width=round(piece.width), height=round(piece.height))
        caption = context.type.line(size, 0, ys[-1] + 5, 3.6, weight="bold")
        art = place(tiling.art, scale=scale)
        picture = group(art, Shape(lines(seams), stroke=INK, width=0.7), *numbers, caption)
        nodes.append(place(picture, (PAGE_WIDTH - xs[-1]) / 2, top + index * room))
    return group(*nodes)
