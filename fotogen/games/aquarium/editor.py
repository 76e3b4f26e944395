"""The aquarium in an editor: each roll's answers, its near misses, and how the boards compare."""

from collections.abc import Iterator
from itertools import cycle, islice, product
from typing import TYPE_CHECKING, Any

from fotogen.core.documents import OPEN
from fotogen.core.findings import Report
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.core.words import cell_name
from fotogen.games import editing
from fotogen.games.aquarium import advice, check
from fotogen.games.aquarium.measure import NearMiss, is_recolouring, near_misses, turned_and_mirrored, views
from fotogen.games.aquarium.report import EFFORT_NOTE
from fotogen.games.aquarium.rules import DEFAULT_COLOURS, ROCK, WATER, Camera, Roll, Rules, count_fish
from fotogen.games.aquarium.schema import AquariumDesign, AquariumLayout, Board, grid_of
from fotogen.games.editing import Advice, Art, Brush, Comparison, Echo, Hint, Locks, Place, Tally, Template

if TYPE_CHECKING:
    from fotogen.drawing.kit import AnyContext

_MOST_HINTS = 5
# Weighing a hint means measuring the board again, so a larger board has fewer weighed.
_CELLS_WEIGHED = 1200


class AquariumEditor(editing.Editor[AquariumLayout, AquariumDesign]):
    noun = "board"
    cover = "boards"

    def blank(self, layout: AquariumLayout) -> dict[str, Any]:
        levels = layout.level_names()
        board = {"side": levels[0], "grid": grid_of(_drawn(layout), layout.columns)}
        rules = layout.model_dump(include={"cameras", "match", "fairness"}, exclude_none=True)
        stated = {key: value for key, value in layout.stated_rules().items() if value}
        return {"game": layout.game, **stated, **rules, "levels": levels, "boards": [board]}

    def sample(self, layout: AquariumLayout) -> AquariumDesign:
        cells, level = list(_drawn(layout)), layout.level_names()[0]
        spots = [index for index, letter in enumerate(cells) if letter == OPEN]
        Seed(("sample", layout.columns, *layout.rules().colours)).random().shuffle(spots)
        lacking = max(0, layout.fish_on(level) - count_fish("".join(cells)))
        fish = islice(cycle(layout.rules().colours), lacking)
        for spot in spots:
            cells[spot] = next(fish, WATER)
        board = {"side": level, "grid": grid_of("".join(cells), layout.columns)}
        return AquariumDesign.model_validate(self.blank(layout) | {"boards": [board]})

    def brushes(self, design: AquariumDesign) -> list[Brush]:
        rules = design.rules()
        # Where no colours are stated, any standard one joins the dice by being drawn.
        drawn = "".join(board.cells for board in design.boards)
        offered = rules.colours + drawn if design.colours or design.dice else rules.names
        creatures = [letter for letter in dict.fromkeys(offered) if letter not in (WATER, ROCK, OPEN)]
        return [Brush(letter, rules.names[letter]) for letter in (*creatures, WATER, ROCK)]

    def faces(self, design: AquariumDesign) -> list[editing.ItemView]:
        named = zip(design.names(), design.boards, strict=True)
        return [editing.ItemView(name, backdrop_key(board), board.side or "") for name, board in named]

    def templates(self, design: AquariumDesign) -> list[Template]:
        grid, levels = advice.kept_only(design.boards[0], ()), design.levels or design.level_names()
        templates = [Template(level, {"side": level, "grid": grid}) for level in levels]
        return templates or [Template("", {"grid": grid})]

    def tallies(self, design: AquariumDesign, report: Report, item: int) -> dict[str, list[Tally]]:
        rules, board = design.rules(), design.boards[item]
        found = {each.detail: each.severity for each in reversed(report.findings) if item in each.indices}
        tallies: dict[str, list[Tally]] = {}
        for camera, view in zip(rules.cameras, views(board.cells, board.columns, rules), strict=True):
            own = tallies[say("{camera} camera", camera=camera.name)] = []
            for roll, positions in view.answers.items():
                detail = check.detail_of(camera, roll, rules)
                state: editing.State = found.get(detail) or ("good" if positions else "open")
                places = [Place(item, position.cell_names) for position in positions]
                own.append(Tally(detail, list(roll or WATER), str(len(positions)), state, places))
        return tallies

    def hints(self, design: AquariumDesign, item: int, detail: str) -> list[Hint]:
        rules, board = design.rules(), design.boards[item]
        # Several positions often share one spoiler; it is the cell that is worth knowing.
        by_cell: dict[int, NearMiss] = {}
        for camera, roll in product(rules.cameras, rules.throws):
            if check.detail_of(camera, roll, rules) == detail:
                spoilt = near_misses(board.cells, board.columns, camera, roll, rules)
                for miss in (*spoilt, *_one_fish_short(board, camera, roll, rules)):
                    by_cell.setdefault(miss.cell, miss)
        weighed = islice(by_cell.values(), max(_MOST_HINTS, _CELLS_WEIGHED // len(board.cells)))
        hints = (_hint(miss, board, rules) for miss in weighed)
        return sorted(hints, key=lambda hint: hint.leaves)[:_MOST_HINTS]

    def comparisons(self, design: AquariumDesign, report: Report) -> list[Comparison]:
        efforts = []
        for camera in design.cameras:
            title = say("Search effort, {camera} camera", camera=camera.name)
            values = [board["effort"][camera.name] for board in report.measurements["boards"]]
            efforts.append(Comparison(title, values, 2, EFFORT_NOTE))
        return [*efforts, Comparison("Fish", [board.fish for board in design.boards])]

    def advice(self, design: AquariumDesign, report: Report, item: int, locks: Locks) -> list[Advice]:
        return list(advice.advice(design, report, item, locks))

    def echoes(self, design: AquariumDesign, item: int) -> list[Echo]:
        groups = check.by_table(design, check.measure_boards(design)) if design.twins else []
        others = (each.index for group in groups if any(own.index == item for own in group) for each in group)
        return [echo for index in others if index != item and (echo := _echo(design, item, index))]

    def sketches(
        self, design: AquariumDesign, remedy: str, locks: Locks, seed: Seed
    ) -> Iterator[AquariumDesign]:
        from fotogen.games.aquarium.repair import remedies, shapes

        ways = {
            advice.TWINS: remedies.as_twins,
            advice.KEEP_SHAPE: shapes.recoloured,
            editing.GIVE_WAY: remedies.giving_way,
        }
        if remedy in ways:
            yield from ways[remedy](design, advice.locked_cells(design, locks), seed)

    def implied(self, design: AquariumDesign) -> dict[str, Any]:
        rules = design.rules()
        if design.colours or design.dice or rules.colours == DEFAULT_COLOURS or len(rules.colours) < 2:
            return {}
        return {"colours": list(rules.colour_names)}

    def art(self, design: AquariumDesign, context: "AnyContext") -> Art:
        from fotogen.games.aquarium.draw.editor import art

        boards = {backdrop_key(board): board for board in design.boards}
        return art(design, [brush.token for brush in self.brushes(design)], boards, context)


def backdrop_key(board: Board) -> str:
    return f"{board.columns}x{board.rows} {board.side or ''}"


def _drawn(layout: AquariumLayout) -> str:
    drawn, rocks = layout.drawn_on(layout.level_names()[0]), layout.rock_cells()
    cells = drawn[0].cells if drawn else OPEN * layout.columns * layout.rows
    return "".join(ROCK if index in rocks else letter for index, letter in enumerate(cells))


def _echo(design: AquariumDesign, source: int, target: int) -> Echo | None:
    one, other, rules = design.boards[source], design.boards[target], design.rules()
    # Each cell as one sign, so that it can be turned like a grid.
    signs = grid_of("".join(map(chr, range(len(one.cells)))), one.columns)
    for grid in (each for each in turned_and_mirrored(signs) if len(each) == other.rows):
        places = list(map(ord, "".join(grid)))
        if is_recolouring(moved := "".join(one.cells[n] for n in places), other.cells, rules):
            tokens = dict(zip(moved, other.cells, strict=True))
            # Colours that are not drawn yet take those that are left.
            for group in rules.alike_colours:
                left = [colour for colour in group if colour not in tokens.values()]
                tokens |= dict(zip([colour for colour in group if colour not in tokens], left, strict=True))
            cells = {
                cell_name(*divmod(n, one.columns)): cell_name(*divmod(at, other.columns))
                for at, n in enumerate(places)
            }
            return Echo(target, cells, tokens)
    return None


def _hint(miss: NearMiss, board: Board, rules: Rules) -> Hint:
    changed = board.cells[: miss.cell] + miss.needs + board.cells[miss.cell + 1 :]
    leaves = sum(len(view.missing) for view in views(changed, board.columns, rules))
    cell = cell_name(*divmod(miss.cell, board.columns))
    return Hint(miss.position.cell_names, cell, board.cells[miss.cell], miss.needs, leaves)


def _one_fish_short(board: Board, camera: Camera, roll: Roll, rules: Rules) -> Iterator[NearMiss]:
    for position in camera.positions(*board.shape):
        shown = [board.cells[cell] for cell in position.cells]
        if WATER in shown and rules.shown_by(shown) != roll:
            for needs in dict.fromkeys(roll):
                if rules.shown_by([*shown, needs]) == roll:
                    yield NearMiss(position, position.cells[shown.index(WATER)], needs)


EDITOR = AquariumEditor()
