"""Options that several commands share, and the flags that are derived from the games' options."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union, get_args, get_origin

import click

from fotogen.api import catalogue
from fotogen.api.catalogue import Offered
from fotogen.cli.help import Helpful
from fotogen.cli.terminal import note
from fotogen.core.errors import InputError
from fotogen.core.options import flag

if TYPE_CHECKING:
    from fotogen.api.loading import Loaded

# Our own checks give better messages than click's.
PATH = click.Path(path_type=Path, readable=False)
DESIGN = click.Path(allow_dash=True, readable=False)


class GameName(click.Choice[str]):
    """Asks the registry when it is used, so that it knows every game that is registered by then."""

    case_sensitive = True

    def __init__(self, *others: str) -> None:
        self._others = others

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return (*catalogue.GAMES, *self._others)


class Command(Helpful):
    """With flags for the options that it is offered."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        if (key := f"{__name__}.{self.name}") not in ctx.meta:
            ctx.meta[key] = [_flag_for(each) for each in self._offered()]
        *own, brief_help, full_help = super().get_params(ctx)
        return [*own, *ctx.meta[key], brief_help, full_help]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Of a flag that is given twice, click would silently keep the last."""
        if not ctx.resilient_parsing:
            for option, times in Counter(self.make_parser(ctx).parse_args(list(args))[2]).items():
                if times > 1 and isinstance(option, click.Option) and not option.multiple:
                    raise click.UsageError(f"{option.opts[0]} is given {times} times; give it once", ctx)
        return super().parse_args(ctx, args)


class Group(Command, click.Group):
    command_class = Command


def _flag_for(offered: Offered) -> click.Option:
    """It has no default of its own, so that a layout's value counts."""
    declared, default, name = offered.option.flag, offered.default, flag(offered.key)
    kind, text = _plain_type(offered.option.annotation), declared.help
    if offered.games:
        text = f"{', '.join(offered.games).capitalize()}: {text[0].lower()}{text[1:]}"
    if default is not None and not declared.from_words:
        text += f"  [default: {('no', 'yes')[default] if kind is bool else default}]"
    settings: dict[str, Any] = {"default": None, "help": text, "metavar": declared.metavar}
    if kind is bool:
        name += f"/--no-{name[2:]}"
    elif from_words := declared.from_words:
        settings |= {"multiple": True, "callback": lambda _, __, texts: _joined(name, from_words, texts)}
    elif get_origin(kind) is Literal:
        settings["type"] = click.Choice(get_args(kind))
    else:
        settings["type"] = click.Path(readable=False) if declared.names_a_file else kind
    return click.Option([name, offered.key], **settings)


def _plain_type(annotation: Any) -> Any:
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return _plain_type(next(part for part in get_args(annotation) if part is not NoneType))
    return annotation


def _joined(name: str, from_words: Callable[[list[str]], object], texts: Sequence[str]) -> object:
    try:
        return from_words([word.strip() for text in texts for word in text.split(",")]) if texts else None
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None


def given(flags: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in flags.items() if value is not None}


def _layout_names(context: click.Context, option: click.Parameter, start: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    from fotogen.api.layouts import built_in

    return [name for name in built_in() if name.startswith(start)] or [CompletionItem(start, type="file")]


layout = click.option(
    "--layout", metavar="FILE", shell_complete=_layout_names, help="A TOML layout, or a built-in one's name."
)
encoding = click.option("--encoding", metavar="NAME", help="Of text that is not Unicode, such as cp1250.")
force = click.option("--force", is_flag=True, help="Replace files that have other content.")
as_json = click.option("--json", "as_json", is_flag=True, help="Say it all as JSON, in a line for each game.")
allow_unplayable = click.option(
    "--allow-unplayable", is_flag=True, help="Go on even if the design is not playable."
)
size = click.option("--size", metavar="9x7", help="Of a board in a picture: its columns and rows.")
corners = click.option(
    "--corners", metavar="X,Y,...", help="Of the water in a picture: clockwise from the top left, in percent."
)
theme_shown = click.option("--theme", "shown", metavar="FOLDER", help="Whose creatures a picture shows.")


def reading(command: Callable[..., Any]) -> Callable[..., Any]:
    """The flags on how to read a design, which `reader` takes out again."""
    game = click.option("--game", type=GameName(), help="The game, if the file leaves doubt.")
    return layout(game(encoding(size(corners(command)))))


def reader(flags: dict[str, Any], *, quietly: bool = False) -> Callable[[str], "Loaded"]:
    from fotogen.api.designs import read

    how = {key: flags.pop(key) for key in ("layout", "game", "size", "corners")}
    named, shown = flags.pop("encoding"), flags.pop("shown", None)

    def read_file(file: str) -> "Loaded":
        theme = shown or theme_in(file, flags)
        loaded = read(source(file), encoding=share_encoding(named, file, flags), theme=theme, **how)
        note(*(() if quietly else loaded.notes))
        return loaded

    return read_file


def theme_in(file: str, flags: dict[str, Any]) -> str | None:
    """A picture may show the very theme that is to be printed."""
    from fotogen.api.designs import source_of

    return flags["theme"] if flags.get("theme") and file != "-" and source_of(Path(file)).is_picture else None


def share_encoding(named: str | None, design: str | None, flags: dict[str, Any]) -> str | None:
    """Returns the design's encoding, and puts the class list's into `flags`.

    Where there are both, --encoding is for whichever is not Unicode.
    """
    from fotogen.api.classes import needs_encoding

    if not named or (design and not flags.get("names")):
        return named
    for_design = bool(design and needs_encoding(design))
    if not design or needs_encoding(flags["names"]) or not (for_design or design == "-"):
        flags["encoding"] = named
    return named if for_design or "encoding" not in flags else None


def source(file: str) -> str | Path:
    """A Path can never be taken for a design's own text."""
    return file if file == "-" else Path(file)


def beside(file: str, ending: str) -> Path:
    """The default name for what is made from a file."""
    if file == "-":
        raise InputError("the design comes from standard input, so name the result with --out")
    return Path(file).with_name(Path(file).stem + ending)
