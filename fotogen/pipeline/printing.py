"""From a design and print options to the pages of its kit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from fotogen import games
from fotogen.core import progress
from fotogen.core.documents import Design
from fotogen.core.errors import InputError, NotPlayableError
from fotogen.core.findings import Report
from fotogen.core.print_options import PAPERS, PrintOptions
from fotogen.core.words import counted, listed
from fotogen.drawing import calibration, fonts
from fotogen.drawing.kit import Component, Studio, check_component_names, chosen
from fotogen.drawing.pages import Press
from fotogen.drawing.pdf import to_pdf
from fotogen.drawing.placement import DoesNotFitError, Sheet, place
from fotogen.drawing.text import Typesetter
from fotogen.drawing.wording import Wording
from fotogen.reading.source import Source
from fotogen.reading.structured import read_toml


def typesetter_for(options: PrintOptions) -> Typesetter:
    return Typesetter(fonts.from_file(Path(options.font)) if options.font else None)


def studio_for(wording: Path, options: PrintOptions) -> Studio:
    """Fails on a bad font, wording, title or component name, so it is worth calling before a search."""
    changes = read_toml(Source.read(Path(options.wording))).data if options.wording else None
    studio = Studio(options, Wording(wording, changes, options.wording or ""), typesetter_for(options))
    try:
        studio.type.width(studio.title, 1)
    except InputError as error:
        raise InputError(f"the title: {error}, or choose another --title") from None
    check_component_names(studio)
    return studio


def require_playable(report: Report, name: str) -> None:
    if errors := [finding for finding in report.findings if finding.severity == "error"]:
        raise NotPlayableError(
            f'{name} is not playable: {counted(len(errors), "error")}, such as "{errors[0].where}: '
            f'{errors[0].message}" `fotogen validate` lists them all; --allow-unplayable prints it anyway.'
        )


def kit_of(design: Design, options: PrintOptions) -> tuple[list[Component], Studio]:
    game = games.get(design.game)
    studio = studio_for(game.wording, options)
    return chosen(game.components(design, studio), options), studio


def kit_pdf(design: Design, options: PrintOptions) -> bytes:
    components, studio = kit_of(design, options)
    try:
        sheets = place(components, options)
    except DoesNotFitError as error:
        raise InputError(
            f"{error}. {listed(_remedies(design, studio, components), 'or')} would do."
        ) from None
    if scaled := {
        slot.component.name: slot.scale for sheet in sheets for slot in sheet.slots if slot.scale < 1
    }:
        progress.step(
            f"the {listed(scaled)} pages are set at {min(scaled.values()):.0%} to fit; pieces keep their size"
        )
    return _pdf(sheets, studio)


def calibration_pdf(options: PrintOptions) -> bytes:
    studio = studio_for(calibration.WORDING, options)
    return _pdf(place(calibration.components(studio), options), studio)


def _pdf(sheets: Sequence[Sheet], studio: Studio) -> bytes:
    press, backs = Press(sheets, studio), studio.options.backs
    duplex = backs if press.two_sided and backs in ("long-edge", "short-edge") else None
    return to_pdf(press.pages(), studio.options.ink, studio.title, duplex)


def _remedies(design: Design, studio: Studio, components: Sequence[Component]) -> Iterator[str]:
    """A paper and a piece size with which the whole kit is known to fit."""
    game, options = games.get(design.game), studio.options

    def shortage(kit: Sequence[Component], trial: PrintOptions) -> DoesNotFitError | None:
        try:
            place(kit, trial)
        except DoesNotFitError as error:
            return error
        return None

    papers = (name for name in PAPERS if not shortage(components, options.model_copy(update={"paper": name})))
    if not (paper := next(papers, None)):
        trial = options
        while error := shortage(components, trial):
            sides = [math.ceil(max(pair)) for pair in zip(error.paper, trial.paper_size, strict=True)]
            trial = trial.model_copy(update={"paper": f"{sides[0]}x{max(sides)}"})
        paper = trial.paper
    yield f"--paper {paper}"
    for flag, smaller in game.smaller_pieces(options):
        if not shortage(chosen(game.components(design, replace(studio, options=smaller)), smaller), smaller):
            yield flag
            break
