"""What the art must do for the game, measured on its pixels."""

from functools import partial
from itertools import combinations

import numpy as np
import pytest
from measuring import ink
from pictures import photograph, saved
from PIL import Image, ImageChops, ImageFilter
from support import CASES, loaded

import fotogen
from fotogen.drawing.effects import extent
from fotogen.drawing.outlines import rect
from fotogen.drawing.png import to_pixels
from fotogen.drawing.scene import Drawing, Shape, group, place
from fotogen.drawing.svg import to_svg
from fotogen.exporters.kits import context_for
from fotogen.games import get
from fotogen.games.aquarium.draw import parts
from fotogen.games.aquarium.draw.board import WATER_AT, board_art, board_size
from fotogen.games.aquarium.draw.bowl import outside_of
from fotogen.games.aquarium.draw.camera import FRAME, camera_piece
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.levels import BLUE, POOL, Side
from fotogen.games.aquarium.options import AquariumOptions
from fotogen.games.aquarium.schema import Board
from fotogen.games.safari.draw.cards import Cards
from fotogen.games.safari.draw.savannah import casting_for
from fotogen.games.safari.options import SafariOptions
from fotogen.themes import BUILT_IN
from fotogen.themes.catalogue import built_in

BOX = fotogen.load(CASES / "aquarium-fair.json")
BOWL = fotogen.load(CASES / "aquarium-bowl.json").boards[0]
TEN = loaded({"colours": list("abcdefghij"), "boards": [{"grid": ["A"]}]}).design.rules()
# Four pixels to a millimetre.
DPI = 101.6


def aquarium(**options):
    return context_for(get("aquarium").wording, AquariumOptions(**options))


def cards():
    context = context_for(get("safari").wording, SafariOptions())
    return Cards((60, 84), context, casting_for(["lion"], context))


def pixels(art, width, height, mode="colour", margin=0):
    drawing = Drawing(width + 2 * margin, height + 2 * margin, place(art, margin, margin))
    return to_pixels(drawing, DPI, mode, transparent=bool(margin))


def board(grid, **options):
    context, side = aquarium(**options), Side("x", Board(grid=grid), BLUE)
    return partial(board_art, side, Cast(BOX.rules(), context), None, context), board_size(side.board, 24)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_built_in_creatures_differ_in_black_and_white_at_the_size_of_a_cell(theme):
    likenesses = [each.likeness() for each in built_in(theme).creatures]
    assert all(each.box.width <= 101 and each.box.height <= 151 for each in likenesses)
    pictures = [pixels(place(each.centred(21, 21), 11, 11), 22, 22, "bw") for each in likenesses]
    assert min(1 - ink(ImageChops.difference(*pair)) for pair in combinations(pictures, 2)) > 0.1


@pytest.mark.parametrize("mode", ["colour", "bw"])
def test_badges_tell_even_the_same_photograph_apart_in_grey(mode):
    files = {f"{name}.png": saved(photograph(1)) for name in "abcdefghij"}
    cast = Cast(TEN, aquarium(theme=files))
    pictures = [pixels(cast.figure(letter, 11, 11, 22), 22, 22, mode).convert("L") for letter in TEN.colours]
    assert min(1 - ink(ImageChops.difference(*pair)) for pair in combinations(pictures, 2)) > 0.08


def test_every_pose_stays_inside_its_cell():
    cast = Cast(TEN, aquarium(theme="sea"))
    for letter in TEN.colours:
        for column in range(5):
            box = extent(cast.school("." * column + letter, 5, 24))
            assert min(box.left - 24 * column, box.top) > 1 and max(box.right - 24 * column, box.bottom) < 23


@pytest.mark.parametrize("theme", BUILT_IN)
def test_boards_differ_in_their_creatures_alone_and_the_scene_is_faint(theme):
    empty, full = (
        np.asarray(pixels(draw(), *size).convert("L"), int)
        for draw, size in (board(grid, theme=theme) for grid in (["." * 9] * 7, BOX.boards[0].grid))
    )
    left, top = (4 * each for each in WATER_AT)
    for index, letter in enumerate(BOX.boards[0].cells):
        y, x = (96 * each for each in divmod(index, 9))
        cell = np.s_[top + y : top + y + 96, left + x : left + x + 96]
        assert (empty[cell] == full[cell]).all() == (letter == ".")
        # Creatures have outlines of about 45.
        assert empty[cell][8:-8, 8:-8].min() > 185


@pytest.mark.parametrize("mode", ["colour", "low", "bw"])
def test_the_water_has_a_bold_edge_and_a_line_between_all_cells(mode):
    draw, size = board(["." * 9] * 7)
    grey = np.asarray(pixels(draw(), *size, mode).convert("L"))
    left, top = (4 * each for each in WATER_AT)
    for profile, start, cells in ((grey[top + 40], left, 9), (grey[:, left + 40], top, 7)):
        assert max(profile[start - 5 : start - 1].max(), profile[start + 96 * cells + 1 :][:4].max()) < 110
        assert all(profile[start + 96 * n - 1 :][:2].min() < 205 for n in range(1, cells))


