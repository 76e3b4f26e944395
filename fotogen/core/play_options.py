"""How bots are to play."""

from typing import Annotated, ClassVar

from annotated_types import Interval

from fotogen.core.options import Flag, Options, Scope

MOST_PLAYERS = 8


class PlayOptions(Options):
    """What every game takes."""

    # With any of these, the bots sit as they say, and not as the kit has it.
    OF_SEATS: ClassVar[tuple[str, ...]] = ("players",)
    # The option that sets how well a seat plays, with its values for the better and the weaker of a duel.
    DUEL: ClassVar[tuple[str, object, object]]

    players: Annotated[
        int | None, Interval(ge=2, le=MOST_PLAYERS), Flag("Bots at the table.", "N", Scope.OTHER)
    ] = None
    table: Annotated[
        int | None,
        Interval(ge=1, le=999),
        Flag("Which of the kit's tables plays (the first).", "N", Scope.OTHER),
    ] = None
    seconds_per_turn: Annotated[
        float | None,
        Interval(gt=0, le=3600),
        Flag("Also give minutes, assuming this pace.", "SECONDS", Scope.OTHER),
    ] = None
