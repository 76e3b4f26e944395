"""From a blank board, by way of its photo, to a kit."""

import random

import snapshots
from driving import attached, downloaded_text, press, says, shows
from playwright.sync_api import expect
from support import NEAR_MISS


def drop(page, name, data):
    page.locator("input[type=file]").set_input_files(attached(name, data))


def test_a_childs_drawing_is_read_and_mended(studio, visit):
    page = visit(f"{studio.address}#/draw")
    assert "Draw your" in downloaded_text(page, "Blank board to colour in")
    drop(page, "mine.jpg", snapshots.snapshot("blank", 2, NEAR_MISS).data)
    expect(page.locator(".letters")).to_have_text("".join(NEAR_MISS).replace(".", ""))
    press(page, "Accept")
    says(page, "Not playable yet")
    press(page, "Just playable")
    press(page, "Accept")
    says(page, "Playable, but not fair")
    page.get_by_role("link", name="Print").click()
    assert "Snap Aquarium" in downloaded_text(page)


def test_handles_move_by_mouse_and_keyboard_until_the_cells_are_read(studio, visit):
    page = visit(f"{studio.address}#/draw")
    grid = ["......", ".R....", "......", "....B.", "......"]
    drop(page, "bare.png", snapshots.encoded(snapshots.art(grid, random.Random(1), lines=False)))
    expect(page.locator("dialog .faults")).to_contain_text("no board was found")
    expect(page.get_by_role("button", name="Accept")).to_be_disabled()
    box = page.locator(".photo").bounding_box()
    for number, (right, down) in enumerate([(0, 0), (1, 0), (1, 1)], 1):
        page.get_by_label(f"Corner {number}").hover()
        page.mouse.down()
        page.mouse.move(box["x"] + right * box["width"], box["y"] + down * box["height"], steps=3)
        page.mouse.up()
    for key in ["Shift+ArrowLeft", "Shift+ArrowDown"] * 3:
        page.get_by_label("Corner 4").press(key)
    expect(page.locator("dialog .faults")).to_contain_text("columns and rows do not show")
    page.get_by_label("Columns").fill("6")
    page.get_by_label("Rows").fill("5")
    expect(page.locator(".letters")).to_have_text("RB")
    press(page, "Accept")
    shows(page, "E4", "blue")
