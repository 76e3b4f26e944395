"""Each cell with text or paint ends up in the design, in a note that quotes it, or in an error."""

import re
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import PatternFill
from sheets import FILLS, LAKE, drawn, notes, saved, solid, typed, workbook
from support import NEAR_MISS, ROOT, loaded

import fotogen

DECK = [["lion", "2"], ["zebra", "2"], [], ["1", "lion", "zebra", "lion"], ["2", "zebra", "lion", "zebra"]]
TABLES = [
    *(
        [row.split(",") for row in typed(NEAR_MISS, water=w, labels=on)]
        for w in (".", "")
        for on in (True, False)
    ),
    [["Reef"], *([row] for row in NEAR_MISS), [], ["name: Bay"], *([row] for row in NEAR_MISS)],
    [["lures: 0 0 +1 +1 x2 x3"], *map(list, LAKE)],
    DECK,
    [[" ".join(row)] for row in DECK],
]
# Each holds a word that nothing else does.
MARKS = ["{}", "# {}", "{}?", "2 {}", "{} 2", "{}: 2", "name: {}", "R {}", "lion {}", "{} " + "x" * 90]
WORDS_IN_MARKS = ["quux", "jazz", "kiwi", "vex"]
CHANGES = st.lists(
    st.tuples(
        st.sampled_from(["new row", "new cell", "replace", "append"]),
        st.integers(0, 18),
        st.integers(0, 11),
        st.sampled_from(MARKS),
    ),
    min_size=1,
    max_size=len(WORDS_IN_MARKS),
)


def marked(table, changes):
    rows = [list(row) for row in table]
    for word, (how, y, x, mark) in zip(WORDS_IN_MARKS, changes, strict=False):
        y, text = y % (len(rows) + 1), mark.format(word)
        if how == "new row" or y == len(rows):
            rows.insert(y, [])
        rows[y] += [""] * (x + 1 - len(rows[y]))
        if how == "new cell":
            rows[y].insert(x, text)
        else:
            rows[y][x] = f"{rows[y][x]} {text}".strip() if how == "append" else text
    return rows


def account_of(content):
    """The design and the notes as one text, or None for an error that names a place."""
    try:
        result = loaded(content)
    except fotogen.InputError as error:
        assert re.search(r"(line|row|cell)s? [A-Z]*\d|cannot tell which game", str(error))
        return None
    return result.design.to_json() + "\n".join(result.notes)


def reads_at_least(share, examples, *strategies):
    """A property test whose body returns whether its example was read, since refusing all would be easy."""

    def decorate(holds):
        def test():
            read = []

            @settings(max_examples=examples)
            @given(st.tuples(*strategies))
            def run(example):
                read.append(holds(*example))

            run()
            assert fmean(read) >= share

        return test

    return decorate


@reads_at_least(0.3, 600, st.sampled_from(TABLES), CHANGES, st.sampled_from([",", ";", "\t", "xlsx"]))
def test_every_text_is_accounted_for(table, changes, kind):
    rows = marked(table, changes)
    account = account_of(workbook(rows) if kind == "xlsx" else "\n".join(map(kind.join, rows)))
    for word in WORDS_IN_MARKS:
        assert account is None or (word in account) == (word in str(rows))
    return account is not None


@reads_at_least(
    0.5,
    150,
    st.sampled_from([None, FILLS]),
    st.dictionaries(st.tuples(st.integers(1, 40), st.integers(1, 14)), st.booleans(), min_size=1, max_size=3),
    st.sampled_from(["nothing", "row", "column", "merge"]),
)
def test_every_fill_and_hidden_cell_is_accounted_for(fills, spots, hide):
    book, sheet = drawn(fills=fills, top=2)
    marks = ["#c00001", "#808081", "#eef5fb"]
    for ((row, column), is_text), mark in zip(spots.items(), marks, strict=False):
        cell = sheet.cell(row, column)
        cell.value, cell.fill = (mark, PatternFill()) if is_text else (None, solid(mark[1:]))
    sheet.row_dimensions[cell.row].hidden = hide == "row"
    sheet.column_dimensions[cell.column_letter].hidden = hide == "column"
    if hide == "merge":
        sheet.merged_cells.add(f"A{cell.row}:N{cell.row}")
    account = account_of(saved(book))
    assert account is None or all(mark[1:] in account for mark in marks[: len(spots)])
    return account is not None


@reads_at_least(
    0.3,
    600,
    st.lists(st.text("RYG...", min_size=0, max_size=4), min_size=1, max_size=9),
    st.sampled_from(["", " ", ","]),
)
def test_every_row_of_fish_is_on_a_board_or_named_in_a_note(rows, separator):
    try:
        result = loaded("\n".join(map(separator.join, rows)), game="aquarium")
    except fotogen.InputError as error:
        assert re.match(r"sample(, line \d|: found no board|: the file is empty)", str(error))
        return False
    spans = re.findall(r"lines? (\d+)(?: to (\d+))?: left out", "\n".join(result.notes))
    left_out = {number for first, last in spans for number in range(int(first), int(last or first) + 1)}
    kept = "".join(row for number, row in enumerate(rows, 1) if number not in left_out)
    names = (result.design.print.title or "") + "".join(board.name or "" for board in result.design.boards)
    read = names + "".join(board.cells for board in result.design.boards)
    assert sorted(re.findall("[RYG]", read)) == sorted(re.findall("[RYG]", kept))
    return True


@pytest.mark.parametrize("path", sorted((ROOT / "layouts" / "samples").iterdir()), ids=lambda path: path.name)
def test_a_tidy_file_leaves_nothing_out(path):
    assert notes(path.read_bytes()) == ""
