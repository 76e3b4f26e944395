"""Decks as people type them."""

import pytest
from sheets import notes
from support import case_data, loaded

import fotogen

PHOTOS = ["lion, zebra, hippo", "zebra, hippo, monkey", "hippo, monkey, lion"]


def deck(*lines):
    return loaded("\n".join(lines)).design


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", ", "])
def test_decks(separator):
    data = case_data("safari-broken.json")
    rows = [
        ["My deck"],
        ["photo", "animal1", "animal2", "animal3"],
        *([str(n), *map(str.title, photo)] for n, photo in enumerate(data["photos"], 1)),
    ]
    assert loaded("\n".join(map(separator.join, rows))).design == loaded(data).design


@pytest.mark.parametrize(
    "count",
    ["lion, 3", "lion, 3.0", "Lions, 3", "3 lion", "3x lion", "3 x lions", "3, lion", "lion x3", "lion: 3"],
)
def test_ways_to_count(count):
    design = deck(count, "zebra, 2", "hippo, 2", "monkey, 2", *PHOTOS)
    assert (design.animals, len(design.photos)) == ({"lion": 3, "zebra": 2, "hippo": 2, "monkey": 2}, 3)


def test_a_count_among_counts_needs_no_photo_but_a_heading_is_no_count():
    lines = ["Level 2", "lion, 3", "tiger, 2", "total, 5", *PHOTOS]
    assert deck(*lines).animals == {"lion": 3, "tiger": 2}
    assert notes(lines) == "sample, line 1: left out 'Level 2'.\nsample, line 4: left out 'total' and '5'."


@pytest.mark.parametrize("separator", [", ", " ", "\t"])
def test_unknown_animals_need_no_game(separator):
    photos = [["cow", "pig", "hen"], ["pig", "hen", "goat"], ["hen", "cow", "pig"]]
    design = deck("My farm", *map(separator.join, photos))
    assert (design.photos, list(design.animals)) == (photos, ["cow", "pig", "hen", "goat"])


@pytest.mark.parametrize("row", range(3))
def test_a_photo_of_strangers_stays_wherever_it_stands(row):
    assert deck(*PHOTOS[:row], "tiger, panda, koala", *PHOTOS[row:]).photos[row] == [
        "tiger",
        "panda",
        "koala",
    ]


@pytest.mark.parametrize(
    "heading", ["first, second, third", "Lion deck", "Zebra crossing", "animal 1, animal 2", "Safari, by Ann"]
)
def test_a_heading_is_quoted(heading):
    assert len(deck(heading, *PHOTOS).photos) == 3
    assert f"line 1: left out '{heading.split(',')[0]}" in notes([heading, *PHOTOS])


@pytest.mark.parametrize("mark", ["{n}.", "{n})", "photo {n}:", "-", "{letter})"])
def test_typed_lists(mark):
    lines = [
        f"{mark.format(n=n + 1, letter='abc'[n])} {photo.replace(',', ' ->')}"
        for n, photo in enumerate(PHOTOS)
    ]
    assert deck(*lines).photos == deck(*PHOTOS).photos
    assert "left out" not in notes(lines)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("lion, !, hippo", "line 4, cell 2: .*found '!'"),
        ("L, hippo, zebra, monkey", "line 4, cell 1: .*found 'L'"),
        ("hippo, 2.5", "line 4: animals.hippo: expected a whole number"),
        ("hippo, two", "line 4, cell 2: .*found 'two'"),
        ("hipo, 2", "line 4: .*did you mean 'hippo'"),
    ],
)
def test_a_doubtful_row_is_an_error(row, message):
    with pytest.raises(fotogen.InputError, match=message):
        deck(*PHOTOS, row)


@pytest.mark.parametrize("separator", [", ", " "])
def test_open_cells_are_kept_and_are_no_species(separator):
    photos = [["lion", "?", "hippo"], ["?", "?", "?"], ["hippo", "lion", "?"]]
    result = loaded("\n".join(map(separator.join, photos)))
    assert (result.design.photos, list(result.design.animals)) == (photos, ["lion", "hippo"])
    assert result.reading.inferred == {"animals"}
    assert loaded("lion, 2\nlion, ?, ?").reading.inferred == set()


@pytest.mark.parametrize("label", ["#{}, ", "card {}: ", "{}. "])
def test_numbered_photos_of_mostly_unknown_animals(label):
    photos = [["zebra", "polar bear", "affe"], ["affe", "zebra", "polar bear"]]
    assert deck(*(label.format(n) + ", ".join(photo) for n, photo in enumerate(photos, 1))).photos == photos
