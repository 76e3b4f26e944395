"""Files that are nearly what they seem. Each is read as its author meant it, or refused at its place."""

import io

import openpyxl
import pytest
from openpyxl.styles import PatternFill
from support import NEAR_MISS

import fotogen

FILLS = {"R": "FF0000", "Y": "FFFF00", "G": "00B050", "B": "0070C0", "P": "7030A0", "K": "000000"}
NAMES = ["red", "yellow", "green", "blue", "purple"]
LAKE = "F.FF.F\n.FF.F.\nFF.CF.\n.F...F"
DECK = "lion, monkey, hippo\nzebra, hippo, monkey\nhippo, zebra, lion\n"


def painted(rows, more=()):
    """Capitals are paint, and anything else but water is typed. `more` has a cell, its text and its paint."""
    book = openpyxl.Workbook()
    cells = [
        ((y, x), None if c in FILLS else c, c)
        for y, row in enumerate(rows, 1)
        for x, c in enumerate(row, 1)
        if c != "."
    ]
    for spot, text, letter in [*cells, *more]:
        cell = book.active.cell(*spot, text)
        if letter in FILLS:
            cell.fill = PatternFill("solid", fgColor=FILLS[letter])
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_a_heart_in_one_colour_is_not_shading():
    heart = ["?????????", "??RR?RR??", "?R??R??R?", "?R?G?B?R?", "??R???R??", "???R?R???", "????R????"]
    assert fotogen.load(painted(heart)).boards[0].grid == heart


def test_a_banner_does_not_turn_its_colour_into_water():
    banner = [((1, x), "Our reef" if x == 1 else None, "B") for x in range(1, 10)]
    assert fotogen.load(painted(["", *NEAR_MISS], banner)).boards[0].grid == NEAR_MISS


@pytest.mark.parametrize("beside", [NAMES, [5, 5, 5, 5, 4]], ids=["key", "tally"])
@pytest.mark.parametrize("spell", [str, str.lower], ids=["painted", "typed"])
def test_a_key_beside_the_board_is_left_out_and_quoted(spell, beside):
    rows = [spell(f"{row}.{letter}") for row, letter in zip(NEAR_MISS, "RYGBP..", strict=True)]
    loaded = fotogen.read(painted(rows, [((y, 12), text, None) for y, text in enumerate(beside, 1)]))
    assert loaded.design.boards[0].grid == NEAR_MISS and f"'{beside[-1]}'" in " ".join(loaded.notes)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (painted([NEAR_MISS[0], "R..RKG.Y.", *NEAR_MISS[2:]]), "cell E2: expected a colour"),
        ("\n".join([f"{NEAR_MISS[0]}  top row", *NEAR_MISS[1:]]), "line 1: .* could be a title, or a row"),
        (LAKE.replace("F.FF.F", "F.FF.F <- surface"), "line 1: .* could be a title, or a row"),
        ("\n".join(f"{4 - n} {row}" for n, row in enumerate(LAKE.split())), "in the order surface"),
        (f"6 5 4 3 2 1\n{LAKE}", "from left to right"),
        (f"catch: 20\n{LAKE}", "did you mean 'catch_value:'"),
        *(
            (f"{DECK}{row}", "line 4")
            for row in ("lion, lion and zebra", "lion-zebra-hippo", "???", "hippo (2)")
        ),
        (f"lion 2, zebra 2, hippo 2, monkey 2\n{DECK}", "line 1"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "workbook",
)
def test_what_could_change_the_verdict_is_never_just_left_out(content, message):
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.load(content)


def test_a_title_may_name_animals():
    assert len(fotogen.load(f"The lion and zebra deck\n{DECK}").photos) == 3
