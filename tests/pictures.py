"""Pictures for the tests of themes, made here."""

import io
import random

import numpy as np
import pypdf
from PIL import Image, ImageDraw, ImageFilter

NAMES = ["Anna", "bello", "Émile", "Mimi 2", "Mimi 10", "Rex", "Zoë"]


def saved(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def photograph(seed, size=(400, 300)):
    """Soft patches of colour, which differ with the seed."""
    patches = Image.frombytes("RGB", (6, 6), random.Random(seed).randbytes(108))
    return patches.resize(size, Image.Resampling.BICUBIC)


def noise(side):
    """A picture that does not compress."""
    return Image.frombytes("L", (side, side), random.Random(side).randbytes(side * side))


def family(count=6):
    return {f"{name}.jpg": saved(photograph(name), "JPEG") for name in NAMES[:count]}


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def drawing(on_a_table=False):
    """A blue ring, twice as wide as high, and a speck of dust, on paper that a lamp lights from one side."""
    sheet = Image.new("RGB", (800, 600), "#faf5e8")
    pen = ImageDraw.Draw(sheet)
    pen.arc((300, 200, 600, 350), 2, 359, "#2030c0", 6)
    pen.ellipse((80, 500, 83, 503), "black")
    if on_a_table:
        pen.rectangle((0, 0, 800, 600), outline="#6b4423", width=45)
    light = np.linspace(0.95, 0.68, 800)[None, :, None]
    return Image.fromarray((np.asarray(sheet.filter(ImageFilter.SMOOTH)) * light).astype(np.uint8))


def svg(content):
    space = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    disc = '<circle cx="50" cy="50" r="30" fill="red"/>'
    return f'<svg {space} viewBox="0 0 100 100">{disc}{content}</svg>'.encode()


def stored_images(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    objects = (reader.get_object(number) for number in reader.xref[0])
    return [each for each in objects if isinstance(each, dict) and each.get("/Filter") == "/DCTDecode"]
