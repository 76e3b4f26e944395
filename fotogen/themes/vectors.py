"""An SVG as pixels. None of its markup reaches our output, and the renderer gets no address to follow."""

import base64
import io
import json
import re
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, tostring

import font_source_sans_pro
from defusedxml import DefusedXmlException, ElementTree  # type: ignore[import-untyped]
from PIL import Image, ImageChops

from fotogen.core.errors import InputError
from fotogen.core.files import within_limit
from fotogen.core.messages import say
from fotogen.core.progress import interruptibly
from fotogen.core.words import quoted
from fotogen.drawing import fonts
from fotogen.themes import limits
from fotogen.themes.css import resolve_functions
from fotogen.themes.decoding import WORKING_SIDE, PictureFile, decoded
from fotogen.themes.settings import Crop

# Gives another picture of the same folder, by its file's name.
Neighbours = Callable[[str], PictureFile | None]

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_FAMILY = "Source Sans Pro"
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_LENGTH = re.compile(rf"(\d*\.?\d+)({'|'.join(_PIXELS)})")
_RENDERER = Path(__file__).with_name("renderer.py")
_MOST_PICTURES_INSIDE, _DEEPEST = 20, 3
# Illustrator writes a few entities. The parser lets them grow a file a hundredfold, so it must be small.
_BYTES_WITH_ENTITIES = 500_000


def is_svg(file: PictureFile) -> bool:
    return file.name.lower().endswith(".svg")


def page(file: PictureFile, neighbours: Neighbours) -> Image.Image:
    return _drawn(_Document(neighbours).closed_off(file), file.name)


def subject(file: PictureFile, neighbours: Neighbours, crop: Crop) -> Image.Image:
    """The crop, or what is drawn on the page. If that is small, it is drawn again, enlarged."""
    root = _Document(neighbours).closed_off(file)
    whole = _drawn(root, file.name)
    edges = [edge * whole.size[index % 2] / 100 for index, edge in enumerate(crop)] or _with_margin(whole)
    left, top, width, height = *edges[:2], max(1, edges[2] - edges[0]), max(1, edges[3] - edges[1])
    if max(width, height) > WORKING_SIDE / 2 or not (view_box := _view_box(root)):
        return whole.crop((left, top, left + width, top + height)) if crop else whole
    root.attrib.update(viewBox=view_box, x="0", y="0", width=str(whole.width), height=str(whole.height))
    (window := Element(f"{_NAMESPACE}svg", viewBox=f"{left} {top} {width} {height}")).append(root)
    return _drawn(window, file.name)


