"""Pictures of boards by other hands, drawn from a seed: an illustrator's art, crayon drawings, and photos."""

import colorsys
import io
import math
import random
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import fotogen

CELL = 120
# The hues, in degrees, that people would give each name.
HUES = {"R": (-8, 6), "O": (22, 31), "Y": (46, 58), "G": (100, 150), "B": (208, 230), "P": (272, 298)}
SIZES = [(9, 7), (9, 7), (9, 7), (8, 6), (7, 5), (6, 5), (10, 8), (12, 9)]
WATERS = [
    ((205, 236, 248), (125, 195, 230)),
    ((215, 240, 212), (145, 208, 180)),
    ((130, 195, 238), (70, 150, 210)),
    ((235, 246, 250), (200, 228, 240)),
]
TABLES = [(150, 100, 55), (175, 178, 180), (65, 50, 42), (205, 175, 130), (235, 232, 225), (60, 90, 120)]


@dataclass
class Snapshot:
    data: bytes
    grid: list[str]
    # Of the water, in percent, clockwise from the board's own top left.
    corners: list[float]

    @property
    def size(self):
        return len(self.grid[0]), len(self.grid)


def random_grid(rng, size=None):
    columns, rows = size or rng.choice(SIZES)
    colours, share = rng.choice(["RYGBP", "RYGBP", "RYGBPO", "RYG"]), rng.uniform(0.25, 0.55)
    return [
        "".join(rng.choice(colours) if rng.random() < share else "." for _ in range(columns))
        for _ in range(rows)
    ]


def _paints(rng):
    def paint(letter):
        value = rng.uniform(0.92, 1) if letter in "YO" else rng.uniform(0.6, 0.9)
        rgb = colorsys.hsv_to_rgb(rng.uniform(*HUES[letter]) / 360 % 1, rng.uniform(0.65, 0.92), value)
        return tuple(round(255 * each) for each in rgb)

    return {letter: paint(letter) for letter in HUES}


def _fish_in(grid):
    return [(c, r, letter) for r, row in enumerate(grid) for c, letter in enumerate(row) if letter != "."]


def _rule(image, colour, width):
    pen = ImageDraw.Draw(image, "RGBA")
    for x in range(CELL, image.width, CELL):
        pen.line([(x, 0), (x, image.height)], colour, width)
    for y in range(CELL, image.height, CELL):
        pen.line([(0, y), (image.width, y)], colour, width)


def art(grid, rng, lines=True):
    """Outlined fish on shaded water, with weed and bubbles."""
    width, height = len(grid[0]) * CELL, len(grid) * CELL
    shades = np.linspace(*rng.choice(WATERS), height)[:, None].repeat(width, 1)
    image, paints = Image.fromarray(shades.astype(np.uint8)), _paints(rng)
    pen = ImageDraw.Draw(image, "RGBA")
    for _ in range(rng.randint(3, 9)):
        x, phase, top = rng.uniform(0, width), rng.uniform(0, 6), int(height * rng.uniform(0.45, 0.8))
        stalk = [(x + 14 * math.sin(y / 30 + phase), y) for y in range(height, top, -12)]
        pen.line(stalk, (40, 130, 90, rng.randint(50, 95)), rng.randint(9, 15))
    for _ in range(30):
        x, y, size = rng.uniform(0, width), rng.uniform(0, height), rng.uniform(6, 24)
        pen.ellipse([x, y, x + size, y + size], outline=(255, 255, 255, 170), width=2)
    if lines:
        _rule(image, rng.choice([(255, 255, 255, 130), (255, 255, 255, 200), (20, 60, 100, 90)]), 2)
    for column, row, letter in _fish_in(grid):
        fish = _fish(paints[letter], rng)
        image.paste(fish, (column * CELL + rng.randint(-7, 7), row * CELL + rng.randint(-7, 7)), fish)
    return image


def _fish(paint, rng):
    image, half = Image.new("RGBA", (240, 240)), rng.uniform(42, 62)
    pen, dark = ImageDraw.Draw(image), tuple(round(each * 0.7) for each in paint)
    pen.polygon([(80, 120), (20, 84), (20, 156)], dark, "black", 3)
    pen.ellipse([60, 120 - half, 216, 120 + half], paint, "black", 4)
    for x in (80, 102, 124):
        pen.arc([x, 128 - half, x + 40, 112 + half], -60, 60, dark, 4)
    pen.ellipse([170, 96, 196, 122], "white", "black")
    pen.ellipse([179, 103, 191, 115], "black")
    image = image.rotate(rng.uniform(-30, 30), Image.Resampling.BILINEAR, translate=(0, 0)).reduce(2)
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if rng.random() < 0.5 else image


