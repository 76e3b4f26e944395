"""Picture files as they come from a phone or a scanner, and what is refused."""

import base64
import io
import struct
import zlib
from urllib.parse import quote

import numpy as np
import pytest
from pictures import drawing, family, photograph, saved, svg, write
from PIL import Image, ImageDraw, ImageOps
from support import posix_only

from fotogen import InputError
from fotogen.themes.catalogue import load

RED, BLUE, GREEN, GREY = (220, 30, 30), (30, 30, 220), (30, 180, 30), (128, 128, 128)


def likeness(data, name="a.png", lift=False, **others):
    return load({name: data, **others}, lift).find("a").likeness()


def colour_at(picture, across, down):
    pixels = picture.bitmap.pixels
    return pixels.getpixel((int(across * pixels.width), int(down * pixels.height)))


def quarters():
    image = Image.new("RGB", (200, 200), GREY)
    for colour, corner in ((RED, (0, 0)), (BLUE, (100, 0)), (GREEN, (0, 100))):
        image.paste(Image.new("RGB", (100, 100), colour), corner)
    return image


def corners(picture):
    return [level for spot in ((0.2, 0.2), (0.8, 0.2), (0.2, 0.8)) for level in colour_at(picture, *spot)]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_upright(kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)
    as_shot = ImageOps.exif_transpose(Image.open(io.BytesIO(saved(quarters(), exif=exif))))
    exif[0x0112] = orientation
    picture = likeness(saved(as_shot, kind, exif=exif), f"a.{kind}")
    assert corners(picture) == pytest.approx([*RED, *BLUE, *GREEN], abs=8)


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "WEBP"), ("RGBA", "PNG")]
)
def test_colours_survive_any_mode(mode, kind):
    image = quarters().quantize(4) if mode == "P" else quarters().convert(mode)
    picture = likeness(saved(image, kind))
    assert corners(picture) == pytest.approx([*RED, *BLUE, *GREEN], abs=8)
    assert not picture.is_cut_out


def test_sixteen_bit_greys_are_not_clipped():
    ramp = Image.fromarray(np.tile(np.linspace(0, 32768, 200).astype(np.uint16), (200, 1)))
    assert colour_at(likeness(saved(ramp)), 0.5, 0.5) == pytest.approx((64,) * 3, abs=2)


def test_a_file_of_several_megabytes_is_no_trouble():
    assert corners(likeness(saved(quarters(), "JPEG") + bytes(9_000_000)))[:3] == pytest.approx(RED, abs=8)
    with pytest.raises(InputError, match="limit of 50 MB"):
        likeness(bytes(50_000_001))


def test_damaged_exif_and_profiles_do_not_matter():
    data = saved(quarters(), "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\x7f", icc_profile=b"nonsense")
    assert corners(likeness(data)) == pytest.approx([*RED, *BLUE, *GREEN], abs=8)


def test_a_transparent_picture_is_trimmed_and_hides_nothing():
    image = Image.new("RGBA", (400, 400), (*GREEN, 0))
    ImageDraw.Draw(image).ellipse((50, 100, 150, 300), RED)
    picture = likeness(saved(image))
    assert picture.is_cut_out and picture.box.height / picture.box.width == pytest.approx(2, abs=0.05)
    assert (colour_at(picture, 0.5, 0.5), colour_at(picture, 0.03, 0.03)) == (RED, (255, 255, 255))


@pytest.mark.parametrize(("size", "spot"), [((900, 400), (780, 200)), ((400, 900), (200, 700))])
def test_the_crop_follows_what_stands_out(size, spot):
    image = Image.new("RGB", size, GREEN)
    ImageDraw.Draw(image).circle(spot, 90, RED)
    pixels = likeness(saved(image)).bitmap.pixels
    assert pixels.size == (400, 400)
    assert (np.asarray(pixels) == RED).all(axis=2).sum() == pytest.approx(np.pi * 90**2, rel=0.03)


def test_bright_clothes_do_not_cost_the_head():
    image = Image.new("RGB", (300, 400), (90, 110, 130))
    pen = ImageDraw.Draw(image)
    pen.circle((150, 80), 65, (200, 160, 130))
    pen.rectangle((30, 220, 270, 400), (255, 120, 0))
    head = (np.asarray(likeness(saved(image)).bitmap.pixels) == (200, 160, 130)).all(axis=2)
    assert head.sum() == pytest.approx(np.pi * 65**2, rel=0.03)


