"""A picture file as upright sRGB pixels of a modest size, however a phone or a scanner saved it."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.themes import limits

# Enough to crop from, and still be sharp on a card.
WORKING_SIDE = 2100
HEIC_ADVICE = say(
    "HEIC pictures cannot be read; convert it to JPEG. On a Mac, open it in Preview and choose File > "
    "Export; on Windows, open it in Photos and choose Save as; on Linux, use heif-convert. "
    "An iPhone takes JPEGs with Settings > Camera > Formats > Most Compatible."
)
_HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf")
_TOO_LARGE = say("past the limit of {most} megapixels; save a smaller copy", most=limits.PICTURE_MEGAPIXELS)


class PictureFile(NamedTuple):
    # For messages.
    name: str
    data: bytes


@contextmanager
def opened(file: PictureFile) -> Iterator[Image.Image]:
    """Known by its content, not its ending. Only its header has been read, and its size is allowed."""
    name, data = file
    if data[4:11] in _HEIC_BRANDS:
        raise InputError.saying("{file}: {advice}", file=name, advice=HEIC_ADVICE)
    try:
        # Pillow warns of sizes that we refuse, and of damaged EXIF that we can do without.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image,
        ):
            if image.width * image.height > limits.PICTURE_MEGAPIXELS * limits.MEGAPIXEL:
                raise InputError.saying(
                    "{file}: {width} x {height} pixels is {too_large}",
                    file=name,
                    width=image.width,
                    height=image.height,
                    too_large=_TOO_LARGE,
                )
            yield image
    except Image.DecompressionBombError:
        raise InputError.saying(
            "{file}: this picture is {too_large}", file=name, too_large=_TOO_LARGE
        ) from None
    except UnidentifiedImageError:
        raise InputError.saying("{file}: this is not a PNG, JPEG, WebP or SVG picture", file=name) from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError.saying("{file}: this picture is damaged ({error})", file=name, error=error) from None


def decoded(file: PictureFile) -> Image.Image:
    """In mode RGB or RGBA."""
    with opened(file) as image:
        # A JPEG can be decoded at a fraction of its size.
        image.draft(None, (max(1, image.width // _excess(image)), max(1, image.height // _excess(image))))
        image.load()
        small = _in_eight_bits(image).reduce(_excess(image))
        with suppress(Exception):  # Damaged EXIF fails in many ways, and the pixels are no worse for it.
            ImageOps.exif_transpose(small, in_place=True)
        return _in_srgb(small, image.info.get("icc_profile"))


def _excess(image: Image.Image) -> int:
    """Shrinking by a whole number is several times as fast as by any other."""
    return math.ceil(max(image.size) / WORKING_SIDE)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting alone would clip 16-bit greys to white.
        return image.point(lambda level: level / 257).convert("L")
    wanted = "RGBA" if image.has_transparency_data else "RGB" if image.mode in ("1", "P") else image.mode
    return image if image.mode == wanted else image.convert(wanted)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert(mode)
