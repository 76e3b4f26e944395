"""A drawing as an SVG file at true size.

Many programs ignore embedded fonts, so letters are drawn as outlines. The text itself lies over them,
unseen, to be searched and copied.
"""

import base64
import io
from collections.abc import Iterable
from functools import cache
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from fotogen.core.print_options import Ink
from fotogen.drawing.bitmaps import Bitmap
from fotogen.drawing.fonts import Face
from fotogen.drawing.ink import colour_of, fill_of, is_printed, stroke_of
from fotogen.drawing.outlines import Outline
from fotogen.drawing.scene import IDENTITY, Drawing, Group, Node, Raster, Run, Shape, Symbol

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_ROUND_LINES = {"stroke-linecap": "round", "stroke-linejoin": "round"}


def to_svg(drawing: Drawing, ink: Ink = "colour", *, transparent: bool = False) -> bytes:
    width, height = _numbers([drawing.width]), _numbers([drawing.height])
    size = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    root = Element("svg", _NAMESPACES | size | _ROUND_LINES)
    painter = _Painter(SubElement(root, "defs"), ink)
    if not transparent:
        SubElement(root, "rect", width=width, height=height, fill="#ffffff")
    painter.paint(drawing.art, root)
    data: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return data


def _numbers(values: Iterable[float], digits: int = 3) -> str:
    return " ".join(f"{round(value, digits):.10g}" for value in values)


def _path(outline: Outline) -> str:
    return "".join(kind + _numbers(points) for kind, points in outline)


@cache
def tables_of(face: Face) -> Any:
    return TTFont(io.BytesIO(face.data), fontNumber=0)


@cache
def _glyph(face: Face, letter: str) -> dict[str, str]:
    """The attributes of a path that draws the letter at size 1."""
    font = tables_of(face)
    pen = SVGPathPen(glyphs := font.getGlyphSet())
    glyphs[font.getBestCmap().get(ord(letter), ".notdef")].draw(pen)
    unit = 1 / font["head"].unitsPerEm
    return {"d": pen.getCommands(), "transform": f"scale({_numbers([unit, -unit], 9)})"}


class _Painter:
    def __init__(self, definitions: Element, ink: Ink) -> None:
        self.definitions, self.ink = definitions, ink
        self._ids: dict[Symbol | Bitmap | tuple[Face, str], str] = {}

    def paint(self, node: Node, parent: Element) -> None:
        match node:
            case Shape():
                self._shape(node, parent)
            case Run():
                self._run(node, parent)
            case Raster() if is_printed(node, self.ink):
                self._raster(node, parent)
            case Symbol():
                if node not in self._ids:
                    self._ids[node] = f"{node.name}-{len(self.definitions)}"
                    self.paint(node.art, SubElement(self.definitions, "g", id=self._ids[node]))
                SubElement(parent, "use", {"xlink:href": f"#{self._ids[node]}"})
            case Group():
                self._group(node, parent)

    def _group(self, node: Group, parent: Element) -> None:
        if node.matrix != IDENTITY:
            parent = SubElement(parent, "g", transform=f"matrix({_numbers(node.matrix, 6)})")
        if node.clip:
            name = f"clip-{len(self.definitions)}"
            SubElement(SubElement(self.definitions, "clipPath", id=name), "path", d=_path(node.clip))
            parent = SubElement(parent, "g", {"clip-path": f"url(#{name})"})
        for child in node.children:
            self.paint(child, parent)

    def _shape(self, shape: Shape, parent: Element) -> None:
        element = SubElement(parent, "path", d=_path(shape.outline), fill=fill_of(shape, self.ink) or "none")
        if stroke := stroke_of(shape, self.ink):
            element.attrib |= {"stroke": stroke, "stroke-width": _numbers([shape.width])}
            if shape.dash:
                element.set("stroke-dasharray", _numbers(shape.dash))

    def _raster(self, raster: Raster, parent: Element) -> None:
        bitmap = raster.bitmap
        if bitmap not in self._ids:
            self._ids[bitmap] = f"picture-{len(self.definitions)}"
            kind, encode = ("png", bitmap.png) if bitmap.opacity else ("jpeg", bitmap.jpeg)
            address = f"data:image/{kind};base64,{base64.b64encode(encode(self.ink)).decode()}"
            unit_square = {"width": "1", "height": "1", "preserveAspectRatio": "none", "xlink:href": address}
            SubElement(self.definitions, "image", unit_square, id=self._ids[bitmap])
        matrix = _numbers([raster.width, 0, 0, raster.height, raster.x, raster.y])
        SubElement(parent, "use", {"xlink:href": f"#{self._ids[bitmap]}"}, transform=f"matrix({matrix})")

    def _run(self, run: Run, parent: Element) -> None:
        matrix = _numbers([run.size, 0, 0, run.size, run.x, run.y])
        letters = SubElement(parent, "g", fill=colour_of(run, self.ink), transform=f"matrix({matrix})")
        x = 0.0
        if run.joined:
            SubElement(letters, "path", d=_path(run.joined.outline))
            x = run.joined.width
        for letter in () if run.joined else run.text:
            if not letter.isspace():
                if (key := (run.face, letter)) not in self._ids:
                    self._ids[key] = f"letter-{len(self.definitions)}"
                    SubElement(self.definitions, "path", _glyph(*key), id=self._ids[key])
                SubElement(letters, "use", {"xlink:href": f"#{self._ids[key]}", "x": _numbers([x])})
            x += run.face.widths[letter]
        unseen = SubElement(parent, "text", x=_numbers([run.x]), y=_numbers([run.y]))
        unseen.attrib |= {"font-size": _numbers([run.size]), "textLength": _numbers([run.size * x])}
        unseen.attrib |= {"fill-opacity": "0", "xml:space": "preserve"}
        unseen.text = run.text
