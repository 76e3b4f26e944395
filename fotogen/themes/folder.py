"""A theme from a folder of pictures. Only what the folder's listing holds can ever be read."""

import json
import os
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path, PurePath

from fotogen.core.errors import InputError, cause_of
from fotogen.core.files import read_bytes, within_limit
from fotogen.core.limits import NAME_LENGTH
from fotogen.core.messages import say
from fotogen.core.schema import KeyPath
from fotogen.core.words import counted, listed, printable, quoted, suggestion
from fotogen.reading.source import Source
from fotogen.themes import limits, pictures
from fotogen.themes.decoding import HEIC_ADVICE, PictureFile
from fotogen.themes.options import Files
from fotogen.themes.settings import FILE, CreatureSettings, ThemeFile, as_people_sort
from fotogen.themes.theme import Likeness, Scenery, Theme

_ENDINGS = (".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp", ".svg")
_HEIC_ENDINGS = (".heic", ".heif")
_OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".avif", ".pdf", ".psd", ".svgz", ".dng")
_FORMATS = listed(("PNG", "JPEG", "WebP", "SVG"), "or")


class Folder:
    def __init__(self, name: str, readers: Mapping[str, Callable[[], bytes]]) -> None:
        self.name = name
        # A Mac stores accents apart from their letters, and leaves hidden files beside each picture.
        shown = [file for file in sorted(readers, key=as_people_sort) if not file.startswith((".", "~$"))]
        self._readers = {unicodedata.normalize("NFC", file): readers[file] for file in shown}
        self._pictures = self._ending_in(_ENDINGS)

    @classmethod
    def at(cls, path: Path) -> "Folder":
        def read(file: Path) -> bytes:
            if not file.resolve().is_relative_to(path.resolve()):
                raise InputError(f"{file}: this link leads out of the theme's folder; copy the file into it")
            return read_bytes(file, limits.PICTURE_BYTES)

        try:
            readers = {file.name: partial(read, file) for file in path.iterdir() if file.is_file()}
        except OSError as error:
            raise InputError(f"{path}: cannot read it: {cause_of(error)}") from error
        return cls(str(path), readers)

    @classmethod
    def of(cls, files: Files) -> "Folder":
        limited = partial(within_limit, limit=limits.PICTURE_BYTES)
        return cls("pictures", {name: partial(limited, data, name) for name, data in files.items()})

    def theme(self, lift: bool = False, has_words: bool = False) -> Theme:
        self._check_listing()
        file = self.theme_file()
        settings = file.settings
        backdrop, card_back = self._scenery_files(file)
        likenesses: dict[str, Callable[[], Likeness]] = {}
        for name, picture in self._creatures(file, taken={backdrop, card_back}).items():
            own = settings.creatures.get(name, CreatureSettings())
            lifted = (lift or settings.lift) if own.lift is None else own.lift
            likenesses[name] = cache(partial(self._likeness, picture, tuple(own.crop or ()), lifted))
        if not (likenesses or has_words or settings.words):
            raise InputError.saying(
                "{name}: there are no pictures of creatures in it; expected {formats} files",
                name=self.name,
                formats=_FORMATS,
            )
        others = listed(map(quoted, self._ending_in(_OTHER_PICTURES)))
        advice = say("The theme leaves out {others}: save as {formats}.", others=others, formats=_FORMATS)
        behind, on_the_back = self._scenery(backdrop), self._scenery(card_back)
        theme = file.theme(self.name, likenesses, behind)
        return replace(theme, card_back=on_the_back, notes=(advice,) if others else ())

    def creature_names(self) -> dict[str, str]:
        """By the file of each one's picture."""
        file = self.theme_file()
        return {picture: name for name, picture in self._named_pictures(file, set(self._scenery_files(file)))}

    def starter(self) -> str:
        """A theme.toml that changes nothing yet, with an entry for each picture."""
        self._check_listing()
        parts = [Path(__file__).with_name("starter.toml").read_text("utf-8")]
        for file in self._pictures:
            if _name_of(file).casefold() not in ("backdrop", "card-back"):
                name, picture = (json.dumps(text, ensure_ascii=False) for text in (_name_of(file), file))
                parts.append(f"[creatures.{name}]\npicture = {picture}\nlabel = {name}\n")
        return "\n".join(parts)

    def _ending_in(self, endings: tuple[str, ...]) -> list[str]:
        return [file for file in self._readers if file.lower().endswith(endings)]

    def _place(self, file: str) -> str:
        return f"{self.name}{os.sep}{file if file.isprintable() else ascii(file)}"

    def _read(self, file: str) -> PictureFile:
        return PictureFile(self._place(file), self._readers[file]())

    def _check_listing(self) -> None:
        if len(self._pictures) > limits.PICTURES:
            raise InputError.saying(
                "{name}: it has {found}; a theme has at most {pictures}",
                name=self.name,
                found=counted(len(self._pictures), "picture"),
                pictures=limits.PICTURES,
            )
        converted = {_name_of(file).casefold() for file in self._pictures}
        for file in self._ending_in(_HEIC_ENDINGS):
            if _name_of(file).casefold() not in converted:
                raise InputError.saying("{file}: {advice}", file=self._place(file), advice=HEIC_ADVICE)
        for file in self._pictures:
            try:
                printable(file)
            except ValueError as error:
                place = self._place(file)
                raise InputError.saying(
                    "{place}: its name {error}; rename it", place=place, error=error
                ) from None

    def theme_file(self) -> ThemeFile:
        found = [file for file in self._readers if file.lower() == FILE]
        return ThemeFile(Source(*self._read(found[0])) if found else Source(FILE, b""))

    def _scenery_files(self, file: ThemeFile) -> tuple[str | None, str | None]:
        return (
            self._picture_for(file, ("backdrop",), file.settings.backdrop, "backdrop"),
            self._picture_for(file, ("card_back",), file.settings.card_back, "card-back"),
        )

    def _picture_for(self, file: ThemeFile, key: KeyPath, stated: str | None, name: str) -> str | None:
        """The one that is stated, or else the one of this name."""
        if stated is None:
            return next((each for each in self._pictures if _folded(_name_of(each)) == _folded(name)), None)
        for each in sorted(self._pictures, key=stated.__ne__):
            if _folded(each) == _folded(stated.removeprefix("./")):
                return each
        hint = suggestion(stated, self._pictures) if self._pictures else "it has none"
        raise file.fault(key, f"{quoted(stated)} is not a picture in the theme's own folder; {hint}")

    def _creatures(self, file: ThemeFile, taken: set[str | None]) -> dict[str, str]:
        """Each one's name, and its picture."""
        found: dict[str, tuple[str, str]] = {}
        for name, picture in self._named_pictures(file, taken):
            if not 0 < len(name) <= NAME_LENGTH:
                raise InputError.saying(
                    "{place}: a name has 1 to {name_length} letters; rename it",
                    place=self._place(picture),
                    name_length=NAME_LENGTH,
                )
            if (first := found.setdefault(_folded(name), (name, picture))) != (name, picture):
                raise InputError.saying(
                    "{name}: {both} would both be called {other_name}; rename one",
                    name=self.name,
                    both=say("{first} and {picture}", first=quoted(first[1]), picture=quoted(picture)),
                    other_name=quoted(name),
                )
        return dict(found.values())

    def _named_pictures(self, file: ThemeFile, taken: set[str | None]) -> Iterator[tuple[str, str]]:
        stated = set()
        for name, own in file.settings.creatures.items():
            if not (picture := self._picture_for(file, ("creatures", name, "picture"), own.picture, name)):
                raise file.fault(("creatures", name), "no picture has this name; say which with `picture`")
            stated.add(picture)
            # A starter lists every picture, so one that became the backdrop may still have its entry.
            if picture not in taken:
                yield name, picture
        yield from ((_name_of(each), each) for each in self._pictures if each not in taken | stated)

    def _likeness(self, file: str, crop: tuple[float, ...], lift: bool) -> Likeness:
        return pictures.likeness(self._read(file), self._neighbour, crop, lift)

    def _scenery(self, file: str | None) -> Scenery | None:
        return pictures.scenery(self._read(file), self._neighbour) if file else None

    def _neighbour(self, file: str) -> PictureFile | None:
        """For an SVG that shows another picture."""
        return self._read(file) if file in self._pictures else None


def _name_of(file: str) -> str:
    return PurePath(file).stem.strip()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
