"""The saved object is read back as Tabletop Simulator's format describes it. The game itself is not run."""

import io
import itertools
import json
from collections import Counter
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from support import CASES, case_data, generated, loaded

import fotogen

BASE = "https://example.org/game/"
FAIR = CASES / "aquarium-fair.json"
SPECIES = ["lion", "zebra", "hippo", "giraffe", "monkey"]


class Saved:
    def __init__(self, design, dpi=40, **options):
        self.files = fotogen.export(
            design, format="tts", dpi=dpi, base_url=BASE, allow_unplayable=True, **options
        ).files
        self.records = json.loads(self.files["manifest.json"])["files"]
        self.tables = [
            json.loads(self.files[each["file"]]) for each in self.records if each["role"] == "index"
        ]
        self.states = self.tables[0]["ObjectStates"]

    def named(self, kind):
        return [state for state in self.states if state["Name"] == kind]

    def image(self, address):
        return Image.open(io.BytesIO(self.files[address.removeprefix(BASE)]))

    def cards(self):
        return self.named("Card") + [
            card for deck in self.named("DeckCustom") for card in deck["ContainedObjects"]
        ]

    def sides_of(self, card):
        key, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(key)]
        image, columns, rows = self.image(sheet["FaceURL"]), sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and slot < columns * rows and sheet["BackIsHidden"]
        assert image.width % columns == image.height % rows == 0 and max(image.size) <= 4096
        width, height, (row, column) = image.width // columns, image.height // rows, divmod(slot, columns)
        face = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        return face, self.image(sheet["BackURL"])


def difference(one, other):
    """The largest in any pixel, but for the outermost, which are only partly covered."""
    assert one.size == other.size
    apart = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
    return apart.crop((1, 1, one.width - 1, one.height - 1)).convert("L").getextrema()[1]


def own_images(design, **options):
    files = fotogen.export(design, format="png", dpi=40, allow_unplayable=True, **options).files
    records = json.loads(files["manifest.json"])["files"]
    return [each for each in records if each["side"] == "front"], lambda name: Image.open(
        io.BytesIO(files[name])
    )


def test_every_card_cut_from_its_sheet_is_that_cards_own_image():
    rows = {length: list(itertools.product(SPECIES, repeat=length)) for length in (2, 3, 4)}
    photos = rows[2][:1] + rows[3][:2] + rows[4][:75]
    deck = {"animals": dict.fromkeys(SPECIES, 4), "ring": 6, "lengths": [2, 3, 4], "advance": [1, 1, 1]}
    design = loaded(deck | {"photos": photos}).design
    saved, (fronts, image) = Saved(design), own_images(design, only=["animals", "photos"])
    by_name = {each["file"].split("-", 2)[2].removesuffix(".png").replace("-", " "): each for each in fronts}
    for card in saved.cards():
        own, (face, back) = by_name[card["GMNotes"]], saved.sides_of(card)
        assert difference(face, image(own["file"])) < 30 and difference(back, image(own["back"])) < 30
    assert Counter(card["GMNotes"] for card in saved.cards()) == {
        name: each["quantity"] for name, each in by_name.items()
    }
    decks = saved.named("DeckCustom")
    assert [(len(each["DeckIDs"]), len(each["CustomDeck"]), each["Transform"]["rotZ"]) for each in decks] == [
        (14, 1, 0),
        (2, 1, 180),
        (75, 2, 180),
    ]
    assert [card["Transform"]["rotZ"] for card in saved.named("Card")] == [0] * 6 + [180]
    for each in decks:
        assert each["DeckIDs"] == [card["CardID"] for card in each["ContainedObjects"]]
        assert each["DeckIDs"] != sorted(each["DeckIDs"]) or len(each["DeckIDs"]) == 2


def test_no_image_is_too_large_for_the_game():
    deck = {"animals": dict.fromkeys(SPECIES, 1), "ring": 3, "photos": [SPECIES[:3]]}
    saved = Saved(loaded(deck).design, 2400, card="30x300", only=["animals"])
    assert all(max(saved.sides_of(card)[0].size) > 2000 for card in saved.cards())


def test_boards_have_two_sides_and_dice_our_faces():
    saved, (fronts, image) = Saved(FAIR), own_images(FAIR, only=["boards"])
    boards = [each["CustomImage"] for each in saved.named("Custom_Tile") if each["Nickname"] == "Boards"]
    assert len(boards) == 4
    for board, own in zip(boards, fronts, strict=True):
        assert difference(saved.image(board["ImageURL"]), image(own["file"])) < 30
        assert difference(saved.image(board["ImageSecondaryURL"]), image(own["back"])) < 30
    dice = saved.named("Custom_Dice")
    assert len(dice) == 2
    square = saved.image(dice[0]["CustomImage"]["ImageURL"]).convert("RGB")
    side = square.width // 3
    means = [
        ImageStat.Stat(square.crop((x * side, y * side, (x + 1) * side, (y + 1) * side))).mean
        for y in range(3)
        for x in range(3)
    ]
    assert square.size == (3 * side, 3 * side) and means[:3] == [[255] * 3] * 3
    assert len({tuple(mean) for mean in means[3:]}) == 6
    red, green, blue = means[6]
    assert red > 20 + max(green, blue), "the first face is the red fish"
    assert sum(each["quantity"] for each in saved.records if each["component"] == "parts") == 8 + 21 + 12
    assert [len(bag["ContainedObjects"]) for bag in saved.named("Bag")] == [1]


