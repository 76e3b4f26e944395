"""Class lists as teachers have them, and the tables that they make."""

import csv
import io
import json
import re
from contextlib import suppress
from itertools import permutations
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from measuring import texts
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from support import CASES, examples, generated

import fotogen
from fotogen.api.classes import class_list
from fotogen.core.roster import Player
from fotogen.core.seating import table_sizes
from fotogen.reading.lists.classes import UnsureError
from fotogen.reading.lists.recorded import kept_text
from fotogen.reading.lists.vocabulary import level_meant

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
        ("Mia,girl\nBen,boy\nAda,girl\nLeo,boy", ["Mia", "Ben", "Ada", "Leo"]),
        ("Mia,easy\nBen,hard", ["Mia", "Ben"]),
        ("Vorname;Name\nJörg;Müller\nZoë;Groß".encode("cp1252"), ["Jörg Müller", "Zoë Groß"]),
        ("Nina Green\nEllen Page\nAli bin Omar\nMrs Marsh", ["Nina Green", "Ellen Page", "Ali bin Omar"]),
        ("Table 1: Mia, Ben\nTable 2: Tom, Ada y Zoe.", ["Mia", "Ben", "Tom", "Ada", "Zoe"]),
        ("Mia Kaya - Year 2\nBen Roth - Year 2", ["Mia Kaya", "Ben Roth"]),
        ("Kaya, Mia; Roth, Ben", ["Kaya, Mia", "Roth, Ben"]),
        ("Parent name,Child's name\nJo Kaya,Mia Kaya", ["Mia Kaya"]),
        ("Mia,Red\nBen,Red\nAda,Blue\nTom,Green", ["Mia", "Ben", "Ada", "Tom"]),
        ("Name\nKaya, Mia\nRoth, Ben", ["Kaya, Mia", "Roth, Ben"]),
        ("1.- Lucía Gil\n2.- Mateo Ruiz", ["Lucía Gil", "Mateo Ruiz"]),
        ("\n".join(many := [f"Child {n}" for n in range(30)]), many),
        ("Child 1, Child 2", ["Child 1", "Child 2"]),
        ("Mia\n~~Ben~~\nAda", ["Mia", "Ada"]),
        ("Mia Kaya <m@example.org>\nBen Roth <b@example.org>", ["Mia Kaya", "Ben Roth"]),
        (
            "Ana Mesa\nLuuk van Dijk\nJean-Luc O'Neil\nSam J. Lee Jr.",
            ["Ana Mesa", "Luuk van Dijk", "Jean-Luc O'Neil", "Sam J. Lee Jr."],
        ),
        (
            "Name,Gender,Parent\nMia Kaya,f,Jo Kaya\nAda Li,f,Bo Li\nBen Roth,m,Al Roth",
            ["Mia Kaya", "Ada Li", "Ben Roth"],
        ),
        ("Ben\nMia (2)", ["Ben", "Mia (2)"]),
        ("Mia\r\nСаша".encode("utf-16"), ["Mia", "Саша"]),
    ],
)
def test_names_are_found(text, expected):
    assert names(text) == expected
    assert (
        names(kept_text(class_list(text if isinstance(text, bytes) else text.encode()).children)) == expected
    )


def rows_in(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


def save(path, rows):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=";")
        writer.writeheader()
        writer.writerows(rows)


# Their shape leaves a doubt.
ASKED = {"canvas-gradebook", "guardian-role", "heading-below-title", "message-sign-off", "notes-after-names"}
ASKED |= {"role-column", "row-per-course", "surname-prefix", "surnames-only", "two-surnames", "withdrawn"}
ASKED |= {"year-subheadings"}


@pytest.mark.parametrize("file", sorted(CHILDREN.keys() - {"html-as.xls", "turkish-cp1254.csv"}))
def test_a_list_is_read_rightly_or_its_question_has_a_right_answer(cli, file):
    def read(*arguments):
        result = cli("names", *arguments, "--language", "fr", "--json")
        return result, result.status or in_any_order(
            each["name"] for each in json.loads(result.out)["children"]
        )

    wanted, (asked, found) = in_any_order(CHILDREN[file]), read(LISTS / file)
    if Path(file).stem not in ASKED:
        assert found == wanted and '"level": "' not in asked.out
        return
    assert asked.status == 2 and "--out class.csv" in asked.err
    if choices := re.findall(r"--name-columns (\S+) gives", asked.err):
        answers = [read(LISTS / file, "--name-columns", choice)[1] for choice in choices]
        assert wanted in answers and 2 not in answers
        return
    assert cli("names", LISTS / file, "--out", "class.csv").status == 0 and read("class.csv")[1] == 2
    # The teacher looks only at the marked rows.
    rows = rows_in("class.csv")
    known = {row["name"] for row in rows if not row["check"]}
    kept = [
        r
        for r in rows
        if not r["check"] or (in_any_order([r["name"]])[0] in wanted and r["name"] not in known)
    ]
    save("class.csv", [row | {"check": ""} for row in kept])
    assert read("class.csv")[1] == wanted


