"""The aquarium's rules leaflet."""

from collections.abc import Iterator, Sequence

from fotogen.drawing.effects import faded
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import (
    BANNER_HEIGHT,
    Illustration,
    Section,
    Step,
    leaflet,
    printing_advice,
    section,
    sentences,
)
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import WHITE, Node, group, place
from fotogen.games.aquarium import handicap
from fotogen.games.aquarium.draw import Context, illustrations
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.dice import on_a_cube
from fotogen.games.aquarium.draw.levels import BLUE
from fotogen.games.aquarium.draw.player_kits import PlayerKit, camera_name, kind_of_twins, level_name
from fotogen.games.aquarium.rules import ROCK, SIDES, WATER, Rules, is_rectangle
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.themes.theme import Stage

# A round uses one large part, and a small one for every other player.
_ROUNDS = 12


def part_counts(players: int) -> tuple[int, int]:
    """Large and small."""
    return _ROUNDS, _ROUNDS * max(1, players - 1)


def leaflet_art(
    design: AquariumDesign, cast: Cast, seated: Sequence[PlayerKit], context: Context, players: int
) -> Node:
    rules, words, is_easy = cast.rules, context.words, context.options.kit == "easy"
    has_cubes, example = all(map(on_a_cube, rules.dice)), illustrations.Example(cast)
    sides, twins = _kind_of_sides(design, seated), kind_of_twins(seated, rules) if design.twins else ""
    if is_easy:
        setup, grow, end = words("easy.setup"), words("easy.grow"), words("easy.end")
    else:
        setup = words("leaflet.setup.text", sides=sides and words(f"leaflet.setup.{sides}"))
        setup = sentences(setup, words.optional("leaflet.setup.cameras") * (len(rules.cameras) > 1))
        grow = sentences(words("leaflet.example.grow"), words.optional("leaflet.example.pass"))
        end = words("leaflet.end.text")
    pictured: list[tuple[Illustration, str, str]] = [
        (illustrations.set_up(seated[0].sides[0], cast, is_easy), words("leaflet.setup.heading"), setup),
        (
            example.roll(),
            words.optional("leaflet.steps.roll"),
            sentences(
                words.optional(f"leaflet.round.roll_{len(rules.dice)}"),
                words("leaflet.example.roll"),
                words.optional("easy.key" if is_easy else "leaflet.example.key") * has_cubes,
            ),
        ),
        (example.search(), words.optional("leaflet.steps.search"), words.optional("leaflet.example.search")),
        (
            example.check(),
            words.optional("leaflet.steps.check"),
            sentences(*(words(f"leaflet.example.{key}") for key in ("right", "wrong"))),
        ),
        (illustrations.growing(is_easy, context), words.optional("leaflet.steps.grow"), grow),
        (illustrations.winning(is_easy), words("leaflet.end.heading"), end),
    ]
    steps = [Step(str(n), picture, Section(*text)) for n, (picture, *text) in enumerate(pictured, 1)]
    has_rocks = any(ROCK in board.cells for board in design.boards)
    sections = [
        Section(words("leaflet.photo.heading"), sentences(*map(words, photo_rules(rules, has_rocks)))),
        section(context, "round", twins and words.optional(f"leaflet.round.{twins}")),
        *([] if is_easy else [_variants(design, rules, sides, context)]),
        *([] if context.medium == "screen" else [_making(rules, context)]),
    ]
    contents = list(_contents(rules, seated, players, context))
    return leaflet(
        context,
        BLUE.frame,
        _banner(cast),
        contents,
        [steps[:3], steps[3:]],
        sections,
        players=max(4, *map(len, context.tables)),
    )


def _kind_of_sides(design: AquariumDesign, seated: Sequence[PlayerKit]) -> str:
    """The key of the sentence that explains them, if there is a choice."""
    if all(len(each.sides) == 1 for each in seated):
        return ""
    return "sides" if tuple(design.level_names()) == SIDES else "levels"


def _contents(rules: Rules, seated: Sequence[PlayerKit], players: int, context: Context) -> Iterator[str]:
    say, cubes = context.words.optional, sum(bool(on_a_cube(die)) for die in rules.dice)
    is_easy, has_key = context.options.kit == "easy", cubes == len(rules.dice)
    boards = max(
        len(each.sides) if context.options.backs == "none" else (len(each.sides) + 1) // 2 for each in seated
    )
    yield say("contents.boards", count=players * boards)
    yield say("contents.cameras", count=players * len(rules.cameras))
    for key, count in (
        ("ordinary_dice" if is_easy and has_key else "dice", cubes),
        ("spinners", len(rules.dice) - cubes),
    ):
        yield say(f"contents.{key}", count=count) * bool(count)
    if is_easy:
        yield say("contents.crayons", count=players)
        return
    yield say("contents.key") * (has_key and context.medium != "screen")
    large, small = part_counts(players)
    for key, count in (("ends", players), ("large_parts", large), ("small_parts", small)):
        yield say(f"contents.{key}", count=count)


def _variants(design: AquariumDesign, rules: Rules, sides: str, context: Context) -> Section:
    words = context.words

    def described(setup: handicap.Setup) -> str:
        level = [level_name(setup.level, context)] if setup.level else []
        return " + ".join([*level, camera_name(setup.camera, context)])

    # The advice is of use only if every side and camera is on the table.
    is_whole = rules == design.rules() and (sides or len(design.level_names()) < 2)
    advice = ""
    if is_whole and (best := handicap.advice(design)):
        advice = words.optional(
            "leaflet.variants.handicap", child=described(best.child), adult=described(best.adult)
        )
    return section(context, "variants", advice, sides=sides and words(f"leaflet.variants.{sides}"))


def _making(rules: Rules, context: Context) -> Section:
    words, options = context.words, context.options
    if context.medium == "shop":
        text = ""
    elif options.kit == "easy":
        text = words("easy.making", printing=printing_advice(context))
    else:
        text = words("leaflet.making.text", printing=printing_advice(context))
    cubes = [bool(on_a_cube(die)) for die in rules.dice]
    return Section(
        words("leaflet.making.heading"),
        sentences(
            text,
            words.optional("leaflet.making.dice")
            * (any(cubes) and not (all(cubes) and options.kit == "easy")),
            words("leaflet.making.spinner") * (not all(cubes)),
            words.optional("leaflet.making.cell", cell=round(options.cell))
            * (options.cell != type(options).cell),
        ),
    )


def photo_rules(rules: Rules, has_rocks: bool) -> Iterator[str]:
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
    spots = ((111, 10, 14), (150, 15.5, 15), (123, 21, 12), (176, 9, 13), (172, 21, 11), (128, 7, 10))
    scene = cast.casting.backdrop(Stage(PAGE_WIDTH, BANNER_HEIGHT, BANNER_HEIGHT - 4))
    swimmers = (
        cast.creature(letter, *spot, leftward=n % 3 > 0)
        for n, (letter, spot) in enumerate(zip(cast.rules.colours, spots, strict=False))
    )
    return group(
        scene,
        group(faded(scene, WHITE, 0.6), clip=rect(0, 0, PAGE_WIDTH, BANNER_HEIGHT - 4)),
        *swimmers,
        place(camera_frame(("##", "##"), 24, PLAYER_COLOURS[0]), 142.8, 6.8, 0.33, turn=6),
    )
