"""Layouts that simple counting rules out, whatever the answer counts."""

import math
from collections.abc import Iterator

from fotogen.core.words import counted
from fotogen.games.aquarium.rules import OPEN, SIDES, WATER, Rules
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve.box import drawn_on, name_of
from fotogen.games.aquarium.solve.targets import Tank


def why_too_small(rules: Rules, columns: int, rows: int) -> Iterator[str]:
    for camera in rules.cameras:
        positions = len(camera.positions(columns, rows))
        if positions < (rolls := len(rules.throws)):
            yield (
                f"{rolls} rolls need {rolls} {camera.name}-camera positions; "
                f"a {columns}x{rows} board has {positions}."
            )
        if rules.full_rolls and math.prod(camera.shapes[0]) < 2:
            yield f"the {camera.name} camera frames one cell, so it cannot show two fish."


def _fish_needed(rules: Rules) -> list[int]:
    """Of each colour, for one roll."""
    return [max(roll.count(colour) for roll in rules.throws) for colour in rules.colours]


def why_unplayable(layout: AquariumLayout) -> Iterator[str]:
    rules, cells = layout.rules(), layout.columns * layout.rows
    yield from why_too_small(rules, layout.columns, layout.rows)
    fewest = sum(_fish_needed(rules))
    shortest = min(map(len, rules.throws)) if rules.exact or "" in rules.throws else cells
    largest = max(rules.cameras, key=lambda camera: math.prod(camera.shapes[0]))
    water = max(0, math.prod(largest.shapes[0]) - shortest)
    for side in SIDES:
        fish = layout.fish_on(side)
        if fish < fewest:
            yield f"the dice can ask for {fewest} different fish, but fish.{side} is {fish}."
        if fish > cells:
            yield f"fish.{side} is {fish}, but a {layout.columns}x{layout.rows} board has {cells} cells."
        elif fish > cells - water:
            yield (
                f"the {largest.name} camera needs {counted(water, 'cell')} of water, "
                f"but {fish} fish (fish.{side}) leave {cells - fish}."
            )
        for index, start in enumerate(drawn_on(layout, side)):
            drawn = cells - start.count(WATER) - start.count(OPEN)
            if not drawn <= fish <= drawn + start.count(OPEN):
                yield (
                    f"{name_of(layout, side, index)} is drawn with {drawn} fish and "
                    f"{counted(start.count(OPEN), 'open cell')}, but fish.{side} is {fish}."
                )


def why_unfair(layout: AquariumLayout, count: int) -> Iterator[str]:
    fairness, cells = layout.fairness, layout.columns * layout.rows
    for tank in (Tank.of(layout, side) for side in SIDES):
        needs = _fish_needed(tank.rules)
        if (fewest := sum(max(need, max(needs) - fairness.equal_colours) for need in needs)) > tank.fish:
            yield (
                f"equal colours (fairness.equal_colours) take {fewest} fish, "
                f"but fish.{tank.side} is {tank.fish}."
            )
        longest = max(tank.columns, tank.rows)
        if fairness.spread and tank.fish < longest:
            yield (
                f"a fish in every row and column (fairness.spread) takes {longest} fish, "
                f"but fish.{tank.side} is {tank.fish}."
            )
        if count > 1 and (most := 2 * min(tank.fish, cells - tank.fish)) < tank.cells_apart:
            yield (
                f"two boards with {tank.fish} fish differ in at most {most} cells, "
                f"but fairness.different asks for {tank.cells_apart}."
            )
