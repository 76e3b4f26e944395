"""fotogen layouts and fotogen schema"""

from pathlib import Path

import click

from fotogen.cli import options
from fotogen.cli.terminal import say, say_all, write
from fotogen.core.print_options import LANGUAGES


@click.group(cls=options.Group, invoke_without_command=True, examples=["layouts"])
@click.pass_context
def layouts(context: click.Context) -> None:
    """List the built-in layouts, or copy one out for editing."""
    if context.invoked_subcommand is None:
        context.invoke(list_layouts)


@layouts.command("list")
def list_layouts() -> None:
    """List the names that --layout takes."""
    from fotogen.api.layouts import built_in, summary

    known = built_in()
    say_all(f"{name:{max(map(len, known))}}  {summary(path)}" for name, path in known.items())


@layouts.command()
@click.argument("name")
def show(name: str) -> None:
    """Print a built-in layout."""
    from fotogen.api.layouts import find
    from fotogen.core.files import read_bytes

    write(read_bytes(find(name)))


@layouts.command()
@click.argument("name")
@click.argument("path", type=options.PATH, required=False)
@options.force
def copy(name: str, path: Path | None, force: bool) -> None:
    """Copy a built-in layout to PATH (NAME.toml)."""
    from fotogen.api import layouts

    source = layouts.find(name)
    layouts.copy(source, path := path or Path(source.name), force)
    say(f"Copied: {path}")


@layouts.command()
@click.argument("game", type=options.GameName())
@click.argument("path", type=options.PATH, required=False)
@click.option(
    "--language", type=click.Choice(LANGUAGES), default="en", help="The language to start from (en)."
)
@options.force
def wording(game: str, path: Path | None, language: str, force: bool) -> None:
    """Copy a game's printed words to PATH (GAME-wording.toml), to translate."""
    from fotogen.api import layouts

    layouts.copy_wording(game, language, path := path or Path(f"{game}-wording.toml"), force)
    say(f"Copied: {path}")


@click.command(cls=options.Command)
@click.argument("game", type=options.GameName())
@click.argument("kind", type=click.Choice(["design", "layout"]))
def schema(game: str, kind: str) -> None:
    """Print the JSON Schema of a game's designs or layouts."""
    from fotogen.api.layouts import json_schema

    write(json_schema(game, kind).encode())
