"""Boards as pictures: with their findings, answers and near misses, or with what a repair changed."""

from collections.abc import Collection, Sequence
from functools import partial

from fotogen.core.words import cell_name, counted
from fotogen.drawing.changes import coordinates, grid_picture
from fotogen.drawing.leaflet import BAD, GOOD
from fotogen.drawing.outlines import circle, lines, rect
from fotogen.drawing.photos import lettered
from fotogen.drawing.picture import WIDTH, Picture
from fotogen.drawing.scene import INK, WHITE, Drawing, Node, Shape, Symbol, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.aquarium import check
from fotogen.games.aquarium.chances import Chances, Table, table_remarks
from fotogen.games.aquarium.check import Measured
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.windows import window_outline
from fotogen.games.aquarium.measure import NearMiss, near_misses
from fotogen.games.aquarium.rules import WATER, Position, Roll, is_rectangle
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.scanning import Sighting

_CELL = 10
_CAMERA_STYLES: Sequence[tuple[str, tuple[float, ...]]] = (
    (INK, ()),
    ("#e0007a", (2.4, 1.8)),
    ("#007a5e", (0.2, 1.8)),
    ("#8a5a00", (5, 2)),
)
_NEAR_MISSES = 3
_LONGEST_NAME = 20


def board_picture(
    design: AquariumDesign, index: int, marked: Collection[tuple[int, int]], typesetter: Typesetter
) -> Drawing:
    board = design.boards[index]
    art = _plain_cast(design).in_water(board.cells, board.columns, _CELL)
    return grid_picture(art, board.columns, board.rows, (_CELL, _CELL), marked, typesetter)


def _plain_cast(design: AquariumDesign) -> Cast:
    return Cast(design.rules(), theme=design.print.theme, words=design.print.words)


def pictures(design: AquariumDesign, typesetter: Typesetter, seen: Sequence[Sighting] = ()) -> list[Drawing]:
    cast, boards = _plain_cast(design), check.measure_boards(design)
    warnings = [finding for finding in check.findings(design, boards) if finding.severity == "warning"]
    drawings = []
    tables = {each.index: table for table in Chances(design, boards).tables for each in table.boards}
    for each in boards:
        gaps = sum(len(view.missing) for view in each.views)
        picture = Picture(
            typesetter, each.name, f"not playable: {counted(gaps, 'gap')}" if gaps else "playable", not gaps
        )
        photo = lettered(seen[each.index].photo, each.board.grid, _CELL, typesetter) if seen else None
        _BoardPicture(each, cast, photo, typesetter).draw(picture)
        if each.index in tables:
            _chances(picture, tables[each.index], each, design)
        picture.findings(
            [finding for finding in warnings if each.index in finding.indices or not finding.items]
        )
        drawings.append(picture.drawing())
    return drawings


def _chances(picture: Picture, table: Table, board: Measured, design: AquariumDesign) -> None:
    seat = [each.index for each in table.boards].index(board.index)
    kept, passed = (shares[..., seat] for shares in (table.kept, table.passed))
    picture.heading(f"Chances to win at its table of {len(table.boards)}")
    picture.paragraphs(
        f"An equal share is {1 / len(table.boards):.0%}. Depending on the camera and on where all look "
        f"first, whoever keeps this board wins {kept.min():.0%} to {kept.max():.0%} of the games. If the "
        f"boards are passed round, that seat wins {passed.min():.0%} to {passed.max():.0%}.",
        *table_remarks(table, design),
    )


