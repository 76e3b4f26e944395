"""A page for the curious: each lake's chances of every score, and what best play does there."""

from collections.abc import Sequence

from fotogen.drawing.fonts import Weight
from fotogen.drawing.kit import PAGE_HEIGHT, PAGE_WIDTH
from fotogen.drawing.outlines import joined, lines, rect
from fotogen.drawing.scene import GREY, INK, Node, Shape, Tone, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.fishing.check import Lake
from fotogen.games.fishing.draw import Context
from fotogen.games.fishing.draw.art import LAKE
from fotogen.games.fishing.draw.sheet import lure_label, printed_name
from fotogen.games.fishing.rules import TOSSES
from fotogen.games.fishing.schema import FishingDesign
from fotogen.games.fishing.scoring import BONUS, MISS, BestPlay

LAKES_A_PAGE = 4
_TOP = 30
_ROW = (PAGE_HEIGHT - _TOP) / LAKES_A_PAGE
_CHART_WIDTH, _TABLE_LEFT = 78, 88


def guide_art(design: FishingDesign, lakes: Sequence[Lake], context: Context) -> Node:
    lures = dict.fromkeys(design.parsed_lures())
    keeps = {lure: min(toss for toss in TOSSES if lure.keeps(toss)) for lure in lures}
    rules = (
        context.words(
            "guide.keep" if len(set(keeps.values())) > 1 else "guide.always_keep",
            toss=toss,
            lures=" ".join(lure_label(str(lure)) for lure in lures if keeps[lure] == toss),
        )
        for toss in sorted(set(keeps.values()))
    )
    nodes = [
        context.page_heading(context.words("guide.heading", title=context.title), LAKE),
        context.type.block(
            " ".join([context.words("guide.text"), *rules]), 0, 10, PAGE_WIDTH, _TOP - 12, 3.4, top=True
        ),
    ]
    rows = (_lake(design, printed_name(lake, context), lake.play, context) for lake in lakes if lake.play)
    return group(*nodes, *(place(row, 0, _TOP + n * _ROW) for n, row in enumerate(rows)))


def _lake(design: FishingDesign, name: str, play: BestPlay, context: Context) -> Node:
    figures = {
        "best": f"{float(play.expected_score):.2f}",
        "deviation": f"{play.distribution.deviation:.1f}",
        "careless": f"{float(play.careless_score):.2f}",
    }
    point = context.words("guide.decimal_point")
    facts = context.words("guide.facts", **{key: text.replace(".", point) for key, text in figures.items()})
    axis, middle = context.words("guide.axis"), _CHART_WIDTH / 2 + 3
    return group(
        Shape(lines([((0.1, 0), (PAGE_WIDTH - 0.1, 0))]), stroke=GREY, width=0.2),
        context.type.block(name, 0, 1, 60, 7, 4.8, weight="black"),
        context.type.block(facts, 62, 1, PAGE_WIDTH - 62, 7, 3.2, anchor="end"),
        place(chart(play, _CHART_WIDTH, _ROW - 22, context.type), 0, 11),
        context.type.line(axis, middle, _ROW - 3, 2.6, colour=GREY, anchor="middle", room=_CHART_WIDTH),
        place(_choices(design, play, context), _TABLE_LEFT, 9.5),
    )


def chart(play: BestPlay, width: float, height: float, typesetter: Typesetter) -> Node:
    """A bar for each score, and a dashed line at the expected one."""
    scores, left = play.distribution, 7
    step = (width - left) / (max(scores.ways) + 1)
    tallest = max(scores.ways.values())
    bars = joined(
        rect(left + score * step, height * (1 - ways / tallest), step * 0.8, height * ways / tallest)
        for score, ways in scores.ways.items()
    )
    every = next(every for every in (5, 10, 20, 50, 100, 200, 500) if every * step > 7)
    mean = left + (float(play.expected_score) + 0.4) * step
    return group(
        Shape(bars, "#6fb1d8", tone=Tone.MARKING),
        Shape(lines([((left, height), (width, height)), ((left - 1, 0), (left, 0))]), stroke=INK, width=0.2),
        Shape(lines([((mean, -1.5), (mean, height))]), stroke=INK, width=0.3, dash=(1, 0.8)),
        typesetter.line(
            f"{tallest / scores.outcomes:.1%}", left - 1.5, 0.8, 2.3, colour=GREY, anchor="end", room=5.5
        ),
        *(
            typesetter.line(str(n), left + (n + 0.4) * step, height + 3.2, 2.6, anchor="middle")
            for n in range(0, max(scores.ways) + 1, every)
        ),
    )


def _choices(design: FishingDesign, play: BestPlay, context: Context) -> Node:
    usual = play.usual_lures()
    sights = [seen for seen in range(MISS, BONUS + 1) if any(seen in zone for zone in usual)]
    left, width, row = 17, PAGE_WIDTH - _TABLE_LEFT, (_ROW - 12) / (len(sights) + 1)
    column = (width - left) / len(usual)
    rows = [[context.words("guide.zone", zone=number + 1) for number in range(len(usual))]]
    rows += [
        [
            " / ".join(dict.fromkeys(lure_label(design.lures[n]) for n in zone.get(seen, [])[:2]))
            for zone in usual
        ]
        for seen in sights
    ]
    keys = {MISS: "guide.miss", BONUS: "guide.catch"}
    labels = ["", *(context.words(keys.get(seen, "guide.toss"), toss=seen) for seen in sights)]
    nodes: list[Node] = [
        Shape(rect(0, n * row, width, row), "#eef5fa", tone=Tone.BACKDROP) for n in range(1, len(rows), 2)
    ]
    for index, (label, texts) in enumerate(zip(labels, rows, strict=True)):
        y = (index + 0.7) * row
        nodes.append(context.type.line(label, 1, y, 2.9, weight="bold", room=left - 2))
        weight: Weight = "regular" if index else "bold"
        for n, text in enumerate(texts):
            x = left + (n + 0.5) * column
            nodes.append(
                context.type.line(text, x, y, 2.9, weight=weight, anchor="middle", room=column - 0.6)
            )
    return group(*nodes)
