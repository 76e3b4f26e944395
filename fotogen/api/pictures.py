"""Pictures of what a check found."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fotogen.api.designs import spare_original
from fotogen.api.loading import Loaded
from fotogen.core import files
from fotogen.core.errors import InputError
from fotogen.games.base import Illustrated, Scannable

if TYPE_CHECKING:
    from fotogen.drawing.scene import Drawing

_DPI = 130
_MOST_TILES = 16


def kind_of(path: Path) -> str:
    if (kind := path.suffix.lower()[1:]) not in ("png", "svg", "pdf"):
        raise InputError(f"--picture: expected a name that ends in .png, .svg or .pdf, found {path}")
    return kind


def check_output(path: Path, *inputs: Loaded) -> None:
    """Before long work."""
    kind_of(path)
    for loaded in inputs:
        spare_original(loaded, path)
    files.check_writable(path)


def draw_findings(loaded: Loaded, path: Path, force: bool) -> None:
    from fotogen.exporters.kits import typesetter_for

    if not isinstance(loaded.game, Illustrated):
        raise InputError(f"--picture does not apply to {loaded.game.name}")
    check_output(path, loaded)
    game, typesetter = loaded.game, typesetter_for(loaded.layout.print)
    if loaded.scan and isinstance(game, Scannable):
        write(game.pictures_over(loaded.design, loaded.scan, typesetter), path, "Findings", force)
    else:
        write(game.pictures(loaded.design, typesetter), path, "Findings", force)


def write(drawings: "Sequence[Drawing]", path: Path, title: str, force: bool) -> None:
    files.write(path, encoded(drawings, path, title), force=force)


def encoded(drawings: "Sequence[Drawing]", path: Path, title: str) -> bytes:
    from fotogen.drawing.images import image, tiled
    from fotogen.drawing.pdf import to_pdf

    if (kind := kind_of(path)) != "pdf" and len(drawings) > _MOST_TILES:
        raise InputError(f"--picture: {len(drawings)} drawings are too many for one image; name a .pdf file")
    return to_pdf(drawings, title=title) if kind == "pdf" else image(tiled(drawings), kind, _DPI)
