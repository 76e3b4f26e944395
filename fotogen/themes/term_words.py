"""A worksheet's words. They follow from the week and the step alone, so any sheet can be printed again.

A long list moves on by some words each week, and the rest of a sheet are the words that were seen longest
ago. Those also fill a week whose own list is short, or that has none. The set `sums` climbs with the step.
"""

import math
import random
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from fotogen.core.print_options import MOST_WEEKS
from fotogen.core.seeds import Seed
from fotogen.themes import sums
from fotogen.themes.words import Entry, as_text, entry_of, lists_in

# A long list is paced so that it ends within so many weeks, if it can.
_USUAL_TERM = 12
_CLUES = 4


class Sums(NamedTuple):
    signs: str
    within: int


# Each from its step on.
_SUMS = {
    1: Sums("+", 10),
    3: Sums("+−", 10),
    5: Sums("+", 20),
    9: Sums("+−", 20),
    13: Sums("+−", 50),
    15: Sums("+−", 100),
    17: Sums("×", 100),
}


class TermWords:
    def __init__(self, words: str, room: int) -> None:
        """A sheet has `room` for so many entries."""
        self._words, self._room, self._lists = words, room, lists_in(words)
        self.entries = cache(self._entries)
        self._weeks, seen = list[list[Entry]](), dict[str, Entry]()
        for week in range(1, MOST_WEEKS + 1):
            # Before any word was seen, the first list is the only one to take from.
            stock = seen.values() if seen else next(iter(self._lists.values()))
            self._weeks.append(self._fitting(entry.typed for entry in (*self._new(week, seen), *stock)))
            # Of one week's words, the new ones come back first.
            for entry in sorted(self._weeks[-1], key=lambda each: each.text in seen):
                seen.pop(entry.text, None)
                seen[entry.text] = entry

    def sums_at(self, step: int) -> Sums | None:
        return _SUMS[max(first for first in _SUMS if first <= step)] if self._words == "sums" else None

    def _entries(self, week: int, step: int) -> list[Entry]:
        """A single sheet, of week 0, has the first words."""
        if kind := self.sums_at(step):
            return self._fitting(_sums(kind, self._room, Seed(("sums", *kind, week)).random()))
        return self._weeks[max(1, week) - 1]

    def text(self, week: int, step: int) -> str:
        """As --words takes them. Too few are left as they are, to be refused."""
        own = self.entries(week, step)
        return as_text([entry.typed for entry in own]) if len(own) == self._room else self._words

    def left_out(self, last_week: int) -> list[str]:
        """The words that were due by that week, and are on no sheet."""
        due = (entry.text for week, own in self._lists.items() if week <= max(1, last_week) for entry in own)
        shown = {entry.text for own in self._weeks[: max(1, last_week)] for entry in own}
        return [] if self.sums_at(1) else [text for text in dict.fromkeys(due) if text not in shown]

    def _new(self, week: int, seen: dict[str, Entry]) -> list[Entry]:
        if 0 not in self._lists:
            return self._lists.get(week, [])
        whole, room = self._lists[0], self._room
        pace = min(room - 1, max(room // 2, math.ceil((len(whole) - room) / (_USUAL_TERM - 1))))
        return [entry for entry in whole if entry.text not in seen][: max(1, pace)]

    def _fitting(self, texts: Iterable[str]) -> list[Entry]:
        """The first that cannot be taken for one another, as those of different weeks might."""
        chosen: list[Entry] = []
        for text in texts:
            with suppress(ValueError):
                sums.refuse_faults(more := [*chosen, entry_of(text, chosen)])
                chosen = more
            if len(chosen) == self._room:
                break
        return chosen


@cache
def _ways(kind: Sums) -> dict[int, dict[str, list[str]]]:
    """The sums for each answer, by their signs."""
    ways: dict[int, dict[str, list[str]]] = {}
    for b, a in combinations_with_replacement(range(1, kind.within + 1), 2):
        for sign, answer in (("+", a + b), ("−", a - b), ("×", a * b if b > 1 and a <= 10 else 0)):
            if sign in kind.signs and 0 < answer <= kind.within:
                ways.setdefault(answer, {}).setdefault(sign, []).append(f"{a}{sign}{b}")
    return {1: {"+": ["1+0"]}} | ways


def _sums(kind: Sums, count: int, chance: random.Random) -> list[str]:
    """Entries with the largest half of the answers, or with as many as it takes. Each has several sums."""
    ways = _ways(kind)
    answers = sorted(ways, reverse=True)[: max(count, len(ways) // 2)]

    def clues(by_sign: list[list[str]]) -> Iterable[str]:
        return dict.fromkeys(chance.choice(by_sign[n % len(by_sign)]) for n in range(_CLUES))

    chosen = chance.sample(answers, min(count, len(answers)))
    return ["=".join([*clues([*ways[answer].values()]), str(answer)]) for answer in chosen]
