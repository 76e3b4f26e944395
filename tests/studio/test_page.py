"""What holds for every screen of the studio."""

from pathlib import Path

import pytest
from driving import (
    BOARD,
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


def test_play_lists_only_what_can_be_played_and_fits_390_pixels(studio, visit):
    studio.add_work(BOX, name="A long name for a game that the whole family made on a rainy day")
    studio.add_work(BOARD, name="Not playable")
    work = studio.add_work(BOX, name="The latest")
    page = visit(f"{studio.address}#/play/{work}", locale="de", viewport={"width": 390, "height": 780})
    expect(page.locator(".play select")).to_contain_text("A long name")
    expect(page.locator(".play select")).not_to_contain_text("Not playable")
    for control in page.locator(".play .row > *").all():
        assert 0 <= (box := control.bounding_box())["x"] <= 390 - box["width"]
    assert page.frames[1].evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_games_of_one_name_are_told_apart_and_deleting_for_good_asks(studio, visit):
    first, _ = (studio.add_work(BOX | {"seed": seed}, name="Twin", deleted=True) for seed in ("one", "two"))
    page = visit(f"{studio.address}#/games")
    page.get_by_text("Deleted games").click()
    forget = page.locator(".deleted li", has_text="Twin · one").get_by_role("button", name="Delete for good")
    forget.click()
    press(page, "Cancel")
    assert studio.saved(first)
    forget.click()
    page.locator("dialog").get_by_role("button", name="Delete for good").click()
    expect(page.locator(".deleted li", has_text="Twin")).to_have_count(1)
