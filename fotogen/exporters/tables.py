"""The design as text, CSV, TSV or a workbook, to edit and read back."""

from fotogen.core.errors import InputError
from fotogen.exporters.request import Request
from fotogen.games.base import Tabular
from fotogen.reading.writing import table_bytes


def write(request: Request) -> bytes:
    if not isinstance(game := request.game, Tabular):
        raise InputError(f"--format {request.format} does not apply to {game.name}, which has no tables")
    return table_bytes(game.table_rows(request.design), request.format, game.cell_fills)
