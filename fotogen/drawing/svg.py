"""A drawing as an SVG file at true size. Text stays text, and the letters that it uses are embedded."""

import base64
import io
from collections.abc import Iterable
from functools import lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from fontTools import subset
from fontTools.ttLib import TTFont

from fotogen.core.print_options import Ink
from fotogen.drawing.fonts import Face
from fotogen.drawing.ink import colour_of, fill_of, stroke_of
from fotogen.drawing.outlines import Outline
from fotogen.drawing.scene import IDENTITY, Drawing, Group, Node, Run, Shape, Symbol

# One subset serves most of a kit's files, and making one is slow.
_COMMON_LETTERS = frozenset(map(chr, range(32, 127)))


def to_svg(drawing: Drawing, ink: Ink = "colour") -> bytes:
    width, height = _numbers([drawing.width]), _numbers([drawing.height])
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "xmlns:xlink": "http://www.w3.org/1999/xlink",
            "width": f"{width}mm",
            "height": f"{height}mm",
            "viewBox": f"0 0 {width} {height}",
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        },
    )
    painter = _Painter(SubElement(root, "defs"), ink)
    SubElement(root, "rect", width=width, height=height, fill="#ffffff")
    painter.paint(drawing.art, root)
    if painter.letters:
        faces = (_font_face(face, _COMMON_LETTERS | letters) for face, letters in painter.letters.items())
        SubElement(painter.definitions, "style").text = "".join(faces)
    data: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return data


def _numbers(values: Iterable[float], digits: int = 3) -> str:
    return " ".join(f"{round(value, digits):.10g}" for value in values)


def _path(outline: Outline) -> str:
    return "".join(kind + _numbers(points) for kind, points in outline)


@lru_cache(maxsize=16)
def _font_face(face: Face, letters: frozenset[str]) -> str:
    font = TTFont(io.BytesIO(face.data), recalcTimestamp=False, fontNumber=0)
    options = subset.Options(layout_features=[], hinting=False)
    # The subsetter warns of every table that it does not know, unless told to drop it.
    options.drop_tables += [tag for tag in font.keys() if tag not in _TABLES]  # noqa: SIM118
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(letters))
    subsetter.subset(font)
    font.save(buffer := io.BytesIO())
    data = base64.b64encode(buffer.getvalue()).decode()
    return f'@font-face{{font-family:"{face.name}";src:url(data:font/ttf;base64,{data})}}'


_TABLES = ("GlyphOrder", "head", "hhea", "maxp", "OS/2", "hmtx", "cmap", "loca", "glyf", "name", "post")


class _Painter:
    def __init__(self, definitions: Element, ink: Ink) -> None:
        self.definitions, self.ink = definitions, ink
        self.letters: dict[Face, set[str]] = {}
        self._ids: dict[Symbol, str] = {}

    def paint(self, node: Node, parent: Element) -> None:
        match node:
            case Shape():
                self._shape(node, parent)
            case Run():
                self._run(node, parent)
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

    def _run(self, run: Run, parent: Element) -> None:
        self.letters.setdefault(run.face, set()).update(run.text)
        attributes = {
            "x": _numbers([run.x]),
            "y": _numbers([run.y]),
            "font-size": _numbers([run.size]),
            "font-family": f"'{run.face.name}', 'Source Sans Pro', sans-serif",
            # Keeps the text in its space in an editor that ignores embedded fonts.
            "textLength": _numbers([run.size * sum(run.face.widths[letter] for letter in run.text)]),
            "lengthAdjust": "spacingAndGlyphs",
            "fill": colour_of(run, self.ink),
            "xml:space": "preserve",
        }
        SubElement(parent, "text", attributes).text = run.text
