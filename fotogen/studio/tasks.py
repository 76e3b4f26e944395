"""The jobs that a worker does. Each is a call of the API, with its result as JSON can hold it."""

import io
import os
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import tomli_w

from fotogen.api import (
    attendance,
    catalogue,
    classes,
    comparing,
    designs,
    editing,
    exporting,
    forms,
    generating,
    own_pictures,
    repairing,
    simulating,
    variants,
)
from fotogen.core.documents import Design
from fotogen.core.errors import FotogenError, InputError, NoDesignError
from fotogen.core.messages import joined
from fotogen.core.progress import Listener, watched
from fotogen.core.seating import USUAL_TABLE
from fotogen.core.seeds import pick_seed
from fotogen.studio import pages
from fotogen.studio.commands import command
from fotogen.studio.job_request import JobRequest, KitRequest

Result = dict[str, Any]
_OWN_LAYOUT, _SKETCH, _EARLIER = "layout.toml", "sketch.json", "earlier"
_LONGEST_STEM = 60


@dataclass(frozen=True)
class Workplace:
    uploads: Path
    progress: Listener
    # What the job makes for the page to download.
    files: dict[str, bytes] = field(default_factory=dict)
    # What a job that fails has to offer instead.
    offers: Result = field(default_factory=dict)


def plan(request: JobRequest, place: Workplace) -> Result:
    """What the kit will cost and who will sit where, or whatever is sure to fail, without a search."""
    task = _task(request, request.seed or "plan", request.print_options(place.uploads))
    kit, twins = task.stand_in(), getattr(task.layout, "twins", None)
    return {
        "cost": asdict(exporting.cost_of(kit)),
        "unused": request.unused(),
        "twins": task.job.boards_are_kept if twins is None else twins,
    } | attendance.seats_of(kit)


def _layout_name(request: JobRequest) -> str | None:
    """None for the default layout, which is left unsaid, so that it is fitted to the players."""
    layout, game = request.safe_layout(), request.game_name
    named = forms.built_in_name(game, layout) or (_OWN_LAYOUT if layout else None)
    return None if named == f"{game}-default" else named


def _task(request: JobRequest, seed: str, options: dict[str, Any]) -> generating.Task:
    layout = request.safe_layout() if _layout_name(request) else None
    search = os.cpu_count() or 1, request.budget, request.fairest
    return generating.Task.of(
        request.game_name,
        generating.GenerateArguments(
            seed, request.count, layout, request.design, *search, options, request.twins
        ),
    )


def generate(request: JobRequest, place: Workplace) -> Result:
    seed, options = request.seed or pick_seed(), request.print_options(place.uploads)
    # The studio has no file beside a design, so a class stays seated within it.
    options |= {"keep_names": True} if options.get("names") or options.get("class_list") else {}
    task = _task(request, seed, options)
    if not request.design:
        exporting.cost_of(task.stand_in())
    flags = {
        "seed": seed,
        "layout": _layout_name(request),
        "from": request.design and _SKETCH,
        "count": request.count,
        "budget": None if request.budget == 1 else request.budget,
        "fairest": request.fairest or None,
        "twins": request.twins,
    } | options
    try:
        with watched(place.progress, None):
            design = task.solve().design
    except NoDesignError as failure:
        # A remedy is known to work for this seed.
        place.offers["seed"] = seed
        if failure.nearest:
            place.offers["fairest"] = _made(failure.nearest, flags | {"fairest": True})
        raise
    return _made(design, flags)


def _for_printing(options: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if key != "keep_names"}


def _made(design: Design, flags: Mapping[str, object]) -> Result:
    return {"design": design.as_dict(), "command": command("generate", design.game, flags=flags)}


def seat(request: JobRequest, place: Workplace) -> Result:
    """A finished design, for other players."""
    options = request.print_options(place.uploads)
    # Seats stay as they are unless a size is asked for, so an emptied one asks for the usual.
    if request.options.get("table_size", 0) is None:
        options["table_size"] = USUAL_TABLE
    design = attendance.seated(request.printed_design(), place.progress, **options)
    return {"design": design.as_dict()}


