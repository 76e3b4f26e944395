"""The jobs that a worker does. Each is a call of the API, with its result as JSON can hold it."""

import io
import zipfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import tomli_w

from fotogen.api import (
    catalogue,
    designs,
    editing,
    exporting,
    forms,
    generating,
    repairing,
    simulating,
)
from fotogen.core.errors import FotogenError, InputError
from fotogen.core.progress import Listener
from fotogen.core.seeds import pick_seed, slug
from fotogen.studio import pages
from fotogen.studio.brief import Brief
from fotogen.studio.commands import command

Result = dict[str, Any]
_OWN_LAYOUT, _SKETCH = "layout.toml", "sketch.json"


@dataclass(frozen=True)
class Workplace:
    uploads: Path
    progress: Listener
    # What the job makes for the page to download.
    files: dict[str, bytes] = field(default_factory=dict)


def plan(brief: Brief, place: Workplace) -> Result:
    """What the kit will cost, or whatever is sure to fail, without a search."""
    return {"cost": _planned(brief, brief.print_options(place.uploads))}


def _planned(brief: Brief, options: dict[str, Any]) -> Result:
    task = generating.Task.of(
        brief.game_name,
        generating.Wish(
            brief.seed or "plan", brief.count, brief.safe_layout(), None, 1, brief.budget, False, options
        ),
    )
    stand_in = task.game.stand_in(task.layout, task.job.count)
    return asdict(exporting.cost(stand_in, **_for_printing(task.options.given())))


def _for_printing(options: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if key != "keep_names"}


def generate(brief: Brief, place: Workplace) -> Result:
    game, layout, seed = brief.game_name, brief.safe_layout(), brief.seed or pick_seed()
    options = brief.print_options(place.uploads)
    search: dict[str, Any] = {"count": brief.count, "budget": brief.budget, "fairest": brief.fairest}
    if brief.design:
        search["sketch"] = brief.design
    else:
        _planned(brief, options)
    design = generating.generate(
        game, seed, layout=layout or None, progress=place.progress, **search, **options
    )
    named = forms.built_in_name(game, layout) or (_OWN_LAYOUT if layout else None)
    flags = {
        "seed": seed,
        "layout": None if named == f"{game}-default" else named,
        "from": brief.design and _SKETCH,
        "count": brief.count,
        "budget": None if brief.budget == 1 else brief.budget,
        "fairest": brief.fairest or None,
    }
    trial = simulating.trial_of(designs.read(design))
    return {
        "design": design.as_dict(),
        "command": command("generate", game, flags=flags | options),
        "trial": trial and {"summary": trial.summary, "warning": trial.warning},
    }


def mend(brief: Brief, place: Workplace) -> Result:
    mended = repairing.repair(
        _design(brief), brief.fair, lock=brief.lock, seconds=10, progress=place.progress
    )
    return {
        "design": mended.design.as_dict(),
        "changes": len(mended.changes),
        "proven": mended.proven,
        "unmended": list(mended.unmended),
    }


def simulate(brief: Brief, place: Workplace) -> Result:
    played = simulating.simulate(
        _design(brief), brief.games, progress=place.progress, **brief.safe_settings()
    )
    lines = [
        line if isinstance(line, str) else "".join(span.text for span in line) for line in played.lines()
    ]
    return {
        "figures": played.as_dict(),
        "lengths": sorted(Counter(played.lengths).items()),
        "text": "\n".join(lines),
    }


def export(brief: Brief, place: Workplace) -> Result:
    """The print options that do not apply to the format are for the PDF, and are left out."""
    loaded, kind = designs.read(_design(brief)), catalogue.FORMATS.get(brief.format)
    declared = forms.print_options_of(loaded.game.name).declared
    given = _for_printing(brief.print_options(place.uploads))
    options = {key: given[key] for key in given if kind and kind.takes(key, declared[key].flag.scope)}
    options |= brief.safe_settings() | ({"allow_unplayable": True} if brief.allow_unplayable else {})
    made = exporting.export(loaded, format=brief.format, progress=place.progress, **options)
    stem = f"{loaded.game.name}-{slug(loaded.design.seed or 'design')}"
    if len(made.files) > 1:
        place.files[f"{stem}-{brief.format}.zip"] = _zipped(made)
    else:
        place.files[stem + Path(next(iter(made.files))).suffix] = made.data
    is_kit = brief.format == "pdf"
    words = ("print", f"{stem}.json") if is_kit else ("export", f"{stem}.json", "--format", brief.format)
    return {
        "notes": made.notes,
        "cost": made.cost and asdict(made.cost),
        "command": command(*words, flags=options),
        "pages": pages.sizes(made.data) if is_kit else [],
    }


def write_layout(brief: Brief, place: Workplace) -> Result:
    place.files[_OWN_LAYOUT] = tomli_w.dumps(forms.layout_data(brief.safe_layout(), brief.game_name)).encode()
    return {}


def open_layout(brief: Brief, place: Workplace) -> Result:
    layout = forms.layout_data(_file(brief, place), brief.game_name)
    return {"layout": brief.model_copy(update={"layout": layout}).safe_layout()}


def open_design(brief: Brief, place: Workplace) -> Result:
    layout = brief.safe_layout() if brief.layout else None
    loaded = designs.read(_file(brief, place), game=brief.game, layout=layout, encoding=brief.encoding)
    return {"design": loaded.design.as_dict(), "notes": loaded.notes}


def blank(brief: Brief, place: Workplace) -> Result:
    return {"design": editing.blank(brief.game_name, brief.safe_layout())}


def art(brief: Brief, place: Workplace) -> Result:
    return editing.art(_design(brief), **brief.print_options(place.uploads))


def cover(brief: Brief, place: Workplace) -> Result:
    return editing.cover(brief.game_name, brief.safe_layout(), **brief.print_options(place.uploads))


def warm_up(brief: Brief, place: Workplace) -> Result:
    """The shortest of searches loads a game's solver, so that the first real one starts at once."""
    with suppress(FotogenError):
        generating.generate(brief.game_name, "warm", budget=1e-3)
    return {}


def _design(brief: Brief) -> dict[str, Any]:
    if brief.design is None:
        raise InputError("the request: expected a design")
    return brief.design


def _file(brief: Brief, place: Workplace) -> Path:
    if brief.file is None:
        raise InputError("the request: expected a file")
    return brief.file.copy_into(Path(), place.uploads)


def _zipped(made: exporting.Exported) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in made.files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


_ALL = (plan, generate, mend, simulate, export, write_layout, open_layout, open_design, blank, art, cover)
TASKS: dict[str, Callable[[Brief, Workplace], Result]] = {
    task.__name__.replace("_", "-"): task for task in (*_ALL, warm_up)
}
