"""A theme's creatures as the safari shows them: standing side by side, before its backdrop."""

from collections.abc import Iterable, Sequence

from fotogen.core.documents import OPEN
from fotogen.drawing.outlines import ellipse, joined, polygon, rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.safari.draw import Context
from fotogen.themes.casting import Casting, plain_options
from fotogen.themes.lettering import unbroken
from fotogen.themes.theme import TALLEST, WIDEST, Stage

_USUAL_THEME = "safari"
_WOOD, _SHADOW = "#b79d78", "#d6c58c"
# A picture's share of an animal card's width.
_ON_A_CARD = 0.8
# And of a photo's length, where there are five.
_ON_A_PHOTO = 0.18
_EASEL = 114


def casting_for(species: Iterable[str], context: Context) -> Casting:
    """Make one for a kit: it adds its notes to the context's."""
    casting = Casting(
        species, _USUAL_THEME, context.options, lambda name: context.words.changed(f"animals.{name}")
    )
    short, long = context.options.card_size
    context.notes += casting.notes(short * _ON_A_CARD, long * _ON_A_PHOTO)
    if casting.has_words:
        context.words.prefer("with_words")
    return casting


def plain_casting(species: Iterable[str], theme: str | None, words: str | None = None) -> Casting:
    """For a picture that is no part of a kit. `theme` is a built-in name."""
    return Casting(species, _USUAL_THEME, plain_options(theme, words))


def landscape(width: float, height: float, horizon: float, casting: Casting) -> Node:
    return group(casting.backdrop(Stage(width, height, horizon)), clip=rect(0, 0, width, height))


def height_of(species: str, casting: Casting) -> float:
    likeness = casting.likeness(species)
    return likeness.box.height if likeness and likeness.is_cut_out else _EASEL + 9


def animal(species: str, typesetter: Typesetter, casting: Casting, clue: int | None = None) -> Node:
    """Standing on the origin, within WIDEST and TALLEST. A photograph has an easel, a name a signpost.

    On a photo a word shows a clue instead, and the number `clue` says which of several.
    """
    if species == OPEN:
        return typesetter.line(OPEN, 0, -12, 120, weight="black", colour="#9db2c0", anchor="middle")
    if not (likeness := casting.likeness(species)):
        return group(
            Shape(rect(-4, -50, 8, 50), _WOOD, INK, 2.4),
            Shape(rect(-48, 1 - _EASEL, 96, 70, 8), WHITE, INK, 2.4),
            place(unbroken(typesetter, species, 88, 63, 25), 0, 36 - _EASEL),
        )
    if casting.has_words:
        sign = None if clue is None else casting.clue(species, clue, on_a_sign=True)
        return group(Shape(rect(-5, -30, 10, 30), _WOOD, INK, 1.8), place(sign or likeness.art, 0, -70))
    if likeness.is_cut_out:
        return likeness.standing()
    legs = (polygon((0, -122), (s * 8, -122), (s * 36, -1), (s * 27, -1)) for s in (-1, 1))
    ledge = Shape(rect(-44, -17, 88, 5, 2), _WOOD, INK, 1.6)
    window = rect(-45, -45, 90, 90, 1)
    picture = group(
        Shape(rect(-49, -49, 98, 98, 3), WHITE, INK, 1.6),
        group(likeness.centred(90, 90), clip=window),
    )
    return group(Shape(joined(legs), _WOOD, INK, 1.6), place(picture, 0, 50 - _EASEL), ledge)


def lineup(
    photo: Sequence[str],
    width: float,
    tallest: float,
    typesetter: Typesetter,
    casting: Casting,
    clue: int | None = None,
) -> Node:
    """Animals side by side, from x = 0 to the width, standing on y = 0. A photo's number is its `clue`."""
    step = width / len(photo)
    scale = min(step * 0.96 / WIDEST, tallest / (_EASEL + 9 if casting.has_words else TALLEST))
    spots = [(n + 0.5) * step for n in range(len(photo))]
    return group(
        Shape(joined(ellipse(x, 0, 44 * scale, 6 * scale) for x in spots), _SHADOW, tone=Tone.BACKDROP),
        *(
            place(animal(name, typesetter, casting, clue), x, 0, scale)
            for name, x in zip(photo, spots, strict=True)
        ),
    )
