"""Class lists as teachers have them, and the tables that they make."""

import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import CASES, examples

import fotogen
from fotogen.api.classes import class_list
from fotogen.core.roster import Player
from fotogen.core.seating import table_sizes
from fotogen.reading.class_lists import UnsureError
from fotogen.reading.class_lists.recorded import kept_text
from fotogen.reading.class_lists.words import level_meant

LISTS = CASES / "class-lists"
CHILDREN = json.loads((LISTS / "children.json").read_bytes())


def names(text, **how):
    read = class_list(text if isinstance(text, bytes) else text.encode(), **how)
    return [child.name for child in read.children]


def in_any_order(names):
    return sorted(sorted(name.replace(",", " ").split()) for name in names)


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
        ("Nina Green\nEllen Page\nAli bin Omar\nMrs Marsh", ["Nina Green", "Ellen Page", "Ali bin Omar"]),
        ("Group A\n#1 Mia\nGroup B\n#2 Ben\n2 pupils", ["Mia", "Ben"]),
        ("Table 1: Mia, Ben\nTable 2: Tom, Ada y Zoe.", ["Mia", "Ben", "Tom", "Ada", "Zoe"]),
        ("Mia Kaya - Year 2\nBen Roth - Year 2", ["Mia Kaya", "Ben Roth"]),
        ("Kaya, Mia; Roth, Ben", ["Kaya, Mia", "Roth, Ben"]),
        ("Parent name,Child's name\nJo Kaya,Mia Kaya", ["Mia Kaya"]),
        ("Jo Marsh,Teacher\nMia Kaya,Student\nBen Roth,Student", ["Mia Kaya", "Ben Roth"]),
        ("Mia\nJo Marsh (class teacher)\nBen (left-handed)\nLeo (moved away)", ["Mia", "Ben (left-handed)"]),
        ("Name,Score\nMia,7\nBen,8\nAverage,7.5\nHighest,8\nPresent,2", ["Mia", "Ben"]),
        ("Mia,Red\nBen,Red\nAda,Blue\nTom,Green", ["Mia", "Ben", "Ada", "Tom"]),
        ("Ben\nMia (2)", ["Ben", "Mia (2)"]),
        ("Mia\r\nСаша".encode("utf-16"), ["Mia", "Саша"]),
    ],
)
def test_names_are_found(text, expected):
    assert names(text) == expected
    assert (
        names(kept_text(class_list(text if isinstance(text, bytes) else text.encode()).children)) == expected
    )


@pytest.mark.parametrize("file", sorted(CHILDREN.keys() - {"html-as.xls", "onde.csv", "turkish-cp1254.csv"}))
def test_exports_are_read_without_asking(file):
    children = class_list(LISTS / file).children
    assert in_any_order(child.name for child in children) == in_any_order(CHILDREN[file])
    assert not any(child.level for child in children)


@pytest.mark.parametrize(
    ("text", "choice", "expected"),
    [
        ("Mia Kaya,Ada Lund\nBen Roth,Leo Berg", "A/B", ["Mia Kaya", "Ben Roth", "Ada Lund", "Leo Berg"]),
        ("Mia,Ben,Ada\nLeo", "A/B/C", ["Mia", "Leo", "Ben", "Ada"]),
        ("Table 1,Table 2\nMia,Ada\nBen,Leo", "A/B", ["Mia", "Ben", "Ada", "Leo"]),
        ("Name,Child\nJo Kaya,Mia Kaya", "B", ["Mia Kaya"]),
        ("Jina,Ukoo,Umri\nMia,Kaya,6\nBen,Roth,7", "A,B", ["Mia Kaya", "Ben Roth"]),
        ("Name,Class\nKaya, Mia,2b\nRoth, Ben,2b", "A,B", ["Kaya Mia", "Roth Ben"]),
        ("Sunflowers\n\nMia\nBen\nAda", "A", ["Mia", "Ben", "Ada"]),
        ("Mia\nBen\nPlease return by Friday", "A", ["Mia", "Ben"]),
        ("Mia\nBen\nFrida Bach (Sportlehrerin)", "A", ["Mia", "Ben"]),
        ("Mia\nBen\n\nStaff\nJo Marsh\nAl Lee", "A", ["Mia", "Ben"]),
    ],
)
def test_a_doubtful_list_is_asked_about_and_the_advice_works(text, choice, expected):
    with pytest.raises(UnsureError, match=f"--name-columns {choice} gives {len(expected)} child"):
        names(text)
    assert names(text, name_columns=choice) == expected


def test_what_follows_a_footer_is_asked_about_and_shown():
    with pytest.raises(UnsureError, match=r"(?s)'Autumn Term' may or may not.*'Tom Fox' and 'Autumn Term'$"):
        names("Mia Roth\nBen Kay\nAda Li\nTom Fox\n\nRoom 12\nAutumn Term")


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("Table 1\nMia\nBen\nTable 3\nTom\nEva\nLeo", "11333"),
        ("Tisch 2: Mia, Ben\nTisch 1: Tom, Eva", "2211"),
        ("Mia\nBen\nTable 2\nTom\nEva", ""),
    ],
)
def test_lines_above_the_names_seat_the_children(text, tables):
    assert "".join(child.table for child in class_list(text.encode()).children) == tables