@pytest.mark.parametrize(
    ("text", "choice", "expected"),
    [
        ("Mia Kaya,Ada Lund\nBen Roth,Leo Berg", "A/B", ["Mia Kaya", "Ben Roth", "Ada Lund", "Leo Berg"]),
        ("Mia,Ada\nBen,Leo", "A/B", ["Mia", "Ben", "Ada", "Leo"]),
        ("1,Mia,Kaya,f,2020-01-01\n2,Ben,Roth,m,2020-02-01", "B,C", ["Mia Kaya", "Ben Roth"]),
        ("Mia,Kaya\nMia,Roth\nMia,Berg\nMia,Wolf", "A,B", ["Mia Kaya", "Mia Roth", "Mia Berg", "Mia Wolf"]),
        ("Kaya, Mia\nRoth, Ben", "B,A", ["Mia Kaya", "Ben Roth"]),
        ("Mia,Ben,Ada\nLeo", "A/B/C", ["Mia", "Leo", "Ben", "Ada"]),
        ("Name,Child\nJo Kaya,Mia Kaya", "B", ["Mia Kaya"]),
        ("Jina,Ukoo,Umri\nMia,Kaya,6\nBen,Roth,7", "A,B", ["Mia Kaya", "Ben Roth"]),
        ("Name,Class\nKaya, Mia,2b\nRoth, Ben,2b", "A,B", ["Kaya Mia", "Roth Ben"]),
    ],
)
def test_doubtful_columns_are_asked_about_and_the_advice_works(text, choice, expected):
    with pytest.raises(UnsureError, match=f"--name-columns {choice} gives {len(expected)} child"):
        names(text)
    assert names(text, name_columns=choice) == expected


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Sunflowers\n\nMia\nBen\nAda", ["Sunflowers"]),
        ("Sunflowers\nMia Kaya\nBen Roth\nAda Li", ["Sunflowers"]),
        ("Mia\nBen\nPlease return by Friday", ["Please return by Friday"]),
        ("Mia\nBen\nAda\nKiitos Paljon", ["Kiitos Paljon"]),
        ("Mia\nBen (astma)\nFrida (opettaja)\nAda", ["Ben", "Frida"]),
        ("Mia\nBen\nStaff:\nJo", ["Staff:", "Jo"]),
        ("Rivi 1\nMia\nBen\nRivi 2\nAda\nLeo", ["Rivi 1", "Rivi 2"]),
        ("Mia Kaya\nBen Roth\nAda Li\nViele Grüße\nSabine Kraus", ["Viele Grüße", "Sabine Kraus"]),
        ("Mia\nBen\nTable 2\nTom\nEva", ["Table 2"]),
        ("Kettu\nMia\nBen\n\nKarhu\nAda\nLeo", ["Kettu", "Karhu"]),
        ("Name,Tila\nMia Kaya,läsnä\nBen Roth,eronnut\nAda Li,läsnä\nLeo Berg,läsnä", ["Ben Roth"]),
        ("Name,Päättyi\nMia Kaya,\nBen Roth,2026-09-01\nAda Li,", ["Ben Roth"]),
        ("ID,Name\n101,Mia\n102,Ben\n102,Benjamin\n103,Ada", ["Benjamin"]),
        ("Name,Notiz\nMia Kaya,1\n,Ben Roth\nAda Li,2", [""]),
    ],
)
def test_a_row_that_is_unlike_the_others_is_marked_whatever_columns_are_named(text, marked):
    with pytest.raises(UnsureError) as asked:
        names(text, name_columns="B" if text.startswith("ID") else "A")
    assert [entry.name for entry in asked.value.likeliest.entries if entry.doubt] == marked


