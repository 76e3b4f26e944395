"""Who a finished design is printed for, and what it needs when they change."""

from typing import Any

from fotogen.api.designs import DesignLike, read
from fotogen.api.exporting import given_options
from fotogen.api.generating import generate
from fotogen.core.documents import Design
from fotogen.core.progress import Listener
from fotogen.games.base import Competing
from fotogen.reading.class_lists import class_of


def of(design: DesignLike, **options: object) -> dict[str, Any]:
    """The `children` and `players` that it is printed for, and how many `items` they need of their own."""
    loaded = read(design)
    chosen = loaded.design.print.overridden_by(given_options(type(loaded.design.print), options))
    children = [child.name for child in class_of(chosen).children]
    has = loaded.game.count_of(loaded.design) if isinstance(loaded.game, Competing) else 0
    players = len(children) or chosen.players or has or getattr(loaded.design, "players", 0)
    # A lone board is meant to be copied.
    needs = min(players, chosen.MOST_DIFFERENT) if has > 1 and not chosen.given().get("same_lake") else 0
    return {"children": children, "players": players, "items": max(has, needs), "is_outgrown": needs > has}


def seated(design: DesignLike, progress: Listener | None = None, **who: Any) -> Design:
    """With an item for each player, and their seats if they have names. The given items stay as they are."""
    loaded, present = read(design), of(design, **who)
    if present["items"] == 1 or not loaded.check().playable:
        return loaded.design
    game, seed = loaded.game.name, loaded.design.seed or "class"
    if not present["children"]:
        if not present["is_outgrown"]:
            return loaded.design
        return generate(game, seed, sketch=loaded, count=present["items"], progress=progress, **who)
    count = None if loaded.design.print.class_list else present["items"] or None
    return generate(game, seed, sketch=loaded, count=count, progress=progress, keep_names=True, **who)


def with_new_pages(before: DesignLike, after: DesignLike) -> list[str]:
    """The children of a changed class whose pages are not among those that were printed before."""
    old, new = (class_of(read(each).design.print).children for each in (before, after))
    # Only a design without recorded seats has children without one, and there they follow the list.
    had = {(child.name, child.level): child.seat for child in old}
    return [child.name for child in new if old and had.get((child.name, child.level)) not in (0, child.seat)]
