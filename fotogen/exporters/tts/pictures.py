"""The images of a saved object, and their addresses."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageOps

from fotogen.core import files, progress
from fotogen.core.messages import say
from fotogen.core.print_options import MM_PER_INCH
from fotogen.core.seeds import slug
from fotogen.drawing.kit import FACE, Piece, Surface
from fotogen.drawing.png import png_bytes, to_pixels
from fotogen.drawing.safe_area import crossings
from fotogen.drawing.scene import Drawing, group, place
from fotogen.drawing.trim import cut_out, edges, polygons
from fotogen.exporters.request import Entry, Request

_DPI, _MOST_PIXELS = 200, 4096
_MOST_COLUMNS, _MOST_ROWS, _FEWEST = 10, 7, 2
# The column and row of each face, from 1 to 6, in a die's square of three by three.
_DIE_FACES = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
# A token is traced more reliably with some clear pixels all around it.
_CLEAR_BORDER = 4
# The gap that opens a window, and how far below the window's corner it begins, in mm.
GAP, _GAP_BELOW = 4, 2.5
_BLANK = Surface(group)


@dataclass(frozen=True)
class Atlas:
    """Cards in one image, row by row."""

    key: int
    faces: str
    back: str
    columns: int
    rows: int


class Pictures:
    """Each method counts the pieces that it is given as used, and draws only what is new."""

    def __init__(self, request: Request) -> None:
        self._ink, self._dpi = request.print.ink, request.options.dpi or _DPI
        folder = f"{files.target_of(request.out).as_uri()}/" if request.out else ""
        self._base = request.options.base_url or folder
        self._entries: dict[str, Entry] = {}
        self._names: dict[object, str] = {}
        self._uses: Counter[str] = Counter()
        self._sheet_keys: dict[tuple[str, str], int] = {}

    def entries(self) -> list[Entry]:
        return [replace(entry, quantity=self._uses[name]) for name, entry in self._entries.items()]

    def dpi_for(self, width: float, height: float) -> float:
        return min(self._dpi, (_MOST_PIXELS - 2 * _CLEAR_BORDER) * MM_PER_INCH / max(width, height))

    def tile(self, component: str, piece: Piece) -> tuple[str, str]:
        """The addresses of its front and back. Without a back, it looks the same from both sides."""
        back = self._side(component, piece, piece.back, piece.back.label) if piece.back else None
        front = self._side(component, piece, piece.front, piece.name, back)
        return self._used(front), self._used(back) if back else self._base + front

    def token(self, component: str, piece: Piece) -> str:
        if piece.front not in self._names:
            dpi = self.dpi_for(piece.width, piece.height)
            image = self._pixels(piece, piece.front, dpi, transparent=True)
            for gap in _gaps(piece):
                ImageDraw.Draw(image).rectangle([side / MM_PER_INCH * dpi for side in gap], (0, 0, 0, 0))
            self._store(piece.front, ImageOps.expand(image, _CLEAR_BORDER), dpi, component, piece, piece.name)
        return self._used(self._names[piece.front])

    def die(self, component: str, piece: Piece) -> str:
        if (key := tuple(piece.faces)) not in self._names:
            spots = zip(key, _DIE_FACES, strict=True)
            faces = (place(face.draw(), x * FACE, y * FACE) for face, (x, y) in spots)
            # Three equal thirds, and twice as fine as the rest, since a die is looked at closely.
            dpi = int(self.dpi_for(6 * FACE, 0) * 2 * FACE / MM_PER_INCH) * MM_PER_INCH / FACE
            image = to_pixels(Drawing(3 * FACE, 3 * FACE, group(*faces)), dpi, self._ink)
            self._store(key, image, dpi, component, replace(piece, width=FACE, height=FACE), piece.name)
        return self._used(self._names[key])

    def cards(self, component: str, cards: Sequence[Piece]) -> dict[Surface, tuple[Atlas, int]]:
        """For cards of one size with one back: by front, the sheet and the slot in it."""
        first, copies = cards[0], Counter(card.front for card in cards)
        dpi = self.dpi_for(_FEWEST * first.width, _FEWEST * first.height)
        width, height = (max(1, round(side / MM_PER_INCH * dpi)) for side in (first.width, first.height))
        across, down = min(_MOST_COLUMNS, _MOST_PIXELS // width), min(_MOST_ROWS, _MOST_PIXELS // height)
        back = self._side(component, first, first.back or _BLANK, (first.back or _BLANK).label)
        different = list({card.front: card for card in cards}.values())
        slots: dict[Surface, tuple[Atlas, int]] = {}
        for start in range(0, len(different), across * down):
            held = different[start : start + across * down]
            rows = max(_FEWEST, math.ceil(len(held) / across))
            columns = max(_FEWEST, math.ceil(len(held) / rows))
            if (key := ("sheet", *(card.front for card in held))) not in self._names:
                image = Image.new("RGB", (columns * width, rows * height), "white")
                for slot, card in enumerate(held):
                    progress.step(say("cards drawn"), start + slot, len(different))
                    corner = slot % columns * width, slot // columns * height
                    image.paste(self._pixels(card, card.front, dpi), corner)
                self._store(key, image, dpi, component, first, "faces", back, columns=columns, rows=rows)
            count = sum(copies[card.front] for card in held)
            addresses = self._used(self._names[key], count), self._used(back, count)
            number = self._sheet_keys.setdefault(addresses, len(self._sheet_keys) + 1)
            sheet = Atlas(number, *addresses, columns, rows)
            slots |= {card.front: (sheet, slot) for slot, card in enumerate(held)}
        return slots

    def _side(
        self, component: str, piece: Piece, surface: Surface, label: str, back: str | None = None
    ) -> str:
        if (key := (surface, piece.width, piece.height)) not in self._names:
            dpi = self.dpi_for(piece.width, piece.height)
            self._store(key, self._pixels(piece, surface, dpi), dpi, component, piece, label, back)
        return self._names[key]

    def _pixels(self, piece: Piece, surface: Surface, dpi: float, transparent: bool = False) -> Image.Image:
        drawing = cut_out(piece, surface, cutting_lines=False)
        image = to_pixels(drawing, dpi, self._ink, transparent=transparent)
        return image.convert("RGBA" if transparent else "RGB")

    def _store(
        self,
        key: object,
        image: Image.Image,
        dpi: float,
        component: str,
        piece: Piece,
        label: str,
        back: str | None = None,
        **facts: object,
    ) -> None:
        """The game caches an image by its address, so the name says what is in it."""
        data = png_bytes(image, dpi)
        number, digest = len(self._entries) + 1, hashlib.sha256(data).hexdigest()[:8]
        name = self._names[key] = f"{component}-{number}-{slug(label.replace(' ', '-'))}-{digest}.png"
        size = piece.width, piece.height
        self._entries[name] = Entry(name, data, component, piece.role, size, back=back, facts=facts)

    def _used(self, name: str, times: int = 1) -> str:
        self._uses[name] += times
        return self._base + name


def _gaps(piece: Piece) -> Iterator[tuple[float, float, float, float]]:
    """The game fills in a token's holes, so each window is opened towards the left: as far as the next
    window, or else the outside. That joins them all to the outside, and leaves the frame in one piece."""
    windows = polygons(piece.windows)
    window_edges = [edge for window in windows for edge in edges(window)]
    for left, corner in map(min, windows):
        top = corner + _GAP_BELOW
        start = max((x for x in crossings(window_edges, top + GAP / 2) if x < left - 0.01), default=0)
        yield start - 1, top, left + 1, top + GAP
