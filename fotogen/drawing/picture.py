"""A picture of findings: blocks under each other, on a page as long as they need."""

from collections.abc import Sequence

from fotogen.core.findings import Finding
from fotogen.drawing.leaflet import BAD, GOOD
from fotogen.drawing.scene import INK, Drawing, Node, group, place
from fotogen.drawing.text import LEADING, Typesetter

WIDTH = 190
_MARGIN = 10
_TEXT = 3.1
_MOST_FINDINGS = 30


class Picture:
    def __init__(self, typesetter: Typesetter, title: str, verdict: str, good: bool) -> None:
        self._type, self._title = typesetter, title
        self._nodes: list[Node] = []
        self._height = 0.0
        name = typesetter.line(title, 0, 6, 7, weight="black", room=WIDTH * 0.6)
        colour = GOOD if good else BAD
        said = typesetter.line(verdict, WIDTH, 6, 5, weight="bold", colour=colour, anchor="end")
        self.add(group(name, said), 8)

    def add(self, node: Node, height: float) -> None:
        self._nodes.append(place(node, _MARGIN, _MARGIN + self._height))
        self._height += height + 3

    def heading(self, text: str) -> None:
        self.add(self._type.line(text, 0, 5, 4.5, weight="black", room=WIDTH), 5)

    def tiles(self, nodes: Sequence[Node], across: int, height: float) -> None:
        placed = (
            place(node, n % across * WIDTH / across, n // across * height) for n, node in enumerate(nodes)
        )
        self.add(group(*placed), -(-len(nodes) // across) * height)

    def findings(self, findings: Sequence[Finding]) -> None:
        colours = {"error": BAD, "warning": INK}
        texts = [(f"{each.where}: {each.message}", colours[each.severity]) for each in findings]
        if (more := len(texts) - _MOST_FINDINGS) > 0:
            texts[_MOST_FINDINGS:] = [(f"And {more} more; the report lists them all.", INK)]
        if texts:
            self.heading("Findings")
            self._write([(f"• {text}", colour) for text, colour in texts])

    def paragraphs(self, *texts: str) -> None:
        self._write([(text, INK) for text in texts])

    def _write(self, texts: Sequence[tuple[str, str]]) -> None:
        rows = [(row, colour) for text, colour in texts for row in self._type.wrap(text, _TEXT, WIDTH)]
        step = _TEXT * LEADING
        lines = []
        for n, (row, colour) in enumerate(rows):
            lines.append(self._type.line(row, 0, (n + 0.8) * step, _TEXT, colour=colour))
        self.add(group(*lines), len(rows) * step)

    def drawing(self) -> Drawing:
        return Drawing(WIDTH + 2 * _MARGIN, self._height + 2 * _MARGIN, group(*self._nodes), (self._title,))
