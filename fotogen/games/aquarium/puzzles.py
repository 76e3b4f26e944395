"""Pencil puzzles: a board, and some rolls that have one answer on it and a given number of candidates.

A puzzle starts from a board of the design, on which most rolls have one answer. Its fish are stirred, and
thinned or thickened to suit the step, by changes that leave enough such rolls. Further changes are kept if
they lead no further from the step's total of candidates, until some choice of rolls has exactly that total.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.games.aquarium.rules import ROCK, WATER, Position, Roll, Rules, count_fish
from fotogen.games.aquarium.schema import Board

_FEWEST_ROLLS, _MOST_ROLLS = 3, 6
# Changes to try in each of the two phases.
_STIRS, _CLIMBS = 25, 120
# So many puzzles are compared for the one whose frames overlap least.
_CHOICES = 12
# All choices among so many rolls are tried.
_POOL = 15

# What a position shows, the cells of its fish, and the position.
View = tuple[Roll, list[int], Position]


class Riddle(NamedTuple):
    roll: Roll
    answer: Position
    # The sets of fish that could be the answer. A random search tries half of them, as in search effort.
    candidates: int


class Puzzle(NamedTuple):
    cells: str
    columns: int
    example: Riddle
    # Easiest first.
    riddles: tuple[Riddle, ...]

    @property
    def rows(self) -> int:
        return len(self.cells) // self.columns


class Step(NamedTuple):
    rolls: int
    candidates: int
    # The share of the water that has fish.
    density: float


def step_of(number: int, first: Board, rules: Rules) -> Step:
    """Step 7 is like the design's first board. Each step has at least one candidate more than the last."""
    stock = _riddles(first.cells, first.columns, rules)
    if len(stock) < 2:
        raise InputError.saying(
            "--kit worksheet needs a playable board with two rolls or more that have just one answer, "
            "but {board} has {count} with the {name} camera; choose another --camera or design",
            board=first.name or say("a board"),
            count=len(stock),
            name=rules.cameras[0].name,
        )
    usual, rolls, total = sum(each.candidates for each in stock) / len(stock), 0, 0
    for n in range(1, number + 1):
        # A quarter is held back, which leaves an example and a choice.
        rolls = min(_FEWEST_ROLLS + (n - 1) // 2, _MOST_ROLLS, len(stock) * 3 // 4)
        total = max(total + 1, rolls, round(rolls * usual * (0.51 + 0.07 * n)))
    density = first.fish / (len(first.cells) - first.cells.count(ROCK))
    return Step(rolls, total, density * (0.79 + 0.03 * number))


def attempt(board: Board, step: Step, stir: bool, rules: Rules, chance: random.Random) -> Puzzle | None:
    """Through the first camera. Unless it is stirred, the board changes only if it must."""
    cells = _stirred(board, step, rules, chance) if stir else board.cells
    stock = _riddles(cells, board.columns, rules)
    gap, found = _gap(stock, step), dict[str, Puzzle]()
    for _ in range(_CLIMBS):
        if gap == (0, 0) and cells not in found:
            puzzle = found[cells] = _chosen(cells, board.columns, stock, step, chance)
            if not stir or len(found) == _CHOICES or _overlap(puzzle.riddles) <= step.rolls // 3:
                break
        changed = _changed(cells, count_fish(cells), rules, chance)
        other = _riddles(changed, board.columns, rules)
        if (other_gap := _gap(other, step)) <= gap:
            cells, stock, gap = changed, other, other_gap
    return min(found.values(), key=lambda puzzle: _overlap(puzzle.riddles), default=None)


def _riddles(cells: str, columns: int, rules: Rules) -> list[Riddle]:
    """The full rolls that have one answer."""
    views, dice = _views(cells, columns, rules), len(rules.dice)
    groups = {
        group
        for _, fish, _ in views
        for size in range(dice, (dice if rules.exact else len(fish)) + 1)
        for group in combinations(fish, size)
    }
    candidates = Counter([rules.shown_by([cells[cell] for cell in group]) for group in groups])
    answers = {roll: position for roll, _, position in views}
    return [Riddle(roll, answers[roll], candidates[roll]) for roll in _single(views, rules)[:_POOL]]


def _views(cells: str, columns: int, rules: Rules) -> list[View]:
    """Those with a fish for each die."""
    return [
        (rules.shown_by([cells[cell] for cell in fish]), fish, position)
        for position in rules.cameras[0].positions_on(cells, columns)
        if len(fish := [cell for cell in position.cells if cells[cell] != WATER]) >= len(rules.dice)
    ]


def _single(views: Sequence[View], rules: Rules) -> list[Roll]:
    shown = [roll for roll, _, _ in views]
    return [roll for roll in rules.full_rolls if shown.count(roll) == 1]


def _gap(stock: Sequence[Riddle], step: Step) -> tuple[int, int]:
    """The rolls that are lacking, and how far the nearest choice of them is from the total."""
    totals = set(map(sum, combinations([each.candidates for each in stock], min(step.rolls, len(stock)))))
    return max(0, step.rolls + 1 - len(stock)), min(abs(total - step.candidates) for total in totals)


def _stirred(board: Board, step: Step, rules: Rules, chance: random.Random) -> str:
    recolouring = str.maketrans(rules.colours, "".join(chance.sample(rules.colours, len(rules.colours))))
    across, down = (chance.choice((1, -1)) for _ in range(2))
    # Rocks make a picture, which must not stand on its head.
    rows = board.grid if ROCK in board.cells else board.grid[::down]
    cells = "".join(row[::across] for row in rows).translate(recolouring)
    fish = round(step.density * (len(cells) - cells.count(ROCK)))
    for _ in range(_STIRS):
        changed = _changed(cells, fish, rules, chance)
        if len(_single(_views(changed, board.columns, rules), rules)) > step.rolls:
            cells = changed
    return cells


def _changed(cells: str, wanted: int, rules: Rules, chance: random.Random) -> str:
    """With a fish more or less, until it has as many as are wanted; then with one moved or recoloured."""
    fish = [n for n, letter in enumerate(cells) if letter not in (WATER, ROCK)]
    one, other = chance.choice(fish or [0]), chance.choice([n for n, c in enumerate(cells) if c != ROCK])
    new = list(cells)
    if len(fish) > wanted:
        new[one] = WATER
    elif len(fish) < wanted or chance.random() < 0.2:
        new[other if len(fish) < wanted else one] = min(chance.choices(rules.colours, k=3), key=cells.count)
    else:
        new[one], new[other] = new[other], new[one]
    return "".join(new)


def _overlap(riddles: Sequence[Riddle]) -> int:
    """Frames that overlap are hard to draw and to mark."""
    framed = [cell for riddle in riddles for cell in riddle.answer.cells]
    return len(framed) - len(set(framed))


def _chosen(cells: str, columns: int, stock: list[Riddle], step: Step, chance: random.Random) -> Puzzle:
    choices = combinations(chance.sample(stock, len(stock)), step.rolls)
    riddles = min((c for c in choices if sum(each.candidates for each in c) == step.candidates), key=_overlap)
    others = (each for each in stock if each not in riddles)
    example = min(others, key=lambda each: (_overlap([each, *riddles]), -len(set(each.roll))))
    return Puzzle(cells, columns, example, tuple(sorted(riddles, key=lambda each: each.candidates)))