def scribbles(grid, rng):
    """On white: some cells scribbled in, some hatched all over, some with a fish's outline filled roughly."""
    image, paints = Image.new("RGB", (len(grid[0]) * CELL, len(grid) * CELL), "white"), _paints(rng)
    pen = ImageDraw.Draw(image, "RGBA")
    for column, row, letter in _fish_in(grid):
        x, y = ((each + 0.5) * CELL + rng.uniform(-9, 9) for each in (column, row))
        reach, wax = rng.uniform(26, 54), (*paints[letter], rng.randint(110, 220))
        if rng.random() < 0.25:
            points = [(x + reach * (-1) ** n, y + reach * (n / 9 - 1)) for n in range(19)]
        else:
            count = rng.randint(14, 40)
            points = [(x + rng.uniform(-reach, reach), y + rng.uniform(-reach, reach)) for _ in range(count)]
        for stroke in pairwise(points):
            pen.line(stroke, wax, rng.randint(3, 7))
    return image


def crayon(grid, rng):
    image = scribbles(grid, rng)
    _rule(image, (30, 30, 35, 255), rng.randint(2, 3))
    return image


def on_card(water, rng, colour=None):
    """The card, and the water's box on it. Most have a dark frame."""
    rim, frame = rng.randint(45, 130), rng.choice([5, 8, 10] if colour else [0, 6, 8, 10])
    colour = colour or rng.choice([(240, 222, 170), (250, 245, 235), (200, 160, 110)])
    card = Image.new("RGB", (water.width + 2 * rim, water.height + 2 * rim), colour)
    box = rim, rim, rim + water.width, rim + water.height
    card.paste((25, 30, 40), (box[0] - frame, box[1] - frame, box[2] + frame, box[3] + frame))
    card.paste(water, box)
    return card, box


def coloured_in(sheet, box, grid, rng):
    layer = Image.new("RGB", sheet.size, "white")
    layer.paste(scribbles(grid, rng).resize((box[2] - box[0], box[3] - box[1])), box)
    return ImageChops.multiply(sheet, layer)


def _homography(sources, targets):
    rows = [
        row
        for (u, v), (x, y) in zip(sources, targets, strict=True)
        for row in ((u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y))
    ]
    return np.append(np.linalg.solve(rows, np.ravel(targets)), 1).reshape(3, 3)


def _corners(left, top, right, bottom):
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def photo(card, box, rng, *, glare=False, turns=0, width=1600):
    """A JPEG of the card askew on a table, in tinted light with a shadow; and the box's corners."""
    noise = np.random.default_rng(rng.getrandbits(32))
    size = np.array((width, width * 3 // 4) if card.width > card.height else (width * 3 // 4, width))
    own, angle = _corners(0, 0, *card.size), math.radians(rng.uniform(-9, 9))
    turn = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    spots = (own - own.mean(0)) * min(size / card.size) * rng.uniform(0.6, 0.78)
    spots[:, 0] *= 1 + np.array([-1, -1, 1, 1]) * rng.uniform(0, 0.11)
    spots = spots @ turn + size / 2 + noise.uniform(-0.025, 0.025, (4, 2)) * size
    grain = Image.fromarray(noise.normal(128, 7, (300, 8)).astype(np.uint8)).resize(tuple(size))
    table = np.asarray(grain, np.float32)[..., None] / 128 * np.float32(rng.choice(TABLES))
    image = Image.fromarray(table.clip(0, 255).astype(np.uint8))
    inverse = _homography(spots, own).ravel()[:8].tolist()
    laid = card.convert("RGBA").filter(ImageFilter.GaussianBlur(0.5))
    laid = laid.transform(image.size, Image.Transform.PERSPECTIVE, inverse, Image.Resampling.BILINEAR)
    image.paste(laid, mask=laid)
    pixels = _lit(np.asarray(image.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 1.3)))), rng, glare)
    pixels += noise.standard_normal(pixels.shape, np.float32) * rng.uniform(2, 5)
    corners = np.c_[_corners(*box), np.ones(4)] @ _homography(own, spots).T
    corners = 100 * corners[:, :2] / corners[:, 2:] / size
    for _ in range(turns):
        pixels, corners = np.rot90(pixels), np.c_[corners[:, 1], 100 - corners[:, 0]]
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    return encoded(image, "JPEG", quality=rng.randint(70, 90)), corners.ravel().tolist()


