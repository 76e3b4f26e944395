"""Children come and go, and nobody else moves."""

from functools import cache
from pathlib import Path

import pytest
from measuring import texts
from support import CASES

import fotogen
from fotogen.api.kits import request_for

CLASS = ["Ada", "Ben", "Dora", "Emil", "Finn", "Gil", "Hana"]


@cache
def kept(game):
    return fotogen.generate(game, "class", names=CLASS, keep_names=True, kit="easy")


def changed(design, names):
    return fotogen.generate(design.game, "later", sketch=design, names=names)


def page_of(design, name):
    return fotogen.render(design, for_=name)


@pytest.mark.parametrize("game", ["aquarium", "fishing"])
def test_a_newcomer_gets_a_page_of_their_own_and_all_other_pages_stay(game):
    before, after = kept(game), changed(kept(game), sorted([*CLASS, "Carl", "Cleo"]))
    assert fotogen.validate(after).fair
    assert all(page_of(before, name) == page_of(after, name) for name in CLASS)
    items = getattr(after, "boards", None) or after.sheets
    assert (
        len({tuple(item.grid) for item in items}) == len(items) and "Carl" in texts(page_of(after, "Carl"))[0]
    )


def test_a_fifth_child_at_a_table_of_twins_gets_one_more_exchange_of_colours():
    four = fotogen.generate("aquarium", "four", names=CLASS[:4], keep_names=True)
    five = changed(four, CLASS[:5])
    assert five.table_sizes() == [5] and "not claimed" not in " ".join(fotogen.validate(five).remarks)


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_the_summary_says_what_changed_and_what_to_print(cli, game):
    fotogen.save(kept(game), "class.json")
    Path("now.txt").write_text("\n".join(["Carl", *CLASS[1:]]))
    out = " ".join(
        cli("generate", game, "--from", "class.json", "--names", "now.txt", "--seed", "b").out.split()
    )
    assert "New: Carl (table 1). Left: Ada. All others keep their places." in out and "To print" in out
    after = fotogen.load(f"output/{game}-b.json")
    assert after.model_dump(exclude={"print"}) == kept(game).model_dump(exclude={"print"})


def listed(words):
    """'Ada Ben:2', where 2 is a table."""
    rows = (word.partition(":") for word in words.split())
    return '"name","level","table"\n' + "".join(f'"{name}","","{table}"\n' for name, _, table in rows)


def seated(cli, before, now, *more):
    cli("generate", "safari", "--class-list", listed(before), "--seed", "a", "--kit", "worksheet", "--no-pdf")
    command = "generate safari --from output/safari-a.json --seed b --no-pdf --json"
    said = cli(*command.split(), "--class-list", listed(now), *more).json
    seats = (f"{seat['name']}{table['number']}" for table in said["tables"] for seat in table["seats"])
    return " ".join(seats), " ".join(said["notes"])


@pytest.mark.parametrize(
    ("before", "now", "seats", "note"),
    [
        ("A B C D", "D C B A", "A1 B1 C1 D1", "has not changed"),
        ("A B C D", "A C D", "A1 C1 D1", "Left: B."),
        ("A B C D E", "X A B C D E", "A1 B1 C1 D2 E2 X2", "New: X (table 2)"),
        ("A B C D", "A B C D X", "A1 B1 C1 D1 X1", "New: X (table 1)"),
        ("A B C D", "A B C D X Y", "A1 B1 C1 D1 X2 Y2", "X (table 2) and Y (table 2)"),
        ("A B C D E", "A B C D E X:1", "A1 B1 C1 X1 D2 E2", "New: X (table 1)"),
        ("A B C D E", "A:2 B C D E", "B1 C1 A2 D2 E2", "Moved: A (to table 2)"),
        ("A B C D E", "A B C D", "A1 B1 C1 D2", "D is alone at a table"),
    ],
)
def test_who_sits_where_after_a_change(cli, before, now, seats, note):
    found, notes = seated(cli, before, now)
    assert found == seats and note in notes


