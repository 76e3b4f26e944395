"""What each game's PDF holds, and at what size."""

import io
from functools import cache

import numpy as np
import pypdf
import pytest
from measuring import MM, boxes, images, ink, pages_of, texts
from support import CASES, ROOT, generated, loaded

import fotogen
from fotogen.api.exporting import cost
from fotogen.drawing.png import to_pixels
from fotogen.drawing.scene import Drawing, place
from fotogen.drawing.text import Typesetter
from fotogen.games.aquarium.draw import parts
from fotogen.games.safari.draw.savannah import group_photo
from fotogen.games.safari.options import SafariOptions
from fotogen.themes.casting import Casting

BOX = fotogen.load(CASES / "aquarium-fair.json").model_copy(update={"seed": "s33d"})


@cache
def aquarium(**options):
    return fotogen.render(BOX, **options)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cells_are_24_mm_and_windows_match_them(paper):
    pages = pages_of(aquarium(paper=paper))
    for page in pages[2:4]:
        (water,) = boxes(page, 216, 168)
        # The lines between the cells are one path, so their ends are measured.
        ends = {point for each in page.lines + page.curves for point in each["pts"]}
        from_corner = {(round(x * MM - water.left, 1), round(y * MM - water.top, 1)) for x, y in ends}
        assert {(24 * n, 0) for n in range(1, 7)} | {(0, 24 * n) for n in range(1, 9)} <= from_corner
    for window in ((48, 48), (72, 48)):
        found = [(page, box) for page in (pages[10], pages[12]) for box in boxes(page, *window)]
        assert len(found) == 4
        for page, box in found:
            assert any(
                body.middle == pytest.approx(box.middle, abs=0.05)
                for body in boxes(page, window[0] + 26, window[1] + 26)
            )


def test_the_aquarium_pages_come_in_order():
    pages = texts(aquarium())
    assert "Pages 3–16 need card" in pages[0] and "pierce" in pages[0]
    for number in range(1, 5):
        assert f"green {number}" in pages[2 * number] and f"blue {number}" in pages[2 * number + 1]
        assert "s33d" in pages[2 * number]
    assert "answer key" in pages[-1]
    assert len(pages) % 2 == 1 and "empty on purpose" in pages[-2]


def test_the_answer_key_is_right():
    assert "G1–H2" in texts(aquarium(only=("key",)))[0]
    assert BOX.boards[0].grid[0][6:8] + BOX.boards[0].grid[1][6:8] == "GP.."


@pytest.mark.parametrize(("players", "small"), [(4, 12), (2, 6)])
def test_the_parts_are_counted_and_sized(players, small):
    (page,) = pages_of(aquarium(only=("parts",), players=players))
    assert [len(boxes(page, width, 36)) for width in (36, 30, 12)] == [
        # Large parts, and heads with their outline and their cutting line.
        5 * players + 1 + 2 * players,
        players,
        small,
    ]
    (board,) = boxes(pages_of(aquarium(only=("boards",), players=players))[0], 250, 190)
    assert 7 * 36 > board.height >= 36 + 30 + 12 * 12


def test_fewer_players_get_fewer_boards_and_one_board_is_copied():
    assert len(texts(aquarium(only=("boards",), players=2))) == 4
    single = loaded("\n".join(BOX.boards[0].grid)).design
    assert [len(texts(fotogen.render(single, only=["boards"], **more))) for more in ({}, {"players": 3})] == [
        4,
        3,
    ]


def test_a_class_gets_everything_for_three_tables():
    pages = pages_of(aquarium(players=12, only=("cameras", "dice", "parts")))
    sizes = [(48, 48), (72, 48), (86, 103), (12, 36)]
    assert [sum(len(boxes(page, *size)) for page in pages) for size in sizes] == [12, 12, 6, 3 * 12]


def test_an_unplayable_design_prints_only_when_allowed(cli):
    for name in ("aquarium-near-miss.txt", "safari-broken.json"):
        refused = cli("print", CASES / name, "--out", f"{name}.pdf")
        assert refused.status == 1 and "--allow-unplayable" in refused.err
        assert cli("print", CASES / name, "--out", f"{name}.pdf", "--allow-unplayable").status == 0


