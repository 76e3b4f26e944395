"""The zip archive of XML parts that a workbook is."""

import io
import shutil
import zipfile
from copy import copy
from typing import Any, TypeAlias

from lxml import etree

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.reading.source import Source

Element: TypeAlias = Any
_XML_BYTES = 20 * limits.MEGABYTE
_UNPACKED_BYTES = 500 * limits.MEGABYTE


class Package:
    def __init__(self, source: Source) -> None:
        self.name, self._archive = source.name, zipfile.ZipFile(io.BytesIO(source.data))
        self.names = set(self._archive.namelist())
        self._parsed: dict[str, Element] = {}
        self._changed: set[str] = set()
        self._xml_bytes = 0
        self._check(sum(part.file_size for part in self._archive.infolist()), _UNPACKED_BYTES)

    def xml(self, name: str, to_change: bool = False) -> Element:
        if name not in self._parsed:
            self._xml_bytes += self._archive.getinfo(name).file_size
            self._check(self._xml_bytes, _XML_BYTES)
            parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
            self._parsed[name] = etree.fromstring(self._archive.read(name), parser)
        if to_change:
            self._changed.add(name)
        return self._parsed[name]

    def saved(self) -> bytes:
        """The parts in their order, and byte for byte unless they were changed."""
        with zipfile.ZipFile(result := io.BytesIO(), "w") as archive:
            for part in self._archive.infolist():
                with archive.open(copy(part), "w") as target, self._archive.open(part) as original:
                    if part.filename in self._changed:
                        root = self._parsed[part.filename]
                        target.write(etree.tostring(root, encoding="UTF-8", xml_declaration=True))
                    else:
                        shutil.copyfileobj(original, target)
        return result.getvalue()

    def _check(self, size: int, most: int) -> None:
        if size > most:
            limit = f"{most // limits.MEGABYTE} MB"
            raise InputError.saying(
                "{name}: unpacked, the workbook is larger than the limit of {limit}",
                name=self.name,
                limit=limit,
            )


def tag_like(element: Element, name: str) -> str:
    """A name in the element's namespace."""
    return str(etree.QName(etree.QName(element).namespace, name))
