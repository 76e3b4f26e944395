"""The studio makes what its command line makes, and its remedies keep their word."""

import json
import random
import shlex
from pathlib import Path

import pytest
from support import NEAR_MISS, THOROUGH, case_data, generated

import fotogen
from fotogen.api import editing
from fotogen.core.words import cell_name
from fotogen.games.editing import GIVE_WAY

WHO = [{}, {"players": 2}, {"players": 6}, {"ages": "5 and 9"}, {"ages": "7; 8; 9; 10; 40"}]
WHO += [
    {"class_list": "Mia, Ben, Ada, Leo, Zoë"},
    {"class_list": "Mia, Ben, Ada, Leo", "table_size": 2, "players": 9},
]
LOOK = [
    {},
    {"kit": "easy"},
    {"language": "es", "paper": "letter"},
    {"weeks": 2},
    {"ink": "low", "only": ["leaflet"]},
]


@pytest.mark.parametrize("number", range(21 if THOROUGH else 10))
def test_the_same_on_the_command_line_gives_the_same_bytes(studio, cli, number):
    game, chance = ("aquarium", "fishing", "safari")[number % 3], random.Random(number)
    layouts = studio.call("GET", "catalogue")["games"][game]["layouts"]
    layout = layouts[
        chance.choice([*layouts][:1] * 2 + [name for name in layouts if name.endswith(("short", "toddler"))])
    ]
    options = WHO[number % 7] | chance.choice(LOOK)
    made = studio.job("generate", game=game, layout=layout["data"], seed="s", options=options)
    assert cli(*shlex.split(made["command"])[1:]).status == 0
    assert json.loads(Path(f"output/{game}-s.json").read_bytes()) == made["design"]
    printed = studio.job("export", design=made["design"], options=options)
    assert printed["file"] == Path(f"output/{game}-s.pdf").read_bytes()
    Path(f"{game}-s.json").write_text(json.dumps(made["design"]))
    assert cli(*shlex.split(printed["command"])[1:], "--out", "again.pdf").status == 0
    assert Path("again.pdf").read_bytes() == printed["file"]


def test_the_default_safari_is_fitted_to_its_players(studio):
    layout = studio.call("GET", "catalogue")["games"]["safari"]["layouts"]["safari-default"]["data"]
    assert (
        len(
            studio.job("generate", game="safari", layout=layout, seed="2", options={"players": 2})["design"][
                "photos"
            ]
        )
        == 24
    )
    five = studio.job("generate", game="safari", layout=layout, seed="5", options={"ages": "7 8 9 10 40"})
    assert five["design"]["players"] == 5


def cells_of(board):
    return {cell_name(y, x): letter for y, row in enumerate(board["grid"]) for x, letter in enumerate(row)}


def paint(board, cell, letter):
    x, y = ord(cell[0]) - 65, int(cell[1:]) - 1
    board["grid"][y] = board["grid"][y][:x] + letter + board["grid"][y][x + 1 :]


@pytest.mark.parametrize("number", range(10 if THOROUGH else 6))
def test_no_remedy_breaks_a_lock_and_each_gives_a_fair_box_or_says_that_it_has_none(number):
    chance, design = random.Random(number), case_data("aquarium-fair.json")
    edited, locks = chance.choice([0, 0, 1, 5]), [[] for _ in design["boards"]]
    board = design["boards"][edited]
    for cell in chance.sample(sorted(cells_of(board)), number % 3):
        paint(board, cell, chance.choice("RYGBP."))
        locks[edited].append(cell)
    locks[edited] += chance.sample(sorted(cells_of(board)), 3)
    remedy = ("twins", GIVE_WAY)[number % 2]
    result = editing.remedied(design, remedy, "s", locks).as_dict()
    assert fotogen.validate(result).fair and result.get("twins", False) == (remedy == "twins")
    after = cells_of(next(each for each in result["boards"] if each["name"] == board["name"]))
    assert all(after[cell] == cells_of(board)[cell] for cell in locks[edited])


def test_a_hint_is_for_no_locked_cell():
    design = {"game": "aquarium", "boards": [{"grid": NEAR_MISS}]}
    detail = editing.inspect(design)["findings"][0]["detail"]
    hinted = [hint["cell"] for hint in editing.inspect(design, 0, detail)["hints"]]
    left = editing.inspect(design, 0, detail, [hinted[:1]])["hints"]
    assert [hint["cell"] for hint in left] == hinted[1:] != []


@pytest.mark.parametrize("item", [0, 3, 5, 11])
def test_an_edit_that_its_echoes_follow_leaves_twins_twins(item):
    design = fotogen.generate("aquarium", "six", count=6, table_size=6, twins=True).as_dict()
    echoes, chance = editing.inspect(design, item)["echoes"], random.Random(item)
    for cell in chance.sample(sorted(cells_of(design["boards"][item])), 6):
        paint(design["boards"][item], cell, letter := chance.choice("RYGBP."))
        for echo in echoes:
            paint(design["boards"][echo["item"]], echo["cells"][cell], echo["tokens"].get(letter, letter))
    assert len(echoes) == 5 and "twins" not in {each.rule for each in fotogen.validate(design).findings}
    assert editing.inspect(generated("aquarium"), 0)["echoes"] == []