def test_a_stated_crop_wins():
    toml = {"theme.toml": b"creatures.a.crop = [50, 0, 100, 50]"}
    assert corners(likeness(saved(quarters()), **toml)) == [*BLUE] * 3


@pytest.mark.parametrize("on_a_table", [False, True])
def test_a_drawing_is_lifted_off_unevenly_lit_paper(on_a_table):
    data = saved(drawing(on_a_table), "JPEG")
    plain, lifted = likeness(data), likeness(data, lift=True)
    assert plain.on_paper and not plain.is_cut_out
    assert lifted.box.width / lifted.box.height == pytest.approx(1.9, abs=0.1)
    opacity = lifted.bitmap.opacity
    assert (opacity.getpixel((3, 3)), opacity.getpixel((opacity.width // 2, opacity.height // 2))) == (0, 255)
    assert min(colour_at(lifted, 0.3, 0.5) + colour_at(lifted, 0.7, 0.5)) > 250


def test_a_photograph_is_never_lifted():
    picture = likeness(saved(photograph(1)), lift=True)
    assert picture.unliftable and not picture.is_cut_out


def test_an_svg_may_show_its_neighbours_and_what_it_embeds():
    blue = saved(Image.new("RGB", (8, 8), BLUE))
    for address in ("b.png", "./b.png", f"data:image/png;base64,{base64.b64encode(blue).decode()}"):
        data = svg(f'<image x="40" y="40" width="20" height="20" xlink:href="{address}"/>')
        picture = likeness(data, "a.SVG", **{"b.png": blue})
        assert (colour_at(picture, 0.5, 0.5), colour_at(picture, 0.5, 0.1)) == (BLUE, (255, 0, 0))


@pytest.mark.parametrize("element", ["image href", "image xlink:href", "feImage href", "use href"])
@pytest.mark.parametrize("address", ["../secret.png", "{0}/secret.png", "file://{0}/secret.png"])
def test_an_svg_cannot_reach_outside(tmp_path, element, address):
    (tmp_path / "secret.png").write_bytes(saved(quarters()))
    folder = write(tmp_path / "pets", {"a.svg": svg(f'<{element}="{address.format(tmp_path)}"/>')})
    with pytest.raises(InputError, match=r"a\.svg: it refers to .* not a picture in the theme's own folder"):
        load(str(folder)).creatures[0].likeness()


def test_an_svg_cannot_read_a_file_by_an_entity_or_another_svg(tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    doctype = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "file://{tmp_path}/secret.txt">]>'.encode()
    with pytest.raises(InputError, match="entities are not allowed"):
        likeness(doctype + svg("<text>&x;</text>"), "a.svg")
    inner = base64.b64encode(svg(f'<image href="{tmp_path}/secret.png"/>')).decode()
    with pytest.raises(InputError, match="a picture in it: it refers to"):
        likeness(svg(f'<image href="data:image/svg+xml;base64,{inner}"/>'), "a.svg")


@posix_only
def test_neither_a_link_nor_the_theme_file_leads_outside(tmp_path):
    (tmp_path / "secret.png").write_bytes(saved(quarters()))
    folder = write(tmp_path / "pets", family(2))
    for text in ('backdrop = "../secret.png"', f"creatures.x.picture = '{tmp_path}/secret.png'"):
        write(folder, {"theme.toml": text})
        with pytest.raises(
            InputError, match=r"theme\.toml, line 1: .* not a picture in the theme's own folder"
        ):
            load(str(folder))
    write(folder, {"theme.toml": ""})
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    with pytest.raises(InputError, match="leads out of the theme's folder"):
        load(str(folder)).find("link").likeness()


def test_a_renderer_that_crashes_is_an_error(monkeypatch, tmp_path):
    (tmp_path / "crash.py").write_text("import os; os._exit(139)")
    monkeypatch.setattr("fotogen.themes.vectors._RENDERER", tmp_path / "crash.py")
    with pytest.raises(InputError, match=r"a\.svg: this SVG cannot be drawn \(it is too complex"):
        likeness(svg(f"<g id='{'long' * 100_000}'/>"), "a.svg")


SQUARE, PURE_BLUE = '<path d="M40 40H60V60H40Z" {}/>', (0, 0, 255)
BLUE_SVG = svg(SQUARE.format('fill="blue"'))
BAR = '<text x="50" y="70" font-size="60" text-anchor="middle" fill="blue" font-family="{}">I</text>'
IMAGE = '<image width="100" height="100" href="data:image/svg+xml{}"/>'
DARK = "@media (prefers-color-scheme: dark){:root{--a:black}}"
BLUE_IN_THE_MIDDLE = {
    "text": BAR.format("Comic Sans MS"),
    "generic text": BAR.format("monospace"),
    "fallback": SQUARE.format('fill="var(--body, rgb(0, 0, 255))"'),
    "inherited": '<g style="--a: red"/><g style="--a: var(--b); --b: blue">'
    + SQUARE.format('fill="var(--a, red)"')
    + "</g>",
    "style sheet": "<style>:root{--a:blue}" + DARK + "path{fill:var(--a)}</style>" + SQUARE.format(""),
    "light-dark": SQUARE.format('style="fill: light-dark(var(--a, rgb(0, 0, 255)), rgb(9, 9, 9))"'),
    "embedded": IMAGE.format(f";base64,{base64.b64encode(BLUE_SVG).decode()}"),
    "quoted, with text": IMAGE.format(f",{quote(svg(BAR.format('Arial')))}"),
}


@pytest.mark.parametrize("case", BLUE_IN_THE_MIDDLE)
def test_an_svg_is_drawn_as_a_browser_draws_it(case, monkeypatch):
    monkeypatch.setattr("fotogen.themes.vectors.WORKING_SIDE", 200)
    picture = likeness(svg(BLUE_IN_THE_MIDDLE[case]), "a.svg")
    assert (colour_at(picture, 0.5, 0.5), colour_at(picture, 0.1, 0.5)) == (PURE_BLUE, (255, 0, 0))


@pytest.mark.parametrize("page", ['viewBox="0 0 800 1100"', 'width="210mm" height="297mm"'])
def test_a_small_drawing_on_a_large_page_is_sharp(page):
    picture = likeness(BLUE_SVG.replace(b'viewBox="0 0 100 100"', page.encode()), "a.svg")
    assert min(picture.bitmap.pixels.size) > 790 and colour_at(picture, 0.5, 0.5) == PURE_BLUE
    assert colour_at(picture, 0.32, 0.5) == (255, 0, 0)


def png_header(width, height):
    """With no pixels at all, so decoding it would fail in another way."""
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT")
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.png", png_header(8193, 8192), "8193 x 8192 pixels is past the limit of 64 megapixels"),
        ("a.png", png_header(60_000, 60_000), "past the limit of 64 megapixels"),
        ("a.png", png_header(9248, 6936), "damaged"),
        ("a.svg", svg("<text>水</text>"), "the typeface lacks '水'"),
        ("a.svg", svg('<image href="a.svg"/>'), "it shows itself"),
        ("a.svg", svg("<style>a{--c:red} b{--c:blue} g{fill:var(--c)}</style>"), "--c has no single"),
        ("a.svg", svg('<g style="--c: var(--c)"/>'), "too involved"),
        ("a.jpg", saved(photograph(1), "JPEG")[:2000], "damaged"),
        ("a.jpg", b"", "not a PNG, JPEG, WebP or SVG"),
        ("a.HEIC", b"", "HEIC .* convert it to JPEG"),
        ("a.jpg", b"\0\0\0\x18ftypheic", "HEIC .* convert it to JPEG"),
        ("a.png", saved(Image.new("RGBA", (9, 9))), "empty"),
        ("a.svg", b"<svg", "not an SVG"),
        ("a.svg", b"<html/>", "not an SVG"),
        ("a.svg", b'<svg width="0" height="0"/>', "cannot be drawn"),
        ("a.svg", svg("<g>" * 5000 + "</g>" * 5000), "too complex"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_named_with_its_cause(name, data, message):
    with pytest.raises(InputError, match=rf"{name}: .*{message}"):
        likeness(data, name)


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (1, 3000)])
@pytest.mark.parametrize("colour", ["white", "black"])
def test_even_a_sliver_gives_art(size, colour):
    assert likeness(saved(Image.new("RGB", size, colour)), lift=True).box.width == 100
