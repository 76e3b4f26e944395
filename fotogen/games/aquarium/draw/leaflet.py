"""The aquarium's rules leaflet."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from fotogen.core.roster import Seat, Table
from fotogen.drawing import cover
from fotogen.drawing.effects import faded
from fotogen.drawing.family import who_plays_what
from fotogen.drawing.kit import PAGE_WIDTH
from fotogen.drawing.leaflet import (
    BANNER_HEIGHT,
    Illustration,
    Section,
    Step,
    age_and_time,
    leaflet,
    printing_advice,
    section,
    sentences,
)
from fotogen.drawing.outlines import rect
from fotogen.drawing.scene import WHITE, Node, group, place
from fotogen.games.aquarium import handicap
from fotogen.games.aquarium.draw import Context, illustrations, parts
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.dice import on_a_cube
from fotogen.games.aquarium.draw.levels import BLUE, Side, looks
from fotogen.games.aquarium.draw.player_kits import PlayerKit, camera_name, level_name, with_cameras_of
from fotogen.games.aquarium.options import USUAL_AGE
from fotogen.games.aquarium.plan import mirrored_twins
from fotogen.games.aquarium.rules import ROCK, SIDES, SMALL_IN_A_LARGE, USUAL_RACE, WATER, Rules, is_rectangle
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.seats import Seats
from fotogen.themes.theme import Stage


def gist(seats: Seats, table: Table) -> Hashable:
    """All that a table's leaflet depends on, besides its size."""
    kits = sorted((len(seats.boards(seat)), seat.level or "", seat.camera or "") for seat in table.seats)
    return table.passing, _kind_of_twins([table], seats), *kits


def leaflet_art(
    seats: Seats, cast: Cast, kits: Mapping[Seat, PlayerKit], context: Context, tables: Sequence[Table]
) -> Node:
    design, seated = seats.design, [kits[seat] for table in tables for seat in table.seats]
    rules, words, is_easy = with_cameras_of(seated, seats.rules), context.words, context.options.kit == "easy"
    has_key = all(map(on_a_cube, rules.dice)) and (is_easy or context.medium == "home")
    example = illustrations.Example(cast, rules.cameras)
    sides, twins = _kind_of_sides(design, seated), _kind_of_twins(tables, seats)
    passing = _passing(tables, seats, bool(sides), context)
    in_order = words("leaflet.setup.order") * any(table.passing for table in tables)
    if is_easy:
        setup, end = sentences(words("easy.setup"), in_order), words("easy.end")
        grow = sentences(words("easy.grow"), passing)
    else:
        names = [camera.name for camera in rules.cameras if all(camera in each.cameras for each in seated)]
        setup = sentences(
            words("leaflet.setup.text", sides=sides and words(f"leaflet.setup.{sides}")),
            words("leaflet.setup.cameras") * (len(names) > 1),
            words("leaflet.setup.small_camera") * (names == ["small", "large"]),
            words("leaflet.setup.start"),
            in_order,
        )
        grow = sentences(words("leaflet.example.grow"), passing, words("leaflet.example.trade"))
        end = sentences(words("leaflet.end.text"), words("leaflet.end.race", count=rules.race))
    first = Side("", design.boards[0], looks(design)[design.boards[0].side])
    has_rocks = any(ROCK in board.cells for board in design.boards)
    # What bubbles mean is said where the dice are rolled.
    on_bubbles, on_photos = (
        [key for key in photo_rules(rules, has_rocks) if ("water" in key) == each] for each in (True, False)
    )
    pictured: list[tuple[Illustration, str, str]] = [
        (illustrations.set_up(first, rules.cameras[0], cast, is_easy), words("leaflet.setup.heading"), setup),
        (
            example.roll(),
            words("leaflet.steps.roll"),
            sentences(
                words(f"leaflet.round.roll_{len(rules.dice)}"),
                words("leaflet.example.roll"),
                *map(words, on_bubbles),
                words("easy.key" if is_easy else "leaflet.example.key") * has_key,
            ),
        ),
        (
            example.search(),
            words("leaflet.steps.search"),
            sentences(*map(words, ("leaflet.example.search", "leaflet.example.edge"))),
        ),
        (
            example.check(),
            words("leaflet.steps.check"),
            sentences(*(words(f"leaflet.example.{key}") for key in ("right", "wrong"))),
        ),
        (illustrations.growing(is_easy, context), words("leaflet.steps.grow"), grow),
        (illustrations.winning(is_easy, rules.goal), words("leaflet.end.heading"), end),
    ]
    steps = [Step(str(n), picture, Section(*text)) for n, (picture, *text) in enumerate(pictured, 1)]
    sections = [
        Section(words("leaflet.photo.heading"), sentences(*map(words, on_photos))),
        section(context, "round", twins and words(f"leaflet.round.{twins}")),
        *([] if is_easy or context.roster.ages else [_variants(design, seated, sides, context)]),
        *([making] if context.medium != "screen" and (making := _making(rules, context)).body else []),
    ]
    largest = max(tables, key=lambda table: len(table.seats))
    contents = list(_contents(rules, [kits[seat] for seat in largest.seats], context))
    return leaflet(
        context,
        BLUE.frame,
        _banner(cast),
        contents,
        [
            *who_plays_what(lambda seat: _gets(kits[seat], context), context),
            steps[:3],
            steps[3:],
        ],
        sections,
        facts(design, context),
        tables,
    )