@pytest.mark.parametrize(
    ("file", "encoding", "name"), [("turkish-cp1254.csv", "cp1254", "Ayşe"), ("onde.csv", "cp1252", "Inès")]
)
def test_a_doubtful_encoding_is_asked_for_and_obeyed(cli, file, encoding, name):
    asked = cli("names", LISTS / file)
    assert asked.status == 2 and re.search(f"--encoding {encoding} gives .*{name}", asked.err)
    Path("box.json").write_text(
        (CASES / "aquarium-fair.json").read_text().replace("green 1", "grün"), "utf-8"
    )
    printed = cli("print", "box.json", "--only", "seating", "--names", LISTS / file, "--encoding", encoding)
    assert printed.status == 0 and name in printed.err


def test_names_shows_the_children_and_what_was_left_out(cli):
    Path("2b.csv").write_text("Class 2b\nName,Born,Level,Table,Camera\nMia,2019,blue,2,large\nBen,2020,,,")
    shown = json.loads(cli("names", "2b.csv", "--json").out)
    assert shown["children"] == [
        {"name": "Mia", "level": "blue", "camera": "large", "table": "2"},
        {"name": "Ben", "level": None, "camera": None, "table": None},
    ]
    text = cli("names", "2b.csv").out
    assert all(note in text for note in shown["notes"])
    assert all(said in text for said in ("2 children", "table 2", "B ('Born')", "'Class 2b'"))


FIRST = ["Nora", "Idris", "Tess", "Milo", "Zoë", "Саша", "Jean-Luc"]
LAST = ["Quill", "Vance", "Okoro", "Page", "Grade", "Green", "O'Neil"]
OTHERS = {"ID": "#4{}", "Email": "p{}@example.org", "Born": "2019-03-1{}", "Room": "Room 1{}"}
NOISE = ["Class 2b", "Teacher: Mrs Marsh", "Page 1 of 1", "Total: 7", "# checked", "Mr Lee"]


@examples(120)
@given(st.data())
def test_an_ordinary_list_is_read_and_every_cell_is_accounted_for(data):
    """Without a stray cell it must be read, and rightly. With one it may ask, but still loses nothing."""
    pairs = list(zip(data.draw(st.permutations(FIRST)), data.draw(st.permutations(LAST)), strict=True))
    pairs = pairs[: data.draw(st.integers(2, 7))]
    wanted = [" ".join(pair) for pair in pairs]
    halves = [["First name", *(pair[0] for pair in pairs)], ["Surname", *(pair[1] for pair in pairs)]]
    others = [
        [heading, *map(OTHERS[heading].format, range(len(pairs)))]
        for heading in data.draw(st.lists(st.sampled_from(list(OTHERS)), unique=True))
    ]
    own, at = data.draw(st.sampled_from([halves, [["Name", *wanted]]])), data.draw(st.integers(0, 4))
    rows = list(map(list, zip(*others[:at], *own, *others[at:], strict=True)))[data.draw(st.integers(0, 1)) :]
    noise = st.lists(st.sampled_from(NOISE).map(lambda text: [text]), max_size=2)
    rows = [*data.draw(noise), *rows, *data.draw(noise)]
    if stray := data.draw(st.sampled_from([None, None, "Wombat", "see below", "x9"])):
        row = data.draw(st.sampled_from(rows))
        row.insert(data.draw(st.integers(0, len(row))), stray)
    width, text = max(map(len, rows)), io.StringIO()
    rows = [row + [""] * (width - len(row)) for row in rows]
    csv.writer(text, delimiter=data.draw(st.sampled_from(",;\t"))).writerows(rows)
    try:
        read = class_list(text.getvalue().encode())
    except UnsureError as error:
        assert stray
        read = error.likeliest
    found, notes = [child.name for child in read.children], " ".join(read.notes)
    assert stray or found == wanted
    unused = re.findall(r"\b([A-H])\b", "".join(re.findall("not used: (.*)", "\n".join(read.notes))))
    unused += re.findall(r"column ([A-H]) is taken for", notes)
    headings = [column.heading for column in read.columns]
    for row in rows:
        for letter, cell in zip("ABCDEFGH", row, strict=False):
            assert cell in " ".join(found) or letter in unused or cell in notes or cell in headings


WORDS = st.lists(st.sampled_from([*NOISE, *FIRST, "Name", '"', ",", ";", "|", "1.", "="]), max_size=3).map(
    " ".join
)


@given(
    st.lists(st.tuples(WORDS.filter(bool), WORDS, WORDS), min_size=1, max_size=5, unique_by=lambda t: t[0])
)
def test_the_kept_text_reads_back_exactly(rows):
    text = kept_text([Player(name, level=level, table=table) for name, level, table in rows])
    assert [(each.name, each.level, each.table) for each in class_list(text.encode()).children] == rows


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
        ("<html><table>", "a web page"),
        ("Mia\n" * 401, "401 names"),
    ],
)
def test_a_bad_list_is_explained(text, message):
    with pytest.raises(fotogen.InputError, match=message):
        names(text)


def test_levels_go_by_name_number_stars_or_plain_words():
    words = ["Blue", "2", "**", "schwer", "bleu", "grün", "1", "easy", "medium", "3", "?", "A"]
    assert [level_meant(word, ["green", "blue"]) for word in words] == ["blue"] * 5 + ["green"] * 4 + [
        None
    ] * 3
    assert level_meant("hard", ["hard", "harder"]) == "hard"


@pytest.mark.parametrize("most", range(2, 7))
def test_nobody_sits_alone_and_tables_are_even(most):
    for players in range(2, 60):
        sizes = table_sizes(players, most)
        assert sum(sizes) == players and min(sizes) >= 2 and max(sizes) - min(sizes) <= 1
        assert sum(size > most for size in sizes) == (most == 2 and players % 2)
