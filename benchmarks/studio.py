"""Times the studio's live check over HTTP, alone and during a search, and a box from its warm solver.

Usage: python benchmarks/studio.py. Prints a Markdown table.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from fotogen import games

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from running_studio import AS_USERS_DO, Studio

EDITS = 63


def milliseconds(action: Callable[..., Any], *arguments: Any, **named: Any) -> float:
    began = time.perf_counter()
    assert "error" not in action(*arguments, **named)
    return (time.perf_counter() - began) * 1000


def edited(design: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The design with one cell after another of its first item changed."""
    key = games.get(design["game"]).content_key
    first, *others = design[key]
    for number in range(EDITS):
        if isinstance(first, list):
            item = [*first[:-1], others[number % len(others)][0]]
        else:
            grid = list(first["grid"])
            row, column = divmod(number % len("".join(grid)), len(grid[0]))
            letter = "." if grid[row][column] != "." else max("".join(grid))
            grid[row] = grid[row][:column] + letter + grid[row][column + 1 :]
            item = first | {"grid": grid}
        yield design | {key: [item, *others]}


def row(name: str, times: list[float]) -> None:
    print(f"| {name} | {median(times):.0f} | {max(times):.0f} |", flush=True)


def main() -> None:
    print("| Studio | Median ms | Worst ms |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as home, Studio(home, start=AS_USERS_DO) as studio:

        def checks(design: dict[str, Any], detail: str = "") -> list[float]:
            asked = ({"design": each, "detail": detail} for each in edited(design))
            return [milliseconds(studio.call, "POST", "check", each) for each in asked]

        studio.call("GET", "catalogue")
        designs = {game: studio.job("generate", game=game, seed="1")["design"] for game in games.NAMES}
        for game, design in designs.items():
            row(f"check after an edit, {game}", checks(design))
        row("the same for a box, with near misses", checks(designs["aquarium"], "large camera, blue+red"))
        studio.call("PUT", "jobs/long/generate", {"game": "aquarium", "count": 200})
        row("the same for a box, during a search", checks(designs["aquarium"]))
        assert studio.call("DELETE", "jobs/long")["state"] == "cancelled"
        studio.job("generate", game="aquarium", seed="0")
        row("a further box", [milliseconds(studio.job, "generate", game="aquarium", seed=s) for s in "23456"])


if __name__ == "__main__":
    main()
