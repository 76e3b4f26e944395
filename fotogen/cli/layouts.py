"""fotogen layouts and fotogen schema"""

from pathlib import Path

import click

from fotogen import games
from fotogen.cli import options
from fotogen.cli.terminal import say, say_all, write

_EXAMPLES = """\b
Examples:
  fotogen layouts
  fotogen layouts copy aquarium-toddler mine.toml
  fotogen layouts wording safari deutsch.toml
"""


@click.group(invoke_without_command=True, epilog=_EXAMPLES)
@click.pass_context
def layouts(context: click.Context) -> None:
    """List the built-in layouts, or copy one out for editing."""
    if context.invoked_subcommand is None:
        context.invoke(list_layouts)


@layouts.command("list")
def list_layouts() -> None:
    """List the names that --layout takes."""
    from fotogen.pipeline.layouts import built_in, summary

    known = built_in()
    say_all(f"{name:{max(map(len, known))}}  {summary(path)}" for name, path in known.items())


@layouts.command()
@click.argument("name")
def show(name: str) -> None:
    """Print a built-in layout."""
    from fotogen.core.files import read_bytes
    from fotogen.pipeline.layouts import find

    write(read_bytes(find(name)))


@layouts.command()
@click.argument("name")
@click.argument("path", type=options.PATH, required=False)
@options.force
def copy(name: str, path: Path | None, force: bool) -> None:
    """Copy a built-in layout to PATH (NAME.toml)."""
    from fotogen.pipeline.layouts import find

    source = find(name)
    _copy(source, path or Path(source.name), force)


@layouts.command()
@click.argument("game", type=click.Choice(games.NAMES))
@click.argument("path", type=options.PATH, required=False)
@options.force
def wording(game: str, path: Path | None, force: bool) -> None:
    """Copy a game's printed words to PATH (GAME-wording.toml), to translate."""
    _copy(games.get(game).wording, path or Path(f"{game}-wording.toml"), force)


def _copy(source: Path, path: Path, force: bool) -> None:
    from fotogen.core import files

    files.write(path, files.read_bytes(source), force=force)
    say(f"Copied: {path}")


@click.command(epilog="\b\nExample:\n  fotogen schema aquarium layout > layout.schema.json")
@click.argument("game", type=click.Choice(games.NAMES))
@click.argument("kind", type=click.Choice(["design", "layout"]))
def schema(game: str, kind: str) -> None:
    """Print the JSON Schema of a game's designs or layouts."""
    from fotogen.core.documents import json_text

    chosen = games.get(game)
    model = chosen.design_type if kind == "design" else chosen.layout_type
    write(
        json_text(
            {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
        ).encode()
    )
