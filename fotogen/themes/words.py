"""Words, letters and numbers as a cast: what `--words` says. `--help` reads this, so it imports little."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fotogen.core.errors import BadValueError
from fotogen.core.words import listed, printable, quoted

MOST_ENTRIES, LONGEST, MOST_DOTS, MOST_TYPED = 200, 24, 20, 20_000


def _sums(result: int) -> str:
    """The most even split comes first. Each is written once, with the larger number leading."""
    return "=".join([*(f"{result - part}+{part}" for part in range(result // 2, 0, -1)), str(result)])


# Stored designs name these, so a set never changes. A game takes as many as it needs, from the start.
# Worksheets have sums of their own.
SETS = {
    "numbers": ", ".join(f"[{number}]" for number in range(1, 11)),
    "sums": ", ".join(map(_sums, range(10, 1, -1))),
    "letters": "b, d, p, q, g, h, n, u, m, w",
    "capitals": "B=b, D=d, P=p, Q=q, G=g, H=h, N=n, U=u, M=m, W=w",
}


class Clue(NamedTuple):
    text: str
    # It was in square brackets: a picture's name, or a number of dots.
    is_drawn: bool = False

    @property
    def dots(self) -> int | None:
        return int(self.text) if self.is_drawn and re.fullmatch("[0-9]{1,9}", self.text) else None

    @property
    def picture(self) -> str | None:
        return self.text if self.is_drawn and self.dots is None else None


class Entry(NamedTuple):
    # What a design calls it.
    name: str
    text: str
    # What stands for it on dice and photo cards. One that was given none is its own clue.
    clues: tuple[Clue, ...]
    typed: str


def as_text(entries: Sequence[str]) -> str:
    """Joined by a mark that none of them holds."""
    together = "".join(entries)
    return ("\n" if ";" in together else "; " if "," in together else ", ").join(entries)


def names_a_file(words: object) -> bool:
    return isinstance(words, str) and bool(re.fullmatch(r"(?i).*\.(txt|csv|tsv|md|xlsx|ods)", words))


def as_weekly_text(lists: Mapping[int, str]) -> str:
    return "\n".join(f"Week {week}: {words}" for week, words in sorted(lists.items()))


def weekly_lists(words: str) -> dict[int, str]:
    """By their weeks. Words that are one list count as week 0."""
    before, *parts = re.split(r"(?m)^Week ([0-9]{1,2}): ", words.strip())
    if before or len(parts) < 4:
        return {0: words.strip()}
    return {int(week): text.strip() for week, text in zip(parts[::2], parts[1::2], strict=True)}


def checked(words: str) -> str:
    lists_in(words)
    return words.strip()


def entries_in(words: str) -> list[Entry]:
    """Of several lists, the first. None if it is blank."""
    return next(iter(lists_in(words).values()))


def lists_in(words: str) -> dict[int, list[Entry]]:
    """Raises a ValueError unless every roll and photo can be read in just one way."""
    lists = {}
    for week, text in weekly_lists(words).items():
        try:
            lists[week] = _entries(text, least=1 if week else 2)
        except ValueError as error:
            if not week:
                raise
            raise BadValueError.saying("week {week}, {error}", week=week, error=error) from None
    return lists


def _entries(words: str, least: int) -> list[Entry]:
    words = unicodedata.normalize("NFC", SETS.get(words, words))
    separator = next((mark for mark in "\n;" if mark in words), ",")
    typed = [" ".join(each.split()) for each in words.split(separator) if each.strip()]
    if words and len(typed) < least:
        raise BadValueError.saying(
            "expected several entries, a text file or a workbook of them, or {sets}; found {words}",
            sets=listed(SETS, "or"),
            words=quoted(words),
        )
    if (count := len(typed)) > MOST_ENTRIES:
        raise BadValueError.saying(
            "expected at most {most_entries} entries, found {count}", most_entries=MOST_ENTRIES, count=count
        )
    entries: list[Entry] = []
    for number, each in enumerate(typed, 1):
        try:
            entries.append(entry_of(printable(each), entries))
        except ValueError as error:
            raise BadValueError.saying(
                "entry {number}, {each}: {error}", number=number, each=quoted(each), error=error
            ) from None
    return entries


def entry_of(typed: str, earlier: Sequence[Entry]) -> Entry:
    """Raises a ValueError if it could be taken for an earlier one."""
    *clues, last = map(_part, [typed] if typed == "=" else typed.split("="))
    if clues and last.is_drawn:
        raise BadValueError.saying(
            "a picture is a clue, so it comes first, as in [{text}]={other_text}",
            text=last.text,
            other_text=clues[0].text,
        )
    clues = clues or [last]
    for other in earlier:
        if other.text == last.text:
            raise BadValueError.saying(
                "{text} stands twice; several clues go in a row, as in 3+4=5+2=7", text=quoted(last.text)
            )
        if shared := set(map(_as_seen, clues)) & set(map(_as_seen, other.clues)):
            clue, word = quoted(min(shared).text), quoted(other.text)
            raise BadValueError.saying("{text} already stands for {other_text}", text=clue, other_text=word)
    return Entry(_name_for(last.text, earlier), last.text, tuple(clues), typed)


def _part(typed: str) -> Clue:
    bracketed = re.fullmatch(r"\[(.*)\]", typed.strip())
    clue = Clue((bracketed[1] if bracketed else typed).strip(), bool(bracketed))
    if not clue.text:
        raise BadValueError.saying(
            "a part is empty; expected a word, or a clue and its word, as in 3+4=7 or [cow]=cow"
        )
    if len(clue.text) > LONGEST:
        raise BadValueError.saying(
            "a word or a clue has at most {longest} characters, not {count}",
            longest=LONGEST,
            count=len(clue.text),
        )
    if (clue.dots or 0) > MOST_DOTS:
        raise BadValueError.saying("a pattern has at most {most_dots} dots", most_dots=MOST_DOTS)
    return clue


def _as_seen(clue: Clue) -> Clue:
    """[Cow] and [cow] are one picture, and [05] and [5] one pattern."""
    return Clue(clue.text.casefold().lstrip("0") or "0", True) if clue.is_drawn else clue


def _name_for(text: str, earlier: Sequence[Entry]) -> str:
    """The text itself, unless designs give it a meaning of their own or could not tell it from another."""
    name = " ".join(text.replace("+", " plus ").split())
    if name.casefold() in ("water", "?"):
        name = f"word {name}"
    taken = {each.name.casefold() for each in earlier}
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each.casefold() not in taken)
