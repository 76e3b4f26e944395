"""Measures how well pictures are read, on pictures that tests/snapshots.py draws.

Usage: python benchmarks/pictures.py [--count N] [--first SEED]. Prints a Markdown table.
The reader was developed on seeds below 2000. Corners are given as a user would: each up to 0.5% off.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

from run import FOTOGEN, HERE, timed

import fotogen

sys.path.append(str(HERE.parent / "tests"))
import snapshots


def outcome(picture: snapshots.Snapshot, **aids: object) -> Counter[str]:
    """Unaided, a sideways board may be read as it lies. One of another size is wrong in every cell."""
    cells = "".join(picture.grid)
    try:
        grid = fotogen.load(picture.data, **aids).boards[0].grid
    except fotogen.InputError:
        return Counter(asked=1)
    ways = [grid] if aids else snapshots.turns_of(grid)
    read = ["".join(way) for way in ways if len(way) == len(picture.grid) and len("".join(way)) == len(cells)]
    wrong = min(
        (sum(found not in (drawn, "?") for found, drawn in zip(way, cells, strict=True)) for way in read),
        default=len(cells),
    )
    verdict = "misread" if wrong else "exact" if cells in read else "open"
    return Counter({verdict: 1, "wrong": wrong, "cells": len(cells)})


def row(name: str, tallies: list[Counter[str]]) -> str:
    template = "{0[exact]} / {1} / {0[misread]} | {0[wrong]} of {0[cells]:,}"
    columns = (template.format(each, each["open"] + each["asked"]) for each in tallies)
    return f"| {name} | {' | '.join(columns)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40, help="pictures of each kind")
    parser.add_argument("--first", type=int, default=2000, help="the first seed")
    arguments = parser.parse_args()
    seeds = range(arguments.first, arguments.first + arguments.count)
    print(
        "| Pictures | Corners given: exact / open or asked / misread | Wrong cells | Unaided | Wrong cells |"
    )
    print("|---|---|---|---|---|")
    totals: list[Counter[str]] = [Counter(), Counter()]
    for kind in snapshots.KINDS:
        tallies: list[Counter[str]] = [Counter(), Counter()]
        for seed in seeds:
            picture, rng = snapshots.snapshot(kind, seed), random.Random(seed)
            corners = [min(100, max(0, each + rng.uniform(-0.5, 0.5))) for each in picture.corners]
            tallies[0] += outcome(picture, corners=corners, size=picture.size)
            tallies[1] += outcome(picture)
        print(row(kind, tallies), flush=True)
        totals = [total + tally for total, tally in zip(totals, tallies, strict=True)]
    print(row("all", totals))
    asked = sum(outcome(snapshots.Snapshot(snapshots.no_board(seed), ["."], []))["asked"] for seed in seeds)
    print(f"\nPictures of no board that were refused: {asked} of {len(seeds)}.")
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "photo.jpg")).write_bytes(
            snapshots.snapshot("photo", seeds[0], width=4000).data
        )
        seconds = median(timed([*FOTOGEN, "validate", str(path)], 1).cpu for _ in range(5))
    print(f"`validate` on 12 megapixels: {seconds:.2f} CPU seconds.")


if __name__ == "__main__":
    main()
