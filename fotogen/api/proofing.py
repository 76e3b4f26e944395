"""Artwork against the design that it should show."""

from dataclasses import replace
from pathlib import Path

from fotogen.api import pictures, scanning
from fotogen.api.arguments import FilePath, checked
from fotogen.api.designs import DesignLike, read, require_finished, source_of
from fotogen.api.scanning import Corners, Size
from fotogen.core.errors import InputError
from fotogen.games.scanning import Proof


@checked
def proof(
    artwork: FilePath | bytes,
    against: DesignLike,
    *,
    size: Size | None = None,
    corners: Corners | None = None,
    theme: FilePath | None = None,
    picture: FilePath | None = None,
    force: bool = False,
) -> Proof:
    """Which board each picture is, and every cell that differs or cannot be told. `picture` draws them."""
    source, loaded = source_of(artwork), read(against)
    if not source.is_picture:
        raise InputError(f"--against does not apply to {source.name}, which is no picture")
    game = scanning.scannable(loaded.game.name, "--against")
    require_finished(loaded)
    if picture:
        pictures.check_output(Path(picture), loaded, replace(loaded, source=source))
    look = loaded.design.print.overridden_by(loaded.layout.print)
    scan = scanning.scanned(source, loaded.design, scanning.framing_of(size, corners), look, theme)
    result = game.proof(loaded.design, scan)
    if picture:
        from fotogen.drawing.photos import proof_picture
        from fotogen.exporters.kits import typesetter_for

        typesetter = typesetter_for(loaded.layout.print)
        drawings = [
            proof_picture(
                each.name,
                each.photo,
                each.grid,
                [f for f in result.findings if index in f.indices],
                typesetter,
            )
            for index, each in enumerate(result.boards)
        ]
        pictures.write(drawings, Path(picture), "Proof", force)
    return result