def reprint(request: JobRequest, place: Workplace) -> Result:
    """The pages that differ from those of the `earlier` kit."""
    earlier = request.earlier or KitRequest()
    # The earlier kit's uploads may have the names of the present one's.
    Path(_EARLIER).mkdir()
    before, now = earlier.print_options(place.uploads, Path(_EARLIER)), request.print_options(place.uploads)
    names, data = attendance.what_is_new(
        earlier.printed_design(), _for_printing(before), request.printed_design(), _for_printing(now)
    )
    if data:
        place.files[f"{_stem(request)}-new.pdf"] = data
    return {"names": names, "has_pages": bool(data)}


def _hyphenated(text: str) -> str:
    """Unlike a slug, it keeps the letters of any script."""
    return re.sub(r"[\W_]+", "-", text.lower())


def _stem(request: KitRequest) -> str:
    """Two games may have one name, or one seed, but seldom both."""
    design = request.printed_design()
    words = f"{request.name or design.get('game')} {design.get('seed') or 'design'}"
    return _hyphenated(words)[-_LONGEST_STEM:].strip("-")


def _part(options: Mapping[str, Any]) -> str:
    """What tells the PDFs of one game apart."""
    said = [options.get("kit"), *(f"{key}-{options[key]}" for key in ("weeks", "week") if key in options)]
    said += [*options.get("only", ()), *options.get("for_", ())]
    return "".join("-" + _hyphenated(str(each))[:20] for each in said[:8] if each)


def rename(request: JobRequest, place: Workplace) -> Result:
    return {"design": own_pictures.renamed(request.printed_design(), request.renamed)}


def mend(request: JobRequest, place: Workplace) -> Result:
    mended = repairing.repair(
        request.printed_design(),
        request.fair,
        lock=request.lock,
        seconds=request.seconds,
        progress=place.progress,
    )
    return {
        "design": mended.design.as_dict(),
        "changes": len(mended.changes),
        "proven": mended.proven,
        "unmended": list(mended.unmended),
    }


def remedy(request: JobRequest, place: Workplace) -> Result:
    seed = request.seed or pick_seed()
    design = editing.remedied(request.printed_design(), request.remedy, seed, request.locks, place.progress)
    return {"design": design.as_dict()}


def simulate(request: JobRequest, place: Workplace) -> Result:
    played = simulating.simulate(
        request.printed_design(), request.games, progress=place.progress, **request.safe_settings()
    )
    lines = [
        line if isinstance(line, str) else joined("", (span.text for span in line)) for line in played.lines()
    ]
    return {
        "figures": played.as_dict(),
        "lengths": sorted(Counter(played.lengths).items()),
        "text": joined("\n", lines),
    }


def compare(request: JobRequest, place: Workplace) -> Result:
    """In this process, which is warm, and from which a reason reaches the page in any language."""
    vary = variants.parsed([request.vary])
    if any(key.startswith("print") for key in vary):
        raise InputError("the request: only a game's rules can be varied")
    layouts = [request.safe_layout()] * bool(_layout_name(request))
    rows = comparing.compare(request.game_name, layouts, vary=vary, progress=place.progress)
    return {"rows": [row.as_dict() for row in rows]}


def export(request: JobRequest, place: Workplace) -> Result:
    """The print options that do not apply to the format are for the PDF, and are left out."""
    loaded, kind = designs.read(request.printed_design()), catalogue.FORMATS.get(request.format)
    declared = forms.print_options_of(loaded.game.name).declared
    given = _for_printing(request.print_options(place.uploads))
    if kind and not kind.is_on_paper:
        # A download has the class only if it is asked for.
        is_asked = bool(request.options.get("keep_names"))
        unasked = () if is_asked else ("names", "class_list", "for_", "name_columns", "encoding")
        given = {key: given[key] for key in given if key not in unasked} | (
            {"keep_names": True} if is_asked else {}
        )
    options = {key: given[key] for key in given if kind and kind.takes(key, declared[key].flag.scope)}
    options |= request.safe_settings() | ({"allow_unplayable": True} if request.allow_unplayable else {})
    made = exporting.export(loaded, format=request.format, progress=place.progress, **options)
    stem, is_kit = _stem(request), request.format == "pdf"
    if len(made.files) > 1:
        place.files[f"{stem}-{request.format}.zip"] = _zipped(made.files)
    else:
        place.files[stem + _part(options) * is_kit + Path(next(iter(made.files))).suffix] = made.data
    words = ("print", f"{stem}.json") if is_kit else ("export", f"{stem}.json", "--format", request.format)
    return {
        "notes": made.summary.request.notes if made.summary else made.notes,
        "cost": made.cost and asdict(made.cost),
        "command": command(*words, flags=options),
        "unused": request.unused(),
        "pages": pages.sizes(made.data) if is_kit else [],
        "attendance": made.summary and attendance.of(made.summary),
    }


