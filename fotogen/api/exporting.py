"""A design in any format: in memory, and written out if a path is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fotogen.api import applying
from fotogen.api.arguments import FilePath, checked
from fotogen.api.catalogue import BLANK_OPTIONS
from fotogen.api.designs import DesignLike, read, require_finished, require_playable, spare_original
from fotogen.api.kits import request_for
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.api.scanning import scannable
from fotogen.api.summaries import Summary
from fotogen.core import files
from fotogen.core.documents import ClassFile, Design
from fotogen.core.errors import InputError
from fotogen.core.findings import Report
from fotogen.core.messages import for_terminal, say
from fotogen.core.print_options import PrintOptions
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.words import counted, listed, quoted, suggestion
from fotogen.exporters import ENDINGS, FORMATS, Format, folder
from fotogen.exporters.request import Request

if TYPE_CHECKING:
    from fotogen.drawing.cost import Cost

MANIFEST = folder.MANIFEST


@dataclass(frozen=True)
class Exported:
    format: str
    # By name. A folder has several; any other format has one.
    files: Mapping[str, bytes] = field(repr=False)
    # What its user should know.
    notes: list[str]
    # For what is printed at home.
    cost: "Cost | None" = None
    summary: Summary | None = None

    @property
    def data(self) -> bytes:
        if len(self.files) > 1:
            raise InputError(f"a {self.format} export is a folder, so it has `files`, not `data`")
        return next(iter(self.files.values()))


@checked
def export(
    design: DesignLike,
    path: FilePath | None = None,
    *,
    format: str | None = None,
    allow_unplayable: bool = False,
    force: bool = False,
    progress: Listener | None = None,
    cancel: Cancel | None = None,
    **options: object,
) -> Exported:
    """The format follows the path's ending, or `format`. `options` are print options and the format's own."""
    loaded, out = read(design), None if path is None else Path(path)
    name, kind = _format(format, out)
    if out:
        spare_original(loaded, out)
    with watched(progress, cancel), files.blaming(out or say("the export")):
        request = replace(request_for(loaded, options, name, kind), out=out)
        if kind.scopes:
            _note_findings(
                require_finished(loaded) if allow_unplayable else require_playable(loaded), request
            )
        made: Any
        if name == "pdf":
            from fotogen.exporters import pdf

            press = pdf.press_for(request)
            applying.refuse_idle(options, request.print, press.sheets)
            made, summary = pdf.printed(press), Summary(request, press.own_pages())
        else:
            made = import_module(f"fotogen.exporters.{kind.module}").write(request)
            summary = Summary(request)
    if kind.is_folder:
        if out:
            folder.write(out, request, made, force)
        return Exported(name, folder.contents(request, made), request.notes + summary.warnings)
    if out:
        files.write(out, made, force=force)
    named = {out.name if out else f"{loaded.game.name}.{name}": made}
    return Exported(
        name,
        named,
        request.notes + summary.warnings,
        *((cost_of(request), summary) if kind.is_on_paper else ()),
    )


def _note_findings(report: Report, request: Request) -> None:
    if (report.findings or report.loosened) and request.print.kit != "worksheet":
        tally = for_terminal(f"; `fotogen validate` has {counted(len(report.findings), 'finding')}")
        what = tally if report.findings else ""
        request.notes.append(say("The design is {verdict}{what}.", verdict=report.verdict, what=what))


@checked
def cost(design: DesignLike, **options: object) -> "Cost":
    """The sheets and pieces that `render` would come to. Nothing is drawn, so it is quick."""
    return cost_of(request_for(read(design), options))


def cost_of(request: Request) -> "Cost":
    from fotogen.exporters import kits

    return kits.cost_of(request)


@checked
def render(
    design: DesignLike,
    path: FilePath | None = None,
    *,
    allow_unplayable: bool = False,
    force: bool = False,
    **options: object,
) -> bytes:
    """The kit as a PDF, or in the format that the path's ending says. It is also written there."""
    if "format" in options:
        raise InputError("render(): format: the path's ending says it; export() takes a format")
    chosen = format_for(path, "pdf")
    return export(design, path, format=chosen, allow_unplayable=allow_unplayable, force=force, **options).data  # type: ignore[arg-type]


@checked
def save(design: DesignLike, path: FilePath, *, force: bool = False) -> None:
    """Write the design as JSON, with its class beside it; or in the format that the path's ending says."""
    loaded, out, name = read(design), Path(path), format_for(path, "json")
    if name == "json":
        spare_original(loaded, out)
        write_design(loaded.design, out, force)
    else:
        holds_names = loaded.design.print.class_list and not FORMATS[name].scopes
        export(loaded, out, format=name, force=force, **{"keep_names": True} if holds_names else {})  # type: ignore[arg-type]


def write_design(design: Design, path: Path, force: bool) -> None:
    """Another design's class must not stay beside it."""
    contents, beside = {path: design.to_json().encode()}, ClassFile.beside(path)
    with files.locked():
        is_stale = not design.class_file and files.existing(beside, 0) is not None
        if is_stale and not force:
            raise files.refusal(beside)
        contents |= {beside: design.class_file.data} if design.class_file else {}
        files.write_all(contents, force=force, remove=[beside] * is_stale)


def calibrate(path: Path, force: bool, **options: object) -> None:
    """The sheet that shows how far a printer's backs drift."""
    from fotogen.exporters.pdf import calibration_pdf

    given = applying.chosen(options, PrintOptions())
    if given.backs in ("fold", "none"):
        raise InputError(f"--backs {given.backs} does not apply: only two-sided printing can drift")
    files.write(path, calibration_pdf(given), force=force)


@checked
def blank(
    path: FilePath | None = None, *, layout: LayoutLike | None = None, force: bool = False, **options: object
) -> bytes:
    """A PDF of a board to colour in, of the layout's size. It is also written to `path`."""
    from fotogen.exporters.pdf import blank_pdf

    game = scannable(None, "blank")
    recipe = layout_or_default(layout, game.name)
    applying.refuse(dict.fromkeys(options.keys() - set(BLANK_OPTIONS), "to a blank board"))
    chosen = applying.chosen(options, recipe.print.without(recipe.print.given().keys() - set(BLANK_OPTIONS)))
    data = blank_pdf(game, recipe, chosen)
    if path is not None:
        files.write(Path(path), data, force=force)
    return data


def format_for(path: FilePath | None, otherwise: str) -> str:
    ending = Path(path or "").suffix.lower()[1:]
    return ending if ending in ENDINGS else otherwise


def _format(asked: str | None, path: Path | None) -> tuple[str, Format]:
    if asked is not None and asked not in FORMATS:
        raise InputError.saying(
            "--format: {asked} is not known; {advice}", asked=quoted(asked), advice=suggestion(asked, FORMATS)
        )
    ending = format_for(path, "")
    if not (name := asked or ending):
        raise InputError(f"name a format ({listed(FORMATS, 'or')}), or a file with such an ending")
    if FORMATS[name].is_folder and ending not in ("", name):
        advice = "; `fotogen print` makes a single PDF" * (ending == "pdf")
        raise InputError(f"--out {path}: --format {name} makes several files, which go into a folder{advice}")
    return name, (ENDINGS if name == ending else FORMATS)[name]
