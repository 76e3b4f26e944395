"""From a picture file to art: cropped to what matters, and scaled down to what a printer can use."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from fotogen.core.errors import InputError
from fotogen.core.progress import stop_if_cancelled
from fotogen.drawing.bitmaps import Bitmap, on_white
from fotogen.drawing.effects import faded
from fotogen.drawing.scene import WHITE, Node, Raster, Symbol, Tone
from fotogen.themes import paper, vectors
from fotogen.themes.decoding import PictureFile, decoded
from fotogen.themes.settings import Crop
from fotogen.themes.theme import OVERSHOOT, TALLEST, WIDEST, Likeness, Scenery, Stage

# 400 dpi on a standard card.
STORED_SIDE = 800
_SCENERY_SIDE = 1500
# Paper left around a drawing, so that a round frame does not cut into it.
_PAPER_AROUND = 1.22
_THUMBNAIL = 24
# The middle of a thumbnail counts most, as it does for the eye.
_BELL = np.hanning(_THUMBNAIL + 6)[3:-3]
_WEIGHTS = np.outer(_BELL, _BELL)[..., None] / _BELL.sum() ** 2

ResultT = TypeVar("ResultT")
# A kit is laid out several times, and the studio asks again and again.
_RECENT: OrderedDict[object, object] = OrderedDict()
_MOST_RECENT = 32
_LOCK = threading.Lock()


def likeness(file: PictureFile, neighbours: vectors.Neighbours, crop: Crop, lift: bool) -> Likeness:
    return _remembered(file, (crop, lift), lambda: _likeness(file, neighbours, crop, lift))


def scenery(file: PictureFile, neighbours: vectors.Neighbours) -> Scenery:
    """The picture covers its stage, and is cropped as need be."""
    return partial(_covering, _remembered(file, "scenery", lambda: Bitmap(whole(file, neighbours))))


def whole(file: PictureFile, neighbours: vectors.Neighbours, side: int = _SCENERY_SIDE) -> Image.Image:
    """Upright and on white: what a crop's edges refer to."""
    image = vectors.page(file, neighbours) if vectors.is_svg(file) else decoded(file)
    return _at_most(on_white(image), side)


def _remembered(file: PictureFile, how: object, make: Callable[[], ResultT]) -> ResultT:
    key = hashlib.sha256(file.data).digest(), how
    # What an SVG shows may also change with its neighbours.
    if vectors.is_svg(file) and b"href" in file.data:
        return make()
    with _LOCK:
        _RECENT[key] = _RECENT.pop(key, None) or make()
        if len(_RECENT) > _MOST_RECENT:
            _RECENT.popitem(last=False)
        return cast(ResultT, _RECENT[key])


def _cropped(image: Image.Image, crop: Crop) -> Image.Image:
    if not crop:
        return image
    left, top, right, bottom = (round(edge * image.size[n % 2] / 100) for n, edge in enumerate(crop))
    return image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def _covering(bitmap: Bitmap, stage: Stage) -> Node:
    across, down = bitmap.pixels.size
    scale = max((stage.width + 2 * OVERSHOOT) / across, (stage.height + 2 * OVERSHOOT) / down)
    width, height = across * scale, down * scale
    left, top = (stage.width - width) / 2, (stage.height - height) / 2
    raster = Raster(bitmap, left, top, width, height, Tone.BACKDROP)
    return faded(raster, WHITE, 0) if stage.is_banner else raster


def _likeness(file: PictureFile, neighbours: vectors.Neighbours, crop: Crop, lift: bool) -> Likeness:
    stop_if_cancelled()
    image = vectors.subject(file, neighbours, crop) if vectors.is_svg(file) else _cropped(decoded(file), crop)
    found = None
    if image.mode == "RGBA":
        image = _trimmed(image, file.name, keep_opaque=True)
    if image.mode == "RGB":
        found = paper.drawing_in(image)
        if found and lift:
            image = _trimmed(found.lifted(image), file.name)
        elif found and found.is_certain:
            image = _on_a_square(_trimmed(found.lifted(image), file.name))
        else:
            image = image.crop(square_of_most_interest(image))
    bitmap = Bitmap(_at_most(image, STORED_SIDE))
    scale = min(WIDEST / image.width, TALLEST / image.height)
    raster = Raster(bitmap, 0, 0, image.width * scale, image.height * scale)
    has_ground = image.mode == "RGB"
    return Likeness(Symbol("creature", raster), bitmap, has_ground and bool(found), has_ground and lift)


def _at_most(image: Image.Image, side: int) -> Image.Image:
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return image


def _trimmed(image: Image.Image, name: str, keep_opaque: bool = False) -> Image.Image:
    """To what shows. With `keep_opaque`, a picture that makes no use of its transparency loses it."""
    alpha = image.getchannel("A")
    if not (box := alpha.point(lambda level: 255 * (level > 24)).getbbox()):
        raise InputError.saying("{name}: this picture is empty", name=name)
    is_opaque = sum(alpha.histogram()[:250]) < 0.005 * image.width * image.height
    if keep_opaque and is_opaque:
        return on_white(image)
    # A clear pixel all round marks even a plain rectangle as cut out.
    return ImageOps.expand(image.crop(box), 1, (255, 255, 255, 0))


def _on_a_square(drawing: Image.Image) -> Image.Image:
    side = round(max(drawing.size) * _PAPER_AROUND)
    square = Image.new("RGB", (side, side), "white")
    square.paste(on_white(drawing), ((side - drawing.width) // 2, (side - drawing.height) // 2))
    return square


def square_of_most_interest(image: Image.Image) -> tuple[int, int, int, int]:
    """Around what stands out from the picture's usual colour; else the middle, or where a head would be."""
    side, is_tall = min(image.size), image.height > image.width
    small = image.resize((64, 64), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(1))
    levels = np.asarray(small, np.float32)
    interest = ((levels - np.median(levels, axis=(0, 1))) ** 2).sum(axis=2).mean(axis=int(is_tall))
    interest = np.maximum(interest - np.median(interest), 0)
    usual, doubt, half = 0.38 if is_tall else 0.5, 4000, side / max(image.size) / 2
    middle = (interest @ np.linspace(0, 1, 64) + usual * doubt) / (interest.sum() + doubt)
    if is_tall:
        # Bright clothes must not draw the square down from the face, so it only gives up what is dull.
        variety = levels.std(axis=1).sum(axis=1)
        dull = float(np.argmax(variety >= 0.3 * variety.max())) / len(variety)
        middle = min(middle, max(usual, dull - 0.05 + half))
    start = round(min(max(middle * max(image.size) - side / 2, 0), max(image.size) - side))
    return (0, start, side, start + side) if is_tall else (start, 0, start + side, side)


def look_alike(one: Bitmap, other: Bitmap, in_grey: bool) -> bool:
    """Whether they have much the same colours in much the same places, at a glance."""
    glances = []
    for bitmap in (one, other):
        small = bitmap.pixels.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX)
        levels = np.atleast_3d(np.asarray(small.convert("L") if in_grey else small, np.float64)) / 255
        mean = (levels * _WEIGHTS).sum(axis=(0, 1))
        glances.append((mean, levels - mean))
    (first_mean, first), (second_mean, second) = glances
    apart, *contrasts = (((each**2) * _WEIGHTS).sum() for each in (first - second, first, second))
    return bool(np.abs(first_mean - second_mean).max() < 0.13 and apart < 0.12 * sum(contrasts) + 0.0005)
