"""What the styles of an .xlsx workbook make a cell look like."""

import colorsys
from typing import Any

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

from fotogen.core.colours import channels
from fotogen.reading.workbooks.package import Element

# A cell's theme number counts the light colour of each pair first; the theme file lists the dark one first.
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_BLACK, _WHITE = "#000000", "#ffffff"


class Styles:
    def __init__(self, styles: Element | None, theme: Element | None) -> None:
        scheme = [all_in(theme, f".//{{*}}clrScheme/{{*}}{name}/*") for name in _THEME_ORDER]
        own = [colour.get("rgb") for colour in all_in(styles, "{*}colors/{*}indexedColors/*")]
        self._palettes: dict[str, list[Any]] = {
            "theme": [(each[0].get("lastClr") or each[0].get("val")) if each else None for each in scheme],
            # After the palette come the system's colours for text and paper.
            "indexed": [*own[:64], *COLOR_INDEX[len(own) : 64], None, _WHITE],
        }
        fills = [self._fill(fill) for fill in all_in(styles, "{*}fills/*")]
        codes = {int(each.get("numFmtId")): each.get("formatCode") for each in all_in(styles, "{*}numFmts/*")}
        dates = {number for number, code in (BUILTIN_FORMATS | codes).items() if is_date_format(code)}
        formats = {str(number): each for number, each in enumerate(all_in(styles, "{*}cellXfs/*"))}
        self._fills = {style: fills[int(each.get("fillId", 0))] for style, each in formats.items() if fills}
        fonts = dict(enumerate(map(marks_of, all_in(styles, "{*}fonts/*"))))
        self.marks = {style: fonts.get(int(each.get("fontId", 0))) for style, each in formats.items()}
        self.dates = {style for style, each in formats.items() if int(each.get("numFmtId", 0)) in dates}

    def fill_of(self, style: str | None) -> str | None:
        return self._fills.get(style or "0")

    def _fill(self, fill: Element) -> str | None:
        colours = [self._colour(stop) for stop in fill.iterfind("{*}gradientFill/{*}stop/{*}color")]
        for pattern in fill.iterfind("{*}patternFill"):
            ink, paper = (self._colour(pattern.find(f"{{*}}{name}Color")) for name in ("fg", "bg"))
            by_type: dict[str, list[str | None]] = {"none": [], "solid": [ink or _BLACK]}
            colours = by_type.get(pattern.get("patternType", "none"), [ink or _BLACK, paper])
        return "/".join(dict.fromkeys(colour for colour in colours if colour and colour != _WHITE)) or None

    def _colour(self, colour: Element | None) -> str | None:
        if colour is None:
            return None
        code = colour.get("rgb")
        for kind, palette in self._palettes.items():
            if (number := colour.get(kind)) is not None:
                code = palette[int(number)] if int(number) < len(palette) else None
                # A theme that the file lacks must not pass for an unpainted cell.
                code = code or (_BLACK if kind == "theme" and int(number) else None)
        return _tinted(f"#{code[-6:]}", float(colour.get("tint", 0))) if code else None


def marks_of(font: Element | None) -> frozenset[str]:
    found = {"bold": all_in(font, "{*}b"), "struck": all_in(font, "{*}strike")}
    return frozenset(mark for mark, own in found.items() if own and own[0].get("val") not in ("0", "false"))


def all_in(root: Element | None, path: str) -> list[Element]:
    return [] if root is None else list(root.iterfind(path))


def _tinted(colour: str, tint: float) -> str:
    """A tint moves the lightness towards white or black, and keeps hue and saturation."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(colour)))
    lightness += tint * (1 - lightness if tint > 0 else lightness)
    return "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()