# Linear light as it is seen in grey, and by those who lack each kind of cone (Machado et al., 2009).
VISIONS = {
    "normal": np.eye(3),
    "grey": [[0.2126, 0.7152, 0.0722]] * 3,
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])


@pytest.mark.parametrize("vision", VISIONS)
def test_every_fish_stands_out_from_the_water_about_as_much(vision):
    def lab(letter):
        art = group(Shape(rect(-1, -1, 26, 26), POOL), Cast(BOX.rules()).school(letter, 1, 24))
        light = (np.asarray(pixels(art, 24, 24).convert("RGB")) / 255) ** 2.2
        x, y, z = np.cbrt(np.clip(light @ np.transpose(VISIONS[vision]), 0, 1) @ XYZ.T).transpose(2, 0, 1)
        return np.stack([116 * y, 500 * (x - y), 200 * (y - z)])

    contrasts = [np.linalg.norm(lab(letter) - lab("."), axis=0).mean() for letter in "RYGBPO"]
    assert max(contrasts) < 1.6 * min(contrasts)


def test_only_rounded_corners_make_a_bowl():
    assert outside_of(BOWL) == {index for index, letter in enumerate(BOWL.cells) if letter == "X"}
    for grid in (["X..", "...", "X.X"], ["...", "X.X", "..."], ["XXX", "...", "X.X"], ["X.X", "...", "..."]):
        assert not outside_of(Board(grid=grid))


def pieces():
    deck = cards()
    yield "board", *board(BOX.boards[0].grid)
    yield "farm board", *board(["R.X", "..?"], theme="farm")
    yield "bowl", *board(BOWL.grid)
    yield "back", deck.animal_back, (60, 84)
    yield "photo back", partial(deck.photo_back, 1, 4), (84, 60)
    yield "card", partial(deck.animal, "lion"), (60, 84)
    yield "photo", partial(deck.photo, ["lion"] * 3, 0, 1, True), (84, 60)
    yield "head", partial(parts.head_art, 5), (36, 36)
    yield "tail", partial(parts.tail_art, 5), (30, 36)
    yield "part", partial(parts.part_art, False, 1), (12, 36)


def test_art_continues_past_the_cut_and_is_the_same_inside_it():
    for name, draw, size in pieces():
        cut, bled = (np.asarray(pixels(draw(bleed), *size, margin=4), int) for bleed in (0, 3))
        assert (bled[5:-5, 5:-5, 3] == 255).all() and not bled[:3, :, 3].any(), name
        inside = (
            np.asarray(Image.fromarray(cut[..., 3].astype(np.uint8)).filter(ImageFilter.MinFilter(5))) == 255
        )
        assert not cut[:14, :, 3].any() and np.abs(cut - bled)[inside].mean() < 0.5, name
        # A card's front has a white border. All else has more than one colour beyond its cut.
        beyond = np.concatenate([bled[5:-5, 5:14], bled[5:-5, -14:-5]]).reshape(-1, 4)
        assert (len(np.unique(beyond, axis=0)) > 2) == (name not in ("card", "photo")), name


def test_a_cameras_window_is_open_and_its_bleed_runs_into_it():
    front = camera_piece("small", ("##", "##"), "#ffc93c", aquarium()).front
    cut, bled = (pixels(art, 74, 74, margin=4) for art in (front.draw(), front.bled(3)))
    for x, is_bleed in ((1.5, True), (4 + FRAME + 2.5, True), (4 + FRAME + 4, False)):
        assert cut.getpixel((4 * x, 100))[3] == 0
        assert (bled.getpixel((4 * x, 100))[3] == 255) == is_bleed
    assert [
        b"<rect" in to_svg(Drawing(74, 74, front.draw()), transparent=each) for each in (False, True)
    ] == [True, False]


def test_card_backs_use_little_ink():
    deck = cards()
    backs = [pixels(deck.animal_back(), 60, 84), *(pixels(deck.photo_back(n, 3), 84, 60) for n in range(6))]
    assert max(map(ink, backs)) < 0.2


@pytest.mark.parametrize(("badges", "has_badge"), [("true", True), ("false", False)])
def test_a_theme_can_let_its_cut_out_pictures_swim_without_badges(badges, has_badge):
    bar = b"<svg viewBox='0 0 90 90'><path d='M0 45 L45 35 L90 45 L45 55Z'/></svg>"
    theme = {f"{name}.svg": bar for name in "abcdefghij"} | {"theme.toml": f"badges = {badges}".encode()}
    figure = extent(Cast(TEN, aquarium(theme=theme)).figure("A", 11, 11, 22))
    assert (figure.height > figure.width / 2) == has_badge
