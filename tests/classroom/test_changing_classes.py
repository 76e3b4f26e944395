"""Children come and go, and nobody else moves."""

from functools import cache
from pathlib import Path

import pytest
from measuring import texts

import fotogen
from fotogen.api.reseating import reseated, seats_for
from fotogen.core.seating import Child
from fotogen.reading.class_lists import class_of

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


def test_without_kept_names_boards_follow_the_order_of_the_list(cli):
    assert "order" in cli("generate", "fishing", "--class-list", "Mia,Ben", "--seed", "a").out


def seated(before, now):
    """Lists are written as 'Ada Ben:2', where 2 is a table. A free seat is a dash."""
    old, new = (
        [Child(word.split(":")[0], table=word.partition(":")[2]) for word in each.split()]
        for each in (before, now)
    )
    result = reseated(seats_for(old, len(old), None, ()), new, None)
    return " ".join(f"{seat.name or '-'}{seat.table}" for seat in result.seats), " ".join(result.notes)


@pytest.mark.parametrize(
    ("before", "now", "seats", "note"),
    [
        ("A B C D", "D C B A", "A1 B1 C1 D1", "has not changed"),
        ("A B C D", "A C D", "A1 -1 C1 D1", "Left: B."),
        ("A B C D E", "X A B C D E", "A1 B1 C1 D2 E2 X2", "New: X (table 2)"),
        ("A B C D", "A B C D X", "A1 B1 C1 D1 X1", "New: X (table 1)"),
        ("A B C D", "A B C D X Y", "A1 B1 C1 D1 X2 Y2", "X (table 2) and Y (table 2)"),
        ("A B C D E", "A B C D E X:1", "A1 B1 C1 X1 D2 E2", "New: X (table 1)"),
        ("A B C D E", "A:2 B C D E", "-1 B1 C1 D2 E2 A2", "Moved: A (to table 2)"),
        ("A B C D E", "A B C D", "A1 B1 C1 D2 -2", "alone at a table: D"),
    ],
)
def test_who_sits_where_after_a_change(before, now, seats, note):
    found, notes = seated(before, now)
    assert found == seats and note in notes


def test_a_child_who_gains_a_surname_keeps_their_seat():
    seats = seats_for([Child("Mia"), Child("Ben")], 2, None, ())
    result = reseated(seats, [Child("Ben Roth"), Child("Mia")], None)
    assert [seat.name for seat in result.seats] == ["Mia", "Ben Roth"] and not result.added


@pytest.mark.parametrize(
    ("before", "unclear", "clear", "seats"),
    [
        (["Mia", "Ben", "Mia"], ["Ben", "Mia"], ["Ben", "Mia (2)"], ["", "Ben", "Mia (2)"]),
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
    assert [seat.name for seat in class_of(changed(lakes, clear).print).seats] == seats


@pytest.mark.parametrize(
    ("game", "now", "pages"),
    [("fishing", CLASS[1:], "nothing"), ("safari", [*CLASS, "Ida", "Jon"], "page 1 (leaflet)")],
)
def test_only_what_is_out_of_date_is_to_be_printed(cli, game, now, pages):
    fotogen.save(kept(game), "class.json")
    out = cli("generate", game, "--from", "class.json", "--class-list", ",".join(now), "--seed", "b").out
    assert f"To print for the children: {pages}." in " ".join(out.split())
