"""Boards that are read from pictures: other people's art, photos, our own pages, and proofs."""

import io
import json
import random
from functools import cache
from pathlib import Path

import numpy as np
import pypdf
import pytest
import snapshots
from measuring import texts
from PIL import Image, ImageDraw
from snapshots import encoded, snapshot
from support import NEAR_MISS, case_data

import fotogen
from fotogen import InputError

BOX = case_data("aquarium-fair.json")
GRIDS = [board["grid"] for board in BOX["boards"]]
WHOLE = "0,0,100,0,100,100,0,100"


def grids_in(picture, **aids):
    return [board.grid for board in fotogen.load(picture, **aids).boards]


def art(grid, lines=True):
    return snapshots.art(grid, random.Random(1), lines)


def as_pdf(*images):
    return encoded(images[0], "PDF", save_all=True, append_images=images[1:], quality=90)


def changed(grid, row, column, letter):
    return [*grid[:row], grid[row][:column] + letter + grid[row][column + 1 :], *grid[row + 1 :]]


@cache
def exported_board():
    files = fotogen.export(BOX, format="png", only=["boards"], players=1, level="green", dpi=100).files
    return next(data for name, data in files.items() if name.endswith(".png"))


@pytest.mark.parametrize("kind", ["photo", "crayon", "no-lines"])
def test_a_picture_is_read_unaided(kind):
    picture = snapshot(kind, 1)
    assert grids_in(picture.data) == [picture.grid]


def test_corners_say_which_way_up_a_sideways_photo_is():
    picture = snapshot("sideways", 0)
    assert grids_in(picture.data, corners=picture.corners) == [picture.grid]


def test_what_glare_hides_is_left_open_and_named(cli):
    picture = snapshot("glare", 5)
    Path("glare.jpg").write_bytes(picture.data)
    report = cli("validate", "glare.jpg", "--json").json
    cells = "".join(report["boards"][0]["grid"])
    assert all(found in (drawn, "?") for found, drawn in zip(cells, "".join(picture.grid), strict=True))
    assert report["open_cells"] == cells.count("?") > 0
    assert not (report["fair"] or report["playable"])
    assert "could not be told" in report["assumed"][-1]
    assert "--format txt" in cli("repair", "glare.jpg").err
    assert cli("export", "glare.jpg", "--format", "txt").status == 0
    assert grids_in("glare.txt") == [report["boards"][0]["grid"]]


def test_black_brown_grey_and_two_colours_are_no_fish():
    image = snapshots.crayon(["....RYGBP", *NEAR_MISS[1:]], random.Random(1))
    pen = ImageDraw.Draw(image)
    for column, colour in enumerate(["#23303f", "#6b4423", "#999999", "red"]):
        pen.ellipse([120 * column + 20, 30, 120 * column + 100, 90], colour)
    pen.chord([380, 30, 460, 90], 0, 180, "blue")
    assert grids_in(encoded(image)) == [["????RYGBP", *NEAR_MISS[1:]]]


def test_a_chequer_is_no_board():
    with pytest.raises(InputError, match=r"no board was found.*--corners"):
        fotogen.read(snapshots.no_board(2))


def test_a_board_that_is_cut_off_is_not_read_as_a_smaller_one():
    photo = Image.open(io.BytesIO(snapshot("crayon", 31).data))
    with pytest.raises(InputError, match="no board"):
        fotogen.read(encoded(photo.crop((0, 0, 1040, 1200)), "JPEG"))


def test_what_does_not_show_is_asked_for(cli):
    grid = ["......", ".R....", "......", "....B.", "......"]
    art(grid, lines=False).save("bare.png")
    assert "--corners" in cli("validate", "bare.png").err
    assert "--size 9x7" in cli("validate", "bare.png", "--corners", WHOLE).err
    read = cli("validate", "bare.png", "--corners", WHOLE, "--size", "6x5", "--json").json
    assert read["boards"][0]["grid"] == grid


def test_a_whole_kit_reads_back_with_its_sides():
    loaded = fotogen.read(fotogen.render(BOX, players=1, ink="low"))
    assert [(board.side, board.grid) for board in loaded.design.boards] == [
        (side, next(board["grid"] for board in BOX["boards"] if board["side"] == side))
        for side in ("green", "blue")
    ]
    assert loaded.notes[0].startswith("No board was found on these pages: 1, 2, 5")


