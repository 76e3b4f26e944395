"""Who sits where, and the pages of one child."""

from functools import cache
from pathlib import Path

import pytest
from measuring import texts
from support import CASES

import fotogen
from fotogen.core.roster import Player
from fotogen.core.seating import at_tables

BOX = fotogen.load(CASES / "aquarium-fair.json")
CLASS = '"name","level","table"\n"Kaya, Mia","","5"\n"Ben Roth","","2"\n"Ada","","5"\n"Ben Lund","","2"\n'


@cache
def kept(game):
    design = BOX if game == "aquarium" else fotogen.load(CASES / "release-1.1" / f"{game}.json")
    return design.model_copy(update={"print": design.print.but(class_list=CLASS)})


@pytest.mark.parametrize(
    ("tables", "order", "sizes", "numbers"),
    [
        (["10", "2", "Table 10", "02"], "bdac", [2, 2], [2, 10]),
        (["Red", "Blue", "red", "Blue", "Red"], "acebd", [3, 2], [1, 2]),
        (["", "1", "1", "1", "2", "2"], "bcdefa", [3, 3], [1, 2]),
        (["", "3", "", "3"], "bdac", [4], [3]),
        (["2", "1", "", "", "", ""], "bcdaef", [3, 3], [1, 2]),
        (["", "", "3", "", "", ""], "abdcef", [3, 3], [1, 3]),
        ([""] * 5, "abcde", [3, 2], [1, 2]),
    ],
)
def test_the_list_chooses_the_tables(tables, order, sizes, numbers):
    seated = at_tables([Player(name, table=table) for name, table in zip("abcdef", tables, strict=False)])
    assert "".join(child.name for table in seated.values() for child in table) == order
    assert (list(map(len, seated.values())), list(seated)) == (sizes, numbers)


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_the_plan_has_the_chosen_tables(game):
    (plan,) = texts(fotogen.render(kept(game), only=["seating"]))
    places = [plan.index(text) for text in ("Table 2", "Ben Roth", "Ben Lund", "Table 5", "Mia", "Ada")]
    assert places == sorted(places)


def test_a_design_is_made_for_the_chosen_tables_and_keeps_them():
    text = "Who,Table\nMia,1\nBen,2\nAda,1\nLeo,2\nZoe,2"
    design = fotogen.generate(
        "aquarium", "x", layout="toddler", class_list=text, name_columns="A", keep_names=True
    )
    assert design.table_sizes() == [2, 3]
    assert '"Leo","","2"' in design.print.class_list and "name_columns" not in design.to_json()


@pytest.mark.parametrize("how", [{"for_": "ada"}, {"names": ["Ada"]}])
@pytest.mark.parametrize(
    ("game", "kit", "own"),
    [("aquarium", "easy", "green 4"), ("aquarium", "worksheet", "example"), ("fishing", "full", "lake 4")],
)
def test_one_child_gets_just_their_own_page(game, kit, own, how):
    (page,) = texts(fotogen.render(kept(game), kit=kit, language="en", **how))
    assert "Ada" in page and own in page.lower() and "Ben" not in page and "Mia" not in page


def test_for_takes_several_names_and_a_newcomer_moves_nobody(cli):
    fotogen.save(kept("fishing"), "lakes.json")
    assert cli("print", "lakes.json", "--for", "Kaya, Mia,Ada", "--for", "Roth").status == 0
    text = " ".join(texts(Path("lakes.pdf").read_bytes()))
    assert all(name in text for name in ("Mia", "Ada", "Roth")) and "Lund" not in text
    (page,) = texts(fotogen.render(kept("fishing"), names=["Leo", "Ada"], for_="Ada", language="en"))
    assert "lake 4" in page.lower()


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("aquarium", {"for_": "Adda"}, "no child 'Adda'; did you mean 'Ada'"),
        ("aquarium", {"for_": "Ben"}, "may be 'Ben Roth' or 'Ben Lund'"),
        ("aquarium", {"for_": "Ada", "players": 4}, "--for does not apply without --names"),
        ("safari", {"for_": "Ada"}, "no child has pages of their own"),
        (
            "fishing",
            {"class_list": "name,table\n" + "".join(f"Mi{c},1\n" for c in "abcdefg")},
            "line 8: 7 children are at table '1'",
        ),
        ("fishing", {"encoding": "cp1250"}, "--encoding does not apply without --names"),
        ("fishing", {"class_list": "Mia\nBen", "name_columns": "C"}, "no names in a column 'C'; expected A"),
    ],
)
def test_what_cannot_be_printed_is_explained(game, options, message):
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.render(kept(game), **options)