def _lit(pixels, rng, glare):
    height, width, _ = pixels.shape
    y, x = np.ogrid[0 : 1 : height * 1j, 0 : 1 : width * 1j]
    light = rng.uniform(0.8, 1.02) - rng.uniform(0.1, 0.4) * (
        (x - rng.random()) ** 2 + (y - rng.random()) ** 2
    )
    if rng.random() < 0.7:
        inside = np.minimum(0.12 - np.abs(x - rng.uniform(0.2, 0.8)), y - rng.uniform(0.4, 0.75))
        light = light * (1 - rng.uniform(0.2, 0.45) * np.clip(inside / 0.03, 0, 1))
    warmth = rng.uniform(-0.1, 0.28)
    tint = np.float32([1, 1 - 0.4 * warmth, 1 - warmth]) / max(1, 1 - warmth)
    lit = pixels * light[..., None].astype(np.float32) * tint
    if glare:
        away = np.hypot(x - rng.uniform(0.3, 0.7), y - rng.uniform(0.3, 0.7)) / rng.uniform(0.06, 0.14)
        lit += (255 - lit) * np.minimum(1, rng.uniform(0.5, 1.1) * np.exp(-(away**2)))[..., None]
    return lit


def encoded(image, kind="PNG", **how):
    image.save(buffer := io.BytesIO(), kind, **how)
    return buffer.getvalue()


def blank_sheet(layout=None):
    """Our board to colour in, upright; and its water's box, which is the widest run of ink."""
    page = pypdfium2.PdfDocument(fotogen.blank(layout=layout))[0]
    sheet = page.render(scale=2, rotation=270).to_pil().convert("RGB")
    dark = np.asarray(sheet.convert("L")) < 100
    (top, *_, bottom), (left, *_, right) = (np.flatnonzero(dark.mean(axis) > 0.5) for axis in (1, 0))
    return sheet, (int(left) + 4, int(top) + 4, int(right) - 4, int(bottom) - 4)


def turns_of(grid):
    return [list(map("".join, np.rot90(list(map(list, grid)), turns))) for turns in range(4)]


KINDS = ("art", "photo", "crayon", "blank", "glare", "no-lines", "sideways")


def snapshot(kind, seed, grid=None, width=1600):
    rng = random.Random(f"{kind} {seed}")
    grid = grid or random_grid(rng, (9, 7) if kind == "blank" else None)
    if kind == "art":
        return Snapshot(encoded(art(grid, rng), compress_level=1), grid, [0, 0, 100, 0, 100, 100, 0, 100])
    if kind == "crayon":
        card = on_card(crayon(grid, rng), rng, "white")
    elif kind == "blank":
        sheet, box = blank_sheet()
        card = coloured_in(sheet, box, grid, rng), box
    else:
        card = on_card(art(grid, rng, kind != "no-lines"), rng)
    turns = rng.choice({"sideways": [1, 3], "blank": [0, 1, 2, 3]}.get(kind, [0]))
    data, corners = photo(*card, rng, glare=kind == "glare", turns=turns, width=width)
    return Snapshot(data, grid, corners)


def no_board(seed):
    """A photo of a card with blots, with ruled lines, with a chequer, or with nothing."""
    rng = random.Random(f"no board {seed}")
    image = Image.new("RGB", (1080, 840), rng.choice(["white", (200, 228, 240)]))
    pen, paints = ImageDraw.Draw(image), list(_paints(rng).values())
    if seed % 4 == 0:
        for _ in range(30):
            x, y, size = rng.uniform(0, 1000), rng.uniform(0, 760), rng.uniform(30, 140)
            pen.ellipse([x, y, x + size, y + size], rng.choice(paints))
    elif seed % 4 == 1:
        for y in range(60, 840, 60):
            pen.line([(0, y), (1080, y)], "grey", 2)
            pen.text((rng.randint(20, 200), y - 45), "Milk, eggs and flour " * 2, "navy", font_size=36)
    elif seed % 4 == 2:
        for cell in range(0, 63, 2):
            x, y = cell % 9 * CELL, cell // 9 * CELL
            pen.rectangle([x, y, x + CELL, y + CELL], (40, 40, 40))
    return photo(*on_card(image, rng), rng)[0]
