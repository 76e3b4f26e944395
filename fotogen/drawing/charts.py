"""Play-tests as pictures: shares and lengths, or a panel for each measure of some variants."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from fotogen.core.seeds import slug
from fotogen.core.words import counted
from fotogen.drawing.outlines import lines, rect
from fotogen.drawing.picture import WIDTH, Picture
from fotogen.drawing.scene import GREY, INK, Drawing, Node, Shape, group, place
from fotogen.drawing.text import Typesetter

_BAR = "#8fbde8"
_LABELS, _SHARES, _LENGTHS = 42, 55, 68
_ROW, _LEAST_HEIGHT, _BINS = 7, 28, 24
_VARIANT_ROW = 4.8


class Series(NamedTuple):
    name: str
    players: Sequence[str]
    # Each with its share, and the low and high end of its interval.
    seats: Sequence[Mapping[str, float]]
    lengths: Sequence[int]
    turn_name: str
    games: int


def play_test_picture(series: Sequence[Series]) -> Drawing:
    """All series share the scale of shares, so that they can be compared by eye."""
    text = Typesetter()
    picture = Picture(text, "Play-test", "by bots, not children", good=True)
    top = math.ceil(10 * max((seat["high"] for each in series for seat in each.seats), default=1)) / 10
    for each in series:
        picture.heading(f"{_printable(each.name, 50, text)}: {counted(each.games, 'game')}")
        if not each.lengths:
            picture.add(text.line("No game was finished.", 0, 4, 3.2), 5)
            continue
        height = max(_LEAST_HEIGHT, _ROW * len(each.seats))
        charts = _shares(each, top, height, text), place(_lengths(each, height, text), WIDTH - _LENGTHS, 0)
        picture.add(group(*charts), height + 10)
    return picture.drawing()


class Panel(NamedTuple):
    title: str
    # For each variant: a value for each seed, and their summary.
    values: Sequence[Sequence[float]]
    texts: Sequence[str]


def comparison_picture(names: Sequence[str], panels: Sequence[Panel], note: str) -> Drawing:
    text = Typesetter()
    picture = Picture(text, "Variants", "by bots, not children", good=True)
    labels = [_printable(name, 36, text) for name in names]
    picture.tiles([_panel(labels, each, text) for each in panels], 2, 11 + _VARIANT_ROW * len(names))
    picture.paragraphs("A bar is the mean, and each stroke one seed. " + note)
    return picture.drawing()


def _panel(labels: Sequence[str], panel: Panel, text: Typesetter) -> Node:
    left = min(40, max(text.width(label, 2.8) for label in labels) + 2)
    scale = (WIDTH / 2 - 20 - left) / (max(chain(*panel.values)) or 1)
    nodes: list[Node] = [text.line(panel.title, 0, 4, 3.4, weight="bold", room=WIDTH / 2 - 4)]
    for n, (label, values, summary) in enumerate(zip(labels, panel.values, panel.texts, strict=True)):
        y, xs = 8.5 + n * _VARIANT_ROW, [left + value * scale for value in values]
        nodes += [
            text.line(label, left - 1.5, y + 1, 2.8, anchor="end", room=left - 1.5),
            Shape(rect(left, y - 1.8, fmean(xs or [left]) - left, 3.6), _BAR),
            Shape(lines(((x, y - 1.8), (x, y + 1.8)) for x in xs), stroke=INK, width=0.25),
            text.line(summary, WIDTH / 2 - 5, y + 1, 2.8, anchor="end"),
        ]
    return group(*nodes)


def _printable(name: str, most: int, text: Typesetter) -> str:
    return name[-most:] if text.can_print(name) else slug(name)


def _shares(series: Series, top: float, height: float, text: Typesetter) -> Node:
    row, scale = height / len(series.seats), _SHARES / top
    nodes: list[Node] = []
    for n, (seat, who) in enumerate(zip(series.seats, series.players, strict=True)):
        y, low, high = (n + 0.5) * row, seat["low"] * scale, seat["high"] * scale
        whisker = [((low, y), (high, y)), *(((x, y - 1), (x, y + 1)) for x in (low, high))]
        label = f"{n + 1}: {_printable(who, 40, text)}" if who else f"seat {n + 1}"
        nodes += [
            text.line(label, -2, y + 1, 3, anchor="end", room=_LABELS - 2),
            Shape(rect(0, y - 2.4, seat["share"] * scale, 4.8), _BAR),
            Shape(lines(whisker), stroke=INK, width=0.3),
            text.line(f"{seat['share']:.1%}", _SHARES + 13, y + 1, 3, weight="bold", anchor="end"),
        ]
    even = scale / len(series.seats)
    nodes += [
        Shape(lines([((0, 0), (0, height))]), stroke=GREY, width=0.25),
        Shape(lines([((even, 0), (even, height + 1))]), stroke=INK, width=0.25, dash=(1, 1)),
        text.line("even", even, height + 3.8, 2.6, colour=GREY, anchor="middle"),
        _axis_title("share of the wins, with its 95% interval", _SHARES, height, text),
    ]
    return place(group(*nodes), _LABELS, 0)


def _lengths(series: Series, height: float, text: Typesetter) -> Node:
    shortest, longest = min(series.lengths), max(series.lengths)
    # Games that end on whole rounds would otherwise leave gaps between the bars.
    unit = math.gcd(*(length - shortest for length in series.lengths)) or 1
    step = unit * math.ceil(((longest - shortest) // unit + 1) / _BINS)
    counts = Counter((length - shortest) // step for length in series.lengths)
    bins, scale = max(counts) + 1, height / max(counts.values())
    width = min(12, _LENGTHS / bins)
    left = (_LENGTHS - bins * width) / 2
    nodes: list[Node] = []
    for n, games in counts.items():
        nodes.append(Shape(rect(left + n * width, height - games * scale, width * 0.9, games * scale), _BAR))
    nodes.append(Shape(lines([((0, height), (_LENGTHS, height))]), stroke=GREY, width=0.25))
    for n in range(0, bins, math.ceil(bins / 6)):
        middle = left + (n + 0.45) * width
        nodes.append(text.line(str(shortest + n * step), middle, height + 3.8, 2.6, anchor="middle"))
    return group(*nodes, _axis_title(f"length of a game, in {series.turn_name}s", _LENGTHS, height, text))


def _axis_title(title: str, width: float, height: float, text: Typesetter) -> Node:
    return text.line(title, width / 2, height + 8, 2.8, colour=GREY, anchor="middle")
