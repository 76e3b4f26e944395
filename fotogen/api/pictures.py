"""Pictures of what a check found."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fotogen.api.designs import spare_original
from fotogen.api.loading import Loaded
from fotogen.core import files
from fotogen.core.errors import InputError
from fotogen.games.base import Illustrated

if TYPE_CHECKING:
    from fotogen.drawing.scene import Drawing

_DPI = 130
_MOST_TILES = 16


def kind_of(path: Path) -> str:
    if (kind := path.suffix.lower()[1:]) not in ("png", "svg", "pdf"):
        raise InputError(f"--picture: expected a name that ends in .png, .svg or .pdf, found {path}")
    return kind


def draw_findings(loaded: Loaded, path: Path, force: bool) -> None:
    from fotogen.exporters.kits import typesetter_for

    if not isinstance(loaded.game, Illustrated):
        raise InputError(f"--picture does not apply to {loaded.game.name}")
    spare_original(loaded, path)
    drawings = loaded.game.pictures(loaded.design, typesetter_for(loaded.layout.print))
    files.write(path, picture(drawings, kind_of(path), "Findings"), force=force)


def picture(drawings: "Sequence[Drawing]", kind: str, title: str) -> bytes:
    from fotogen.drawing.images import image, tiled
    from fotogen.drawing.pdf import to_pdf

    if kind == "pdf":
        return to_pdf(drawings, title=title)
    if len(drawings) > _MOST_TILES:
        raise InputError(f"--picture: {len(drawings)} drawings are too many for one image; name a .pdf file")
    return image(tiled(drawings), kind, _DPI)
