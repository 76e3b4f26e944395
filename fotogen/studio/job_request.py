"""What the page may ask of a job. Nothing in it can name a path: a file is an upload, known by its digest."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import Field

from fotogen.api import forms, own_pictures
from fotogen.core.errors import InputError
from fotogen.core.options import flag
from fotogen.core.schema import Model

# What would lead out of a folder, pass for a flag, or name a device on Windows.
_UNSAFE = re.compile(
    r'[\x00-\x1f\x7f/\\:*?"<>|]|^[-.~ ]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))', re.I
)
_LONGEST_NAME = 60
_FOLDER = "pictures"


class Upload(own_pictures.Choices):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    name: Annotated[str, Field(min_length=1, max_length=300)]

    def copy_into(self, folder: Path, uploads: Path) -> Path:
        """Under its own name, as far as that is harmless, so that messages are the command line's."""
        path = folder / _UNSAFE.sub("_", normalize("NFC", self.name)[-_LONGEST_NAME:])
        folder.mkdir(exist_ok=True)
        # Phones call many a picture image.jpg.
        taken, stem, number = {each.name.casefold() for each in folder.iterdir()}, path.stem, 1
        while folder.name == _FOLDER and path.name.casefold() in taken:
            path = path.with_stem(f"{stem} {(number := number + 1)}")
        try:
            shutil.copyfile(uploads / self.id, path)
        except FileNotFoundError:
            raise InputError.saying(
                "{path}: the studio no longer has this file; choose it again", path=path.name
            ) from None
        return path


class KitRequest(Model):
    game: str | None = None
    design: dict[str, Any] | None = None
    # The game's, for the names of its files.
    name: str = ""
    # Print options, and the uploads for those of them that name files.
    options: dict[str, Any] = Field(default_factory=dict)
    files: dict[str, Annotated[list[Upload], Field(max_length=1000)]] = Field(default_factory=dict)

    @property
    def game_name(self) -> str:
        return str(self.game or (self.design or {}).get("game"))

    def printed_design(self) -> dict[str, Any]:
        """An option that the user has emptied is null, and the design then forgets it."""
        if self.design is None:
            raise InputError("the request: expected a design")
        emptied = {key for key, value in self.options.items() if value is None}
        emptied |= {"speeds"} if "ages" in emptied else set()
        emptied |= {"keep_names"} if "class_list" in emptied else set()
        if not (emptied and isinstance(own := self.design.get("print"), dict)):
            return self.design
        return self.design | {"print": {key: own[key] for key in own if key not in emptied}}

    def print_options(self, uploads: Path, folder: Path = Path()) -> dict[str, Any]:
        """With the uploads copied into a folder. The current one is the job's own."""
        declared = forms.print_options_of(self.game_name).declared
        unused = self.unused()
        options = {key: value for key, value in self._chosen.items() if key not in unused}
        for key, chosen in self.files.items():
            if not (kind := key in declared and forms.upload_kind(declared[key])):
                raise InputError(f"{flag(key)} takes no file")
            if kind == "folder" and chosen:
                options[key] = str(self.pictures(key, uploads, folder)[0])
            elif chosen:
                options[key] = str(chosen[-1].copy_into(folder, uploads))
        return options

    def unused(self) -> list[str]:
        """A form keeps what was chosen for another kit. That is set aside, where a flag would be refused."""
        uploaded = dict.fromkeys(self.files.keys() & {"names"}, "an upload")
        return forms.unused(self.game_name, {**refuse_paths(self.game_name, self._chosen), **uploaded})

    @property
    def _chosen(self) -> dict[str, Any]:
        return {key: value for key, value in self.options.items() if value is not None}

    def pictures(self, key: str, uploads: Path, within: Path = Path()) -> tuple[Path, list[str | None]]:
        """Their folder, and for each upload the name of its creature, if it is one."""
        shutil.rmtree(folder := within / _FOLDER, ignore_errors=True)
        chosen = {upload.copy_into(folder, uploads).name: upload for upload in self.files[key]}
        return folder, list(map(own_pictures.arrange(folder, chosen).get, chosen))


class JobRequest(KitRequest):
    """Each job takes the parts that it needs."""

    layout: dict[str, Any] | None = None
    file: Upload | None = None
    encoding: str | None = None
    """For text that is not Unicode, such as cp1251."""
    # Of a board in a picture.
    size: list[int] | None = None
    corners: list[float] | None = None
    seed: str | None = None
    """Any text. The same seed gives the same game."""
    count: int | None = None
    """Players who each get their own piece. Left out: all."""
    budget: float = 1
    """Search this many times as long."""
    fairest: bool = False
    twins: bool | None = None
    fair: bool = False
    seconds: float = 10
    lock: list[str] = Field(default_factory=list)
    # A remedy that the editor's advice names, and each item's locked cells.
    remedy: str = ""
    locks: list[list[str]] = Field(default_factory=list)
    # Creatures' new names, by their old ones.
    renamed: dict[str, str] = Field(default_factory=dict)
    # As --vary takes it.
    vary: str = ""
    games: int = 1000
    """How many games the bots play."""
    format: str = "pdf"
    allow_unplayable: bool = False
    # The kit that was handed out before this one.
    earlier: KitRequest | None = None
    # The options of an export's format, or of a play-test.
    settings: dict[str, Any] = Field(default_factory=dict)

    def safe_layout(self) -> dict[str, Any]:
        layout = self.layout or {}
        if isinstance(layout.get("print"), dict):
            refuse_paths(self.game_name, layout["print"])
        return layout

    def safe_settings(self) -> dict[str, Any]:
        """They become keyword arguments, so only declared options may pass: never `path` or `font`."""
        if unknown := self.settings.keys() - forms.setting_names(self.game_name):
            raise InputError(f"{flag(min(unknown))} does not apply here")
        return self.settings


def refuse_paths(game: str, options: Mapping[str, Any]) -> Mapping[str, Any]:
    declared = forms.print_options_of(game).declared
    for key, value in options.items():
        if key not in declared:
            raise InputError.saying(
                "{option}: this option does not apply to {game}", option=flag(key), game=game
            )
        is_a_file = declared[key].flag.names_a_file and value not in (None, *declared[key].flag.built_in)
        if is_a_file or (key == "words" and forms.names_a_file(value)):
            raise InputError.saying("{option}: the studio opens no file by its name", option=flag(key))
    return options
