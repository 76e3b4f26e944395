"""A cover that folds into a flat box for the pieces. It holds two piles of cards side by side."""

from collections.abc import Callable
from functools import partial

from fotogen.core.colours import mix
from fotogen.drawing.kit import AnyContext, Component, Cut, Piece, Role, Surface
from fotogen.drawing.leaflet import tagline
from fotogen.drawing.outlines import lines, polygon, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Tone, group, place

# The front. The walls are as deep as a die, and the lid has a flap to tuck in.
WIDTH, HEIGHT = 138, 93
_DEPTH, _FLAP = 25, 16
_TITLE = 26
# From the top: the flap, the lid, the front, the bottom and the back. The last two have a wall at each side.
_FOLDS = (_FLAP, _FLAP + _DEPTH, _FLAP + _DEPTH + HEIGHT, _FLAP + 2 * _DEPTH + HEIGHT)
_SIZE = WIDTH + 2 * _DEPTH, _FOLDS[-1] + HEIGHT


def cover(accent: str, scene: Callable[[], Node], facts: Callable[[], str], context: AnyContext) -> Component:
    """The `scene` fills WIDTH x HEIGHT, and keeps its top third calm for the title."""
    _, lid, front, bottom = _FOLDS
    left = [(_DEPTH + 6, 0), (_DEPTH, _FLAP), (_DEPTH, lid), (0, lid), (0, front), (_DEPTH, front)]
    left += [(_DEPTH, bottom), (0, bottom), (0, _SIZE[1])]
    edge = polygon(*((_SIZE[0] - x, y) for x, y in left), *reversed(left))
    folds = [((_DEPTH, y), (_DEPTH + WIDTH, y)) for y in _FOLDS]
    folds += [((x, y), (x, y + HEIGHT)) for x in (_DEPTH, _DEPTH + WIDTH) for y in (lid, bottom)]
    for_shop = context.medium == "shop"

    def draw(bleed: float = 0) -> Node:
        paper = rect(-bleed, -bleed, _SIZE[0] + 2 * bleed, _SIZE[1] + 2 * bleed) if bleed else edge
        return group(
            Shape(paper, mix(accent, WHITE, 0.88), tone=Tone.BACKDROP),
            _panels(accent, scene(), facts(), context),
            *([] if for_shop else [Shape(lines(folds), stroke=GREY, width=0.25, dash=(1.5, 1))]),
            *([] if bleed else [Shape(edge, stroke=INK, width=0.3)]),
        )

    options = context.options
    piece = Piece("cover", Role.SHEET, *_SIZE, Surface(draw, bled=draw), edge=edge, creases=lines(folds))
    is_wanted = options.cover or "cover" in (*options.only, *options.extra)
    return Component("cover", [piece] * is_wanted, Cut.OUTLINE, needs_card=for_shop)


def _panels(accent: str, scene: Node, facts: str, context: AnyContext) -> Node:
    _, lid, front, bottom = _FOLDS
    write, words = partial(context.type.block, anchor="middle"), context.words

    def title(width: float, size: float) -> Node:
        """Centred on the origin."""
        return write(context.title, -width / 2, -10, width, 20, size, weight="black", colour=accent)

    plate = Shape(rect(10, 5, WIDTH - 20, _TITLE, 7), WHITE, accent, 0.9)
    face = group(
        group(scene, clip=rect(0, 0, WIDTH, HEIGHT)),
        plate,
        place(title(WIDTH - 28, 13), WIDTH / 2, 14.5),
        write(facts, 14, 22.5, WIDTH - 28, 7, 4.2, weight="bold"),
    )
    blurb = tagline(context.roster.tables, context) if context.medium == "shop" else words("cover.making")
    back = group(
        place(title(WIDTH - 20, 10), 0, -28),
        write(blurb, -58, -12, 116, 28, 4.6),
        write(words("leaflet.credit"), -58, 24, 116, 14, 2.6, colour=GREY),
    )
    middle, nodes = _SIZE[0] / 2, []
    for x, turn in ((_DEPTH / 2, -90), (_SIZE[0] - _DEPTH / 2, 90)):
        glue = write(words("cover.glue"), -30, -5, 60, 10, 4, colour=GREY)
        nodes += [
            place(title(HEIGHT - 12, 8), x, lid + HEIGHT / 2, turn=turn),
            place(glue, x, bottom + HEIGHT / 2, turn=turn),
        ]
    return group(
        *nodes,
        *(place(title(WIDTH - 20, 10), middle, y + _DEPTH / 2) for y in (_FLAP, front)),
        place(face, _DEPTH, lid),
        # Folded round, it stands the same way up as the front.
        place(back, middle, bottom + HEIGHT / 2, turn=180),
    )
