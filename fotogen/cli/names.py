"""fotogen names"""

import click

from fotogen.cli import options
from fotogen.cli.terminal import say, write
from fotogen.core.print_options import PrintOptions
from fotogen.core.seating import at_tables, described
from fotogen.core.words import counted


@click.command(
    cls=options.Command, examples=["names class.xlsx", "names export.csv --name-columns C,B --json"]
)
@click.argument("file", type=options.DESIGN)
@click.option("--name-columns", metavar="B,C", help=PrintOptions.declared["name_columns"].flag.help)
@options.encoding
@click.option("--json", "as_json", is_flag=True, help="Print the children and the notes as JSON.")
def names(file: str, name_columns: str | None, encoding: str | None, as_json: bool) -> None:
    """Show how a class list is read: the children, and what was left out."""
    from fotogen.api import classes

    listed = classes.class_list(file, name_columns=name_columns, encoding=encoding)
    tables = described([len(table) for table in at_tables(listed.children).values()])
    if as_json:
        from fotogen.core.documents import json_text

        write(json_text(classes.as_dict(listed)).encode())
        return
    width, lines = max(len(child.name) for child in listed.children), []
    for number, child in enumerate(listed.children, 1):
        details = [f"{key} {text}" for key in ("level", "table", "camera") if (text := getattr(child, key))]
        lines.append(f"{number:4}  {child.name:{width}}  {', '.join(details)}".rstrip())
    notes = (f"Note: {each}" for each in listed.notes)
    say(f"{counted(len(lines), 'child', 'children')}, at {tables}:", *lines, *notes)
