"""The command line: options in, text and exit statuses out. Commands import their work when they run."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from fotogen.cli.compare import compare
from fotogen.cli.export import export
from fotogen.cli.generate import generate
from fotogen.cli.layouts import layouts, schema
from fotogen.cli.names import names
from fotogen.cli.options import Group
from fotogen.cli.printing import blank, calibrate, print_design
from fotogen.cli.repair import repair
from fotogen.cli.simulate import simulate
from fotogen.cli.studio import studio
from fotogen.cli.terminal import complain
from fotogen.cli.themes import themes
from fotogen.cli.validate import validate
from fotogen.core.errors import FotogenError
from fotogen.core.version import VERSION

_EXAMPLES = """\b
Examples:
  fotogen studio                           all of it, in your browser
  fotogen generate all                     every game, fair and ready to print
  fotogen layouts                          the variants that --layout takes
  fotogen validate my-design.xlsx          check a design of your own
  fotogen print my-design.xlsx --paper letter --ink low

\b
Shell completion (for zsh, write zsh_source):
  eval "$(_FOTOGEN_COMPLETE=bash_source fotogen)"
"""


@click.group(
    cls=Group,
    commands=[
        studio,
        generate,
        validate,
        print_design,
        names,
        repair,
        simulate,
        compare,
        export,
        calibrate,
        blank,
        layouts,
        themes,
        schema,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=_EXAMPLES,
)
@click.version_option(VERSION, prog_name="fotogen")
def cli() -> None:
    """Make three children's games, prove that they are fair, and print them."""


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Left to read them itself, click expands Windows wildcards."""
    for stream in (sys.stdout, sys.stderr):
        # A name in another script must not crash a terminal that cannot show it. Windows would also lose
        # such names whenever output goes to a file.
        with suppress(AttributeError):
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")  # type: ignore[union-attr]
    stdout = sys.stdout
    try:
        return int(cli.main(arguments, prog_name="fotogen", standalone_mode=False) or 0)
    except click.ClickException as error:
        with suppress(OSError):
            error.show()
        return error.exit_code
    except FotogenError as error:
        complain(error)
        return error.exit_status
    except OSError as error:
        complain(error)
        return 2
    except SystemExit:
        # click ends this way after shell completion; and when its help meets a closed pipe, which it wraps.
        if sys.stdout is stdout:
            raise
        complain("cannot write to standard output: broken pipe")
        return 2
    except MemoryError:
        complain("out of memory")
        return 2
    finally:
        _drop_unwritable_output()


def _drop_unwritable_output() -> None:
    """Or Python would try to flush it again on the way out, and print a traceback."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