class _BoardPicture:
    def __init__(self, each: Measured, cast: Cast, photo: Node | None, typesetter: Typesetter) -> None:
        self.each, self.cast, self.rules, self.type = each, cast, cast.rules, typesetter
        board = self.board = each.board
        self.width, self.height = board.columns * _CELL, board.rows * _CELL
        self.art = Symbol("board", photo or cast.in_water(board.cells, board.columns, _CELL))

    def draw(self, picture: Picture) -> None:
        scale = min(112 / self.width, 112 / self.height)
        row = 4.8
        labels = coordinates(self.board.columns, self.board.rows, (_CELL, _CELL), self.type)
        picture.add(
            group(place(group(self.art, labels), 5, 5, scale), place(self._table(row), 124, 0)),
            max(self.height * scale + 5, row * (len(self.rules.throws) + 1)),
        )
        misses = [(index, roll) for index, view in enumerate(self.each.views) for roll in view.missing]
        if misses:
            picture.heading("Near misses: a frame that would do, but for the ringed fish")
            scale = self._scale(4)
            picture.tiles(
                [self._near_miss(camera, roll, scale) for camera, roll in misses], 4, self.height * scale + 21
            )
        picture.heading("Where each roll's answers are")
        scale = self._scale(5)
        legend = [
            place(self._legend(index), index * WIDTH / 4, 0) for index in range(len(self.rules.cameras))
        ]
        picture.add(group(*legend), 4)
        picture.tiles([self._answers(roll, scale) for roll in self.rules.throws], 5, self.height * scale + 7)

    def _short(self, roll: Roll) -> str:
        """Long names give way to the grid's letters."""
        name = self.rules.roll_name(roll)
        return name if len(name) <= _LONGEST_NAME and self.type.can_print(name) else "+".join(roll)

    def _scale(self, across: int) -> float:
        return (WIDTH / across - 3) / max(self.width, self.height * 0.7)

    def _table(self, row: float) -> Node:
        left, width = 34, (WIDTH - 124 - 34) / len(self.rules.cameras)
        write = partial(self.type.line, weight="bold", anchor="middle")
        nodes: list[Node] = []
        for column, (camera, view) in enumerate(zip(self.rules.cameras, self.each.views, strict=True)):
            x = left + column * width
            nodes.append(self.type.block(camera.name, x, 0, width, row, 3, weight="bold", anchor="middle"))
            for index, places in enumerate(view.answers.values(), 1):
                text, colour, fill = (str(len(places)), GOOD, "#e5f5ea") if places else ("none", WHITE, BAD)
                nodes.append(Shape(rect(x, index * row, width, row), fill, WHITE, 0.4))
                nodes.append(write(text, x + width / 2, (index + 0.72) * row, 3, colour=colour))
        for index, roll in enumerate(self.rules.throws, 1):
            x, name = 1 + 5 * len(self.rules.dice), self._short(roll)
            nodes.append(self.cast.roll(roll, 2.4, (index + 0.5) * row, row * 0.95, 5))
            nodes.append(self.type.line(name, x, (index + 0.72) * row, 3, room=left - x - 1))
        return group(*nodes)

    def _frame(self, position: Position, camera: int) -> Node:
        colour, dash = _CAMERA_STYLES[camera]
        x, y = position.column * _CELL, position.row * _CELL
        if not is_rectangle(position.window):
            shape = Shape(window_outline(position.window, _CELL), stroke=colour, width=1.1, dash=dash)
            return place(shape, x, y)
        inset = 1 - camera * 0.7
        width, height = position.width * _CELL - 2 * inset, position.height * _CELL - 2 * inset
        return Shape(rect(x + inset, y + inset, width, height, 1.5), stroke=colour, width=1.1, dash=dash)

    def _legend(self, camera: int) -> Node:
        colour, dash = _CAMERA_STYLES[camera]
        sample = place(Shape(lines([((0, 0), (20, 0))]), stroke=colour, width=1.1, dash=dash), 0, 2, 0.4)
        return group(
            sample, self.type.block(f"{self.rules.cameras[camera].name} camera", 10, 0, WIDTH / 4 - 11, 4, 3)
        )

    def _answers(self, roll: Roll, scale: float) -> Node:
        frames = (
            self._frame(position, camera)
            for camera, view in enumerate(self.each.views)
            for position in view.answers[roll]
        )
        gap = any(not view.answers[roll] for view in self.each.views)
        text, colour = (f"{self._short(roll)}: missing", BAD) if gap else (self._short(roll), INK)
        label = self.type.line(text, 0, 3, 3, weight="bold", colour=colour, room=WIDTH / 5 - 3)
        return group(label, place(group(self.art, *frames), 0, 4.2, scale))

    def _near_miss(self, camera: int, roll: Roll, scale: float) -> Node:
        misses = near_misses(
            self.board.cells, self.board.columns, self.rules.cameras[camera], roll, self.rules
        )
        by_spoiler: dict[int, NearMiss] = {}
        for miss in misses:
            by_spoiler.setdefault(miss.cell, miss)
        shown = list(by_spoiler.values())[:_NEAR_MISSES]
        marks = [node for miss in shown for node in (self._frame(miss.position, 0), self._ring(miss.cell))]
        text = "\n".join(map(self._explained, shown)) or "No frame is only one fish off."
        title, room = f"{self._short(roll)}, {self.rules.cameras[camera].name} camera", WIDTH / 4 - 3
        return group(
            self.type.block(title, 0, 0, room, 4.2, 3, weight="bold", colour=BAD),
            place(group(self.art, *marks), 0, 4.5, scale),
            self.type.block(text, 0, 5.5 + self.height * scale, room, 13, 2.6, top=True),
        )

    def _ring(self, cell: int) -> Node:
        row, column = divmod(cell, self.board.columns)
        ring = circle((column + 0.5) * _CELL, (row + 0.5) * _CELL, _CELL * 0.58)
        return group(Shape(ring, stroke=WHITE, width=2), Shape(ring, stroke="#ff1f3d", width=1.1))

    def _explained(self, miss: NearMiss) -> str:
        name = self._short(self.board.cells[miss.cell])
        spoiler = f"{name} at {cell_name(*divmod(miss.cell, self.board.columns))}"
        return f"{miss.position.name}: {spoiler} " + (
            "is in the way" if miss.needs == WATER else f"should be {self._short(miss.needs)}"
        )
