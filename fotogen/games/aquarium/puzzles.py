"""Pencil puzzles: for each child a board and some rolls that have one answer, all equally hard to find."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from fotogen.core import progress
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.measure import view
from fotogen.games.aquarium.rules import Position, Roll, Rules
from fotogen.games.aquarium.schema import Board

MOST_ROLLS = 6
# Choices of rolls to compare for one sheet, and variations of a board to try for one child.
_SAMPLES, _VARIATIONS = 40, 30


@dataclass(frozen=True)
class Riddle:
    roll: Roll
    answer: Position
    # The sets of fish that could be the answer. A random search tries half of them, as in search effort.
    candidates: int


@dataclass(frozen=True)
class Puzzle:
    board: Board
    example: Riddle
    # Easiest first.
    riddles: Sequence[Riddle]

    @property
    def candidates(self) -> int:
        return sum(riddle.candidates for riddle in self.riddles)


@dataclass(frozen=True)
class _Stock:
    """A board, and the rolls that it could ask for."""

    board: Board
    riddles: Sequence[Riddle]

    @cached_property
    def _totals(self) -> list[list[int]]:
        """[first][count] has bit n set if `count` of the riddles from `first` on can have n candidates."""
        totals = [[1] + [0] * MOST_ROLLS]
        for riddle in reversed(self.riddles):
            later = totals[-1]
            totals.append(
                [1] + [later[n] | later[n - 1] << riddle.candidates for n in range(1, MOST_ROLLS + 1)]
            )
        return totals[::-1]

    def totals(self, count: int) -> list[int]:
        bits = self._totals[0][count]
        return [total for total in range(bits.bit_length()) if bits >> total & 1]

    def sample(self, count: int, total: int, chance: random.Random) -> Puzzle:
        chosen: list[Riddle] = []
        for index, riddle in enumerate(self.riddles):
            later, rest = self._totals[index + 1], total - riddle.candidates
            can_take = count and rest >= 0 and later[count - 1] >> rest & 1
            can_leave = later[count] >> total & 1
            if can_take and (not can_leave or chance.random() < count / (len(self.riddles) - index)):
                chosen.append(riddle)
                count, total = count - 1, rest
        framed = {cell for riddle in chosen for cell in riddle.answer.cells}
        others = (riddle for riddle in self.riddles if riddle not in chosen)
        example = min(
            others, key=lambda each: (len(framed.intersection(each.answer.cells)), -len(set(each.roll)))
        )
        return Puzzle(self.board, example, sorted(chosen, key=lambda riddle: riddle.candidates))


def puzzles(boards: Sequence[Board], rules: Rules) -> list[Puzzle]:
    """One for each of these boards of one level, through the first camera. No two are the same."""
    chance = Seed(("worksheet", *(board.cells for board in boards))).random()
    stocks = list(_different_stocks(boards, rules, chance))
    # A quarter is held back, which leaves an example and a choice.
    count = min(MOST_ROLLS, *(len(stock.riddles) * 3 // 4 for stock in stocks))
    reachable = [stock.totals(count) for stock in stocks]
    usual = sum(count * sum(r.candidates for r in each.riddles) / len(each.riddles) for each in stocks) / len(
        stocks
    )
    target = min(
        sorted(set(chain(*reachable))),
        key=lambda total: (
            max(min(abs(total - each) for each in totals) for totals in reachable),
            abs(total - usual),
        ),
    )
    made: list[Puzzle] = []
    asked: Counter[tuple[str, frozenset[Roll]]] = Counter()
    for stock, totals in zip(stocks, reachable, strict=True):
        progress.step(say("worksheets chosen"), len(made), len(stocks))
        total = min(totals, key=lambda each: abs(each - target))
        samples = [stock.sample(count, total, chance) for _ in range(_SAMPLES)]
        made.append(min(samples, key=lambda puzzle: (asked[identity(puzzle)], _flaws(puzzle))))
        asked[identity(made[-1])] += 1
    return made


def identity(puzzle: Puzzle) -> tuple[str, frozenset[Roll]]:
    return puzzle.board.cells, frozenset(riddle.roll for riddle in puzzle.riddles)


def _flaws(puzzle: Puzzle) -> int:
    """Frames that overlap are hard to draw, and rolls that are equally hard make no ladder."""
    cells = [cell for riddle in (puzzle.example, *puzzle.riddles) for cell in riddle.answer.cells]
    return len(cells) - len(set(cells)) - len({riddle.candidates for riddle in puzzle.riddles})


def _different_stocks(boards: Sequence[Board], rules: Rules, chance: random.Random) -> Iterator[_Stock]:
    """Where a board comes again, it is mirrored and recoloured, and its answers are counted anew."""
    originals: dict[str, _Stock] = {}
    used: set[str] = set()
    for board in boards:
        if board.cells not in originals:
            originals[board.cells] = _stock(board, rules)
        stock = original = originals[board.cells]
        if len(original.riddles) < 2:
            raise InputError(
                say(
                    "--kit worksheet needs a playable board with two rolls or more that have just one "
                    "answer, but {board} has {count} with the {name} camera; choose another --camera or "
                    "design",
                    board=board.name or say("a board"),
                    count=len(original.riddles),
                    name=rules.cameras[0].name,
                )
            )
        if board.cells in used:
            others = (_varied(board, rules, chance) for _ in range(_VARIATIONS))
            fresh = (_stock(other, rules) for other in others if other.cells not in used)
            stock = next((each for each in fresh if len(each.riddles) >= len(original.riddles)), original)
        used.add(stock.board.cells)
        yield stock


def _stock(board: Board, rules: Rules) -> _Stock:
    seen = view(board.cells, board.columns, rules.cameras[0], rules)
    single = [roll for roll in rules.full_rolls if len(seen.answers[roll]) == 1 and seen.effort]
    return _Stock(board, [Riddle(roll, seen.answers[roll][0], len(seen.candidates[roll])) for roll in single])


def _varied(board: Board, rules: Rules, chance: random.Random) -> Board:
    recolouring = str.maketrans(rules.colours, "".join(chance.sample(rules.colours, len(rules.colours))))
    across, down = (chance.choice((1, -1)) for _ in range(2))
    return board.model_copy(
        update={"grid": [row[::across].translate(recolouring) for row in board.grid[::down]]}
    )
