"""What is said of a kit: its verdict, what holds at its tables, and who has which pages."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from fotogen.core.findings import Finding
from fotogen.core.messages import joined, say
from fotogen.core.roster import Seat, Table
from fotogen.exporters.request import Request
from fotogen.games.base import Themed
from fotogen.games.pace import pace_of
from fotogen.themes.options import ThemeOptions


@dataclass(frozen=True)
class Summary:
    request: Request = field(repr=False)
    # The pages of each player's own, and whose are new; by their keys. None if that does not apply.
    pages: Mapping[str, list[int]] | None = None
    changed: Collection[str] | None = None

    @property
    def even(self) -> bool | None:
        return self.request.plan.roster.even

    @property
    def is_a_game(self) -> bool:
        """Worksheets are no contest, so nothing is said of their design's fairness."""
        return self.request.print.kit != "worksheet"

    @property
    def is_good(self) -> bool:
        return not self.is_a_game or (self.request.report().fair and self.even is not False)

    @property
    def headline(self) -> str:
        if self.is_a_game:
            return self.verdict
        return say("worksheets, each checked to have one answer") if self.pages else say("for worksheets")

    @property
    def verdict(self) -> str:
        """Of the tables as they are printed, and played as the leaflet says."""
        report, roster = self.request.report(), self.request.plan.roster
        if self.even is False:
            worst = max(roster.tables, key=lambda table: table.gap or 0)
            if report.fair:
                return say("playable, but uneven: {shares}", shares=self._shares(worst))
            return say("{verdict}, and uneven: {shares}", verdict=report.verdict, shares=self._shares(worst))
        if not report.fair:
            return report.verdict
        if any(table.has_handicap for table in roster.tables):
            return say("{verdict}, with the handicaps that you chose", verdict=report.verdict)
        if not self.even:
            return report.verdict
        if any(table.passing for table in roster.tables):
            return say(
                "{verdict}, and even if the boards are passed, as the leaflet says", verdict=report.verdict
            )
        return say("{verdict}, and even", verdict=report.verdict)

    @property
    def guarantees(self) -> list[str]:
        """What holds for the design, unless the kit has another game."""
        report, plan = self.request.report(), self.request.plan
        shared = {"print", "finish_round", "players"}
        if not (report.fair and self.is_a_game) or plan.design.model_dump(
            exclude=shared
        ) != self.request.design.model_dump(exclude=shared):
            return []
        items = [seat.item for seat in plan.roster.seats]
        return [*report.guarantees, *(report.variety if len(set(items)) == len(items) else ())]

    @property
    def findings(self) -> list[str]:
        """Those of the design itself."""
        own = self.request.report().findings if self.is_a_game else []
        return [_worded(each) for each in own if each not in self.request.plan.findings]

    @property
    def claims(self) -> list[str]:
        """What holds at the tables."""
        plan = self.request.plan
        tables = [table for table in plan.roster.tables if table.has_handicap]
        handicaps = list(map(self._shares, tables))
        # Each table of a class was named when its list was read.
        if len(tables) > 2 and not self.request.print.has_a_list:
            shares = [round(100 * share) for table in tables for share in table.shares]
            handicaps = [say("the seats win {shares}%", shares=f"{min(shares)}–{max(shares)}")]
        return [*plan.claims, *(say("With their handicaps, {shares}.", shares=each) for each in handicaps)]

    @property
    def warnings(self) -> list[str]:
        """What is wrong at the tables, and what would help."""
        plan = self.request.plan
        found = list(map(_worded, plan.findings))
        uneven = [self._shares(table) for table in plan.roster.tables if table.even is False]
        alone = [seat.name for table in plan.roster.tables if len(table.seats) == 1 for seat in table.seats]
        if uneven:
            found.append(
                say("the seat matters: {shares}. {advice}", shares=joined("; ", uneven), advice=plan.advice)
            )
        return found + [
            say("{name} is alone at a table; a table in the class list moves them.", name=name)
            for name in alone
            if name
        ]

    def as_dict(self) -> dict[str, Any]:
        roster = self.request.plan.roster
        tables = [
            {"number": table.number, "passing": table.passing, "even": table.even, "gap": table.gap}
            | {"seats": list(map(self._seat, table.seats))}
            for table in roster.tables
        ]
        said = {"verdict": self.verdict, "even": self.even, "gap": roster.gap}
        notes = {
            "claims": self.guarantees + self.claims,
            "notes": [*self.findings, *self.warnings, *self.request.notes],
        }
        return said | notes | {"words": self._words(), "tables": tables}

    def _seat(self, seat: Seat) -> dict[str, Any]:
        player, options = seat.player, self.request.print
        # A worksheet's level is a step of its ladder.
        asked = (player.level or options.given().get("level")) if options.kit == "worksheet" else None
        return {
            "name": seat.name or None,
            "item": None if options.is_term else seat.item_name,
            "level": seat.level or asked,
            "camera": seat.camera,
            "steps": None if self.is_a_game else [step for _, step in self._steps(seat)],
            "age": player.age,
            "head_start": seat.head_start,
            "share": seat.share,
            "pages": None if self.pages is None else self.pages.get(player.key, []),
            "changed": None if self.changed is None else player.key in self.changed,
        }

    def _steps(self, seat: Seat) -> list[tuple[int, int]]:
        """With their weeks."""
        pace = pace_of(seat.player, self.request.print, self.request.design.level_names())
        return [(week, pace.step(week)) for week in self.request.print.printed_weeks or [0]]

    def _shares(self, table: Table) -> str:
        shares = " / ".join(f"{100 * share:.0f}" for share in table.shares)
        if len(self.request.plan.roster.tables) == 1:
            return say("the seats win {shares}%", shares=shares)
        return say("the seats of table {number} win {shares}%", number=table.number, shares=shares)

    def _words(self) -> Sequence[dict[str, Any]] | None:
        game, options = self.request.game, self.request.print
        from fotogen.themes import BUILT_IN
        from fotogen.themes.casting import Casting, words_of
        from fotogen.themes.term_words import TermWords

        if not (
            isinstance(game, Themed) and isinstance(options, ThemeOptions) and (words := words_of(options))
        ):
            return None
        names = game.creatures_of(self.request.design).values()
        if self.is_a_game:
            entries = Casting(names, BUILT_IN[0], options).entries
        else:
            term, sheets = TermWords(words, len(names)), map(self._steps, self.request.plan.roster.seats)
            entries = [entry for sheet in sorted(set(chain(*sheets))) for entry in term.entries(*sheet)]
        clues = dict[str, list[str]]()
        for entry in entries:
            clues.setdefault(entry.text, []).extend(
                f"[{clue.text}]" if clue.is_drawn else clue.text for clue in entry.clues
            )
        return [{"word": word, "clues": list(dict.fromkeys(own))} for word, own in clues.items()]


def _worded(finding: Finding) -> str:
    return say("{where}: {message}", where=finding.where, message=finding.message)
