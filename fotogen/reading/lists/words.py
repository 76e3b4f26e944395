"""The entries of a list of words, as teachers type, paste and save them. Two columns are clue and word.

One line with semicolons between its entries can be read in only one way, so it answers every question.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from fotogen.core.errors import BadValueError, InputError
from fotogen.core.words import quoted
from fotogen.reading.lists.rows import AND, BULLET, Row, unlike
from fotogen.reading.lists.vocabulary import is_a, words_of

# What stands between a clue and its word on each line.
_PAIRED = re.compile(r"(.*\S) (?:[-–—→]|->) (\S.*)|(.*[^\W\d]): (\S.*)")
_TITLED = re.compile(r"([^=,;]*[^\W\d]{3}[^=,;]*): +(?=\S)")
_WORDS_OR_REMARK = re.compile(r"(?:[^\W\d]+ ){3,}[^\W\d]+|.*[^\W\d]{2} \(.*\)")
_DECIMAL = re.compile(r"[^\w\s]? ?\d+,\d+(?: ?\S{1,3})?")


def entries_of(rows: Sequence[Row], place: str) -> list[str]:
    try:
        return _entries(rows)
    except BadValueError as doubt:
        raise InputError.saying(
            "{source}: cannot be sure what the words are: {doubt}. Write just the words, on one line "
            "with semicolons between them, and any clue as in dog=Hund.",
            source=place,
            doubt=doubt,
        ) from None


def _entries(rows: Sequence[Row]) -> list[str]:
    lines = _without_titles([row for row in rows if not row.text.startswith("# ")])
    if len(lines) < 2:
        return _of_a_line(lines[0]) if lines else []
    cells = _unnumbered([_cells(row) for row in lines])
    if all(len(own) == 1 for own in cells):
        return _of_a_column([own[0] for own in cells])
    if _is_running_text(lines, cells):
        return _closed([text for own in cells for text in own])
    # "the, and" above "said, was" may be either.
    is_typed = any(re.fullmatch(r'[^"\t;]*, [^"\t;]*', row.line) for row in lines)
    if is_typed or any(len(own) != 2 for own in cells):
        raise BadValueError.saying("its columns may be clues and words, or just words")
    return _pairs(cells)


def _is_running_text(rows: Sequence[Row], cells: Sequence[Sequence[str]]) -> bool:
    """Its lines end with a comma, or are typed and longer than pairs; or each cell has its own clue."""
    is_typed = all(re.search("[,;] ", row.line) or len(row.filled) == 1 for row in rows)
    if is_typed and (any(row.runs_on for row in rows) or max(map(len, cells)) > 2):
        return True
    return all(row.runs_on for row in rows[:-1]) or all("=" in text for own in cells for text in own)


def _without_titles(rows: Sequence[Row]) -> list[Row]:
    rows = [row for row in rows if not re.search(r"\w\W*:$", row.text)]
    while len(rows) > 1 and _is_title(rows[0], rows[1:]):
        rows = rows[1:]
    return rows


def _is_title(top: Row, below: Sequence[Row]) -> bool:
    """It lacks the others' bullets; or it has a title's word or a blank line, and looks unlike them."""
    has_bullets = all(BULLET.match(row.text) for row in below[:2]) and not BULLET.match(top.text)
    is_headed = all(is_a("lesson", text) for text in top.filled) and top.text[0].isupper()
    is_set_off = below[0].follows_a_gap and not below[-1].follows_a_gap
    has_a_sign = is_set_off or any(is_a("lesson", word) for word in words_of(top.text))
    is_unlike = all(_form(top.text) != _form(row.filled[0]) for row in below) or len(below[0].items) > 1
    are_sums = all((len(row.filled) > 1 or "=" in row.text) and not _form(row.text)[1] for row in below)
    heads_sums = are_sums and _form(top.text)[1] and "=" not in top.text
    return has_bullets or is_headed or heads_sums or (has_a_sign and is_unlike and len(top.items) == 1)


def _form(text: str) -> tuple[bool, bool]:
    """Whether it has several words, and whether it has any."""
    text = BULLET.sub("", text)
    return bool(re.search(r"[^\W\d]{2}.* \S", text)), bool(re.search(r"[^\W\d]{2}", text))


def _cells(row: Row) -> list[str]:
    if "=" in row.filled or (len(row.filled) == 2 and row.filled[0].endswith("=")):
        # A sum that is spread over columns.
        return [row.text]
    line = row.line.strip()
    is_csv_pair = line.count(",") == 1 and not re.search("[=;\t]|, ", line)
    return row.filled if is_csv_pair and not _DECIMAL.fullmatch(BULLET.sub("", line)) else _parted(row.items)


def _parted(items: Sequence[str]) -> list[str]:
    """Commas in a row, as in 1,2,3, are no decimal ones."""
    return [part for text in items for part in (text.split(",") if re.search(r"\d,\d+,\d", text) else [text])]


def _unnumbered(cells: Sequence[list[str]]) -> list[list[str]]:
    """A column that counts the rows goes, unless its numbers may be clues."""
    firsts, texts = [own[0] for own in cells], [text for own in cells for text in own]
    if all(BULLET.match(text) for text in texts):
        return [[BULLET.sub("", text)] for column in zip_longest(*cells) for text in column if text]
    counts = [str(number) for number in range(1, len(cells) + 1)]
    is_count = firsts == counts and (len(cells[0]) > 2 or (_form(texts[1])[1] and not is_a("one", texts[1])))
    are_bullets = all(re.fullmatch(r"\d+[.)]|[-•]", text) for text in firsts)
    if (is_count or are_bullets) and all(own[1:] for own in cells):
        return [own[1:] for own in cells]
    if all(re.match(f"{n} [^\\W\\d]{{2}}", text) for n, text in zip(counts, firsts, strict=True)):
        raise BadValueError.saying("its numbers may be clues, or may just count the lines")
    return [[first, *own[1:]] for first, own in zip(_unbulleted(firsts), cells, strict=True)]


def _unbulleted(texts: Sequence[str]) -> list[str]:
    if 2 * sum(bool(BULLET.match(text)) for text in texts) <= len(texts):
        return list(texts)
    _doubt([text for text in texts if not BULLET.match(text)])
    return [BULLET.sub("", text) for text in texts]


def _of_a_column(texts: Sequence[str]) -> list[str]:
    pairs = [list(filter(None, found.groups())) for text in texts if (found := _PAIRED.fullmatch(text))]
    if len(pairs) == len(texts) and not any("=" in text or re.search(r"\d [-–] \d", text) for text in texts):
        return _pairs(pairs)
    if all(text.startswith("-") and text[1:2].isalpha() for text in texts):
        raise BadValueError.saying("its dashes may be bullets, or part of the words")
    _doubt(list(_strays(texts)))
    return _closed(texts)


def _strays(texts: Sequence[str]) -> Iterator[str]:
    """What may be a title, a remark or a sign-off, or several words that have only spaces between them."""
    ends = texts[0], texts[-1]
    for text in unlike(texts, _form):
        is_phrase, has_words = _form(text)
        if has_words and (text in ends or text.count(" ") > 1) and (is_phrase or "=" in "".join(texts)):
            yield text
    yield from filter(_WORDS_OR_REMARK.fullmatch, texts)
    if len(texts[0]) > 2 and texts[0][0].isupper() and all(text.islower() for text in texts[1:]):
        yield texts[0]


def _pairs(cells: Sequence[Sequence[str]]) -> list[str]:
    top, *below = cells
    has_a_plain_column = any(not any(own[n].istitle() for own in below) for n in (0, 1))
    if has_a_plain_column and all(text.istitle() for text in top):
        _doubt([" ".join(top)])
    words = _closed([word for _, word in cells])
    return [f"{clue}={word}" for (clue, _), word in zip(cells, words, strict=True)]


def _of_a_line(row: Row) -> list[str]:
    first, *rest = row.items or [row.text]
    if (title := _TITLED.match(first)) and not any(": " in text for text in rest):
        first = first[title.end() :]
    items = _parted([first, *rest]) if rest else _spaced(first)
    if ";" not in row.line:
        decimals = [text for text in items if re.search(r"\d,\d", text)]
        _doubt(decimals * (len(decimals) == 1 and len(items) > 2))
        if len(items) > 1 and not any(" " in text for text in items[:-1]):
            items[-1:] = filter(None, AND.split(items[-1], 1))
    return _closed(_unbulleted(items))


def _spaced(text: str) -> list[str]:
    """A line with no comma that plainly parts entries."""
    if re.match(r"1[.)] ?\D.* 2[.)]", text):
        return re.split(r" (?=\d+[.)](?!\d))", text)
    words = re.split(r" (?:[-–•·/|] )?", text) if "=" not in text or " =" not in text else [text]
    return words if len(words) > 1 else text.split(",")


def _closed(texts: Sequence[str]) -> list[str]:
    """Without the full stop or the dots that end the list, unless other entries have them too."""
    *others, last = texts
    if others and re.fullmatch(r"\.\.\.|…|etc\.?|usw\.?", last):
        return _closed(others)
    last = re.sub(r" (?:etc|usw)\.?$", "", last)
    is_stop = not any(text.endswith(".") for text in others)
    return [*others, re.sub(r"(?<=[^.\s]) ?(?:\.+|…)$", "", last) if is_stop else last]


def _doubt(texts: Sequence[str]) -> None:
    for text in texts:
        raise BadValueError.saying("{entry} is unlike the others", entry=quoted(text))
