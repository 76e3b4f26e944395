"""Which step of a ladder of worksheets a child is on.

A child climbs a step a week, from where their level or the class list starts them, up to the top step:

    step     1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18
    easy     week 1 . . . . . . . week 12
    medium         week 1 . . . . . . . . .  week 12
    hard                 week 1 . . . . . . . . . .  week 12
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from fotogen.core.errors import InputError
from fotogen.core.options import flag
from fotogen.core.print_options import STEPS
from fotogen.core.roster import Player
from fotogen.core.words import listed, quoted
from fotogen.reading.lists.vocabulary import rank_meant

# In weeks, of the hardest level.
_HEAD_START = 6
# A sheet that is no part of a term is as hard as this week.
_MID_TERM = 7


class Pace(NamedTuple):
    stars: int
    # In week 1, or on a single sheet. One below 1 is still to come.
    start: int
    top: int

    def step(self, week: int) -> int:
        return min(self.top, max(1, self.start + max(0, week - 1)))


def pace_of(player: Player, options: Any, levels: Sequence[str]) -> Pace:
    """`levels` are the design's own, if it has any."""
    # In a term, 1 to 3 count the sheet's stars, also where the design has just two levels.
    scales = [() if options.is_term and len(levels) < 3 else levels, levels]
    rank = _rank(options.level, flag("level"), scales) if options.level else 0
    rank = _rank(player.level, player.location, scales) if player.level else rank
    start = (1 if options.is_term else _MID_TERM) + round(_HEAD_START * rank)
    return Pace(1 + round(2 * rank), _moved(start, player), options.top_step or STEPS)


def _rank(level: str, place: str, scales: Sequence[Sequence[str]]) -> float:
    for levels in scales:
        if (rank := rank_meant(level, levels)) is not None:
            return rank
    expected = listed(dict.fromkeys(["easy", "medium", "hard", *scales[-1]]), "or")
    raise InputError.saying(
        "{place}: {word} is not a level; expected {levels}", place=place, word=quoted(level), levels=expected
    )


def _moved(start: int, player: Player) -> int:
    """The class list gives the step to start on, or so many less. A spreadsheet would drop a plus."""
    if not player.step:
        return start
    found = re.fullmatch(r"([-−–]?) ?([0-9]{1,2})(?:[.,]0)?", player.step)
    if not found or not 1 <= int(found[2]) <= STEPS:
        raise InputError.saying(
            "{place}: {word} is not a step; expected the one to start on, 1 to {most}, or -2 for two easier",
            place=player.location,
            word=quoted(player.step),
            most=STEPS,
        )
    return start - int(found[2]) if found[1] else int(found[2])
