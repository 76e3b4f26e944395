"""The easy kit's score cards. They stay with the child when boards are passed, and last for several games."""

from functools import cache, partial

from fotogen.core.colours import mix
from fotogen.core.roster import Seat
from fotogen.drawing.family import who
from fotogen.drawing.kit import Component, Cut, Piece, Role, Surface
from fotogen.drawing.leaflet import number_badge
from fotogen.drawing.outlines import circle, line, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, Tone, group, place
from fotogen.drawing.seating import table_mark
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS
from fotogen.games.aquarium.draw.illustrations import SCORE_FISH_HEIGHT, score_fish
from fotogen.games.aquarium.race import WINNERS_EXTRA

GAMES = 3
# Two fit across a page, and one beside a small camera is as high as that.
_WIDTH, _HEIGHT, _HEADER = 96, 66, 9
_FISH_LENGTH, _FISH_SCALE = 138, 0.575


def scores(goal: int, context: Context) -> Component:
    """In a class they have no name, so that one serves whoever has that camera."""
    piece = partial(Piece, "score card", Role.SHEET, _WIDTH, _HEIGHT)
    pieces = [
        piece(Surface(partial(_card, seat, goal, context)), table=seat.mark, seat=seat.place)
        for seat in context.roster.seats
    ]
    return Component("scores", pieces, Cut.OUTLINE, spacing=4, shares="tools")


def _card(seat: Seat, goal: int, context: Context) -> Node:
    colour, edge = PLAYER_COLOURS[(seat.place - 1) % len(PLAYER_COLOURS)], rect(0, 0, _WIDTH, _HEIGHT)
    write, right, row = context.type.block, _WIDTH - 4 - 8 * bool(seat.mark), (_HEIGHT - _HEADER - 2) / GAMES
    nodes: list[Node] = [
        Shape(rect(0, 0, _WIDTH, _HEADER), mix(colour, WHITE, 0.25), tone=Tone.BACKDROP),
        Shape(edge, stroke=GREY, width=0.3),
        write(context.words("name"), 3, 3, 14, 5, 3.6, weight="bold"),
        Shape(line((18, 7.6), (right, 7.6)), stroke=INK, width=0.25),
        write(who(seat, context) if seat.player.age else "", 19, 1.4, right - 20, 6, 5, weight="black"),
        table_mark(seat.mark, _WIDTH - 6, 4.8, 3, context),
    ]
    for game in range(GAMES):
        middle = _HEADER + 1 + (game + 0.5) * row
        nodes += [
            place(number_badge(str(game + 1), 2.2, GREY, context), 5, middle),
            place(
                _fish(goal, seat.head_start), 8.5, middle - SCORE_FISH_HEIGHT * _FISH_SCALE / 2, _FISH_SCALE
            ),
        ]
    return group(*nodes)


@cache
def _fish(goal: int, head_start: int) -> Symbol:
    """The last round's winner may have more stripes than the fish holds. Those go into the bubbles."""
    bubbles = (
        Shape(circle(_FISH_LENGTH + 5, 9 + 12 * n, 4.2), WHITE, INK, 0.5) for n in range(WINNERS_EXTRA)
    )
    return Symbol("fish", group(score_fish(_FISH_LENGTH, goal, head_start), *bubbles))