def test_another_table_size_moves_as_few_as_it_must(cli):
    found, notes = seated(cli, "A B C D E F G H I", "A B C D E F G H I", "--table-size", 5)
    assert found == "A1 B1 C1 G1 H1 D2 E2 F2 I2" and "Moved: G (to table 1), H" in notes


def test_a_table_keeps_its_name_and_number_when_an_earlier_one_empties(cli):
    found, _ = seated(cli, "A:Red B:Red C:Blue D:Blue", "X:blue C D")
    assert found == "X2 C2 D2" and "Blue (2)" in Path("output/safari-b.class.csv").read_text("utf-8")


def seats_of(design):
    return [(seat.name, seat.item) for seat in request_for(fotogen.read(design), {}).plan.roster.seats]


def test_a_child_who_gains_a_surname_keeps_their_seat():
    lakes = fotogen.generate("fishing", "a", names=["Mia", "Ben"])
    assert seats_of(changed(lakes, ["Ben Roth", "Mia"])) == [("Mia", 0), ("Ben Roth", 1)]


@pytest.mark.parametrize(
    ("before", "unclear", "clear", "seats"),
    [
        (["Mia", "Ben", "Mia"], ["Ben", "Mia"], ["Ben", "Mia (2)"], ["Ben", "Mia (2)"]),
        (
            ["Mia", "Ben"],
            ["Mia Kay", "Mia Roth", "Ben"],
            ["Mia Kay", "Mia", "Ben"],
            ["Mia", "Ben", "Mia Kay"],
        ),
    ],
)
def test_namesakes_are_asked_about_and_the_advice_works(before, unclear, clear, seats):
    lakes = fotogen.generate("fishing", "a", names=before, keep_names=True)
    with pytest.raises(fotogen.InputError, match=r"who is who: the class had 'Mia.*just as before"):
        changed(lakes, unclear)
    assert [name for name, _ in seats_of(changed(lakes, clear))] == seats


@pytest.mark.parametrize(
    ("game", "now", "new"),
    [
        ("fishing", CLASS, "nothing"),
        ("fishing", CLASS[1:], "leaflet and seating"),
        ("safari", [*CLASS, "Ida"], "leaflet and seating"),
    ],
)
def test_only_what_is_out_of_date_is_to_be_printed(cli, game, now, new):
    fotogen.save(kept(game), "class.json")
    out = cli("generate", game, "--from", "class.json", "--class-list", ",".join(now), "--seed", "b").out
    assert f"To print anew: {new}." in out
    assert Path(f"output/{game}-b-new.pdf").exists() == (new != "nothing")


def test_a_class_that_release_1_2_kept_stays_seated():
    stored = CASES / "release-1.2" / "aquarium.json"
    assert seats_of(stored) == [("Mia", 0), ("Ada", 2), ("Leo", 3), ("Zoe", 4)]
    after = fotogen.generate("aquarium", sketch=stored, names=["Zoe", "Leo", "Ida", "Ada", "Mia"])
    assert after.boards == fotogen.load(stored).boards and seats_of(after)[1] == ("Ida", 1)
    plan = texts(fotogen.render(after, only=["seating"]))[0]
    assert "Table 1: Red Mia blue 1, small camera Ida green 2, small camera Ada green 3, large camera" in plan


@pytest.mark.parametrize("seed", "ab")
def test_a_sixth_child_at_a_table_of_twins_always_gets_a_board(seed):
    five = fotogen.generate("aquarium", seed, names=CLASS[:5], table_size=6, kit="easy")
    six = changed(five, CLASS[:6])
    said = fotogen.export(six, format="pdf", only=["leaflet"]).summary.as_dict()
    assert said["even"] and said["verdict"].startswith("playable and fair") and len(said["tables"]) == 1
    assert set(map(str, five.boards)) < set(map(str, six.boards)) and fotogen.validate(six).fair
    # The board of one who leaves goes to the next who comes.
    assert changed(changed(six, CLASS[1:6]), CLASS[1:]).boards == six.boards