def test_a_remark_reaches_no_page(cli):
    Path("2b.txt").write_text("Mia (asthma)\nBen - diabetic\nAda\nLeo")
    assert cli("names", "2b.txt", "--out", "class.csv").status == 0
    save("class.csv", [row | {"check": ""} for row in rows_in("class.csv")])
    printed = " ".join(texts(fotogen.render(generated("fishing"), names="class.csv", kit="worksheet")))
    assert "Mia" in printed and "Ben" in printed and not re.search("asthma|diabetic", printed)


def test_a_draft_replaces_nothing_and_holds_no_formula(cli):
    Path("2b.csv").write_text("Mia\n=1+1 Ben\nAda")
    assert "is the list itself" in cli("names", "2b.csv", "--out", "2b.csv", "--force").err
    Path("class.csv").write_text("corrected")
    assert cli("names", "2b.csv", "--out", "class.csv").status == 2
    assert cli("names", "2b.csv", "--out", "class.csv", "--force").status == 0
    assert not [text for row in rows_in("class.csv") for text in row.values() if text.startswith("=")]


def test_a_name_that_is_partly_struck_out_is_asked_about():
    book = openpyxl.Workbook()
    partly = CellRichText(["Ben ", TextBlock(InlineFont(strike=True), "Rot"), " Roth"])
    for name in ("Mia Kaya", partly, "Ada Li"):
        book.active.append([name])
    book.save(data := io.BytesIO())
    with pytest.raises(UnsureError, match=r"row 2, .*struck out"):
        names(data.getvalue())


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("Table 1\nMia\nBen\nTable 3\nTom\nEva\nLeo", "11333"),
        ("Tisch 2: Mia, Ben\nTisch 1: Tom, Eva", "2211"),
        ("Red table: Mia, Ben\nOwls table: Tom", "RedRedOwls"),
        ("Table 1,Table 2\nMia,Ada\nBen,Leo\n,Tom", "11222"),
        ("Mia - Table 1\nBen (table 2)\nAda - Table 2", "122"),
        ("Mesa roja\nMia\nBen\n\nMesa azul\nAda\nLeo", "rojarojaazulazul"),
        ("Red,Blue\nMia,Ada\nBen,Leo", "RedRedBlueBlue"),
        ("Table 1,Mia,Ben\nTable 2,Ada,Leo,Tom", "11222"),
    ],
)
def test_tables_that_the_teacher_wrote_are_kept(text, tables):
    assert "".join(child.table for child in class_list(text.encode()).children) == tables


@pytest.mark.parametrize(
    ("language", "some"),
    [
        ("de", "Jürgen Zoë Maß Özlem Jörn"),
        ("fr", "Inès Noé Maëlle François Loïc"),
        ("es", "Iñaki José Lucía Ángel Raúl"),
    ],
)
def test_the_kits_language_settles_a_windows_files_encoding(language, some):
    for pair in permutations(some.split(), 2):
        assert names("\r\n".join(pair).encode("cp1252"), language=language) == list(pair)
        with suppress(UnsureError):
            assert names("\r\n".join(pair).encode("cp1252")) == list(pair)
    with pytest.raises(UnsureError):
        class_list(LISTS / "turkish-cp1254.csv", language=language)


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
        {"name": "Mia", "level": "blue", "camera": "large", "table": "2", "step": None},
        {"name": "Ben", "level": None, "camera": None, "table": None, "step": None},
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
    """With headings and no stray cell it must be read. Otherwise it may ask, but still loses nothing."""
    pairs = list(zip(data.draw(st.permutations(FIRST)), data.draw(st.permutations(LAST)), strict=True))
    pairs = pairs[: data.draw(st.integers(2, 7))]
    wanted = [" ".join(pair) for pair in pairs]
    halves = [["First name", *(pair[0] for pair in pairs)], ["Surname", *(pair[1] for pair in pairs)]]
    others = [
        [heading, *map(OTHERS[heading].format, range(len(pairs)))]
        for heading in data.draw(st.lists(st.sampled_from(list(OTHERS)), unique=True))
    ]
    own, at = data.draw(st.sampled_from([halves, [["Name", *wanted]]])), data.draw(st.integers(0, 4))
    rows = list(map(list, zip(*others[:at], *own, *others[at:], strict=True)))
    rows = rows[(is_bare := data.draw(st.booleans())) :]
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
        assert stray or is_bare
        read, stray = error.likeliest, True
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
        ("\n".join(map("".join, permutations("mialeo"))), "720 names"),
        ("Mia\n" * 9000, "9,000 names"),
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
