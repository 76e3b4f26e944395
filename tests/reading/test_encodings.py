"""Text that is not Unicode."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sheets import INPUTS, typed
from support import CASES, NEAR_MISS, loaded

import fotogen
from fotogen.api.loading import load
from fotogen.games.mending import CellChange
from fotogen.reading.source import Source


def titled(title, codec):
    return "\r\n".join([title + ";" * 8, *typed(NEAR_MISS, ";")]).encode(codec)


@pytest.mark.parametrize(
    ("title", "codec"),
    [
        *((title, "cp1252") for title in ["Café", "Søren og Åse", "Bob’s board – 2", "Coração", "Größe"]),
        *((title, "cp1252") for title in ["Þórður", "Äiti ja isä", "Récif n°2", "Ann © 2024"]),
        *((title, "cp1250") for title in ["Žlutá ponorka", "Moje rybičky", "Złota rybka"]),
        *((title, "mac-roman") for title in ["Poissons d'été", "Fische für Zoë"]),
        ("Мой аквариум", "cp1251"),
        ("Το ενυδρείο μου", "cp1253"),
        ("Küçük balık", "cp1254"),
        ("דגים שלי", "cp1255"),
        ("水族館の魚", "cp932"),
        ("我的水族馆", "gb18030"),
        ("우리 수족관", "cp949"),
    ],
)
def test_an_encoding_is_detected_and_shown(title, codec):
    result = loaded(titled(title, codec))
    assert result.design.print.title == title
    assert title in result.notes[0] and "--encoding" in result.notes[0]


@given(
    st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), min_size=1, max_size=30),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_is_never_taken_for_anything_else(title, codec):
    source = Source("sample", (text := f"a {title}\nRG\n").encode(codec))
    assert source.text == text and source.encode(text) == source.data and not source.notes()


@pytest.mark.parametrize(
    ("title", "codec"), [("è là", "cp1252"), ("¡Mañana!", "cp1252"), ("Żółta łódź", "cp1250")]
)
def test_a_short_title_is_shown_as_it_was_read_and_the_advice_mends_it(title, codec):
    result = loaded(titled(title, codec))
    assert result.design.print.title in result.notes[0] and "--encoding" in result.notes[0]
    assert fotogen.load(titled(title, codec), encoding=codec).print.title == title


def test_a_stated_encoding_is_used_for_reading_and_repair():
    data = titled("Żółta łódź", "cp852")
    result = load(Source("sample", data, "cp852"))
    assert result.notes == ["sample is not Unicode, and was read as cp852: 'Żółta łódź'."]
    assert result.with_changes([CellChange(0, 6, 7, "P")]) == data[:-2] + b"P;"


@pytest.mark.parametrize("encoding", ["klingon", "hex", ""])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(fotogen.InputError, match="is not an encoding"):
        Source("sample", b"RG", encoding)


def test_a_wrong_encoding_names_the_line():
    with pytest.raises(fotogen.InputError, match=r"line 1: .* not utf-8"):
        load(Source("sample", titled("Café", "cp1252"), "UTF8"))


def test_plain_files_load_no_heavy_library():
    script = (
        "import sys, fotogen; [fotogen.load(path) for path in sys.argv[1:]];"
        "print({'numpy', 'openpyxl', 'lxml', 'xlsxwriter'} & set(sys.modules))"
    )
    paths = [CASES / "aquarium-near-miss-excel.csv", CASES / "aquarium-fair.json", INPUTS / "deck-4.txt"]
    assert subprocess.check_output([sys.executable, "-c", script, *paths], text=True) == "set()\n"


def test_the_flag_reaches_the_reader(cli):
    Path("board.csv").write_bytes(titled("Żółta łódź", "cp852"))
    assert "read as cp852: 'Żółta łódź'" in cli("validate", "board.csv", "--encoding", "cp852").out
    assert fotogen.load("board.csv", encoding="cp852").print.title == "Żółta łódź"
    assert "does not apply to a workbook" in cli("validate", INPUTS / "board.ods", "--encoding", "cp852").err