def write_layout(request: JobRequest, place: Workplace) -> Result:
    place.files[_OWN_LAYOUT] = tomli_w.dumps(
        forms.layout_data(request.safe_layout(), request.game_name)
    ).encode()
    return {}


def open_layout(request: JobRequest, place: Workplace) -> Result:
    layout = forms.layout_data(_file(request, place), request.game_name)
    return {"layout": request.model_copy(update={"layout": layout}).safe_layout()}


def open_design(request: JobRequest, place: Workplace) -> Result:
    layout = request.safe_layout() if request.layout else None
    return editing.opened(_file(request, place), request.game, layout, request.encoding)


def look(request: JobRequest, place: Workplace) -> Result:
    return editing.looked_at(_file(request, place), request.safe_layout(), request.size, request.corners)


def blank_page(request: JobRequest, place: Workplace) -> Result:
    options = {key: request.options[key] for key in catalogue.BLANK_OPTIONS if key in request.options}
    place.files["blank.pdf"] = exporting.blank(layout=request.safe_layout(), **options)
    return {}


def read_class(request: JobRequest, place: Workplace) -> Result:
    how = {key: request.options.get(key) for key in ("name_columns", "language")}
    if request.file:
        return classes.for_a_form(_file(request, place), encoding=request.encoding, **how)
    typed = str(request.options.get("class_list", "")).encode(errors="replace")
    return classes.for_a_form(typed, encoding="utf-8", **how)


def blank(request: JobRequest, place: Workplace) -> Result:
    return {"design": editing.blank(request.game_name, request.safe_layout())}


def art(request: JobRequest, place: Workplace) -> Result:
    return editing.art(request.printed_design(), **request.print_options(place.uploads))


def cover(request: JobRequest, place: Workplace) -> Result:
    return editing.cover(request.game_name, request.safe_layout(), **request.print_options(place.uploads))


def portrait(request: JobRequest, place: Workplace) -> Result:
    """A saved game at a glance."""
    options = _for_printing(request.print_options(place.uploads))
    shown = editing.portrait(request.printed_design(), **options)
    with suppress(InputError):
        shown["attendance"] = attendance.unprinted(request.printed_design(), **options)
    return shown


def cast(request: JobRequest, place: Workplace) -> Result:
    """Which of the uploaded pictures play, and how they look in the game."""
    options = request.print_options(place.uploads)
    if not request.files.get("theme"):
        raise InputError("the request: expected pictures")
    shown = own_pictures.cast(request.game_name, request.safe_layout() or None, request.design, **options)
    return shown | {"names": request.pictures("theme", place.uploads)[1]}


def thumbnail(request: JobRequest, place: Workplace) -> Result:
    path, lift = _file(request, place), bool(request.options.get("lift"))
    return {"image": own_pictures.thumbnail(path, request.file.crop if request.file else None, lift)}


def to_crop(request: JobRequest, place: Workplace) -> Result:
    return own_pictures.to_crop(_file(request, place))


def write_pictures(request: JobRequest, place: Workplace) -> Result:
    """The folder that the command line needs."""
    request.print_options(place.uploads)
    place.files[f"{_stem(request)}-pictures.zip"] = _zipped(
        {path.as_posix(): path.read_bytes() for path in Path().glob("*/*")}
    )
    return {}


def warm_up(request: JobRequest, place: Workplace) -> Result:
    """The shortest of searches loads a game's solver, so that the first real one starts at once."""
    with suppress(FotogenError):
        generating.generate(request.game_name, "warm", budget=1e-3)
    return {}


def _file(request: JobRequest, place: Workplace) -> Path:
    if request.file is None:
        raise InputError("the request: expected a file")
    return request.file.copy_into(Path(), place.uploads)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


_ALL = (
    *(plan, generate, seat, reprint, mend, remedy, simulate, compare, export),
    *(write_layout, open_layout, open_design, read_class, look, blank_page),
    *(blank, rename, art, cover, portrait, cast, thumbnail, to_crop, write_pictures, warm_up),
)
TASKS: dict[str, Callable[[JobRequest, Workplace], Result]] = {
    task.__name__.replace("_", "-"): task for task in _ALL
}