def test_a_bowl_in_black_and_white_reads_back():
    bowl = case_data("aquarium-bowl.json")
    pdf = fotogen.render(bowl, only=["boards"], players=1, level="green", ink="bw", cell=20)
    assert [(board.side, board.grid) for board in fotogen.load(pdf).boards] == [
        ("green", bowl["boards"][0]["grid"])
    ]


def test_a_themes_creatures_are_named_on_a_folded_page():
    design = fotogen.load(fotogen.render(BOX, only=["boards"], players=1, theme="farm", backs="fold"))
    assert (design.colours, design.print.theme) == (["cow", "pig", "sheep", "horse", "hen"], "farm")
    renamed = str.maketrans(design.letters, "RYGBP")
    assert [[row.translate(renamed) for row in board.grid] in GRIDS for board in design.boards] == [True] * 2


def test_the_users_own_creatures_are_matched_and_rocks_are_rocks(cli):
    Path("pets").mkdir()
    for number, name in enumerate(["ant", "bee", "cod"]):
        snapshots.scribbles(["RGB"[number]], random.Random(number)).save(f"pets/{name}.png")
    grid = ["A..BX", ".CXX.", "B..A.", "C.X.B"]
    design = {"colours": ["ant", "bee", "cod"], "boards": [{"grid": grid}]}
    fotogen.render(design, "pets.pdf", allow_unplayable=True, only=["boards"], players=1, theme="pets")
    assert cli("validate", "pets.pdf", "--theme", "pets", "--json").json["boards"][0]["grid"] == grid


def test_a_photo_of_our_board_is_set_upright():
    board = Image.open(io.BytesIO(exported_board())).convert("RGB")
    photo, _ = snapshots.photo(board, (0, 0, 1, 1), random.Random(1), turns=2)
    assert grids_in(photo) == GRIDS[:1]


def test_a_drawing_is_mended_into_a_design_and_its_picture_is_left_alone(cli):
    Path("mine.jpg").write_bytes(photo := snapshot("blank", 2, NEAR_MISS).data)
    assert cli("repair", "mine.jpg").status == 0
    assert fotogen.validate("mine-repaired.json").playable
    assert ".json" in cli("repair", "mine.jpg", "--out", "new.jpg").err
    assert cli("repair", "mine.jpg", "--out", "mine.jpg", "--force").status == 2
    assert Path("mine.jpg").read_bytes() == photo


def test_a_box_is_generated_from_a_picture(cli):
    grid = fotogen.generate("aquarium", "picture", layout="toddler", count=1).boards[0].grid
    art(grid).save("art.png")
    made = cli(
        "generate", "aquarium", "--from", "art.png", "--size", "6x5", "--count", 1, "--no-pdf", "--json"
    )
    assert grid in grids_in(made.json["design"])


def test_findings_are_drawn_over_the_picture(cli):
    art(NEAR_MISS).save("art.png")
    assert cli("validate", "art.png", "--picture", "found.pdf").status == 1
    page = pypdf.PdfReader("found.pdf").pages[0]
    assert "Near misses" in page.extract_text()
    shown = page.images[0].image.convert("RGB")
    assert np.abs(np.asarray(shown, int) - np.asarray(art(NEAR_MISS).resize(shown.size))).mean() < 6


def test_a_proof_says_which_board_each_page_is_and_names_the_cells_that_differ(cli):
    fotogen.save(BOX, "box.json")
    column = GRIDS[5][2].index("G")
    cell, names = f"{chr(65 + column)}3", fotogen.load(BOX).names()
    Path("art.pdf").write_bytes(
        as_pdf(art(GRIDS[2]), art(changed(GRIDS[5], 2, column, "B")).rotate(90, expand=True))
    )
    result = cli("validate", "art.pdf", "--against", "box.json", "--picture", "proof.pdf")
    assert result.status == 1
    assert f"page 1 is {names[2]}" in result.out
    assert [line for line in result.out.splitlines() if line.startswith("error")] == [
        f"error: page 2 ({names[5]}): {cell} shows blue; the design has green."
    ]
    assert ["does not match" in page for page in texts(Path("proof.pdf").read_bytes())] == [False, True]


def test_our_own_print_of_some_of_the_boards_matches():
    proof = fotogen.proof(fotogen.render(BOX, players=1, level="green", only=["leaflet", "boards"]), BOX)
    assert proof.matches and len(proof.boards) == 1 and "No board was found" in proof.notes[0]


