"""The efforts to aim for, settled for both sides together."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from statistics import StatisticsError, linear_regression

from fotogen.core.schema import exact
from fotogen.games.aquarium.solve.bitboards import FITTING, PatternCounter
from fotogen.games.aquarium.solve.survey import Survey
from fotogen.games.aquarium.solve.targets import EffortBand, Targets


def aim(green: Survey, blue: Survey) -> tuple[Targets, Targets]:
    """Effort bands so narrow, and so far apart, that any boards within them meet both effort rules."""
    fairness = green.tank.fairness
    ratio, ladder = exact(fairness.equal_effort), exact(fairness.ladder)
    half = _root(ratio)
    green_bands, blue_bands = [], []
    for camera in range(len(green.tank.rules.cameras)):
        easy, hard = green.sample[0].effort(camera), blue.sample[0].effort(camera)
        green_top, blue_bottom = easy * half, hard / half
        green_anchors, blue_anchors = (
            [board.effort(camera) for board in side.anchors] for side in (green, blue)
        )
        if ladder:
            # Both sides give way equally, unless a drawn board cannot.
            divide = max(
                [min([_root(easy * hard / ladder), *(e / ladder for e in blue_anchors)]), *green_anchors]
            )
            green_top, blue_bottom = min(green_top, divide), max(blue_bottom, divide * ladder)
        green_bands.append(_band_holding(green_top / ratio, ratio, green_anchors))
        blue_bands.append(_band_holding(blue_bottom, ratio, blue_anchors))
    return _guided(green, green_bands), _guided(blue, blue_bands)


def _root(value: Fraction) -> Fraction:
    return Fraction(math.sqrt(value)).limit_denominator(10**6)


def _band_holding(low: Fraction, ratio: Fraction, efforts: Sequence[Fraction]) -> EffortBand:
    for effort in efforts:
        low = min(max(low, effort / ratio), effort)
    return low, low * ratio


def _guided(side: Survey, efforts: Sequence[EffortBand]) -> Targets:
    """Effort follows the number of pairs that fit in a camera, which the pattern search can steer."""
    tank = side.tank
    counter = PatternCounter(tank.columns, tank.rows, tank.rules.cameras)
    tallies = [counter.count(counter.bits(board.likenesses[0])) for board in side.sample]
    guides = dict(side.targets.guides)
    for camera, (low, high) in enumerate(efforts):
        pairs = [int(tally[camera, FITTING, 0]) for tally in tallies]
        pairs_for = _inverse_trend(pairs, [float(board.effort(camera)) for board in side.sample])
        if pairs_for:
            guides[camera, FITTING] = (round(pairs_for(low)), round(pairs_for(high)))
    return replace(side.targets, efforts=efforts, guides=guides)


def _inverse_trend(pairs: Sequence[int], efforts: Sequence[float]) -> Callable[[Fraction], float] | None:
    try:
        slope, intercept = linear_regression(pairs, efforts)
    except StatisticsError:
        return None
    return (lambda effort: (effort - intercept) / slope) if slope > 1e-6 else None
