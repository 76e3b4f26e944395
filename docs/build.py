"""Rebuilds the README's picture and the published JSON Schemas. Usage: make docs."""

import subprocess
import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter, ImageOps

import fotogen
from fotogen import games

DOCS = Path(__file__).parent
TABLE = "#f4efe6"
WIDTH, GAP, DPI = 1800, 22, 150


def page(game: str, index: int, rotation: int = 0, **options: object) -> Image.Image:
    pdf = fotogen.render(fotogen.generate(game, "demo"), **options)
    return pypdfium2.PdfDocument(pdf)[index].render(scale=DPI / 72, rotation=rotation).to_pil().convert("RGB")


def trimmed(image: Image.Image, footer: float = 0.93, border: int = 20) -> Image.Image:
    """Without the paper's margins and the page's caption."""
    if image.height > image.width:
        image = image.crop((0, 0, image.width, round(image.height * footer)))
    else:
        image = image.crop((0, 0, round(image.width * footer), image.height))
    return ImageOps.expand(image.crop(ImageChops.invert(image).getbbox()), border, "white")


def lay_row(table: Image.Image, top: int, sheets: list[Image.Image]) -> int:
    """Side by side at one height, filling the table's width. Returns where the next row starts."""
    height = (WIDTH - GAP * (len(sheets) + 1)) / sum(sheet.width / sheet.height for sheet in sheets)
    left = GAP
    for sheet in sheets:
        size = (round(sheet.width / sheet.height * height), round(height))
        shadow = Image.new("L", table.size)
        shadow.paste(80, (left + 2, top + 4, left + size[0] + 2, top + size[1] + 4))
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(5)))
        table.paste(sheet.resize(size, Image.Resampling.LANCZOS), (left, top))
        left += size[0] + GAP
    return top + round(height) + GAP


def picture() -> None:
    table = Image.new("RGB", (WIDTH, WIDTH), TABLE)
    board = trimmed(page("aquarium", 0, 270, only=["boards"], marks=False), border=0)
    sheets = trimmed(page("fishing", 0, only=["sheets"], marks=False))
    top = lay_row(table, GAP, [board, sheets, page("safari", 0)])
    tools = trimmed(page("aquarium", 0, only=["cameras", "dice"], players=1))
    parts = trimmed(page("aquarium", 0, only=["parts"], players=2))
    photos = trimmed(page("safari", 3, 270, backs="none", only=["photos"]))
    animals = trimmed(page("safari", 0, backs="none", only=["animals"], card="mini"))
    bottom = lay_row(table, top, [tools, parts, photos, animals])
    table.crop((0, 0, WIDTH, bottom)).quantize(256, Image.Quantize.FASTOCTREE).save(
        DOCS / "games.png", optimize=True
    )


def schemas() -> None:
    for game in games.NAMES:
        for kind in ("design", "layout"):
            text = subprocess.check_output([sys.executable, "-m", "fotogen", "schema", game, kind])
            (DOCS / "schema" / f"{game}-{kind}.json").write_bytes(text)


if __name__ == "__main__":
    picture()
    schemas()
