"""Solves a worksheet from what is printed on it. It shares no code with what made it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product

# Each cell of a frame as its row and column, with what it shows.
_Frame = dict[tuple[int, int], str]


def candidates_for(
    roll: str,
    answer: set[tuple[int, int]],
    grid: Sequence[str],
    windows: Sequence[Sequence[str]],
    exact: bool,
) -> int | None:
    """The sets of fish that look like the roll and fit in a frame. None unless just `answer` shows it."""

    def is_the_roll(fish: Sequence[str]) -> bool:
        return sorted(fish) == sorted(roll) if exact else set(fish) == set(roll)

    answers, candidates = [], set[tuple[tuple[int, int], ...]]()
    for frame in _frames(tuple(grid), tuple(map(tuple, windows))):
        if len(rolled := [cell for cell in frame if frame[cell] in roll]) < len(roll):
            continue
        if is_the_roll([letter for letter in frame.values() if letter != "."]):
            answers.append(set(frame))
        subsets = (each for size in range(len(roll), len(rolled) + 1) for each in combinations(rolled, size))
        candidates.update(each for each in subsets if is_the_roll([frame[cell] for cell in each]))
    return len(candidates) if answers == [answer] else None


@lru_cache(maxsize=1)
def _frames(grid: Sequence[str], windows: Sequence[Sequence[str]]) -> list[_Frame]:
    frames = []
    for window in windows:
        panes = [(y, x) for y, row in enumerate(window) for x, mark in enumerate(row) if mark == "#"]
        tops, lefts = range(len(grid) - len(window) + 1), range(len(grid[0]) - len(window[0]) + 1)
        for top, left in product(tops, lefts):
            frame = {(top + y, left + x): grid[top + y][left + x] for y, x in panes}
            if "X" not in frame.values():
                frames.append(frame)
    return frames
