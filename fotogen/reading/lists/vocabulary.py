"""What the texts in a class list are: headings, labels, names, remarks and levels."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from fotogen.reading.lists.rows import AND, BULLET

NAME_PARTS = ("spoken", "called", "first", "last", "name")
_RANKS = ("easiest", "middle", "hardest")
_STARS = frozenset("*★☆⭐")
# A number or an ID before a name.
_COUNT = re.compile(r"^(?:#?\d+:?|[A-Z]\d{3,})\s+(?:[-–]\s+)?(?=\D)")
# In brackets; or all after a dash, a colon or a star, or from an address, a number or an emoji on.
_REMARK = re.compile(
    r"(?<=\S) ?[(\[（].*?(?:[)\]）]|$)"
    r"|(?<=\S)(?: [-–—/|] ?|[-–—:] | ?[<*†\u2190-\u2bff\U0001f000-\U0001faff]|,? \S*[\d@]).*"
)
_MOST_WORDS = 5


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


def words_of(text: str) -> list[str]:
    return [plain(word) for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text))]


@cache
def _lists(section: str) -> Mapping[str, frozenset[str]]:
    lists = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))[section]
    return {kind: frozenset(map(plain, words.split(","))) for kind, words in lists.items()}


def _meaning(section: str, text: str) -> str | None:
    return next((kind for kind, words in _lists(section).items() if plain(text) in words), None)


def is_a(kind: str, text: str) -> bool:
    return plain(text) in _lists("words")[kind]


def _is_known(word: str) -> bool:
    """Whether it is one of the words that stand around names."""
    kinds = ("filler", "title", "numbered", "colour")
    return any(is_a(kind, word) for kind in kinds) or bool(_meaning("headings", word)) or len(word) == 1


def name_and_remark(text: str) -> tuple[str, str]:
    text = _COUNT.sub("", BULLET.sub("", text))
    return _REMARK.sub("", text).strip(), " ".join(each.strip(" ,") for each in _REMARK.findall(text))


def is_label(text: str) -> bool:
    """Whether it is certainly no name: a comment, a title, a total, an adult."""
    text = _COUNT.sub("", BULLET.sub("", text))
    words = [word for word in words_of(text) if word.isalpha()]
    if re.fullmatch(r"[\W\d_]*|[#*] .*|.*:|\S+@\S+", text) or table_meant(text):
        return True
    if not words:
        return False
    if len(words) > 1 and is_a("honorific", words[0]) and not text.split()[0].endswith(","):
        return True
    key = words_of(text.partition(":")[0]) if ":" in text else words[:1] * bool(re.search(r"\d", text))
    is_numbered = is_a("numbered", words[0]) and bool(re.match(r"\S+ \d", text))
    is_made_of_them = all(map(_is_known, words)) and any(is_a("title", word) for word in words)
    return is_numbered or is_made_of_them or any(is_a("title", word) for word in key)


def is_odd(name: str) -> bool:
    """Whether it has what names seldom have."""
    words = [word for word in name.split() if not is_a("particle", word)]
    return bool(
        re.search(r"[\d@:;=<>?!_+%#/…]|,.*,|\w{3}\.$", name)
        or AND.search(name)
        or len(words) > _MOST_WORDS + sum(word.istitle() for word in words) // 2
        or (name[:1].isupper() and any(word.islower() for word in words))
        or any(is_a("title", word) or is_a("greeting", word) for word in words)
        or heading_meant(name) in (*NAME_PARTS, "group")
        or is_level(name)
    )


def table_meant(text: str) -> str:
    """'2' for 'Table 2', and 'Red' for 'Red table:'. Without a colon, 'Ana Mesa' is a child."""
    words = text.rstrip(": ").split()
    rest = [word for word in words if not is_a("table", word)]
    if len(words) != len(rest) + 1 or len(rest) > 2:
        return ""
    name = " ".join(rest)
    is_plain = name.isdecimal() or len(name) == 1 or name.islower() or is_a("colour", name)
    return name if (is_plain and len(rest) == 1) or text.endswith(":") else ""


def matching_names(asked: str, names: Collection[str]) -> list[str]:
    """The name itself; or else those with just its words, in any order and case; or else with more."""
    words = set(words_of(asked))
    alike = [name for name in names if words == set(words_of(name))]
    longer = [name for name in names if words and words < set(words_of(name))]
    return [name for name in names if name == asked] or alike or longer


def is_level(text: str) -> bool:
    return bool(text) and (bool(_meaning("levels", text)) or set(text) <= _STARS)


def heading_meant(text: str) -> str | None:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    words = [word for word in words_of(spaced) if not is_a("filler", word)]
    if meaning := _meaning("headings", text) or _meaning("headings", "".join(words)):
        return meaning
    if table_meant(text) or is_a("colour", text):
        return "one table"
    meanings = {_meaning("headings", word) for word in words}
    if "other" in meanings and "role" not in meanings:
        return "other"
    # Such as "Name, Vorname", "Name (last, first)" or "Name 2".
    parts = {_meaning("headings", word) for word in words if not word.isdigit()}
    return "name" if len(words) > 1 and parts and parts <= {*NAME_PARTS} else None


def level_meant(word: str, levels: Sequence[str]) -> str | None:
    """A level is given by its name, its number, its stars, or a word such as 'easy' in any kit language."""
    meanings = {str(number): level for number, level in enumerate(levels, 1)}
    meanings |= {plain(level): level for level in levels}
    if set(word) <= _STARS:
        word = str(len(word))
    if levels and plain(word) not in meanings:
        middle = levels[len(levels) // 2 if len(levels) > 2 else 0]
        ranks = dict(zip(_RANKS, (levels[0], middle, levels[-1]), strict=True))
        meaning = _meaning("levels", word) or word
        return ranks.get(meaning) or meanings.get(meaning)
    return meanings.get(plain(word))


def rank_meant(word: str, levels: Sequence[str]) -> float | None:
    """From 0 for the easiest to 1 for the hardest. One class list serves designs with any levels, or none."""
    own = () if _meaning("levels", word) in _RANKS else levels
    for scale in (own, _RANKS, ("green", "blue")):
        if level := level_meant(word, scale):
            return scale.index(level) / max(1, len(scale) - 1)
    return None


def camera_meant(word: str, cameras: Sequence[str]) -> str | None:
    """By its name, or as small or large in any of our languages."""
    meanings = {plain(camera): camera for camera in cameras}
    spelt = (plain(word), *(_meaning("cameras", each) or "" for each in word.split()))
    return next((meanings[each] for each in spelt if each in meanings), None)