def facts(design: AquariumDesign, context: Context) -> str:
    """The usual race has eight to ten rounds, and a larger board or a third die takes longer to search."""
    rules, cells = design.rules(), len(design.boards[0].cells)
    age = 6 if len(rules.dice) > 2 or context.options.words else USUAL_AGE
    return age_and_time(
        age, 15 * rules.race / USUAL_RACE * (cells / 63 * len(rules.dice) / 2) ** 0.5, context
    )


def _gets(kit: PlayerKit, context: Context) -> str:
    words, (large, small) = context.words, divmod(kit.seat.head_start, SMALL_IN_A_LARGE)
    given = [kit.sides[0].name, camera_name(kit.cameras[0].name, context)]
    if kit.seat.head_start and context.options.kit == "easy":
        given.append(words("family.stripes", count=kit.seat.head_start))
    elif kit.seat.head_start:
        counts = (("large_parts", large), ("small_parts", small))
        start = " + ".join(words(f"contents.{key}", count=count) for key, count in counts if count)
        given.append(words("family.parts", parts=start))
    return ", ".join(given)


def _passing(tables: Sequence[Table], seats: Seats, has_sides: bool, context: Context) -> str:
    words, passing = context.words, [table for table in tables if table.passing]
    if not passing:
        return words("leaflet.example.keep")
    if any(len(set(map(seats.level, table.seats))) > 1 for table in passing):
        rule = words("leaflet.example.pass_level")
    else:
        rule = words("leaflet.example.pass" if has_sides else "leaflet.example.pass_all")
    if len(passing) == len(tables):
        return rule
    numbers = ", ".join(str(table.number) for table in passing)
    return words("leaflet.example.pass_at", tables=numbers, count=len(passing), rule=rule)


def _kind_of_twins(tables: Sequence[Table], seats: Seats) -> str:
    """The key of the sentence about them, if there are any."""
    mirrored = mirrored_twins(tables, seats)
    return "" if mirrored is None else "mirrored" if mirrored else "twins"


def _kind_of_sides(design: AquariumDesign, seated: Sequence[PlayerKit]) -> str:
    """The key of the sentence that explains them, if there is a choice."""
    if any(len(each.sides) == 1 for each in seated):
        return ""
    return "sides" if tuple(design.level_names()) == SIDES else "levels"


def _contents(rules: Rules, seated: Sequence[PlayerKit], context: Context) -> Iterator[str]:
    """For one table."""
    say, cubes, players = context.words, sum(bool(on_a_cube(die)) for die in rules.dice), len(seated)
    is_easy, has_key = context.options.kit == "easy", cubes == len(rules.dice)
    sides_a_board = 1 if context.options.backs == "none" else 2
    yield say("contents.boards", count=sum(-(-len(each.sides) // sides_a_board) for each in seated))
    yield say("contents.cameras", count=sum(len(each.cameras) for each in seated))
    for key, count in (
        ("ordinary_dice" if is_easy and has_key else "dice", cubes),
        ("spinners", len(rules.dice) - cubes),
    ):
        yield say(f"contents.{key}", count=count) * bool(count)
    if is_easy:
        yield say("contents.scores", count=players)
        yield say("contents.crayons", count=players)
        return
    yield say("contents.key") * (has_key and context.medium == "home")
    large, small = parts.counts(players, rules.race)
    for key, count in (("ends", players), ("large_parts", large), ("small_parts", small)):
        yield say(f"contents.{key}", count=count)


def _variants(design: AquariumDesign, seated: Sequence[PlayerKit], sides: str, context: Context) -> Section:
    words = context.words

    def described(setup: handicap.Setup) -> str:
        level = [level_name(setup.level, context)] if setup.level else []
        return " + ".join([*level, camera_name(setup.camera, context)])

    # The advice is of use only if every side and camera is on the table.
    is_whole = not any(each.seat.level or each.seat.camera for each in seated)
    if is_whole and (best := handicap.advice(design)):
        advice = words("leaflet.variants.handicap", child=described(best.child), adult=described(best.adult))
        return section(context, "variants", advice, sides="")
    return section(context, "variants", sides=sides and words(f"leaflet.variants.{sides}"))


def _making(rules: Rules, context: Context) -> Section:
    words, options = context.words, context.options
    if context.medium == "shop":
        text = ""
    elif options.kit == "easy":
        text = words("easy.making", printing=printing_advice(context))
    else:
        text = words("leaflet.making.text", printing=printing_advice(context))
    cubes = [bool(on_a_cube(die)) for die in rules.dice]
    folds_dice = any(cubes) and context.medium != "shop" and not (all(cubes) and options.kit == "easy")
    return Section(
        words("leaflet.making.heading"),
        sentences(
            text,
            words("leaflet.making.dice") * folds_dice,
            words("leaflet.making.spinner") * (not all(cubes)),
            words("leaflet.making.cell", cell=round(options.cell)) * (options.cell != type(options).cell),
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


def cover_art(cast: Cast) -> Node:
    """The first two creatures are in the camera."""
    spots = ((60, 52, 18), (79, 71, 18), (16, 48, 22), (120, 47, 23), (117, 73, 20), (19, 73, 19))
    swimmers = (
        cast.creature(letter, *spot, leftward=n in (1, 3, 4))
        for n, (letter, spot) in enumerate(zip(cast.rules.colours, spots, strict=False))
    )
    scene = cast.casting.backdrop(Stage(cover.WIDTH, cover.HEIGHT, cover.HEIGHT - 9))
    camera = place(camera_frame(("##", "##"), 30, PLAYER_COLOURS[0]), 50, 42, 0.64)
    return group(faded(scene, WHITE, 0.3), *swimmers, camera)