def _with_margin(image: Image.Image) -> list[float]:
    """The box around all that differs from the page's corner, with room to tell a drawing from its paper."""
    blank = Image.new("RGBA", image.size, image.getpixel((0, 0)))
    box = ImageChops.difference(image, blank).getbbox(alpha_only=False) or (0, 0, *image.size)
    margin = max(box[2] - box[0], box[3] - box[1]) / 4
    return [min(max(0, edge + margin * (n // 2 * 2 - 1)), image.size[n % 2]) for n, edge in enumerate(box)]


def _view_box(root: Element) -> str | None:
    """As it is stated, or as the page's size implies it."""
    width, height = (_LENGTH.fullmatch(root.get(key, "").strip()) for key in ("width", "height"))
    if "viewBox" in root.attrib or not (width and height):
        return root.get("viewBox")
    return "0 0 " + " ".join(str(float(side[1]) * _PIXELS[side[2]]) for side in (width, height))


def _drawn(root: Element, name: str) -> Image.Image:
    try:
        resolve_functions(root)
        markup = tostring(root, "unicode")
    except RecursionError:
        raise _undrawable(name) from None
    except ValueError as error:
        raise _undrawable(name, str(error)) from None
    folder = Path(font_source_sans_pro.font_directory)
    request = {
        "svg_string": markup,
        "width": WORKING_SIDE,
        "height": WORKING_SIDE,
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": [str(folder / f"SourceSansPro-{weight}.ttf") for weight in ("Regular", "Bold")],
    } | {f"{kind}_family": _FAMILY for kind in _GENERIC_FAMILIES}
    command = [sys.executable, "-P", str(_RENDERER)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as renderer:
        assert renderer.stdin and renderer.stdout and renderer.stderr
        with suppress(OSError):
            renderer.stdin.write(json.dumps(request).encode() + b"\n")
            renderer.stdin.flush()
        (time_limit := threading.Timer(limits.SVG_SECONDS, renderer.stdin.close)).start()
        try:
            png = interruptibly(renderer.stdout.read, renderer.stdin.close)
        finally:
            time_limit.cancel()
        complaint = renderer.stderr.read().decode(errors="replace").strip()
    if renderer.returncode:
        raise _undrawable(name, complaint.rpartition("Error: ")[2][:200])
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _undrawable(name: str, cause: str = "") -> InputError:
    why = cause or say("it is too complex")
    return InputError.saying(
        "{name}: this SVG cannot be drawn ({cause}); save it as PNG", name=name, cause=why
    )


def _parsed(file: PictureFile) -> Element:
    data = within_limit(file.data, file.name, limits.SVG_BYTES)
    try:
        root: Element = ElementTree.fromstring(data, forbid_entities=len(data) > _BYTES_WITH_ENTITIES)
    except DefusedXmlException:
        raise InputError.saying(
            "{file}: its XML entities are not allowed; save it as plain SVG", file=file.name
        ) from None
    except (ParseError, ValueError, LookupError) as error:
        raise InputError.saying(
            "{file}: this is not an SVG picture ({error})", file=file.name, error=error
        ) from None
    if root.tag.removeprefix(_NAMESPACE) != "svg":
        raise InputError.saying("{file}: this is XML, but not an SVG picture", file=file.name)
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE[1:-1])
    return root


class _Document:
    """An SVG and all the pictures in it, at any depth, which share one limit."""

    def __init__(self, neighbours: Neighbours) -> None:
        self._neighbours, self._pictures = neighbours, 0

    def closed_off(self, file: PictureFile, depth: int = 0) -> Element:
        """With only references within the file, and pictures that we have decoded ourselves."""
        if depth > _DEEPEST:
            raise _undrawable(file.name, say("it shows itself, or too many SVGs within each other"))
        root = _parsed(file)
        anchors = {f"#{each.get('id')}" for each in root.iter() if "id" in each.attrib}
        for element in root.iter():
            for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
                address = element.attrib.pop(key).strip()
                kind = element.tag.rpartition("}")[2]
                # To the renderer, an image's address is a file's name even if it starts with #.
                is_anchor = kind == "feImage" and address in anchors
                if kind in ("image", "feImage") and address and not is_anchor:
                    element.set(key, self._embedded(address, file.name, depth))
                elif address.startswith("#"):
                    element.set(key, address)
                elif kind == "use":
                    raise _outside(file.name, address)
        _check_letters(root, file.name)
        return root

    def _embedded(self, address: str, name: str, depth: int) -> str:
        self._pictures += 1
        if self._pictures > _MOST_PICTURES_INSIDE:
            raise InputError.saying(
                "{name}: an SVG holds at most {most} pictures", name=name, most=_MOST_PICTURES_INSIDE
            )
        if address.startswith("data:"):
            file = PictureFile(say("{name}: a picture in it", name=name), _content(address, name))
        elif neighbour := self._neighbours(unquote(address).removeprefix("./")):
            file = neighbour
        else:
            raise _outside(name, address)
        is_vector = is_svg(file) or address.startswith("data:image/svg")
        pixels = _drawn(self.closed_off(file, depth + 1), file.name) if is_vector else decoded(file)
        pixels.save(buffer := io.BytesIO(), "PNG", compress_level=1)
        return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"


def _check_letters(root: Element, name: str) -> None:
    texts = (each for each in root.iter() if each.tag.rpartition("}")[2] == "text")
    for letter in "".join(part for each in texts for part in each.itertext()):
        if letter.isprintable() and letter not in fonts.built_in("regular").widths:
            raise InputError.saying(
                "{name}: its text cannot be drawn ({cause}); turn the text into paths, or save it as PNG",
                name=name,
                cause=say("the typeface lacks {letter}", letter=quoted(letter)),
            )


def _content(address: str, name: str) -> bytes:
    kind, _, content = address.partition(",")
    try:
        return base64.b64decode(unquote(content)) if kind.endswith(";base64") else unquote_to_bytes(content)
    except ValueError:
        raise InputError.saying("{name}: a picture in it is damaged", name=name) from None


def _outside(name: str, address: str) -> InputError:
    return InputError.saying(
        "{name}: it refers to {address}, which is not a picture in the theme's own folder. Nothing is "
        "fetched; embed it in the SVG",
        name=name,
        address=quoted(address),
    )
