"""The options of a game that takes a theme."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from annotated_types import Len

from fotogen.core.options import Flag
from fotogen.core.print_options import PrintOptions
from fotogen.themes import BUILT_IN
from fotogen.themes.words import MOST_TYPED, SETS, as_text, checked, weekly_lists

# A theme's folder in memory: each file's name and content.
Files = Mapping[str, bytes]


class _OrFiles:
    """Lets a program give `Files` where a person gives a name. No layout or design can hold them."""

    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> Any:
        from pydantic_core import core_schema

        def validated(value: object, as_name: Callable[[object], object]) -> object:
            pairs = list(value.items()) if isinstance(value, Mapping) else []
            are_files = all(isinstance(name, str) and isinstance(data, bytes) for name, data in pairs)
            return value if pairs and are_files else as_name(value)

        as_it_is = core_schema.plain_serializer_function_ser_schema(lambda value: value)
        return core_schema.no_info_wrap_validator_function(validated, handler(source), serialization=as_it_is)


class _OrList:
    """Lets a design list the entries, which are kept as one text."""

    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> Any:
        from pydantic_core import core_schema

        def joined(value: object) -> object:
            is_list = isinstance(value, list) and all(type(each) in (str, int) for each in value)
            return as_text(list(map(str, value))) if isinstance(value, list) and is_list else value

        return core_schema.no_info_before_validator_function(joined, handler(source))


WordList = Annotated[str, Len(0, MOST_TYPED), _OrList()]


class ThemeOptions(PrintOptions):
    """What a game of pictures takes."""

    theme: Annotated[
        Annotated[str, Len(1, 4096)] | None,
        _OrFiles(),
        Flag(
            f"{', '.join(BUILT_IN)}, or a folder of your own pictures.",
            "NAME|FOLDER",
            names_a_file=True,
            built_in=BUILT_IN,
        ),
    ] = None
    cast: Annotated[
        list[Annotated[str, Len(1, 200)]],
        Len(0, 200),
        Flag("Which of the theme's pictures play.", "NAMES", from_words=list, goes_with="theme"),
    ] = []
    lift: Annotated[bool, Flag("Lift the theme's drawings off their white paper.", goes_with="theme")] = False
    words: Annotated[
        WordList | None,
        Flag(
            "Words in the place of creatures, such as 'the, they, then', with clues as in 3+4=7; "
            f"a file of them; or {', '.join(SETS)}.",
            "LIST|FILE",
            check=checked,
            built_in=tuple(SETS),
        ),
    ] = None

    @property
    def needs_format_4(self) -> bool:
        return super().needs_format_4 or len(weekly_lists(self.words or "")) > 1
