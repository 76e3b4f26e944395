"""The aquarium's rules leaflet, with a right and a wrong photo."""

from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import BANNER_HEIGHT, Section, leaflet, printing_advice, section, verdict_badge
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import Node, Shape, Tone, group, place
from fotogen.games.aquarium.draw import Context, parts, scenery
from fotogen.games.aquarium.draw.board import FRAME_COLOURS
from fotogen.games.aquarium.draw.camera import FRAME, PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.dice import die_face
from fotogen.games.aquarium.draw.fish import fish, school, water
from fotogen.games.aquarium.rules import WATER, WATER_COLOURS, Rules

_EXAMPLE_HEIGHT = 55
_CELL = 24


def leaflet_art(rules: Rules, has_sides: bool, context: Context) -> Node:
    words = context.words
    photo = [words("leaflet.photo.exact" if rules.exact else "leaflet.photo.colours")]
    photo += [words("leaflet.photo.one_water")] * any(WATER in die for die in rules.dice)
    photo += [words("leaflet.photo.two_waters")] * ("" in rules.throws)
    if turning := [camera for camera in rules.cameras if len(camera.shapes) > 1]:
        photo.append(
            words(
                "leaflet.photo.turning" if len(turning) < len(rules.cameras) else "leaflet.photo.all_turning"
            )
        )
    sections = [
        section(context, "setup", sides=words("leaflet.setup.sides") if has_sides else ""),
        section(context, "round"),
        Section(words("leaflet.photo.heading"), " ".join(photo)),
        section(context, "end"),
        section(context, "variants", sides=words("leaflet.variants.sides") if has_sides else ""),
        section(context, "making", printing=printing_advice(context)),
    ]
    return leaflet(
        context, FRAME_COLOURS["blue"], _banner(rules), _example(rules, context), _EXAMPLE_HEIGHT, sections
    )


def _banner(rules: Rules) -> Node:
    spots = ((111, 13, 17), (150, 19.5, 19), (123, 27, 14), (176, 11, 15), (174, 27, 13), (128, 8, 11))
    swimmers = (
        fish(letter, *spot, leftward=n % 3 > 0)
        for n, (letter, spot) in enumerate(zip(rules.colours, spots, strict=False))
    )
    return group(
        Shape(rect(0, 0, PAGE_WIDTH, BANNER_HEIGHT), "#d5edfb", tone=Tone.BACKDROP),
        place(scenery.grass(15), 104, 37),
        place(scenery.kelp(30, 2), 185, 38),
        scenery.sand(PAGE_WIDTH, 35, BANNER_HEIGHT),
        place(scenery.sea_bed(PAGE_WIDTH - 20), 10, 39, 0.9),
        *swimmers,
        place(camera_frame(48, 48, PLAYER_COLOURS[0]), 141, 8.4, 0.42, turn=6),
    )


def _example(rules: Rules, context: Context) -> Node:
    """A roll, the photo that shows it, the same photo with one fish too many, and the fish that grows."""
    throws = [(first, second) for first in rules.dice[0] for second in rules.dice[1]]
    thrown = max(throws, key=lambda faces: len(set(faces) - {WATER}))
    columns, rows = min((camera.shapes[0] for camera in rules.cameras), key=lambda shape: shape[0] * shape[1])
    right = [WATER] * (columns * rows)
    right[0], right[-1] = thrown
    wrong = list(right)
    wrong[1 % len(wrong)] = next(c for c in rules.colours + "OP" if c not in thrown)
    step = PAGE_WIDTH / 4
    figures = [
        group(die_face(thrown[0], -9.5, -3, 17), place(die_face(thrown[1], 0, 0, 17), 10, 4, turn=12)),
        _photo("".join(right), columns, True),
        _photo("".join(wrong), columns, False),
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


def _photo(cells: str, columns: int, right: bool) -> Node:
    width, height = columns * _CELL, len(cells) // columns * _CELL
    scale = 35 / (max(width, height) + 2 * FRAME)
    scene = group(
        water(columns, len(cells) // columns, _CELL, WATER_COLOURS["blue"]),
        school(cells, columns, _CELL),
        camera_frame(width, height, PLAYER_COLOURS[2 if right else 1]),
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
