"""One side of a piece by itself: cut out, or with bleed, and with nothing around it."""

from dataclasses import replace
from itertools import pairwise

from fotogen.drawing.effects import points_along
from fotogen.drawing.kit import Component, Piece, Surface
from fotogen.drawing.outlines import Outline, Point, mapped, rect
from fotogen.drawing.scene import WHITE, Drawing, Shape, group, place

# Pages are drawn right up to their edges, since at home the printer adds a margin.
_PAGE_MARGIN = 5
# Art with any bleed at all has no cutting lines.
_A_TRACE = 0.001


def cuts_of(piece: Piece, surface: Surface) -> Outline:
    """Its outline and its windows, as seen from that side."""
    cuts = piece.outline + piece.windows
    return cuts if surface is piece.front else mapped(cuts, lambda x, y: (piece.width - x, y))


def polygons(outline: Outline) -> list[list[Point]]:
    """Each closed part of it, with its curves as chords."""
    starts = [index for index, (kind, _) in enumerate(outline) if kind == "M"]
    return [list(points_along(outline[start:end])) for start, end in pairwise([*starts, len(outline)])]


def edges(polygon: list[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise([*polygon, polygon[0]]))


def cut_out(piece: Piece, surface: Surface, *, cutting_lines: bool = True) -> Drawing:
    cuts = cuts_of(piece, surface)
    art = surface.bled(_A_TRACE) if surface.bled and not cutting_lines else surface.draw()
    return Drawing(piece.width, piece.height, group(Shape(cuts, WHITE), art, clip=cuts))


def bled(piece: Piece, surface: Surface, bleed: float, scale: float = 1) -> Drawing:
    """Larger by the bleed on every side. `scale` shrinks the art about its middle, but not the piece.

    Art that cannot go on past its cut lies on plain paper, and so the paper goes on.
    """
    width, height, cuts = piece.width, piece.height, cuts_of(piece, surface)
    paper = rect(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    ground = Shape(cuts, WHITE, WHITE, 2 * bleed) if piece.edge or piece.windows else Shape(paper, WHITE)
    right, down = width * (1 - scale) / 2, height * (1 - scale) / 2
    art = surface.bled((bleed + max(right, down)) / scale) if surface.bled else surface.draw()
    whole = group(ground, place(art, right, down, scale), clip=paper)
    return Drawing(width + 2 * bleed, height + 2 * bleed, place(whole, bleed, bleed))


def with_margins(component: Component, paper: tuple[float, float] = (0, 0)) -> Component:
    """Pages get a margin, or lie in the middle of that paper if it gives them one. Other pieces stay."""
    if component.cut.needs_scissors:
        return component
    surfaces: dict[Surface, Surface] = {}

    def page(piece: Piece) -> Piece:
        least = piece.width + 2 * _PAGE_MARGIN, piece.height + 2 * _PAGE_MARGIN
        width, height = sorted(paper, reverse=piece.width > piece.height)
        if width < least[0] or height < least[1]:
            width, height = least

        def centred(surface: Surface) -> Surface:
            right, down = (width - piece.width) / 2, (height - piece.height) / 2
            moved = replace(surface, draw=lambda: place(surface.draw(), right, down), bled=None)
            return surfaces.setdefault(surface, moved)

        back = piece.back and centred(piece.back)
        return replace(piece, width=width, height=height, front=centred(piece.front), back=back)

    return replace(component, pieces=list(map(page, component.pieces)))
