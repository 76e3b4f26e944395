"""The CSS functions that the SVG renderer paints black: `var()` and `light-dark()`. Paper is light."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from fotogen.core.messages import say

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_DARK_MODE = re.compile(r"@media[^{}@]*prefers-color-scheme\s*:\s*dark[^{}@]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")
_VARIABLE = re.compile(r"(?<![\w-])(--[\w-]++)\s*:([^;{}]*)")
# A call with its two arguments, which may hold plain brackets such as rgb(1, 2, 3), but no further call.
_BRACKETS = r"(?<!var)(?<!light-dark)\([^()]*\)"
_CALL = re.compile(rf"(var|light-dark)\(((?:[^(),]|{_BRACKETS})*+)(?:,((?:[^()]|{_BRACKETS})*+))?\)")
_DEEPEST, _LONGEST_VALUE = 6, 500


def resolve_functions(root: Element) -> None:
    """A variable has the value that the element or its nearest ancestor states, or else a style sheet.

    A ValueError says why one cannot be resolved.
    """
    sheets = [each for each in root.iter() if each.tag.rpartition("}")[2] == "style"]
    shared: dict[str, set[str]] = defaultdict(set)
    for sheet in sheets:
        sheet.text = _DARK_MODE.sub("", _COMMENT.sub("", sheet.text or ""))
        for variable, value in _VARIABLE.findall(sheet.text):
            shared[variable].add(value.strip())

    def visit(element: Element, values: dict[str, set[str]]) -> None:
        own = {variable: {value.strip()} for variable, value in _VARIABLE.findall(element.get("style", ""))}
        values = values | own if own else values
        for key, text in element.attrib.items():
            element.set(key, _resolved(text, values))
        for child in element:
            visit(child, values)

    visit(root, shared)
    # Which elements a sheet's rule reaches is not known here, so it needs a value that holds for all.
    for element in root.iter():
        for variable, value in _VARIABLE.findall(element.get("style", "")):
            shared[variable].add(value.strip())
    for sheet in sheets:
        sheet.text = _resolved(sheet.text or "", shared)


def _resolved(text: str, values: dict[str, set[str]]) -> str:
    def result(call: re.Match[str]) -> str:
        function, first, fallback = (part.strip() for part in call.groups(""))
        value, *others = {first} if function == "light-dark" else values.get(first) or {fallback or "inherit"}
        if others or len(value) > _LONGEST_VALUE:
            raise ValueError(say("its CSS variable {first} has no single plain value", first=first))
        return value

    for _ in range(_DEEPEST):
        if "var(" not in text and "light-dark(" not in text:
            return text
        text = _CALL.sub(result, text)
    raise ValueError(say("its var() or light-dark() colours are too involved"))
