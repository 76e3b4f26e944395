"""Class lists as teachers have them, and the tables that they make."""

import io

import openpyxl
import pytest

import fotogen
from fotogen.api.classes import class_list
from fotogen.core.seating import table_sizes
from fotogen.reading.class_lists.words import level_meant


def names(text):
    return [child.name for child in class_list(text if isinstance(text, bytes) else text.encode()).children]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mia\n\n  Ben \nAda\n", ["Mia", "Ben", "Ada"]),
        ("Mia", ["Mia"]),
        ("Mia, Ben, Ada Lovelace", ["Mia", "Ben", "Ada Lovelace"]),
        ("Class 2b\n1. Mia\n2) Ben\n- Ada\nTotal: 3", ["Mia", "Ben", "Ada"]),
        ("# mine\nName\nMia\nBen", ["Mia", "Ben"]),
        ("Mia\nKind\nLast", ["Mia", "Kind", "Last"]),
        ("Mia\nBen\nMia", ["Mia (1)", "Ben", "Mia (2)"]),
        ("First name,Last name\nMia,Kaya\nMia,Roth", ["Mia Kaya", "Mia Roth"]),
        (
            "Schule am See\nNr.;Name;Vorname;Geboren\n1;Kaya;Mia;2020\n2;Roth;Ben;2019",
            ["Mia Kaya", "Ben Roth"],
        ),
        ("NOM\tPrénom\nDubois\tLéa\n\t\nRoy\tZoé", ["Léa Dubois", "Zoé Roy"]),
        ("Name,Surname\nMia,Kaya", ["Mia Kaya"]),
        ("#,Фамилия,Имя\n1,Иванов,Саша", ["Саша Иванов"]),
        ("Full name,First name\nMia Kaya,Mia", ["Mia Kaya"]),
        ("First name,Preferred name,Surname\nBenjamin,Ben,Roth\nMia,,Kaya", ["Ben Roth", "Mia Kaya"]),
        ('Student,Email\n"Kaya, Mia",m@example.org', ["Kaya, Mia"]),
        ("1,Mia,Kaya,f,2020-01-01\n2,Ben,Roth,m,2020-02-01", ["Mia Kaya", "Ben Roth"]),
        ("Mia,girl\nBen,boy\nAda,girl\nLeo,boy", ["Mia", "Ben", "Ada", "Leo"]),
        ("Sunflowers\n\nMia,Kaya\nBen,Roth", ["Mia Kaya", "Ben Roth"]),
        ("Mia\nBen,Roth\nAda,Lund", ["Mia", "Ben Roth", "Ada Lund"]),
        ("Mia,easy\nBen,hard", ["Mia", "Ben"]),
        ("Mia,Kaya\nMia,Roth\nMia,Berg\nMia,Wolf", ["Mia Kaya", "Mia Roth", "Mia Berg", "Mia Wolf"]),
        ("Vorname;Name\nJörg;Müller\nZoë;Groß".encode("cp1252"), ["Jörg Müller", "Zoë Groß"]),
        ("Mia\r\nСаша".encode("utf-16"), ["Mia", "Саша"]),
    ],
)
def test_names_are_found(text, expected):
    assert names(text) == expected
    assert names(class_list(text if isinstance(text, bytes) else text.encode()).text) == expected


def test_a_workbook_is_read_from_the_sheet_that_has_headings():
    book = openpyxl.Workbook()
    book.active.append(["Remember the trip"])
    sheet = book.create_sheet("2b")
    for row in (
        [],
        [None, "Surname", "First name", "Level"],
        [None, "Kaya", "Mia", 2],
        [None, "Roth", "Ben"],
    ):
        sheet.append(row)
    book.save(data := io.BytesIO())
    read = class_list(data.getvalue())
    assert [(child.name, child.level) for child in read.children] == [("Mia Kaya", "2"), ("Ben Roth", "")]
    assert "not read: 'Sheet'" in read.notes[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n", "found no names"),
        ("First name,Last name\n", "found no names"),
        ("1\n2\n3", "found no names"),
        ("Mia\n" + "x" * 81, "line 2: .* longer than the limit"),
        ("Mia\nB\x07en", "line 2: the name holds the control character"),
        ("Mia\n" * 401, "401 names"),
    ],
)
def test_a_bad_list_is_explained(text, message):
    with pytest.raises(fotogen.InputError, match=message):
        names(text)


def test_levels_go_by_name_number_stars_or_plain_words():
    words = ["Blue", "2", "**", "schwer", "bleu", "grün", "1", "easy", "3", "medium", "?", "A"]
    assert [level_meant(word, ["green", "blue"]) for word in words] == ["blue"] * 5 + ["green"] * 3 + [
        None
    ] * 4
    assert level_meant("hard", ["hard", "harder"]) == "hard"


@pytest.mark.parametrize("most", range(2, 7))
def test_nobody_sits_alone_and_tables_are_even(most):
    for players in range(2, 60):
        sizes = table_sizes(players, most)
        assert sum(sizes) == players and min(sizes) >= 2 and max(sizes) - min(sizes) <= 1
        assert sum(size > most for size in sizes) == (most == 2 and players % 2)
