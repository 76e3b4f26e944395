"""An SVG as pixels. None of its markup reaches our output, and the renderer gets no address to follow."""

import base64
import binascii
import io
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, tostring

import font_source_sans_pro
from defusedxml import DefusedXmlException, ElementTree  # type: ignore[import-untyped]
from PIL import Image

from fotogen.core.errors import InputError
from fotogen.core.files import within_limit
from fotogen.core.words import quoted
from fotogen.themes import limits
from fotogen.themes.decoding import WORKING_SIDE, PictureFile, decoded

# Gives another picture of the same folder, by its file's name.
Neighbours = Callable[[str], PictureFile | None]

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_FAMILY = "PictureFile Sans Pro"
# It runs in a process of its own, since a deeply nested file crashes it and a costly one never ends.
_RENDERER = """import json, sys, resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"""
_MOST_PICTURES_INSIDE = 20
# Illustrator writes a few entities. The parser lets them grow a file a hundredfold, so it must be small.
_BYTES_WITH_ENTITIES = 500_000


def is_svg(file: PictureFile) -> bool:
    return file.name.lower().endswith(".svg")


def rendered(file: PictureFile, neighbours: Neighbours) -> Image.Image:
    root = _parsed(file)
    _close_off(root, file.name, neighbours)
    fonts = Path(font_source_sans_pro.font_directory)
    try:
        request = {
            "svg_string": tostring(root, "unicode"),
            "width": WORKING_SIDE,
            "height": WORKING_SIDE,
            "dpi": 96,
            "skip_system_fonts": True,
            "font_files": [str(fonts / f"SourceSansPro-{weight}.ttf") for weight in ("Regular", "Bold")],
        } | dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), _FAMILY)
        command = [sys.executable, "-P", "-c", _RENDERER]
        result = subprocess.run(
            command, input=json.dumps(request).encode(), capture_output=True, timeout=limits.SVG_SECONDS
        )
    except (RecursionError, subprocess.TimeoutExpired):
        cause = "it is too complex"
    else:
        if not result.returncode:
            return Image.open(io.BytesIO(result.stdout)).convert("RGBA")
        cause = result.stderr.decode(errors="replace").strip().rpartition("Error: ")[2][:200]
    raise InputError(
        f"{file.name}: this SVG cannot be drawn ({cause or 'it is too complex'}); save it as PNG"
    )


def _parsed(file: PictureFile) -> Element:
    data = within_limit(file.data, file.name, limits.SVG_BYTES)
    try:
        root: Element = ElementTree.fromstring(data, forbid_entities=len(data) > _BYTES_WITH_ENTITIES)
    except DefusedXmlException:
        raise InputError(f"{file.name}: its XML entities are not allowed; save it as plain SVG") from None
    except (ParseError, ValueError, LookupError) as error:
        raise InputError(f"{file.name}: this is not an SVG picture ({error})") from None
    if root.tag.removeprefix(_NAMESPACE) != "svg":
        raise InputError(f"{file.name}: this is XML, but not an SVG picture")
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE[1:-1])
    return root


def _close_off(root: Element, name: str, neighbours: Neighbours) -> None:
    """Leaves only references within the file, and pictures that we have decoded ourselves."""
    inside, anchors = 0, {f"#{each.get('id')}" for each in root.iter() if "id" in each.attrib}
    for element in root.iter():
        for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
            address = element.attrib.pop(key).strip()
            kind = element.tag.rpartition("}")[2]
            # To the renderer, an image's address is a file's name even if it starts with #.
            if kind in ("image", "feImage") and address and not (kind == "feImage" and address in anchors):
                if (inside := inside + 1) > _MOST_PICTURES_INSIDE:
                    raise InputError(f"{name}: an SVG holds at most {_MOST_PICTURES_INSIDE} pictures")
                element.set(key, _embedded(_target(address, name, neighbours)))
            elif address.startswith("#"):
                element.set(key, address)
            elif kind == "use":
                raise _outside(name, address)


def _target(address: str, name: str, neighbours: Neighbours) -> PictureFile:
    if address.startswith("data:"):
        try:
            return PictureFile(
                f"{name}: a picture in it", base64.b64decode(unquote(address.partition(",")[2]))
            )
        except (binascii.Error, ValueError):
            raise InputError(f"{name}: a picture in it is damaged") from None
    if neighbour := neighbours(unquote(address).removeprefix("./")):
        return neighbour
    raise _outside(name, address)


def _outside(name: str, address: str) -> InputError:
    return InputError(
        f"{name}: it refers to {quoted(address)}, which is not a picture in the theme's own folder. "
        "Nothing is fetched; embed it in the SVG"
    )


def _embedded(file: PictureFile) -> str:
    buffer = io.BytesIO()
    decoded(file).save(buffer, "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"
