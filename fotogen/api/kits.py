"""From a design and options to the kit that they ask for. Every front end, format and job comes this way."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from fotogen.api import applying
from fotogen.api.loading import Loaded
from fotogen.api.who import Who, as_part_of_the_class, meant, printed_class, recorded_class, who_plays
from fotogen.core import files
from fotogen.core.documents import Design
from fotogen.core.findings import Report
from fotogen.core.messages import for_terminal, say
from fotogen.core.print_options import EVERYTHING, OF_ONE_LIST, WHO, PrintOptions
from fotogen.core.roster import Plan, Roster, guessed_speed
from fotogen.core.seating import roster_of
from fotogen.core.words import counted, listed
from fotogen.exporters import FORMATS, ExportOptions, Format
from fotogen.exporters.request import Request
from fotogen.reading.lists.recorded import kept_text

# All that a class file, or a design's own record of its players, stands for.
OF_PLAYERS = (*WHO, *OF_ONE_LIST, "ages", "speeds", "keep_names")
_LEFT_OUT = say("The class's names and levels are left out; --keep-names puts them in.")
# So much of each picture tells it from another.
_SAMPLE = 200_000


def request_for(
    loaded: Loaded, given: Mapping[str, object], name: str = "pdf", kind: Format = FORMATS["pdf"]
) -> Request:
    """Arguments win over the layout, and the layout over what the design remembers."""
    own = applying.export_options(name, kind, given)
    given = {key: value for key, value in given.items() if key not in ExportOptions.declared}
    inherited = loaded.remembered, loaded.layout.print
    options = applying.chosen(given, *inherited, use=applying.Use.of(name, kind), has_class=loaded.has_class)
    if not kind.scopes:
        return _of_the_design(loaded, name, options)
    who = who_plays(options, loaded)
    is_listed, notes = options.has_a_list, list(who.notes)
    # The class is for its teacher's own printer, unless its names are asked for.
    wants_names = is_listed or options.for_ or options.given().get("keep_names", kind.is_on_paper)
    if who.has_names and not wants_names:
        who = who.without_names()
        notes += [_LEFT_OUT] * ("keep_names" not in given)
    has_own_pages = loaded.game.stock(loaded.design).items or options.kit == "worksheet"
    if is_listed and has_own_pages and not options.ages and (whole := as_part_of_the_class(who)):
        who, options = whole, options.but(for_=options.for_ or [player.name for player in who.players])
        note = say("These children are in the class that the design keeps, so they get just their own pages")
        notes.append(note + for_terminal("; --only all adds what their tables share."))
    if options.for_:
        options = options.but(for_=list(meant(options.for_, [player.name for player in who.players])))
    if options.only and EVERYTHING not in options.only and "only" not in given:
        parts = {"only": listed(options.only), "everything": EVERYTHING}
        notes.append(say("Only the {only}, as remembered; --only {everything} gives the whole kit.", **parts))
    request = planned(loaded, who, options, name)
    return replace(request, options=own, notes=request.notes + notes)


def planned(loaded: Loaded, who: Who, options: PrintOptions, name: str = "pdf") -> Request:
    game, stock, options = loaded.game, loaded.game.stock(loaded.design), options.settled()
    roster = roster_of(who.at_tables(stock.usual_players, stock.made_for), stock)
    plan = game.plan(loaded.design, roster, options)

    @cache
    def report() -> Report:
        own = loaded.check()
        further = [each for each in plan.findings if each not in own.findings]
        return replace(own, findings=[*own.findings, *further])

    notes = [_names(roster)] if options.has_a_list and roster.has_names else []
    return Request(game, loaded.design, name, options, plan, report, notes=[*notes, *plan.notes])


def as_it_was_printed(loaded: Loaded, now: PrintOptions) -> Request:
    """A design has no files, but its class knows if those of `now` are the same. A font only adds letters."""
    own = recorded_class(loaded)
    kept = now.given().keys() - now.without_files().given().keys() - set(OF_PLAYERS)
    kept &= kept if own.look == look_of(now) else {"font"}
    options = loaded.remembered.but(**{key: getattr(now, key) for key in kept})
    who = Who(printed_class(loaded, own)) if loaded.has_class else who_plays(options)
    return planned(loaded, who, options)


def look_of(options: PrintOptions) -> str:
    """A digest of the user's own wording and pictures."""
    contents: list[Any] = []
    for value in filter(None, map(options.files().get, ("wording", "theme"))):
        if isinstance(value, Mapping):
            contents += sorted(value.items())
        else:
            given = Path(value)
            paths = sorted(filter(Path.is_file, given.iterdir())) if given.is_dir() else [given]
            contents += [(path.name, path.stat().st_size, files.existing(path, _SAMPLE)) for path in paths]
    if not contents:
        return ""
    how = [options.given().get(key) for key in ("cast", "lift")]
    return hashlib.sha256(repr([contents, how]).encode()).hexdigest()[:6]


def remembering(options: PrintOptions, roster: Roster, keeps_names: bool) -> PrintOptions:
    """What a design says of its players. It has their names only if it is to keep them."""
    players = roster.players
    said: dict[str, object] = {"class_list": kept_text(players)} if keeps_names else {"players": len(players)}
    if ages := roster.ages:
        speeds = [player.speed for player in players]
        said |= {"ages": ages} | ({} if speeds == list(map(guessed_speed, ages)) else {"speeds": speeds})
    return options.without(OF_PLAYERS).but(**said)


def _of_the_design(loaded: Loaded, name: str, options: PrintOptions) -> Request:
    design: Design = loaded.design
    notes = []
    if loaded.has_class and options.keep_names != bool(design.print.class_list):
        stock, who = loaded.game.stock(design), who_plays(loaded.remembered, loaded)
        roster = roster_of(who.at_tables(0, stock.made_for), stock)
        design = design.model_copy(update={"print": remembering(design.print, roster, options.keep_names)})
        notes += [_LEFT_OUT] * ("keep_names" not in options.given())
    return Request(loaded.game, design, name, options, Plan(design, Roster()), loaded.check, notes=notes)


def _names(roster: Roster) -> str:
    """Said once, when a list is read, so that a wrong name is seen."""
    names = "; ".join(seat.name for seat in roster.register)
    children = counted(len(roster.players), "child", "children")
    return say("{children}: {names}.", children=children, names=names)
