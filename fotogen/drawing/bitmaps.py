"""Pixels as they go into a file: in each ink mode, and with nothing that their source said about itself."""

import io

from PIL import Image, ImageChops, ImageFilter, ImageOps

from fotogen.core.print_options import Ink

_QUALITY = 85
_LOW_INK_TINT = 0.35
# Printers darken the middle greys, in which faces lie.
_GREY_CURVE = [round(255 * min(1, level / 235) ** 0.62) for level in range(256)]
_PENCIL_CURVE = [max(0, 255 - 5 * max(0, level - 4)) for level in range(256)]


class Bitmap:
    def __init__(self, pixels: Image.Image) -> None:
        # A new image has no EXIF, comment or profile that an encoder could pass on.
        self.pixels = Image.frombytes("RGB", pixels.size, on_white(pixels).tobytes())
        alpha = pixels.getchannel("A") if pixels.mode == "RGBA" else None
        self.opacity = alpha if alpha and any(alpha.histogram()[:255]) else None

    def in_ink(self, ink: Ink) -> Image.Image:
        if ink == "colour":
            return self.pixels
        if ink == "low":
            return Image.blend(self.pixels, Image.new("RGB", self.pixels.size, "white"), _LOW_INK_TINT)
        return _pencilled(self.pixels.convert("L"))

    def jpeg(self, ink: Ink) -> bytes:
        """Without its opacity."""
        buffer = io.BytesIO()
        self.in_ink(ink).save(buffer, "JPEG", quality=_QUALITY)
        return buffer.getvalue()

    def png(self, ink: Ink) -> bytes:
        buffer, image = io.BytesIO(), self.in_ink(ink).copy()
        if self.opacity:
            image.putalpha(self.opacity)
        image.save(buffer, "PNG")
        return buffer.getvalue()


def on_white(image: Image.Image) -> Image.Image:
    """Also wipes out whatever transparent pixels hide."""
    if image.mode != "RGBA":
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _pencilled(grey: Image.Image) -> Image.Image:
    """Light greys with dark contours, which outlast a laser printer and a photocopier."""
    grey = ImageOps.autocontrast(grey, cutoff=0.5)
    fine, broad = (grey.filter(ImageFilter.GaussianBlur(max(grey.size) / share)) for share in (500, 110))
    contours = ImageChops.subtract(broad, fine).point(_PENCIL_CURVE)
    return ImageChops.multiply(grey.point(_GREY_CURVE), contours)
