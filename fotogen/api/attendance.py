"""A finished design whose players change: what it needs for them, and what is to be printed anew."""

from collections.abc import Mapping
from typing import Any

from fotogen.api import applying
from fotogen.api.designs import DesignLike, read
from fotogen.api.generating import generate
from fotogen.api.kits import request_for
from fotogen.api.summaries import Summary
from fotogen.api.who import who_plays
from fotogen.core.documents import Design
from fotogen.core.print_options import STEPS
from fotogen.core.progress import Listener
from fotogen.exporters.request import Request


def seats_of(kit: Request) -> dict[str, Any]:
    """Each child's real level and table, and the levels that make a difference in this kit."""
    roster, own = kit.plan.roster, kit.design.level_names()
    has_stars = kit.print.is_term or (kit.print.kit == "worksheet" and not own)
    children = [
        {"id": seat.player.key, "name": seat.name, "level": seat.level, "table": table.name or table.number}
        for table in roster.tables
        for seat in table.seats
        if seat.name
    ]
    return {
        "players": len(roster.players),
        "kit": kit.print.kit,
        "levels": ["easy", "medium", "hard"] if has_stars else own,
        "steps": STEPS * (kit.print.kit == "worksheet"),
        "children": children,
    }


def of(summary: Summary) -> dict[str, Any]:
    """A kit's players and verdict, as JSON can hold them."""
    roster, report = summary.request.plan.roster, summary.request.report()
    return seats_of(summary.request) | {
        "verdict": summary.verdict,
        "is_a_game": summary.is_a_game,
        "fair": report.fair,
        "even": summary.even,
        "passing": any(table.passing for table in roster.tables),
        "has_handicap": any(table.has_handicap for table in roster.tables),
        "claims": summary.guarantees + summary.claims,
        "warnings": summary.warnings,
    }


def unprinted(design: DesignLike, **options: object) -> dict[str, Any]:
    return of(Summary(request_for(read(design), options)))


def seated(design: DesignLike, progress: Listener | None = None, **options: Any) -> Design:
    """With an item for each player, and their seats if they have names. The given items stay as they are."""
    loaded = read(design)
    who = who_plays(applying.chosen(options, loaded.remembered, has_class=loaded.has_class), loaded)
    has = loaded.game.stock(loaded.design).items
    # A lone board is meant to be copied.
    if has == 1 or not loaded.check().playable or not (who.has_names or 0 < has < len(who.players)):
        return loaded.design
    options |= {"keep_names": True} if who.has_names else {}
    seed = loaded.design.seed or "class"
    return generate(loaded.game.name, seed, sketch=loaded, progress=progress, **options)


def what_is_new(
    earlier: DesignLike, before: Mapping[str, object], design: DesignLike, now: Mapping[str, object]
) -> tuple[list[str], bytes | None]:
    """The children whose own pages have changed, and a PDF of all that has."""
    from fotogen.exporters import pdf, reprints

    request = request_for(read(design), now)
    new = reprints.reprint(request_for(read(earlier), before), request, pdf.press_for(request))
    players = request.plan.roster.players
    return [each.name for each in players if each.name and each.key in new.owners], new.data
