"""The aquarium's rules leaflet, with a right and a wrong photo."""

from collections.abc import Iterator, Sequence
from itertools import product

from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import BANNER_HEIGHT, Section, leaflet, printing_advice, section, verdict_badge
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context, parts, scenery
from fotogen.games.aquarium.draw.camera import FRAME, PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.dice import on_a_cube
from fotogen.games.aquarium.draw.fish import water
from fotogen.games.aquarium.draw.levels import BLUE
from fotogen.games.aquarium.rules import SIDES, WATER, Rules, Window, is_rectangle, panes

_EXAMPLE_HEIGHT = 55
_CELL = 24


def leaflet_art(cast: Cast, levels: Sequence[str], has_rocks: bool, context: Context) -> Node:
    rules, words = cast.rules, context.words
    sides = "" if len(levels) < 2 else "sides" if tuple(levels) == SIDES else "levels"
    making = [printing_advice(context)] + [words("leaflet.making.spinner")] * (
        not all(map(on_a_cube, rules.dice))
    )
    sections = [
        section(context, "setup", sides=sides and words(f"leaflet.setup.{sides}")),
        section(context, "round", roll=words(f"leaflet.round.roll_{len(rules.dice)}")),
        Section(words("leaflet.photo.heading"), " ".join(map(words, _photo_rules(rules, has_rocks)))),
        section(context, "end"),
        section(context, "variants", sides=sides and words(f"leaflet.variants.{sides}")),
        section(context, "making", printing=" ".join(making)),
    ]
    return leaflet(context, BLUE.frame, _banner(cast), _example(cast, context), _EXAMPLE_HEIGHT, sections)


def _photo_rules(rules: Rules, has_rocks: bool) -> Iterator[str]:
    turning = [camera for camera in rules.cameras if len(camera.windows) > 1]
    shaped = not all(is_rectangle(camera.windows[0]) for camera in turning)
    has_water, two_dice = any(WATER in die for die in rules.dice), len(rules.dice) == 2
    applies = {
        "exact": rules.exact,
        "colours": not rules.exact,
        "rocks": has_rocks,
        "one_water": has_water and two_dice,
        "two_waters": "" in rules.throws and two_dice,
        "some_water": has_water and len(rules.dice) > 2,
        "all_water": "" in rules.throws and not two_dice,
        "turning": not shaped and 0 < len(turning) < len(rules.cameras),
        "all_turning": not shaped and len(turning) == len(rules.cameras),
        "shaped_turning": shaped,
    }
    return (f"leaflet.photo.{key}" for key in applies if applies[key])


def _banner(cast: Cast) -> Node:
    spots = ((111, 13, 17), (150, 19.5, 19), (123, 27, 14), (176, 11, 15), (174, 27, 13), (128, 8, 11))
    swimmers = (
        cast.figure(letter, *spot, leftward=n % 3 > 0)
        for n, (letter, spot) in enumerate(zip(cast.rules.colours, spots, strict=False))
    )
    return group(
        Shape(rect(0, 0, PAGE_WIDTH, BANNER_HEIGHT), "#d5edfb", tone=Tone.BACKDROP),
        place(scenery.grass(15), 104, 37),
        place(scenery.kelp(30, 2), 185, 38),
        scenery.sand(PAGE_WIDTH, 35, BANNER_HEIGHT),
        place(scenery.sea_bed(PAGE_WIDTH - 20), 10, 39, 0.9),
        *swimmers,
        place(camera_frame(("##", "##"), _CELL, PLAYER_COLOURS[0]), 141, 8.4, 0.42, turn=6),
    )


def _example(cast: Cast, context: Context) -> Node:
    """A roll, the photo that shows it, the same photo spoilt by one fish, and the fish that grows."""
    rules = cast.rules
    camera = min(rules.cameras, key=lambda camera: (camera.area <= len(rules.dice), camera.area))
    thrown = max(product(*rules.dice), key=lambda faces: len(set(faces) - {WATER}) % len(rules.colours))
    right = [*thrown[:1], *WATER * (camera.area - len(thrown)), *thrown[1:]][: camera.area]
    spoilt = (
        [*right[:n], other, *right[n + 1 :]]
        for n in sorted(range(len(right)), key=lambda n: right[n] != WATER)
        for other in sorted(rules.colours, key=thrown.count)
    )
    wrong = next(
        (each for each in spoilt if rules.shown_by(each) != rules.shown_by(right)), [WATER] * len(right)
    )
    step, size = PAGE_WIDTH / 4, min(17, 38 / len(thrown))
    dice = (
        place(
            cast.die_face(face, 0, 0, size),
            (n - (len(thrown) - 1) / 2) * size * 1.15,
            7 * (n % 2) - 3,
            turn=12 * (n % 2),
        )
        for n, face in enumerate(thrown)
    )
    window = camera.windows[0]
    figures = [
        group(*dice),
        _photo(right, window, True, cast),
        _photo(wrong, window, False, cast),
        _grown_fish(),
    ]
    nodes = []
    for index, (figure, key) in enumerate(zip(figures, ("roll", "right", "wrong", "grow"), strict=True)):
        caption = context.type.block(
            context.words(f"leaflet.example.{key}"),
            index * step + 2,
            42,
            step - 4,
            11.5,
            3.5,
            weight="bold",
            anchor="middle",
            top=True,
        )
        nodes += [place(figure, (index + 0.5) * step, 22), caption]
    return group(*nodes)


def _photo(seen: Sequence[str], window: Window, right: bool, cast: Cast) -> Node:
    columns, rows, letter_at = len(window[0]), len(window), dict(zip(panes(window), seen, strict=True))
    cells = "".join(letter_at.get(spot, WATER) for spot in product(range(rows), range(columns)))
    width, height = columns * _CELL, rows * _CELL
    scale = 35 / (max(width, height) + 2 * FRAME)
    scene = group(
        water(columns, rows, _CELL, BLUE.water),
        cast.school(cells, columns, _CELL),
        camera_frame(window, _CELL, PLAYER_COLOURS[2 if right else 1]),
    )
    corner = (width / 2 + FRAME) * scale - 1, (height / 2 + FRAME) * scale - 3
    return group(
        place(scene, -width * scale / 2, -height * scale / 2, scale),
        place(verdict_badge(right, 4.6), *corner),
    )


def _grown_fish() -> Node:
    pieces = (
        (parts.head_art(0), 0),
        (parts.part_art(True, (2, 1)), 36),
        (parts.part_art(False, (1, 1)), 72),
        (parts.tail_art(0), 84),
    )
    return place(group(*(place(art, x, 0) for art, x in pieces)), -22, -7, 0.37)
