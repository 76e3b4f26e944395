"""Options, declared once. Flags, their help, the keys of a layout and forms are all derived from them.

pydantic validates them (see `core.option_models`) but is not imported here: `--help` could not wait for it.
"""

import os
import re
from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, Self, get_type_hints

from fotogen.core.messages import Setting, say
from fotogen.core.words import quoted


class Scope(Enum):
    """What an option changes, and so which outputs it applies to."""

    PIECES = auto()
    PAPER = auto()
    OTHER = auto()


class Flag(NamedTuple):
    """What an option's annotation says beyond its type and bounds."""

    help: str
    metavar: str | None = None
    scope: Scope = Scope.PIECES
    # Tidies a value, or refuses it with a ValueError.
    check: Callable[[Any], object] | None = None
    # For a list or a table: makes it from the flag's comma-separated words, or raises a ValueError.
    from_words: Callable[[list[str]], object] | None = None
    names_a_file: bool = False
    # Values that are names of ours, and so name no file.
    built_in: tuple[str, ...] = ()
    # The option that names the file to which this one applies.
    goes_with: str | None = None


class Option(NamedTuple):
    annotation: Any
    flag: Flag

    def checked(self, value: object) -> object:
        return self.flag.check(value) if self.flag.check and value is not None else value


class Options:
    """A subclass declares each option as `name: Annotated[type, bounds, Flag(...)] = default`.

    An instance holds only the values that were given; the others fall through to the class's defaults.
    """

    # Whose options these are, for messages.
    SUBJECT: ClassVar[str] = "this"
    declared: ClassVar[Mapping[str, Option]] = {}

    def __init_subclass__(cls) -> None:
        cls.declared = {
            key: Option(hint, mark)
            for key, hint in get_type_hints(cls, include_extras=True).items()
            for mark in getattr(hint, "__metadata__", ())
            if isinstance(mark, Flag)
        }

    def __init__(self, **given: object) -> None:
        vars(self).update(given)

    def __setattr__(self, key: str, value: object) -> None:
        raise AttributeError("options cannot be changed; `but` makes a changed copy")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            getattr(self, key) == getattr(other, key) for key in self.declared
        )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.given()})"

    def given(self) -> dict[str, Any]:
        return {key: vars(self)[key] for key in self.declared if key in vars(self)}

    def files(self) -> dict[str, Any]:
        """What was given that belongs to this computer, and that a design therefore never remembers."""
        flags = {key: option.flag for key, option in self.declared.items()}
        return {
            key: value
            for key, value in self.given().items()
            if flags[key].names_a_file and value not in flags[key].built_in
        }

    def without_files(self) -> Self:
        """Nor with the options that only say how to treat such a file."""
        files = self.files()
        return self.without(
            [key for key in self.declared if files.keys() & {key, self.declared[key].flag.goes_with}]
        )

    def without(self, keys: Collection[str]) -> Self:
        return type(self)(**{key: value for key, value in self.given().items() if key not in keys})

    def but(self, **changes: object) -> Self:
        return type(self)(**self.given() | changes)


def numbers(words: list[str]) -> list[float]:
    """As people list them: also with spaces, semicolons or "and" between them."""
    parts = (part for word in words for part in re.split(r"[\s;&]+", word))
    try:
        return [float(part) for part in parts if part not in ("", "and", "und", "et", "y", "и")]
    except ValueError:
        raise ValueError(say("expected numbers, found {items}", items=quoted(",".join(words)))) from None


def flag(key: str) -> str:
    return Setting("--" + key.rstrip("_").replace("_", "-"), [key])


def as_path(path: os.PathLike[str]) -> str:
    """A path to the folder `farm` must not pass for the built-in theme of that name."""
    text = os.fspath(path)
    return os.curdir + os.sep + text if text.isalpha() else text
