"""A design in any format: in memory, and written out if a path is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from fotogen.api.arguments import FilePath, checked
from fotogen.api.designs import DesignLike, read, require_finished, require_playable, spare_original
from fotogen.api.loading import Loaded
from fotogen.core import files
from fotogen.core.errors import InputError
from fotogen.core.messages import choice, for_terminal, say
from fotogen.core.option_models import OptionsT, parse_options
from fotogen.core.options import Scope, flag
from fotogen.core.print_options import EVERYTHING, PrintOptions
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.seating import Child
from fotogen.core.words import counted, listed, quoted, suggestion
from fotogen.exporters import ENDINGS, FORMATS, ExportOptions, Format, folder
from fotogen.exporters.request import Request
from fotogen.reading.class_lists import ClassList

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
    request = replace(_request(loaded, name, kind, options), out=out)
    if out:
        spare_original(loaded, out)
    if kind.scopes:
        report = require_finished(loaded) if allow_unplayable else require_playable(loaded)
        if report.findings or report.loosened:
            tally = for_terminal(f"; `fotogen validate` has {counted(len(report.findings), 'finding')}")
            request.notes.append(
                say(
                    "The design is {verdict}{what}.",
                    verdict=report.verdict,
                    what=tally if report.findings else "",
                )
            )
    with watched(progress, cancel), files.blaming(out or say("the export")):
        made = import_module(f"fotogen.exporters.{kind.module}").write(request)
    if kind.is_folder:
        if out:
            folder.write(out, request, made, force)
        return Exported(name, folder.contents(request, made), request.notes)
    if out:
        files.write(out, made, force=force)
    takes = _cost(request) if Scope.PAPER in kind.scopes else None
    return Exported(name, {out.name if out else f"{loaded.game.name}.{name}": made}, request.notes, takes)


@checked
def cost(design: DesignLike, **options: object) -> "Cost":
    """The sheets and pieces that `render` would come to. Nothing is drawn, so it is quick."""
    return _cost(_request(read(design), "pdf", FORMATS["pdf"], options))


def _cost(request: Request) -> "Cost":
    from fotogen.exporters.kits import cost_of

    return cost_of(request)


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
    """Write the design as JSON, or in the format that the path's ending says."""
    export(design, path, format=format_for(path, "json"), force=force)


def calibrate(path: Path, force: bool, **options: object) -> None:
    """The sheet that shows how far a printer's backs drift."""
    from fotogen.exporters.pdf import calibration_pdf

    given = given_options(PrintOptions, options)
    if given.backs in ("fold", "none"):
        raise InputError(f"--backs {given.backs} does not apply: only two-sided printing can drift")
    files.write(path, calibration_pdf(given), force=force)


def format_for(path: FilePath | None, otherwise: str) -> str:
    ending = Path(path or "").suffix.lower()[1:]
    return ending if ending in ENDINGS else otherwise


def given_options(kind: type[OptionsT], options: Mapping[str, object]) -> OptionsT:
    if "back_offset" in options and (backs := options.get("backs")) in ("fold", "none"):
        raise InputError(
            say("--back-offset does not apply with --backs {backs}", backs=choice("backs", str(backs)))
        )
    if isinstance(names := options.get("names"), list | tuple):
        # A program may give the names themselves.
        if "class_list" in options or not all(isinstance(name, str) for name in names):
            raise InputError("names: expected a file or a list of names, and no class_list beside it")
        options = {**options, "names": None, "class_list": ClassList([Child(name) for name in names]).text}
    return parse_options(kind, options)


def _format(asked: str | None, path: Path | None) -> tuple[str, Format]:
    if asked is not None and asked not in FORMATS:
        raise InputError(
            say(
                "--format: {asked} is not known; {advice}",
                asked=quoted(asked),
                advice=suggestion(asked, FORMATS),
            )
        )
    ending = format_for(path, "")
    if not (name := asked or ending):
        raise InputError(f"name a format ({listed(FORMATS, 'or')}), or a file with such an ending")
    if FORMATS[name].is_folder and ending not in ("", name):
        advice = "; `fotogen print` makes a single PDF" * (ending == "pdf")
        raise InputError(f"--out {path}: --format {name} makes several files, which go into a folder{advice}")
    return name, (ENDINGS if name == ending else FORMATS)[name]


def _request(loaded: Loaded, name: str, kind: Format, options: Mapping[str, object]) -> Request:
    """Arguments win over the layout, and the layout over what the design remembers."""
    own = {key: value for key, value in options.items() if key in ExportOptions.declared}
    given = given_options(type(loaded.design.print), {key: options[key] for key in options if key not in own})
    misfits = [key for key in own if key not in kind.own_options]
    misfits += [key for key in given.given() if not kind.takes(key, given.declared[key].flag.scope)]
    if misfits:
        what = (
            say("--format {name}", name=name)
            if kind is FORMATS[name]
            else say("a single {upper} picture", upper=name.upper())
        )
        raise InputError(say("{option} does not apply to {what}", option=flag(misfits[0]), what=what))
    if own.get("shop") and (fixed := options.keys() & {"dpi", "bleed", "card"}):
        raise InputError(
            say(
                "{option} does not apply with --shop, which sets the size, bleed and dpi",
                option=flag(min(fixed)),
            )
        )
    inherited = loaded.design.print.overridden_by(loaded.layout.print)
    kept = {
        key: value
        for key, value in inherited.given().items()
        if kind.takes(key, given.declared[key].flag.scope)
    }
    chosen = type(inherited)(**kept).overridden_by(given)
    request = Request(loaded.game, loaded.design, name, chosen.settled(), parse_options(ExportOptions, own))
    if given.keep_names:
        raise InputError("--keep-names does not apply here: only `generate` writes a design")
    if Scope.PIECES in kind.scopes:
        request.notes.extend(chosen.unused_ages(inherited))
    if chosen.only and EVERYTHING not in chosen.only and "only" not in options:
        request.notes.append(
            say(
                "Only the {only}, as remembered; --only {everything} gives the whole kit.",
                only=listed(chosen.only),
                everything=EVERYTHING,
            )
        )
    return request
