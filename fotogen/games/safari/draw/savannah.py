"""A theme's creatures as the safari shows them: standing side by side, before its backdrop."""

from collections.abc import Iterable, Sequence

from fotogen.core.documents import OPEN
from fotogen.drawing.outlines import ellipse, rect
from fotogen.drawing.scene import INK, WHITE, Node, Shape, Tone, group, place
from fotogen.drawing.text import Typesetter
from fotogen.games.safari.draw import Context
from fotogen.games.safari.schema import SafariDesign
from fotogen.themes.casting import Casting, plain_options
from fotogen.themes.lettering import unbroken
from fotogen.themes.theme import Likeness, Stage

_USUAL_THEME = "safari"
_WOOD, _SHADOW = "#b79d78", "#d6c58c"
# A picture's share of an animal card's width.
_ON_A_CARD = 0.8
# And of a photo's length, where there are five.
_ON_A_PHOTO = 0.2
# How far a picture may be cropped to fill a tall place, as its width over its height.
_NARROWEST = 0.72


def casting_for(species: Iterable[str], context: Context, words: str | None = None) -> Casting:
    """Make one for a kit: it adds its notes to the context's."""
    casting = Casting(
        species, _USUAL_THEME, context.options, lambda name: context.words.changed(f"animals.{name}"), words
    )
    short, long = context.options.card_size
    context.notes += casting.notes(short * _ON_A_CARD, long * _ON_A_PHOTO)
    if casting.has_words or casting.is_own:
        context.words.prefer("any_cast")
    return casting


def plain_casting(design: SafariDesign) -> Casting:
    """For a picture that is no part of a kit."""
    return Casting(design.animals, _USUAL_THEME, plain_options(design.print.theme, design.print.words))


def landscape(width: float, height: float, horizon: float, casting: Casting) -> Node:
    return group(casting.backdrop(Stage(width, height, horizon)), clip=rect(0, 0, width, height))


def figure(
    species: str,
    width: float,
    height: float,
    typesetter: Typesetter,
    casting: Casting,
    clue: int | None = None,
) -> Node:
    """Standing on the origin, as large as fits. A name with no picture gets a signpost.

    On a photo a word shows a clue instead, and the number `clue` says which of several.
    """
    side = min(width, height)
    if species == OPEN:
        return typesetter.line(
            OPEN, 0, -0.12 * side, 1.2 * side, weight="black", colour="#9db2c0", anchor="middle"
        )
    likeness = casting.likeness(species)
    if likeness and not casting.has_words:
        return _portrait(species, likeness, width, height, clue is not None, typesetter, casting)
    if likeness:
        sign = (None if clue is None else casting.clue(species, clue, on_a_sign=True)) or likeness.art
    else:
        sign = group(
            Shape(rect(-48, -48, 96, 96, 9), "#fff3d6", INK, 2.4), unbroken(typesetter, species, 88, 63, 25)
        )
    lift = min(0.3 * side, height - side)
    post = Shape(rect(-0.05 * side, -lift - side / 4, 0.1 * side, lift + side / 4), _WOOD, INK, side / 55)
    return group(post, place(sign, 0, -lift - side / 2, side / 100))


def _portrait(
    species: str,
    likeness: Likeness,
    width: float,
    height: float,
    is_named: bool,
    typesetter: Typesetter,
    casting: Casting,
) -> Node:
    """Of the user's own pictures, which a child may know only by name, each has its name below it."""
    label = min(0.19 * min(width, height), 6) * (is_named and casting.is_own)
    name = group()
    if label:
        plate = Shape(rect(-width / 2, -label, width, label, label / 3), WHITE, INK, 0.25)
        words = unbroken(typesetter, casting.label(species), width - 1, label, 0.72 * label)
        name = group(plate, place(words, 0, -label / 2))
    if likeness.is_cut_out:
        scale = min(width / likeness.box.width, (height - label) / likeness.box.height)
        shadow = Shape(
            ellipse(0, -label, 0.42 * scale * likeness.box.width, 5 * scale), _SHADOW, tone=Tone.BACKDROP
        )
        return group(shadow, place(likeness.standing(), 0, -label, scale), name)
    tall = min(height - label, width / _NARROWEST)
    frame, side = rect(-width / 2, -label - tall, width, tall, width / 20), max(width, tall)
    picture = place(likeness.centred(side, side), 0, -label - tall / 2)
    return group(group(picture, clip=frame), Shape(frame, stroke=INK, width=width / 70), name)


def lineup(
    photo: Sequence[str], width: float, tallest: float, typesetter: Typesetter, casting: Casting
) -> Node:
    """Side by side, from x = 0 to the width, standing on y = 0."""
    step = width / len(photo)
    figures = (figure(name, 0.97 * step, tallest, typesetter, casting) for name in photo)
    return group(*(place(each, (n + 0.5) * step) for n, each in enumerate(figures)))


def group_photo(
    photo: Sequence[str], width: float, height: float, typesetter: Typesetter, casting: Casting, number: int
) -> Node:
    """As `lineup`, but close. The game is about order, so they always stand in one line."""
    likenesses = map(casting.likeness, photo)
    stand_free = all(each and each.is_cut_out for each in likenesses) and not (
        casting.is_own or casting.has_words
    )
    # Animals may overlap a little, as in a group photo; signs and framed pictures may not.
    side = min(width, width / len(photo) * (1.17 if stand_free else 0.97))
    step, lift = (width - side) / max(1, len(photo) - 1), max(0, height - 1.6 * side) * 0.3
    figures = [
        place(figure(name, side, height - lift, typesetter, casting, number), side / 2 + n * step, -lift)
        for n, name in enumerate(photo)
    ]
    return group(*figures[1::2], *figures[::2])
