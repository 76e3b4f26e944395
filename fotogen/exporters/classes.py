"""The class that a kit is printed for, and the pages of some of its children."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches

from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, say
from fotogen.core.seating import Child, seating_of, table_key
from fotogen.core.words import listed, quoted
from fotogen.drawing.kit import AnyContext, Component, Piece
from fotogen.exporters.request import Request
from fotogen.games.base import Competing
from fotogen.reading.class_lists import class_of
from fotogen.reading.class_lists.names import matching_names


def class_for(request: Request) -> tuple[Sequence[Child], list[str]]:
    """The whole class, and the names of those whose pages alone are wanted."""
    options, own = request.print, request.design.print
    given = class_of(options)
    request.notes.extend(given.report)
    children, wanted = [replace(child, age_index=n) for n, child in enumerate(given.children)], list[str]()
    has_own_items, items = isinstance(request.game, Competing), request.game.content_key
    has_own_pages = has_own_items or options.kit == "worksheet"
    # A term's sheets go by the child's name, and not by the seat.
    has_own_items &= not options.is_term
    if children and not own.class_list and has_own_items:
        request.notes.append(
            say(
                "The design keeps no names, so the {items} follow this list's order, and a changed list "
                "moves children.",
                items=items,
            )
            + for_terminal(" After `generate --keep-names`, the class can change while nobody else moves.")
        )
    elif children and own.class_list and own.class_list != options.class_list:
        kept = class_of(own).children
        # With their ages, some of the children are a table of their own.
        is_part_of_it = has_own_pages and len(options.ages) != len(children)
        if (some := _among(children, kept)) and (is_part_of_it or len(some) == len(kept)):
            # On their own they would get the first seats, which are other children's.
            children = [some.get(child.name, child) for child in kept]
            if len(some) < len(kept):
                wanted = [child.name for child in some.values()]
                request.notes.append(
                    say(
                        "These children are in the class that the design keeps, so they get just their own "
                        "pages"
                    )
                    + for_terminal("; --only all adds what their tables share.")
                )
        elif has_own_items and (moved := _moved(children, kept, options.table_size)):
            request.notes.append(
                say(
                    "Warning: the {items} follow this list's order, so these children get other pages than "
                    "in the class that the design keeps: {moved}.",
                    items=items,
                    moved=listed(moved),
                )
                + for_terminal(" `generate --from` with this design and list moves nobody.")
            )
    if options.table_size != own.table_size:
        children = [replace(child, table="") if child.seat else child for child in children]
    if options.for_ and not children:
        raise InputError(
            say("--for needs the class: give --names, or a design that was made with --keep-names")
        )
    return children, list(_meant(options.for_, [child.name for child in children])) or wanted


def pages_for(names: Sequence[str], components: Sequence[Component], context: AnyContext) -> list[Component]:
    """What bears their names. Of any other component that --only asks for, what belongs to their seats."""
    players = [n for n, child in enumerate(context.children) if child.name in names]
    seats = {(context.table_of(n), seat) for n in players for seat in (0, context.seat_of(n))} | {(0, 0)}

    def is_theirs(piece: Piece) -> bool:
        if piece.owner:
            return piece.owner in names
        return bool(context.options.only) and (piece.table, piece.seat) in seats

    result = [replace(each, pieces=list(filter(is_theirs, each.pieces))) for each in components]
    if not any(each.pieces for each in result):
        raise InputError(
            say("--for does not apply: in this game no child has pages of their own")
            + for_terminal(", except with --kit worksheet")
        )
    return result


def _among(children: Sequence[Child], kept: Sequence[Child]) -> dict[str, Child]:
    """By kept name, if all of them are in the kept class. Only their levels and cameras may be new."""
    found, by_name = {}, {child.name: child for child in kept}
    for child in children:
        if len(matches := matching_names(child.name, by_name)) != 1:
            return {}
        own = by_name[matches[0]]
        if table_key(child.table) not in ("", table_key(own.table)):
            return {}
        changed = replace(own, level=child.level or own.level, camera=child.camera or own.camera)
        location = own.location if changed == own else child.location
        found[own.name] = replace(changed, location=location, age_index=child.age_index)
    return found if len(found) == len(children) else {}


def _moved(children: Sequence[Child], kept: Sequence[Child], table_size: int | None) -> list[str]:
    before, now = (
        {child.name: child.seat or n for n, child in enumerate(seating_of(each, table_size).children, 1)}
        for each in (kept, children)
    )
    return [name for name, seat in now.items() if before.get(name, seat) != seat]


def _meant(asked: Sequence[str], names: Sequence[str]) -> Iterator[str]:
    rest = list(asked)
    while rest:
        word = rest.pop(0)
        # The flag was split at its commas, also at that of "Kaya, Mia".
        if rest and f"{word}, {rest[0]}" in names:
            word += f", {rest.pop(0)}"
        if len(matches := matching_names(word, names)) > 1:
            raise InputError(
                say(
                    "--for: {word} may be {matches}",
                    word=quoted(word),
                    matches=listed(map(quoted, matches), "or"),
                )
            )
        if not matches:
            known = {key.casefold(): name for name in names for key in (*name.split(), name)}
            near = get_close_matches(word.casefold(), known, n=1)
            advice = (
                say("did you mean {known}?", known=quoted(known[near[0]]))
                if near
                else say("expected {names}", names=listed(names, "or"))
            )
            raise InputError(
                say("--for: the class has no child {word}; {advice}", word=quoted(word), advice=advice)
            )
        yield matches[0]