def test_only_a_picture_that_is_read_in_full_matches(cli):
    fotogen.save(BOX, "box.json")
    Path("good.png").write_bytes(exported_board())
    # A red fish of ours with the channels of its colour exchanged.
    board, column = np.array(Image.open("good.png").convert("RGB")), GRIDS[0][3].index("R")
    x, y, side = (round(mm / 25.4 * 100) for mm in (18 + 24 * column, 10 + 24 * 3, 22))
    board[y : y + side, x : x + side] = board[y : y + side, x : x + side, ::-1]
    Image.fromarray(board).save("recoloured.png")
    art(snapshots.random_grid(random.Random(1), (9, 7))).save("other.png")
    Path("lost.pdf").write_bytes(as_pdf(art(GRIDS[0]), Image.new("RGB", (300, 200), "teal")))
    result = cli(
        "validate", "good.png", "recoloured.png", "other.png", "lost.pdf", "--against", "box.json", "--json"
    )
    proofs = list(map(json.loads, result.out.splitlines()))
    assert [(each["matches"], [found["rule"] for found in each["findings"]]) for each in proofs] == [
        (True, []),
        (False, ["unread"]),
        (False, ["unknown"]),
        (False, ["unread"]),
    ]
    assert result.status == 1


def test_the_blank_board_has_the_layouts_size_rocks_and_language(cli):
    assert cli("blank", "--language", "de", "--paper", "letter").status == 0
    assert "Male dein" in texts(Path("output/blank.pdf").read_bytes())[0]
    rng, grid = random.Random(1), ["R.....Y.", "..G.B...", ".P....R.", "Y.......", "..B..G..", "P...R..."]
    sheet, box = snapshots.blank_sheet({"columns": 8, "rows": 6, "rocks": ["D4:E4"]})
    photo, _ = snapshots.photo(snapshots.coloured_in(sheet, box, grid, rng), box, rng, turns=1)
    assert grids_in(photo) == [[*grid[:3], "Y..XX...", *grid[4:]]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("validate art.png --size 9", "as in 9x7"),
        ("validate art.png --size 30x7", "at most 20"),
        ("validate art.png --size 8x6", "has 9x7 cells"),
        ("validate art.png --corners 1,2,3", "four times"),
        ("validate art.png --corners 0,0,0,100,100,100,100,0", "clockwise"),
        ("validate art.png --game fishing", "cannot be read from a picture"),
        ("validate art.png --encoding cp1250", "does not apply"),
        ("validate art.png --against box.json --strict", "does not apply"),
        ("validate art.png --against box.json --picture art.png --force", "left alone"),
        ("validate box.json --size 9x7", "no picture"),
        ("validate box.json --against box.json", "no picture"),
        ("generate aquarium --size 9x7", "without --from"),
    ],
)
def test_refusals(cli, arguments, cause):
    Path("art.png").write_bytes(exported_board())
    fotogen.save(BOX, "box.json")
    result = cli(*arguments.split())
    assert result.status == 2
    assert cause in result.err


def test_limits_and_damage():
    writer = pypdf.PdfWriter()
    for _ in range(201):
        writer.add_blank_page(100, 100)
    writer.write(pages := io.BytesIO())
    for data, cause in [
        (pages.getvalue(), "201 pages"),
        (encoded(Image.new("1", (9000, 9000))), "megapixels"),
        (b"\x89PNG" + bytes(50_000_000), "50 MB"),
        (b"%PDF-1.4", "this PDF is damaged"),
        (exported_board()[:2000], "damaged"),
        (b"\0\0\0\x18ftypheic" + bytes(20), "convert it to JPEG"),
        (encoded(Image.new("RGB", (3000, 1))), "no board"),
    ]:
        with pytest.raises(InputError, match=cause):
            fotogen.read(data)


def test_creatures_of_many_colours_are_never_named_by_one_of_them():
    look = {"theme": "farm", "cast": ["dog", "cat", "duck", "cow", "pig"]}
    pdf = fotogen.render(BOX, only=["boards"], players=1, level="green", **look)
    with pytest.raises(InputError, match="no board"):
        fotogen.read(pdf)
    assert fotogen.load(pdf, layout={"print": look}).colours == look["cast"]
