"""Each seat's boards and cameras as they are printed, with their names in the kit's language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from fotogen.core.roster import Seat
from fotogen.core.words import number_after
from fotogen.games.aquarium.draw import Context
from fotogen.games.aquarium.draw.levels import SCENES, Side, looks
from fotogen.games.aquarium.rules import SIDES, Camera, Rules
from fotogen.games.aquarium.schema import Board
from fotogen.games.aquarium.seats import Seats


@dataclass(frozen=True)
class PlayerKit:
    """One player's part of the kit."""

    seat: Seat
    sides: Sequence[Side]
    cameras: Sequence[Camera]

    @property
    def name(self) -> str:
        return self.seat.name

    @property
    def table(self) -> int:
        return self.seat.mark


def player_kits(seats: Seats, context: Context) -> dict[Seat, PlayerKit]:
    look = looks(seats.design)
    sides = [
        Side(_printed_name(board, number, context), board, look[board.side], _scene(board))
        for number, board in enumerate(seats.design.boards, 1)
    ]
    return {
        seat: PlayerKit(seat, [sides[index] for index in seats.boards(seat)], seats.cameras(seat))
        for seat in context.roster.seats
    }


def with_cameras_of(seated: Iterable[PlayerKit], rules: Rules) -> Rules:
    used = {camera for each in seated for camera in each.cameras}
    return replace(rules, cameras=tuple(camera for camera in rules.cameras if camera in used))


def belongings(kit: PlayerKit, rules: Rules, context: Context) -> str:
    """The player's boards, and the camera unless it is all that the rules have."""
    cameras = [
        camera_name(each.name, context) for each in kit.cameras if len(kit.cameras) < len(rules.cameras)
    ]
    return ", ".join([" / ".join(side.name for side in kit.sides), *cameras])


def level_name(level: str, context: Context, number: int | None = None) -> str:
    """With a number, it is the name of that level's nth board."""
    if level in SIDES:
        return context.words(f"names.{level}", number=number or "").strip()
    return f"{context.words.get(f'levels.{level}') or level} {number or ''}".strip()


def camera_name(camera: str, context: Context) -> str:
    return context.words.get(f"cameras.{camera}") or camera


def _scene(board: Board) -> int:
    """By its name, which stays when other boards are added. Names that count up get the scenes in turn."""
    return sum((board.name or board.cells).encode()) % SCENES


def _printed_name(board: Board, in_design: int, context: Context) -> str:
    """A board that is only numbered gets its number in the kit's language. A name is printed as it is."""
    if board.name is None:
        return context.words("names.board", number=in_design)
    if board.side and (number := number_after(board.side, board.name)):
        return level_name(board.side, context, number)
    return board.name
