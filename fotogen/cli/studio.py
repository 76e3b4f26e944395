"""fotogen studio"""

import click

from fotogen.cli import options
from fotogen.cli.terminal import note, progress, say


@click.command(cls=options.Command, examples=["studio", "studio --port 8080 --no-browser"])
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port (a free one).")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio(port: int | None, no_browser: bool) -> None:
    """Make, draw, check, print and play in your browser."""
    from fotogen.studio.server import Server

    server = Server(port)
    say(server.address)
    progress(f"Your work is kept in {server.store.folder}. Ctrl-C stops the studio.")
    for path in server.store.unreadable():
        note(f"Saved work is damaged, and is left out: {path}. Pictures are kept until you delete that file.")
    server.run(open_browser=not no_browser)
