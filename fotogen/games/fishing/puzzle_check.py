"""Solves a worksheet from what is printed on it. It shares no code with what made it."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple


class Row(NamedTuple):
    dice: tuple[int, int]
    # The toss, or the number under the crown.
    number: int
    # Such as "+2", "-1", "0" or "x2"; empty if the child is to place one.
    lure: str


class Solved(NamedTuple):
    lures: list[str]
    depths: list[int]
    scores: list[int]
    # Turns, misses, subtractions, multiplications, catches, lures to place, and the range of the answers.
    difficulty: tuple[int, ...]


def solved(
    grid: Sequence[str], bank: Sequence[Sequence[int]], catch: int, rows: Sequence[Row], loose: Sequence[str]
) -> Solved | None:
    """`bank` has the totals of each depth. None unless it has one answer, and no sum goes below 0."""
    reached = [[n for n, totals in enumerate(bank) if sum(row.dice) in totals] for row in rows]
    if any(len(depths) != 1 for depths in reached) or len(loose) != sum(not row.lure for row in rows):
        return None
    depths = [depth for (depth,) in reached]
    cells = [grid[depth][zone] for zone, depth in enumerate(depths)]
    if any(cell == "C" and row.number != catch for cell, row in zip(cells, rows, strict=True)):
        return None
    games = []
    for order in map(iter, permutations(loose)):
        lures = [row.lure or next(order) for row in rows]
        turns = zip(cells, rows, lures, strict=True)
        scores = [0 if cell == "." else _worked_in(row.number, lure) for cell, row, lure in turns]
        games.append((sum(scores), lures, scores))
    (total, lures, scores), *others = sorted(games, reverse=True)
    if (others and others[0][0] == total) or any(min(game[2]) < 0 for game in games):
        return None
    signs = [lure[0] for lure, cell in zip(lures, cells, strict=True) if cell != "."]
    answers = [total, *(sum(row.dice) for row in rows)]
    within = min((n for n in (10, 14, 20, 30, 40, 50, 100, 1000) if n >= max(answers)), default=total)
    counts = len(rows), cells.count("."), signs.count("-"), signs.count("x"), cells.count("C"), len(loose)
    return Solved(lures, depths, scores, (*counts, within))


def _worked_in(number: int, lure: str) -> int:
    return number * int(lure[1:]) if lure[0] == "x" else number + int(lure)
