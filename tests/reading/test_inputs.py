"""The small files in cases/inputs, each with its right result."""

import re
from pathlib import Path

import pytest
from sheets import INPUTS, parts
from support import NEAR_MISS

import fotogen
from fotogen.api.loading import load
from fotogen.reading.source import Source


def read(name):
    return load(Source(name, (INPUTS / name).read_bytes()))


@pytest.mark.parametrize(
    ("name", "title", "note"),
    [
        ("own-palette.xlsx", None, "#7030a0 as purple"),
        ("pattern-fill-purple.xlsx", None, "#7030a0 as purple"),
        ("yellow-FBBC04.xlsx", None, "#fbbc04 as yellow"),
        ("yellow-FFD966.xlsx", None, "#ffd966 as yellow"),
        ("far-row.xlsx", None, "^$"),
        ("board.ods", None, "^$"),
        ("strict.xlsx", None, "^$"),
        ("formula.xlsx", None, "row 10: left out 'red fish' and '6'"),
        ("hidden-row.xlsx", None, "row 4 is hidden"),
        ("title-reef-painted.xlsx", "Reef", "Fill colours"),
        ("title-row.txt", "Reef", "^$"),
        ("game-heading.txt", "Game: Foto Fish", "taken as a heading"),
        ("title-macroman.csv", "Fische für Zoë", "read as mac-roman: 'Fische für Zoë'"),
        ("title-hindi.txt", "किताब की मछलियाँ", "^$"),
    ],
)
def test_the_near_miss_board(name, title, note):
    result = read(name)
    assert ([board.grid for board in result.design.boards], result.design.print.title) == ([NEAR_MISS], title)
    assert re.search(note, "\n".join(result.notes))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("merged-fish.xlsx", "E3:F3 are merged"),
        ("board.rtf", r"rich text \(RTF\); save it as plain text"),
        ("short-row.txt", "line 2: .*the row is too short"),
        ("count-twice.txt", "line 10: 'lion' is counted twice.*line 6"),
        ("deck-dropped-cell.txt", "line 3, character 1: .*'L'"),
        ("misspelt-setting.txt", "line 2: .*did you mean 'lures:'"),
    ],
)
def test_errors(name, message):
    with pytest.raises(fotogen.InputError, match=message):
        read(name)


@pytest.mark.parametrize("name", ["count-float.txt", "count-first-x.txt"])
def test_counts(name):
    assert read(name).design == read("deck-4.txt").design


def test_a_first_row_of_strangers_gets_findings():
    result = read("first-row-dropped.txt")
    assert result.design.photos[0] == ["tiger", "panda", "koala"]
    errors = " ".join(finding.message for finding in result.check().findings if finding.severity == "error")
    assert all(animal in errors for animal in ("tiger", "panda", "koala"))


@pytest.mark.parametrize(
    ("name", "kept"), [("formula.xlsx", b"</f><v>6</v>"), ("remark.csv", b'"two\nlines"')]
)
def test_repairs(cli, name, kept):
    assert cli("repair", INPUTS / name, "--out", name, "--seconds", 3000).status == 0
    data = Path(name).read_bytes()
    assert kept in (parts(data)["xl/worksheets/sheet1.xml"] if name.endswith("xlsx") else data)
    assert fotogen.validate(name).playable


def test_a_title_that_is_too_short_to_tell_its_encoding_needs_it_named():
    assert "name the encoding with --encoding" in read("title-cp1250.csv").notes[0]
    design = fotogen.load(INPUTS / "title-cp1250.csv", encoding="cp1250")
    assert (design.boards[0].grid, design.print.title) == (NEAR_MISS, "Żółta łódź")
