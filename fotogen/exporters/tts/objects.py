"""Tabletop Simulator's objects, as its saved files spell them. Its unit of length is about an inch."""

import math
from collections.abc import Sequence
from typing import Any

from fotogen.core.print_options import MM_PER_INCH
from fotogen.drawing.kit import Piece
from fotogen.exporters.tts.pictures import GAP, Atlas

State = dict[str, Any]
# A card: its name, which no tooltip may give away; its sheet; and its slot there.
Card = tuple[str, Atlas, int]

THICKNESS = 0.1
# At scale 1: a card's height, a tile's shorter side, and the side of a square with a token's area.
_CARD, _TILE, _TOKEN = 3.06, 2, 3.7
DIE_SCALE = 1.5
# The makers do not state those sizes, and a camera must fit its board. So each measures itself once loaded.
_FIT = """\
function onLoad()
  Wait.condition(function() Wait.frames(fit, 5) end, function() return not self.loading_custom end)
end

function fit()
  local size, scale = self.getBoundsNormalized().size, self.getScale()
  local factor = %.4f / math.max(size.x, size.z)
  self.setScale({scale.x * factor, scale.y, scale.z * factor})
end
"""


def tile(piece: Piece, name: str, front: str, back: str) -> State:
    shape = {"Type": 0, "Thickness": THICKNESS, "Stackable": False, "Stretch": True}
    scale = min(piece.width, piece.height) / MM_PER_INCH / _TILE
    return _state("Custom_Tile", name, scale, _image(front, back, CustomTile=shape), _fitted(piece))


def token(piece: Piece, name: str, image: str, dpi: float) -> State:
    # Tracing must not close the gap that opens a window.
    merge = max(1, min(5, GAP / MM_PER_INCH * dpi // 3))
    shape = {"Thickness": THICKNESS, "MergeDistancePixels": merge, "Stackable": False}
    scale = math.sqrt(piece.width * piece.height) / MM_PER_INCH / _TOKEN
    return _state("Custom_Token", name, scale, _image(image, CustomToken=shape), _fitted(piece))


def die(name: str, image: str | None = None) -> State:
    """Without an image, it has pips."""
    faces = _image(image, CustomDice={"Type": 1}) if image else {}
    state = _state("Custom_Dice" if image else "Die_6", name, DIE_SCALE, faces)
    state["Transform"]["scaleY"] = DIE_SCALE
    return state


def deck(name: str, cards: Sequence[Card], height: float) -> State:
    """A deck of one would not appear, so that is just its card."""
    scale = height / MM_PER_INCH / _CARD
    states = []
    for title, sheet, slot in cards:
        face = {"CardID": sheet.key * 100 + slot, "GMNotes": title, "Hands": True}
        states.append(_state("Card", name, scale, face, _sheets([sheet])))
    if len(states) == 1:
        return states[0]
    contents = {"DeckIDs": [state["CardID"] for state in states], "ContainedObjects": states}
    return _state("DeckCustom", name, scale, contents, _sheets([sheet for _, sheet, _ in cards]))


def bag(name: str, contents: Sequence[State]) -> State:
    return _state("Bag", name, 1, {"ContainedObjects": list(contents)})


def _state(kind: str, name: str, scale: float, *more: State) -> State:
    transform = {f"{what}{axis}": 0.0 for what in ("pos", "rot") for axis in "XYZ"}
    transform |= {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    state = {
        "Name": kind,
        "Transform": transform,
        # In the game, square brackets are markup.
        "Nickname": name.replace("[", "(").replace("]", ")"),
        "Description": "",
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        "Locked": False,
        "Tooltip": True,
    }
    return state | {key: each[key] for each in more for key in each}


def _image(front: str, back: str = "", **shape: State) -> State:
    return {"CustomImage": {"ImageURL": front, "ImageSecondaryURL": back, "WidthScale": 0, **shape}}


def _fitted(piece: Piece) -> State:
    return {"LuaScript": _FIT % (max(piece.width, piece.height) / MM_PER_INCH)}


def _sheets(sheets: Sequence[Atlas]) -> State:
    described = {
        str(sheet.key): {
            "FaceURL": sheet.faces,
            "BackURL": sheet.back,
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            # Or else the last slot would be taken for the face that a hidden card shows.
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        for sheet in sheets
    }
    return {"CustomDeck": described}
