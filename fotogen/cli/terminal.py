"""Results go to standard output; progress and complaints go to standard error."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from fotogen.core.colours import channels
from fotogen.core.errors import NoDesignError, WriteError, cause_of

if TYPE_CHECKING:
    from fotogen.core.findings import Line, Span

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(*lines: "Line") -> None:
    say_all(lines)


def say_all(lines: Iterable["Line"]) -> None:
    text = "\n".join(_plain(line) if isinstance(line, str) else "".join(map(_styled, line)) for line in lines)
    write(text + "\n")


def write(output: str | bytes) -> None:
    colour = False if os.environ.get("NO_COLOR") else True if os.environ.get("FORCE_COLOR") else None
    try:
        click.echo(output, nl=False, color=colour)
    except OSError as error:
        raise WriteError(f"cannot write to standard output: {cause_of(error)}") from None


def progress(message: str) -> None:
    # Nobody is listening, which is no reason to lose the work.
    with suppress(OSError):
        click.echo(_plain(message), err=True)


def note(*notes: str) -> None:
    for each in notes:
        progress(f"Note: {each}")


def complain(problem: object) -> None:
    progress(str(problem) if isinstance(problem, NoDesignError) else f"Error: {problem}")


def _plain(text: str) -> str:
    """A file name must not be able to steer the terminal."""
    return _CONTROLS.sub("?", text)


def _styled(span: "Span") -> str:
    colour, background = (
        channels(each) if each and each[0] == "#" else each for each in (span.colour, span.background)
    )
    return click.style(_plain(span.text), fg=colour, bg=background, bold=span.bold or None)
