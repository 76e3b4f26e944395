"""Saying who gets what in a kit for mixed ages."""

from collections.abc import Callable

from fotogen.core.roster import Seat
from fotogen.drawing.kit import AnyContext
from fotogen.drawing.leaflet import Listing


def who(seat: Seat, context: AnyContext) -> str:
    return seat.name or context.words("family.age", age=f"{seat.player.age:g}")


def who_plays_what(gets: Callable[[Seat], str], context: AnyContext) -> list[Listing]:
    """A row of the leaflet, unless nobody's age is known."""
    if not context.roster.ages:
        return []
    entries = [(who(seat, context), gets(seat)) for seat in context.roster.seats]
    return [Listing(context.words("family.heading"), entries)]
