"""What the games' plans say alike: of items that several players share, and of columns that go unused."""

from collections.abc import Iterator

from fotogen.core.messages import for_terminal, say
from fotogen.core.roster import Roster
from fotogen.core.words import counted


def repeats(roster: Roster, noun: str, most: int) -> Iterator[str]:
    """A design can have `most` different items."""
    players, different = len(roster.seats), len({seat.item for seat in roster.seats})
    if players > different > 1:
        hint = for_terminal(" `generate --from` with this design and these players looks for more.")
        yield say(
            "{players} players share {different}, so {noun}s repeat, and whoever has the same one can copy.",
            players=players,
            different=counted(different, f"different {noun}"),
            noun=noun,
        ) + hint * (players <= most)
    elif players > different:
        yield say("All {players} players get the same {noun}.", players=players, noun=noun)


def unused_columns(roster: Roster, *, levels: bool = True, cameras: bool = True) -> Iterator[str]:
    if levels and any(player.level for player in roster.players):
        yield say("The class list gives levels, but this design has none, so they are not used.")
    if cameras and any(player.camera for player in roster.players):
        yield say("The class list gives cameras, but this kit has none, so they are not used.")
