"""The game to play in a browser, as one file that fetches nothing."""

import base64
import hashlib
import html
import inspect
import json
import re
from pathlib import Path

from fotogen.core.errors import InputError
from fotogen.drawing.scene import Drawing
from fotogen.drawing.svg import to_svg
from fotogen.exporters.kits import context_for
from fotogen.exporters.request import Request
from fotogen.games.editing import OnScreen

_IMPORT = re.compile(r'^import [^;]*? from "\./([\w-]+\.js)";\n', re.MULTILINE)
_PHOTOGRAPH = re.compile(r'href="(data:image/[^"]+)"')
# The script replaces <main>. A preview that runs no script does not always show <noscript>.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<body>
<main class="no-script"><h1>{title}</h1><p>{no_script}</p></main>
<script type="application/json" id="game">{data}</script>
<script type="module">{script}</script>
</html>
"""


def write(request: Request) -> bytes:
    if not isinstance(game := request.game, OnScreen):
        raise InputError.saying(
            "--format html does not apply to {game}, which is played on paper only", game=game.name
        )
    context = context_for(game.wording, request.print, on_screen=True)
    context.roster = request.plan.roster
    data = game.page_data(request.design, context)
    request.notes.extend(context.notes)
    folder = Path(inspect.getfile(type(game))).with_name("screen")
    style, script = (folder / "style.css").read_text("utf-8"), _joined(folder / "main.js", set())
    policy = (
        f"default-src 'none'; img-src data:; style-src '{_digest(style)}'; script-src '{_digest(script)}'; "
        "base-uri 'none'; form-action 'none'"
    )
    # In JSON a "<" occurs only within strings, where its escape means the same and cannot end the element.
    text = _as_json(data).replace("<", "\\u003c")
    return _PAGE.format(
        language=request.print.language,
        policy=policy,
        title=html.escape(context.title),
        no_script=html.escape(data["words"]["no_script"]),
        style=style,
        data=text,
        script=script,
    ).encode()


def _as_json(data: object) -> str:
    """A Drawing becomes {"svg": its text}. A photograph is stored once, and named by its place in a list."""
    photographs: dict[str, int] = {}

    def by_place(found: re.Match[str]) -> str:
        return f'href="photo:{photographs.setdefault(found[1], len(photographs))}"'

    def svg_of(drawing: Drawing) -> dict[str, str]:
        return {"svg": _PHOTOGRAPH.sub(by_place, to_svg(drawing, transparent=True).decode())}

    game = json.dumps(data, separators=(",", ":"), default=svg_of)
    return f'{{"game":{game},"photographs":{json.dumps(list(photographs))}}}'


def image_address(drawing: Drawing) -> str:
    """As an image, an SVG runs no script and shares no names with the page."""
    return "data:image/svg+xml;base64," + base64.b64encode(to_svg(drawing, transparent=True)).decode()


def _joined(module: Path, seen: set[str]) -> str:
    """The module after all that it imports, as one. So no two of them may have a top-level name in common."""
    if module.name in seen:
        return ""
    seen.add(module.name)
    source = module.read_text("utf-8")
    imported = "".join(_joined(module.with_name(name), seen) for name in _IMPORT.findall(source))
    return imported + _IMPORT.sub("", source)


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
