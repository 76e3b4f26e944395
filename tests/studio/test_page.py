"""What holds for every screen of the studio."""

from pathlib import Path

import pytest
from driving import (
    BOX,
    PHONE,
    press,
)
from playwright.sync_api import expect


def test_play_is_the_exported_page(studio, visit):
    studio.add_work(BOX)
    page = visit(f"{studio.address}#/play")
    page.frame_locator("iframe").get_by_role("button", name="Start").click()
    with page.expect_download() as download:
        press(page, "Save as a web page")
    assert Path(download.value.path()).read_bytes() == page.request.get(page.frames[1].url).body()


@pytest.mark.parametrize("screen", ["make", "make/WORK", "games", "draw", "draw/WORK", "play/WORK"])
def test_every_screen_fits_a_phone_and_labels_its_controls(studio, visit, screen):
    page = visit(f"{studio.address}#/{screen.replace('WORK', studio.add_work(BOX))}", locale="ru", **PHONE)
    expect(page.locator("main :is(img[src], iframe)").first).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    nameless = (
        "(each) => !(each.ariaLabel || each.labels?.length || each.matches('a, button') && each.textContent)"
    )
    controls = "[...document.querySelectorAll('a, button, input, select, textarea')]"
    assert page.evaluate(f"{controls}.filter({nameless}).map((each) => each.outerHTML)") == []
