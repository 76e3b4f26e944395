"""From a design and print options to its components, and to their places on paper."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, remedy, say
from fotogen.core.options import flag
from fotogen.core.print_options import PAPER_FAMILIES, PAPERS, PrintOptions
from fotogen.core.roster import Seat
from fotogen.core.words import listed
from fotogen.drawing import feed_test, fonts
from fotogen.drawing.cost import Cost
from fotogen.drawing.kit import (
    AnyContext,
    Component,
    KitContext,
    Medium,
    Piece,
    check_component_names,
    chosen,
)
from fotogen.drawing.placement import DoesNotFitError, Imposed, impose
from fotogen.drawing.text import ScreenTypesetter, Typesetter
from fotogen.drawing.tiling import spread_out
from fotogen.drawing.wording import Wording
from fotogen.exporters.request import Request
from fotogen.reading.source import Source
from fotogen.reading.structured import read_toml
from fotogen.themes.casting import title_of
from fotogen.themes.options import ThemeOptions


def typesetter_for(options: PrintOptions, on_screen: bool = False) -> Typesetter:
    kind = ScreenTypesetter if on_screen else Typesetter
    return kind(fonts.from_file(Path(options.font)) if options.font else None)


def context_for(wording: Path, options: PrintOptions, on_screen: bool = False) -> AnyContext:
    changes = read_toml(Source.read(Path(options.wording))).data if options.wording else None
    words = Wording(wording, options.language, changes, options.wording or "")
    if isinstance(options, ThemeOptions) and not options.title and not words.changed("title"):
        options = options.but(title=title_of(options))
    context = KitContext(options.settled(), words, typesetter_for(options, on_screen))
    try:
        context.type.width(context.title, 1)
    except InputError as error:
        raise InputError.saying("the title: {error}, or choose another --title", error=error) from None
    check_component_names(context)
    return context


def kit_of(
    request: Request, medium: Medium = "home", is_lenient: bool = False
) -> tuple[list[Component], AnyContext]:
    """If it `is_lenient`, letters that no font has are left out."""
    context, roster = context_for(request.game.wording, request.print, is_lenient), request.plan.roster
    for player in roster.players:
        try:
            context.type.width(player.name + player.table, 1)
        except InputError as error:
            raise InputError.saying("{location}: {error}", location=player.location, error=error) from None
    context.roster = roster
    context.notes = request.notes
    context.medium = medium
    context.report = request.report
    components = request.game.components(request.plan.design, context)
    if request.print.for_:
        seats = [seat for seat in roster.seats if seat.name in request.print.for_]
        components = _pages_for(seats, components, context)
    return chosen(components, context.options), context


def _pages_for(
    seats: Sequence[Seat], components: Sequence[Component], context: AnyContext
) -> list[Component]:
    """Their own pages. Of any other component that --only asks for, what belongs to their seats."""
    keys = {seat.player.key for seat in seats}
    places = {(seat.mark, place) for seat in seats for place in (0, seat.place)} | {(0, 0)}

    def is_theirs(piece: Piece) -> bool:
        if piece.owner:
            return piece.owner in keys
        return bool(context.options.only) and (piece.table, piece.seat) in places

    result = [replace(each, pieces=list(filter(is_theirs, each.pieces))) for each in components]
    if not any(each.pieces for each in result):
        raise InputError(
            say("--for does not apply: in this game no child has pages of their own")
            + for_terminal(", except with --kit worksheet")
        )
    return result


def imposed(
    request: Request, only: Collection[tuple[str, int]] | None = None, is_lenient: bool = False
) -> tuple[list[Imposed], AnyContext]:
    """Nothing is drawn yet, so this is quick enough to try before a search.

    It may have `only` some pieces, each known by its component and its index there.
    """
    components, context = _for_paper(request, is_lenient)
    if only is not None:
        kept = ([p for n, p in enumerate(each.pieces) if (each.name, n) in only] for each in components)
        components = [replace(each, pieces=own) for each, own in zip(components, kept, strict=True) if own]
    try:
        sheets = impose(components, context.options)
    except DoesNotFitError as error:
        advice = " " + listed(_remedies(request, components), "or") + " would do."
        can_tile = "tile" in request.print.declared and request.print.kit == "full"
        if error.is_piece and can_tile and not _tiles(request.print):
            label = say("Spread it over several sheets")
            advice += remedy(" --tile spreads a large piece over several sheets.", label, tile=True)
        raise InputError(str(error) + "." + for_terminal(advice)) from None
    if context.options.backs == "manual" and any(sheet.has_reverse for sheet in sheets):
        sheets = impose([feed_test.component(context)], context.options) + sheets
        request.notes.append(say("Print page 1 alone first: it is a test that says how to feed the backs."))
    scaled = {slot.component.name: slot.scale for sheet in sheets for slot in sheet.slots if slot.scale < 1}
    if scaled:
        pages, scale = listed(scaled), min(scaled.values())
        note = say(
            "The {pages} pages are set at {scale:.0%} to fit; pieces are not.", pages=pages, scale=scale
        )
        request.notes.append(note)
    return sheets, context


def _tiles(options: PrintOptions) -> bool:
    return bool(options.given().get("tile"))


def _for_paper(request: Request, is_lenient: bool = False) -> tuple[list[Component], AnyContext]:
    components, context = kit_of(request, is_lenient=is_lenient)
    return (spread_out(components, context) if _tiles(request.print) else components), context


def cost_of(request: Request) -> Cost:
    return Cost.of(imposed(replace(request, notes=[]))[0], request.print)


def _remedies(request: Request, components: Sequence[Component]) -> Iterator[str]:
    """A paper and a piece size with which the whole kit is known to fit."""
    paper = _paper_for(components, request.print)
    yield remedy(f"--paper {paper}", say("Use {paper} paper", paper=paper.capitalize()), paper=paper)
    for changes in request.print.smaller_pieces():
        smaller = replace(request, print=request.print.but(**changes), notes=[])
        if not _shortage(_for_paper(smaller)[0], smaller.print):
            flags = " ".join(" ".join([flag(key), str(value)]) for key, value in changes.items())
            yield remedy(flags, say("Make the pieces smaller"), **changes)
            return


def _paper_for(components: Sequence[Component], options: PrintOptions) -> str:
    family = next((each for each in PAPER_FAMILIES if options.paper_size in each.values()), PAPERS)
    for name in family:
        if not _shortage(components, options.but(paper=name)):
            return name
    while error := _shortage(components, options):
        sides = [math.ceil(max(pair)) for pair in zip(error.paper, options.paper_size, strict=True)]
        options = options.but(paper=f"{sides[0]}x{max(sides)}")
    return options.paper


def _shortage(components: Sequence[Component], options: PrintOptions) -> DoesNotFitError | None:
    try:
        impose(components, options)
    except DoesNotFitError as error:
        return error
    return None
