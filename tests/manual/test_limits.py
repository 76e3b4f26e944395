"""The limits in formats.md and themes.md: the last value is taken, and the next is refused."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from support import CASES

import fotogen
from fotogen.core.limits import MEGABYTE

BOARD, LAKE = {"boards": [{"grid": ["."]}]}, {"sheets": [{"grid": ["F"]}]}
DECK = {"animals": {"lion": 2}, "photos": [["lion", "lion"]]}


def camera(columns, rows=1, name="a"):
    return {"name": name, "columns": columns, "rows": rows}


LIMITS = {
    "name": (80, lambda n: {"boards": [{"grid": ["R"], "name": "x" * n}]}),
    "title": (80, lambda n: BOARD | {"print": {"title": "x" * n}}),
    "seed": (200, lambda n: BOARD | {"seed": "x" * n}),
    "print.players": (400, lambda n: BOARD | {"print": {"players": n}}),
    "cell": (180, lambda n: BOARD | {"print": {"cell": n}}),
    "colours": (10, lambda n: BOARD | {"colours": list("abcdefghijk"[:n])}),
    "dice": (12, lambda n: BOARD | {"dice": [["red"] * n]}),
    "cameras": (4, lambda n: BOARD | {"cameras": [camera(2, name=f"c{i}") for i in range(n)]}),
    "columns": (5, lambda n: BOARD | {"cameras": [camera(n)]}),
    "9 cells": (3, lambda n: BOARD | {"match": "colours", "cameras": [camera(n, 3)]}),
    "depths": (11, lambda n: LAKE | {"depths": [{"name": f"d{i}", "totals": [7]} for i in range(n)]}),
    "sheets": (400, lambda n: {"sheets": LAKE["sheets"] * n}),
    "from -20": (20, lambda n: LAKE | {"lures": [f"-{n}"]}),
    "lures": (20, lambda n: LAKE | {"lures": [f"+{n}"]}),
    "to x5": (5, lambda n: LAKE | {"lures": [f"x{n}"]}),
    "catch_value": (50, lambda n: LAKE | {"catch_value": n}),
    "animals": (30, lambda n: DECK | {"animals": {f"kind {i}": 1 for i in range(n)}}),
    "animals.lion": (20, lambda n: DECK | {"animals": {"lion": n}}),
    "ring": (24, lambda n: DECK | {"ring": n}),
    "lengths": (6, lambda n: DECK | {"lengths": list(range(2, 2 + n)), "advance": [1] * n}),
    "photos": (12, lambda n: DECK | {"photos": [["lion"] * n]}),
    "players": (8, lambda n: DECK | {"players": n}),
}


@pytest.mark.parametrize("named", LIMITS)
def test_a_design_may_reach_each_limit_but_not_pass_it(named):
    most, design = LIMITS[named]
    fotogen.load(design(most))
    with pytest.raises(fotogen.InputError, match=named):
        fotogen.load(design(most + 1))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format": "png", "dpi": 1200, "only": ["boards"]}, "limit of 80,000,000"),
        ({"format": "pdf", "copies": 500, "only": ["parts"]}, "limit of 20,000 pieces of parts"),
        ({"format": "pdf", "theme": {f"{n}.png": b"" for n in range(201)}}, "at most 200"),
        ({"format": "pdf", "wording": "large.toml"}, "at most 200 kB"),
        ({"format": "pdf", "wording": "deep.toml"}, "deeper than the limit of 20"),
    ],
)
def test_too_much_input_or_output_is_refused(options, message):
    Path("large.toml").write_bytes(b"#" * 200_001)
    Path("deep.toml").write_bytes(b"a = " + b"[" * 21 + b"]" * 21)
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.export(CASES / "aquarium-fair.json", **options)


def test_a_count_ends_at_300(cli):
    assert "expected 1 to 300" in cli("generate", "fishing", "--count", 301).err


@pytest.mark.parametrize(
    ("rest", "limit"),
    [("," * 10_000 + "z", "10,000"), (("z," * 251 + "\n") * 1000, "250,000")],
    ids=["line", "cells"],
)
def test_a_table_has_its_limits(rest, limit):
    with pytest.raises(fotogen.InputError, match=f"limit of {limit}"):
        fotogen.load(f"R,G\nG,R\n\n{rest}")


@pytest.mark.parametrize(
    ("name", "megabytes", "read"),
    [
        ("a.ttf", 60, lambda path: fotogen.render(LAKE, font=path, allow_unplayable=True)),
        ("a.xlsx", 100, fotogen.load),
    ],
)
def test_a_font_and_a_workbook_have_their_limits(name, megabytes, read):
    with Path(name).open("wb") as file:
        file.truncate(megabytes * MEGABYTE + 1)
    with pytest.raises(fotogen.InputError, match=f"{name}.* {megabytes} MB"):
        read(Path(name))


def test_a_workbooks_cells_are_measured_unpacked():
    openpyxl.Workbook().save("small.xlsx")
    with ZipFile("small.xlsx") as small, ZipFile("large.xlsx", "w", ZIP_DEFLATED) as large:
        for name in small.namelist():
            large.writestr(name, small.read(name) + b" " * 20 * MEGABYTE * ("worksheets" in name))
    with pytest.raises(fotogen.InputError, match=r"large\.xlsx.* 20 MB"):
        fotogen.load("large.xlsx")
