"""What the words of a class list mean, in the kits' languages."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

NAME_PARTS = ("spoken", "called", "first", "last", "name")
_RANKS = ("easiest", "middle", "hardest")
_STARS = frozenset("*★☆⭐")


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


def is_known(word: str) -> bool:
    """Whether it is one of the words that stand around names."""
    return any(is_a(kind, word) for kind in ("filler", "title", "label")) or bool(_meaning("headings", word))


def tells_groups_apart(word: str) -> bool:
    return len(word) == 1 or is_a("colour", word) or is_level(word)


def is_level(text: str) -> bool:
    return bool(text) and (bool(_meaning("levels", text)) or set(text) <= _STARS)


def heading_meant(text: str) -> str | None:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    words = [word for word in words_of(spaced) if not is_a("filler", word)]
    if meaning := _meaning("headings", text) or _meaning("headings", "".join(words)):
        return meaning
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
