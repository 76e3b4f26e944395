"""What a theme.toml says."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from fotogen.core.errors import InputError
from fotogen.core.schema import KeyPath, Model, Name, parse
from fotogen.core.words import quoted, suggestion
from fotogen.reading.source import Source
from fotogen.reading.structured import read_toml
from fotogen.themes import limits
from fotogen.themes.options import WordList
from fotogen.themes.theme import Creature, Likeness, Scenery, Theme
from fotogen.themes.word_lists import kept_text
from fotogen.themes.words import checked

FILE = "theme.toml"
Crop = tuple[float, ...]


def _language(code: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}", code):
        raise ValueError("expected a language's code, such as en or de")
    return code


def _crop(edges: list[float]) -> list[float]:
    if len(edges) != 4 or not (0 <= edges[0] < edges[2] <= 100 and 0 <= edges[1] < edges[3] <= 100):
        raise ValueError("expected the left, top, right and bottom edge in percent, such as [20, 0, 80, 60]")
    return edges


_Translated = Annotated[
    dict[Annotated[str, AfterValidator(_language)], Name],
    BeforeValidator(lambda text: text if isinstance(text, dict) else {"en": text}),
]
_FileName = Annotated[str, Field(min_length=1, max_length=255)]


class CreatureSettings(Model):
    picture: _FileName | None = None
    label: _Translated = Field(default={})
    also: list[Name] = Field(default=[], max_length=20)
    crop: Annotated[list[float], AfterValidator(_crop)] | None = None
    lift: bool | None = None


class Settings(Model):
    title: _Translated = Field(default={})
    backdrop: _FileName | None = None
    card_back: _FileName | None = None
    badges: bool = True
    mirror: bool = True
    lift: bool = False
    words: Annotated[WordList, AfterValidator(checked)] = ""
    first: list[Name] = Field(default=[], max_length=limits.PICTURES)
    creatures: dict[Name, CreatureSettings] = Field(default={}, max_length=limits.PICTURES)


class ThemeFile:
    def __init__(self, source: Source) -> None:
        self._document = read_toml(source)
        data, locate = self._document.data, self._document.locate
        words = {"words": kept_text(data["words"], locate(("words",)))} if "words" in data else {}
        self.settings = parse(Settings, {**data, **words}, locate)

    def fault(self, path: KeyPath, message: str) -> InputError:
        return InputError(f"{self._document.locate(path)}: {message}")

    def theme(
        self, name: str, likenesses: Mapping[str, Callable[[], Likeness]], backdrop: Scenery | None
    ) -> Theme:
        settings = self.settings
        for index, each in enumerate(settings.first):
            if each not in likenesses:
                message = f"there is no creature {quoted(each)}; {suggestion(each, likenesses)}"
                raise self.fault(("first", index), message)
        creatures = []
        for each in dict.fromkeys([*settings.first, *sorted(likenesses, key=as_people_sort)]):
            own = settings.creatures.get(each, CreatureSettings())
            creatures.append(Creature(each, own.label, likenesses[each], tuple(own.also)))
        shared = settings.model_dump(include={"title", "badges", "words", "mirror"})
        return Theme(name, tuple(creatures), backdrop=backdrop, **shared)


def as_people_sort(name: str) -> tuple[list[str | int], str]:
    """Whatever the case and the accents, and 2 before 10."""
    plain = "".join(c for c in unicodedata.normalize("NFD", name.casefold()) if not unicodedata.combining(c))
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"(\d+)", plain))], name