@pytest.mark.parametrize(
    "shape", [["##", "##"], [".#.", "###", ".#."], ["###", "#.#", "###"], ["#.#", ".#."]]
)
def test_a_camera_has_no_hole_and_is_one_piece(shape):
    data = case_data("aquarium-plus-camera.json")
    data["cameras"] = [{"name": "odd", "shape": shape}]
    saved = Saved(loaded(data).design, 60, only=["cameras"], players=1)
    (camera,) = saved.named("Custom_Token")
    mask = saved.image(camera["CustomImage"]["ImageURL"]).getchannel("A").point(lambda a: 255 * (a > 127))

    def pixel(x, y):
        return tuple(4 + round(mm * 60 / 25.4) for mm in (x, y))

    for (y, row), x in itertools.product(enumerate(shape), range(len(shape[0]))):
        assert mask.getpixel(pixel(13 + 24 * (x + 0.5), 13 + 24 * (y + 0.5))) == 255 * (row[x] == ".")
    ImageDraw.floodfill(mask, (0, 0), 1)
    ImageDraw.floodfill(mask, pixel(20, 5), 2)
    assert {level for _, level in mask.getcolors()} == {1, 2}


def test_a_spinner_is_a_deck_of_its_faces():
    data = case_data("aquarium-fair.json") | {"dice": [["red", "red", "blue", "green", "yellow"]] * 2}
    saved = Saved(loaded(data).design, only=["dice"], language="de")
    assert [len(deck["DeckIDs"]) for deck in saved.states] == [5, 5]
    assert "Mischen" in saved.states[0]["Description"]
    faces = Counter(saved.sides_of(card)[0].tobytes() for card in saved.states[0]["ContainedObjects"])
    assert sorted(faces.values()) == [1, 1, 1, 2]


def test_a_class_gets_a_saved_object_for_each_table():
    saved = Saved(generated("fishing", "short"), names=list("ABCDE"), table_size=3, title="[b]Pond")
    kinds = [Counter(state["Name"] for state in table["ObjectStates"]) for table in saved.tables]
    assert kinds == [{"Custom_Tile": 1 + sheets, "Die_6": 2, "Bag": 1} for sheets in (3, 2)]


@pytest.mark.parametrize("name", ["aquarium-fair.json", "aquarium-three-dice.json"])
def test_only_what_is_piled_overlaps_and_all_is_on_the_table(name):
    saved = Saved(CASES / name, 30, players=6, table_size=6)
    sizes = {BASE + each["file"]: each["size_mm"] for each in saved.records}
    spots = {
        (each["Transform"]["posX"] * 25.4, each["Transform"]["posZ"] * 25.4): sizes[image["ImageURL"]]
        for each in saved.states
        if (image := each.get("CustomImage"))
    }
    for (one, size), (other, other_size) in itertools.combinations(spots.items(), 2):
        assert any(abs(one[n] - other[n]) > (size[n] + other_size[n]) / 2 for n in (0, 1))
    assert all(abs(x) < 650 and abs(z) < 480 for x, z in spots)
    guids = [state["GUID"] for state in saved.states]
    assert len(set(guids)) == len(guids)


@pytest.mark.parametrize("cell", [24, 90])
def test_pieces_too_large_for_the_table_are_reported(cell):
    notes = fotogen.export(
        FAIR, format="tts", dpi=30, only=["boards", "cameras", "leaflet"], players=1, cell=cell
    ).notes
    assert any("past the edge" in note for note in notes) == (cell == 90)


def test_addresses_are_local_without_a_base_and_change_with_the_image(cli):
    small = (
        "export",
        FAIR,
        "--format",
        "tts",
        "--only",
        "boards",
        "--players",
        1,
        "--dpi",
        30,
        "--out",
        "my table",
    )

    def address():
        (saved,) = Path("my table").glob("aquarium*.json")
        return json.loads(saved.read_text("utf-8"))["ObjectStates"][0]["CustomImage"]["ImageURL"]

    assert "Upload All in the game's Cloud Manager" in cli(*small).err
    local = Path(url2pathname(urlparse(address()).path))
    assert local.is_absolute() and local.is_file()
    assert cli(*small, "--base-url", BASE[:-1]).status == 2
    assert cli(*small, "--base-url", BASE[:-1], "--force").status == 0 and address() == BASE + local.name
    assert cli(*small, "--base-url", BASE, "--force", "--title", "New").status == 0
    assert address() != BASE + local.name and not local.exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--base-url example.org", "not a folder's web address"),
        ("--base-url https://example.org/?key=1", "not a folder's web address"),
        ("--bleed 3", "--bleed does not apply"),
        ("--kit easy", "--kit does not apply"),
        ("--die-line Cut", "--die-line does not apply"),
        ("--only stickers", "leaves nothing"),
        ("--out table.json", "go into a folder"),
    ],
)
def test_what_cannot_work_is_refused(cli, flags, message):
    result = cli(
        "export", FAIR, "--format", "tts", *["--out", "out"] * ("--out" not in flags), *flags.split()
    )
    assert result.status == 2 and message in result.err and not list(Path().iterdir())
