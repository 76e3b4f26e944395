"""What the page is told: the kit's art, and the checker's answers. The page itself knows no rule."""

import hashlib
import tomllib
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from typing import Any

from fotogen.core.messages import say
from fotogen.core.roster import Seat
from fotogen.drawing.family import who
from fotogen.drawing.scene import Drawing, place
from fotogen.games.aquarium.check import Measured, by_side, measure_boards
from fotogen.games.aquarium.draw import Context, parts
from fotogen.games.aquarium.draw.camera import FRAME, PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.editor import die_face, on_screen, tank
from fotogen.games.aquarium.draw.levels import Side, looks
from fotogen.games.aquarium.plan import as_asked, played
from fotogen.games.aquarium.rules import WATER, Window
from fotogen.games.aquarium.schema import AquariumDesign
from fotogen.games.aquarium.seats import Seats

_SEATS = 2
_SIZES = parts.PartSizes(36)


def page_data(design: AquariumDesign, context: Context) -> dict[str, Any]:
    rules, look = design.rules(), looks(design)
    context = on_screen(context)
    cast = Cast(rules, context)
    seats, table, measured = Seats(design), context.roster.tables[0], measure_boards(design)
    # A class's boards would only make the file large.
    items = [seat.item for seat in table.seats] if len(table.seats) > 1 else range(_SEATS)
    levels = {
        level: list({item % len(boards): boards[item % len(boards)] for item in items}.values())
        for level, boards in by_side(design, measured).items()
    }
    if sum(map(len, levels.values())) < len(measured):
        context.notes.append(say("The page holds the boards of the first table."))

    def player(seat: Seat) -> dict[str, int]:
        own = [each.index for each in levels[seats.level(seat)]]
        return {
            "level": [*levels].index(seats.level(seat)),
            "board": own.index(index) if (index := seats.boards(seat)[0]) in own else 0,
            "camera": rules.cameras.index(seats.cameras(seat)[0]),
            "start": seat.head_start,
        }

    def duel(*pair: Seat) -> dict[str, Any]:
        """Help that evens out a whole family would not suit two of them."""
        two = table
        if len(table.seats) > _SEATS:
            asked = [as_asked(replace(seat, head_start=0), design, context.options) for seat in pair]
            two = played(replace(table, seats=asked, passing=False), seats, is_a_box=False)
        return {"passing": two.passing, "players": list(map(player, two.seats))}

    def shown(level: str | None) -> dict[str, Any]:
        boards = [_board(each, Side("", each.board, look[level]), cast, context) for each in levels[level]]
        return {"name": level or "", "colour": look[level].frame, "boards": boards}

    family = table.seats if context.roster.ages and table.shares else ()
    words = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))[context.options.language]
    later_dice = range(1, len(rules.dice)) if cast.casting.has_words else ()
    return {
        # A game that is under way is kept under this, so that it is never taken up on other boards.
        "id": hashlib.sha256((design.to_json() + repr(table)).encode()).hexdigest()[:16],
        # How the kit is played: by anyone, or by each of a family and by each two of them.
        "usual": player(table.seats[0]),
        "passing": not design.twins,
        "family": [{"label": who(seat, context), "age": seat.player.age, **player(seat)} for seat in family],
        "duels": {f"{a} {b}": duel(family[a], family[b]) for a, b in combinations(range(len(family)), 2)},
        "words": words,
        "dice": rules.dice,
        # Which roll each throw is, by its faces in the order of the dice.
        "rolls": {"".join(faces): rules.shown_by(faces) for faces in product(*rules.dice)},
        "faces": _faces(cast, words["water"]),
        # Words may have other clues on the second and third die.
        "otherFaces": [_faces(cast.on_die(n), words["water"]) for n in later_dice],
        "cameras": [
            {"name": camera.name, "turns": [_turn(window, context) for window in camera.windows]}
            for camera in rules.cameras
        ],
        "levels": list(map(shown, levels)),
        "seats": [{"colour": PLAYER_COLOURS[seat], **_ends(seat)} for seat in range(_SEATS)],
        "parts": _parts(rules.race),
    }


def _faces(cast: Cast, water: str) -> dict[str, Any]:
    names = {letter: cast.figure_label(letter) for letter in cast.rules.colours} | {WATER: water}
    return {letter: {"name": name, "art": die_face(letter, cast)} for letter, name in names.items()}


def _board(each: Measured, side: Side, cast: Cast, context: Context) -> dict[str, Any]:
    board, picture = each.board, tank(side, cast, context)
    cameras = []
    for camera, view in zip(cast.rules.cameras, each.views, strict=True):
        positions = camera.positions(*board.shape)
        number = {position: n for n, position in enumerate(positions)}
        places = [[p.column, p.row, camera.windows.index(p.window)] for p in positions]
        answers = {roll: [number[p] for p in found] for roll, found in view.answers.items()}
        cameras.append({"places": places, "answers": answers})
    art = picture.drawing
    size = [art.width, art.height]
    return {"art": art, "size": size, "area": picture.area, "grid": board.grid, "cameras": cameras}


def _turn(window: Window, context: Context) -> dict[str, Any]:
    cell = context.options.cell
    size = len(window[0]) * cell + 2 * FRAME + 1, len(window) * cell + 2 * FRAME + 1
    frames = (camera_frame(window, cell, colour) for colour in PLAYER_COLOURS[:_SEATS])
    return {
        "window": window,
        # In cells.
        "frame": (FRAME + 0.5) / cell,
        "art": [Drawing(*size, place(frame, FRAME + 0.5, FRAME + 0.5)) for frame in frames],
    }


def _ends(seat: int) -> dict[str, Drawing]:
    return {
        "head": Drawing(_SIZES.large, _SIZES.large, parts.head_art(seat)),
        "tail": Drawing(_SIZES.tail, _SIZES.large, parts.tail_art(seat)),
    }


def _parts(race: int) -> dict[str, Any]:
    """Lengths are in large parts."""
    large, small = _SIZES.large, _SIZES.small
    return {
        "large": [Drawing(large, large, parts.part_art(True, fins)) for fins in parts.LARGE_FINS],
        "small": [Drawing(small, large, parts.part_art(False, fins)) for fins in parts.SMALL_FINS],
        "lengths": {"head": 1, "large": 1, "small": small / large, "tail": _SIZES.tail / large},
        # A fish that is longer than this is longer than its aquarium.
        "goal": race + 1,
    }