def test_fishing_sheets_come_two_to_a_page_and_use_little_ink():
    pdf = fotogen.render(generated("fishing"))
    leaflet, *sheets = texts(pdf)
    assert "15 with lure" in leaflet
    assert [
        [page.count(words) for words in ("DEPTH TOTALS", "TOTAL CATCH", "Name", "15")] for page in sheets
    ] == [[2] * 4] * 2
    assert ink(images(pdf, 50)[1]) < 0.08


def test_pads_the_same_lake_and_the_guide():
    design = generated("fishing")
    assert " ".join(texts(fotogen.render(design, copies=5, only=["sheets"]))).count("lake 3") == 5
    assert " ".join(texts(fotogen.render(design, same_lake=True, only=["sheets"]))).count("lake 1") == 4
    assert texts(fotogen.render(design, guide=True))[-1].count("Best play averages 27.") == 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_safari_cards_come_nine_to_a_page(paper):
    pdf = fotogen.render(generated("safari"), paper=paper, only=["animals", "photos"])
    pages = pages_of(pdf)
    assert len(pages) == 16
    assert [len(boxes(pages[number], 60, 84)) for number in (1, 5, 15)] == [9] * 3
    backs = " ".join(texts(pdf)[1::2])
    assert [backs.count(label) for label in ("Animals", "Photos of 3", "Photos of 4", "Photos of 5")] == [
        24,
        18,
        18,
        12,
    ]


def test_each_animal_is_stored_once_in_a_small_file():
    pdf = fotogen.render(generated("safari"))
    forms = set()

    def collect(holder):
        for name, form in holder["/Resources"].get("/XObject", {}).items():
            forms.add((name, form.idnum))
            collect(form.get_object())

    for page in pypdf.PdfReader(io.BytesIO(pdf)).pages:
        collect(page)
    assert [sum(species in name for name, _ in forms) for species in generated("safari").animals] == [1] * 6
    assert len(pdf) < 300_000


@pytest.mark.parametrize("path", sorted((ROOT / "layouts").glob("*.toml")), ids=lambda path: path.stem)
def test_every_built_in_layout_gives_a_fair_game_that_fits_both_papers(path):
    design = generated(*path.stem.split("-", 1))
    assert fotogen.validate(design).fair
    assert len(texts(fotogen.render(design, paper="letter"))) > 2 and cost(design, paper="a4").pieces


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_the_default_layouts_show_the_real_defaults(game):
    assert generated(game, "default") == generated(game)


def test_a_design_remembers_its_big_cells():
    assert boxes(
        pages_of(fotogen.render(generated("aquarium", "toddler"), only=["boards"]))[0], 6 * 32, 5 * 32
    )


@pytest.mark.parametrize("path", sorted((ROOT / "layouts" / "samples").iterdir()), ids=lambda path: path.name)
def test_every_sample_can_be_read_and_printed(path):
    assert len(texts(fotogen.render(fotogen.load(path), allow_unplayable=True))) > 1


@pytest.mark.parametrize("options", [{}, {"words": "letters"}, {"theme": "farm"}])
def test_a_photos_animals_stand_in_one_line_in_their_order(options):
    design = generated("safari")
    casting = Casting(design.animals, "safari", SafariOptions(**options))
    photo = group_photo(design.photos[-1], 75, 44, Typesetter(None), casting, 1)
    feet = sorted(figure.matrix[4:] for figure in photo.children)
    assert len({x for x, _ in feet}) == 5 and len({y for _, y in feet}) == 1


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "ru"])
def test_no_line_of_a_leaflet_starts_or_ends_with_a_bullet(language):
    (page,) = pages_of(aquarium(only=("leaflet",), language=language))
    lines = page.extract_text().splitlines()
    assert any("•" in line for line in lines) and not [line for line in lines if line.strip("•") != line]


def test_a_fishs_body_runs_on_across_every_cut():
    def edge(art, width, x):
        pixels = to_pixels(Drawing(width, 36, art), 254).convert("RGB")
        return [pixels.getpixel((round(10 * x), y)) for y in range(20, 350, 5)]

    pieces = [(parts.part_art(True, fins, 1), 36) for fins in parts.LARGE_FINS]
    pieces += [(parts.part_art(False, fins, 1), 12) for fins in parts.SMALL_FINS]
    rights = [
        edge(place(art, 1), width + 2, width + 1) for art, width in [*pieces, (parts.head_art(0, 1), 36)]
    ]
    lefts = [edge(place(art, 1), width + 2, 1) for art, width in pieces]
    assert all(abs(np.subtract(rights[0], each)).max() < 8 for each in rights + lefts)
