"""What a front end needs to offer choices: games, formats and options. It is quick to import."""

from collections.abc import Iterator

from fotogen import games
from fotogen.core.options import Option, Options, Scope
from fotogen.core.print_options import PrintOptions
from fotogen.exporters import FORMATS, ExportOptions

__all__ = ["FORMATS", "GAMES"]

GAMES = games.NAMES
CALIBRATION_OPTIONS = ("paper", "margin", "backs", "back_offset")
BLANK_OPTIONS = ("paper", "margin", "language")


class Offered:
    """An option as a front end shows it."""

    def __init__(self, key: str, kind: type[Options]) -> None:
        self.key, self.default = key, getattr(kind, key)
        self.option: Option = kind.declared[key]
        # The games that take it; none if all do.
        self.games: list[str] = []


def print_options() -> list[Offered]:
    """Commands have an --encoding of their own, which serves a design too."""
    return [each for each in _of_games("PRINT") if each.key != "encoding"]


def play_options() -> list[Offered]:
    return _of_games("PLAY")


def calibration_options() -> list[Offered]:
    return [Offered(key, PrintOptions) for key in CALIBRATION_OPTIONS]


def blank_options() -> list[Offered]:
    return [Offered(key, PrintOptions) for key in BLANK_OPTIONS]


def export_options() -> list[Offered]:
    for_pieces = [each for each in print_options() if each.option.flag.scope is Scope.PIECES]
    return [*(Offered(key, ExportOptions) for key in ExportOptions.declared), *for_pieces]


def foreign_options(game: str | None) -> set[str]:
    """Those that this game has no use for; with no game, those that just one takes."""
    if not game:
        return {each.key for each in print_options() if len(each.games) == 1}
    module = games.options_of(game)
    unused = set.intersection(*(set(kit.lacks) for kit in module.PRINT.KITS.values()))
    others = {each.key for each in print_options()} - set(module.PRINT.declared)
    return others | unused | set(getattr(module, "NOT_GENERATED_WITH", ()))


def examples(command: str) -> Iterator[str]:
    return (line for game in GAMES for line in games.options_of(game).EXAMPLES if line.split()[0] == command)


def _of_games(group: str) -> list[Offered]:
    kinds = {game: kind for game in GAMES if (kind := getattr(games.options_of(game), group, None))}
    offered: dict[str, Offered] = {}
    for game, kind in kinds.items():
        for key in kind.declared:
            takers = offered.setdefault(key, Offered(key, kind)).games
            if not all(key in other.declared for other in kinds.values()):
                takers.append(game)
    return list(offered.values())
