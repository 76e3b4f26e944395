"""fotogen names"""

from pathlib import Path

import click

from fotogen.cli import options
from fotogen.cli.terminal import say, write
from fotogen.core.errors import InputError
from fotogen.core.print_options import LANGUAGES, PrintOptions
from fotogen.core.seating import at_tables, described
from fotogen.core.words import counted


@click.command(
    cls=options.Command,
    examples=[
        "names class.xlsx",
        "names export.csv --out class.csv",
        "names export.csv --name-columns C,B --json",
    ],
)
@click.argument("file", type=options.DESIGN)
@click.option("--name-columns", metavar="B,C", help=PrintOptions.declared["name_columns"].flag.help)
@options.encoding
@click.option(
    "--language", type=click.Choice(LANGUAGES), help="The kit's, which tells the likeliest encoding."
)
@click.option("--out", type=click.Path(path_type=Path), help="Write the list as it was read, to correct it.")
@options.force
@click.option("--json", "as_json", is_flag=True, help="Print the children and the notes as JSON.")
def names(file: str, out: Path | None, force: bool, as_json: bool, **how: str | None) -> None:
    """Show how a class list is read: the children, and what was left out."""
    from fotogen.api import classes
    from fotogen.core.documents import json_text

    if force and not out:
        raise InputError("--force does not apply without --out")
    listed = classes.write_draft(file, out, force, **how) if out else classes.class_list(file, **how)
    if marked := sum(bool(entry.doubt) for entry in listed.entries):
        advice = (
            f"Wrote {out}, with {counted(marked, 'row')} to check. Delete each marked row that is no child; "
            "in the others, correct the name and empty the column `check`. Then give that file to --names."
        )
        write(json_text({"children": None, "notes": [advice]}).encode()) if as_json else say(advice)
        return
    tables = described([len(table) for table in at_tables(listed.children).values()])
    if as_json:
        write(json_text(classes.as_dict(listed)).encode())
        return
    width, lines = max(len(child.name) for child in listed.children), []
    for number, child in enumerate(listed.children, 1):
        details = [f"{key} {text}" for key in ("level", "table", "camera") if (text := getattr(child, key))]
        lines.append(f"{number:4}  {child.name:{width}}  {', '.join(details)}".rstrip())
    notes = (f"Note: {each}" for each in listed.notes)
    say(
        f"{counted(len(lines), 'child', 'children')}, at {tables}:",
        *lines,
        *notes,
        *[f"Wrote {out}"] * bool(out),
    )
