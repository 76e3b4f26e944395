"""A layout with other creatures."""

from collections.abc import Sequence

from fotogen.core.errors import InputError
from fotogen.core.words import quoted
from fotogen.games.aquarium.rules import WATER
from fotogen.games.aquarium.schema import FACES, AquariumLayout, letters_for


def cast_sizes(layout: AquariumLayout) -> range:
    """The usual box can do with as few as two, and with one on every face of a die."""
    rules, usual = layout.rules(), AquariumLayout()
    is_usual = (rules, layout.columns, layout.rows) == (usual.rules(), usual.columns, usual.rows)
    if is_usual and not (layout.drawn or layout.rocks):
        return range(2, FACES + 1)
    return range(len(rules.colours), len(rules.colours) + 1)


def recast(layout: AquariumLayout, names: Sequence[str]) -> AquariumLayout:
    """Each name takes a colour's place on the dice and on the drawn boards, with a letter of its own."""
    for name in names:
        if name.lower() == "water" or "+" in name:
            raise InputError.saying(
                "--theme: rename {name}: no creature is called water, or has a + in its name",
                name=quoted(name),
            )
    if len(names) != len(layout.rules().colours):
        layout = layout.model_copy(update={"colours": list(names), "letters": None, "dice": None})
    rules, letters = layout.rules(), letters_for(names)
    name_of = dict(zip(rules.colours, names, strict=True)) | {WATER: "water"}
    relettered = str.maketrans(rules.colours, letters)
    grids = ((board, [row.translate(relettered) for row in board.grid]) for board in layout.drawn)
    drawn = [board.model_copy(update={"grid": grid}) for board, grid in grids]
    dice = [[name_of[letter] for letter in die] for die in rules.dice]
    changes = {"colours": list(names), "letters": letters, "dice": dice, "drawn": drawn}
    return layout.model_copy(update=changes)
