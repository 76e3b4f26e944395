"""A command's help: the everyday flags under the user's questions, and with --help-all the rest."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import click

from fotogen.api import catalogue
from fotogen.api.catalogue import Offered
from fotogen.core.options import Scope

_ALL, _GAME = "help_all", "help_game"
# Each question with its everyday flags, and with further ones. What is not here goes by its scope.
_QUESTIONS = {
    "Which game": ("layout seed count sketch", "twins budget fairest jobs game encoding size corners"),
    "Who plays": ("players names ages language", "speeds class_list name_columns table_size for_"),
    "Which kit": ("kit weeks level only same_lake guide", "week top_step camera cover extra copies"),
    "What look": ("theme words title ink", ""),
    "What paper": ("paper backs cell card", "board_length bleed"),
    "Which files": ("kind out dpi shop force", "keep_names"),
}
_BY_SCOPE = {Scope.PIECES: "What look", Scope.PAPER: "What paper"}
_EVERYDAY = [key for everyday, _ in _QUESTIONS.values() for key in everyday.split()]
_PLACES = {key: title for title, keys in _QUESTIONS.items() for key in " ".join(keys).split()}


class Helpful(click.Command):
    """`offered` are the options that the games declare. Only a `grouped` command has flags to hide."""

    def __init__(
        self,
        *,
        offered: Callable[[], list[Offered]] = list,
        examples: Sequence[str] = (),
        grouped: bool = False,
        **settings: Any,
    ) -> None:
        super().__init__(**settings)
        self._offered, self._examples, self._grouped = offered, examples, grouped
        settings = {"is_flag": True, "is_eager": True, "expose_value": False, "hidden": not grouped}
        self._all = click.Option(["--help-all"], callback=_show_all, help="Show every flag.", **settings)

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*super().get_params(ctx), self._all]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The help is shown before the arguments are read. A file's name may tell its game, too."""
        ctx.meta[_GAME] = next((game for word in args for game in catalogue.GAMES if game in word), None)
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if not self._grouped:
            super().format_options(ctx, formatter)
            return
        scopes = {each.key: _BY_SCOPE.get(each.option.flag.scope) for each in self._offered()}
        sections: dict[str, list[Any]] = {title: [] for title in (*_QUESTIONS, "Help")}
        for option in self._shown(ctx):
            key = option.name or ""
            title = _PLACES.get(key) or scopes.get(key) or ("Which files" if option.expose_value else "Help")
            sections[title].append(option.get_help_record(ctx))
        for title in filter(sections.get, sections):
            with formatter.section(title):
                formatter.write_dl(sections[title], col_max=20)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        lines = [*catalogue.examples(self.name or ""), *self._examples]
        if self._grouped and not ctx.meta.get(_ALL):
            flags = {name for option in self._shown(ctx) for name in option.opts}
            lines = [line for line in lines if flags.issuperset(re.findall(r"--[\w-]+", line))]
            lines = [line for line in lines if (ctx.meta[_GAME] or "") in line] or lines
        if lines:
            with formatter.section("Examples"):
                formatter.write("".join(f"  fotogen {line}\n" for line in lines))
        super().format_epilog(ctx, formatter)

    def _shown(self, ctx: click.Context) -> list[click.Option]:
        order = {key: number for number, key in enumerate(_PLACES)}
        flags = [each for each in self.get_params(ctx) if isinstance(each, click.Option)]
        flags.sort(key=lambda each: order.get(each.name or "", len(order)))
        if ctx.meta.get(_ALL):
            return flags
        wanted = set(_EVERYDAY) - catalogue.foreign_options(ctx.meta[_GAME])
        return [each for each in flags if each.name in wanted or not each.expose_value]


def _show_all(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        ctx.meta[_ALL] = True
        click.echo(ctx.get_help())
        ctx.exit()
