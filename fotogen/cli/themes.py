"""fotogen themes"""

from pathlib import Path

import click

from fotogen.cli import options
from fotogen.cli.terminal import say, say_all


@click.group(cls=options.Group, invoke_without_command=True, examples=["themes", "themes init our-pets"])
@click.pass_context
def themes(context: click.Context) -> None:
    """List the built-in themes, or start one of your own."""
    if context.invoked_subcommand is None:
        context.invoke(list_themes)


@themes.command("list")
def list_themes() -> None:
    """List the names that --theme takes, and their creatures; then those for --words."""
    from fotogen.api.themes import built_in_themes, word_sets

    known = built_in_themes() | {f"--words {name}": entries for name, entries in word_sets().items()}
    say_all(f"{name:{max(map(len, known))}}  {', '.join(creatures)}" for name, creatures in known.items())


@themes.command()
@click.argument("folder", type=options.PATH)
@options.force
def init(folder: Path, force: bool) -> None:
    """Write a theme.toml for the pictures in FOLDER, to edit."""
    from fotogen.api.themes import write_starter

    say(f"Written: {write_starter(folder, force)}")
