"""Whether a text is a child's name."""

import re
import unicodedata
from collections.abc import Collection

from fotogen.reading.class_lists.words import (
    heading_meant,
    is_a,
    is_known,
    tells_groups_apart,
    words_of,
)

BULLET = re.compile(
    r"^(?:(?:#?\d+[.):]?|[A-Z]\d{3,}|[a-z]\))\s+(?:[-–]\s+)?|\d+[.)]|[-*–]\s+(?:\[.\] )?|[•·▪◦☐□\uf0b7]\s*)"
)
# What a mail program or a register writes after a name: an address, a date, a class.
TAIL = re.compile(r"(?: ?<[^<>]*@| [–-] \D*\d|(?<![ ,:–-])[ ,:–-]++\S*[\d@]).*")
AND = re.compile(r"(?:^|\s)(?:and|und|et|и|&)\s")
# Copying from a web page brings these along. Joiners stay, since some scripts spell with them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_MOST_WORDS = 5


def tidy(text: str) -> str:
    # A cell may wrap one name, or hold a name on each line.
    if all(" " in line.strip() for line in text.strip().split("\n")):
        text = text.strip().replace("\n", "; ")
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def is_label(text: str) -> bool:
    """Whether it is certainly no name: a comment, a title, a total, an adult."""
    words, remarks = words_of(text), re.findall(r"\((.*?)\)", text)
    lettered = [word for word in words if word.isalpha()]
    if not any(map(str.isalpha, text)) or text.startswith("#") or text.endswith(":"):
        return True
    if any(is_a("outsider", remark) for remark in remarks) or re.fullmatch(r"\S+@\S+", text):
        return True
    if len(words) > 1 and is_a("label", words[0]) and words[1][0].isdigit():
        return True
    if len(words) > 1 and is_a("honorific", words[0]) and not text.split()[0].endswith(","):
        return True
    if (lettered != words or ":" in text) and has_title_word(text):
        return True
    if len(words) == 1:
        is_heading = bool(heading_meant(text)) and not is_a("surname", text)
        return is_a("title", text) or is_a("summary", text) or is_heading
    if has_title_word(text):
        return all(is_known(word) or tells_groups_apart(word) for word in words)
    # A program's "Child 1" is a child, and so is "A B".
    is_stand_in = is_a("filler", words[0]) and (words[1].isdigit() or len(words[1]) == 1)
    return all(map(is_known, lettered)) and not is_stand_in


def heads_a_group(text: str) -> bool:
    """Such as 'Table 1', 'Red' or '2b'."""
    return is_label(text) or is_known(text) or tells_groups_apart(text) or bool(re.fullmatch(r"\d ?\w", text))


def has_title_word(text: str) -> bool:
    """Not counting a remark, as in "Tom (from class 2a)"."""
    return any(is_a("title", word) for word in words_of(re.split(r" \(| [–-] ", text)[0]))


def names_adults(text: str) -> bool:
    return any(is_a("outsider", word) or is_a("outsider", word.removesuffix("s")) for word in words_of(text))


def _has_an_outsiders_remark(text: str) -> bool:
    """Such as "(Sportlehrerin)" or "(left in May)". It may also be "(teacher's son)"."""
    words = words_of(" ".join(re.findall(r"\((.*?)\)", text.replace("-", ""))))
    return any(is_a("outsider", word[start:]) for word in words for start in range(max(1, len(word) - 5)))


def is_odd(text: str) -> bool:
    """Whether it has what names seldom have."""
    return bool(
        re.search(r"[\d@:;=<>?!\t]|,.*,", text)
        or has_title_word(text)
        or _has_an_outsiders_remark(text)
        or len([word for word in text.split() if not is_a("particle", word)]) > _MOST_WORDS
    )


def is_sentence(text: str) -> bool:
    """It starts with a capital and goes on in small letters."""
    words = re.sub(r"\(.*?\)", "", text).split()
    return text[:1].isupper() and any(word.islower() and not is_a("particle", word) for word in words)


def matching_names(asked: str, names: Collection[str]) -> list[str]:
    """The name itself; or else those with just its words, in any order and case; or else with more."""
    words = set(words_of(asked))
    return (
        [name for name in names if name == asked]
        or [name for name in names if words == set(words_of(name))]
        or [name for name in names if words and words < set(words_of(name))]
    )
