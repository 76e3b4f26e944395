"""The editor, in a real browser."""

import re

import pytest
from driving import (
    BOARD,
    BOX,
    PHONE,
    brush,
    cell,
    drag,
    press,
    says,
    shows,
)
from playwright.sync_api import expect
from support import CASES, ROOT, generated

import fotogen


def test_a_finding_shows_its_near_miss_and_trying_it_can_be_undone(studio, visit):
    page = visit(f"{studio.address}#/draw")
    page.locator("input[type=file]").set_input_files(CASES / "aquarium-near-miss-excel.csv")
    says(page, "Not playable yet")
    page.locator(".finding").first.click()
    expect(page.locator(".stage .spoiler")).to_have_attribute("data-cell", "H7")
    press(page, "Try it")
    says(page, "Playable, but not fair")
    expect(page.locator(".stage .answer")).to_have_count(4)
    page.reload()
    says(page, "Playable, but not fair")
    page.keyboard.press("Control+z")
    says(page, "Not playable yet")
    page.keyboard.press("Control+y")
    shows(page, "H7", "purple")


def test_painting_by_mouse_and_keyboard(edit):
    page = edit(BOX)
    brush(page, "rock")
    drag(page, "A1", "C1")
    shows(page, "B1", "rock")
    press(page, "Undo")
    says(page, "Playable and fair")
    cell(page, "A1").focus()
    for key in ("y", "#", "g", "ArrowDown", "b", "ArrowRight", "?"):
        page.keyboard.press(key)
    shows(page, "A1", "yellow, locked")
    brush(page, "move")
    drag(page, "A2", "B2")
    shows(page, "A2", "open")
    shows(page, "B2", "blue")


def test_a_repair_spares_what_is_locked_and_waits_to_be_accepted(edit):
    page = edit(BOARD)
    brush(page, "lock")
    cell(page, "H7").click()
    press(page, "Just playable")
    expect(page.locator("dialog .changed").first).to_be_visible()
    says(page, "Not playable yet")
    press(page, "Accept")
    expect(page.locator(".inspector .verdict")).to_contain_text("Playable")
    shows(page, "H7", "red, locked")


@pytest.mark.parametrize(("game", "drawn"), [("Aquarium", "red"), ("Fishing", "fish"), ("Safari", "lion")])
def test_a_sketch_is_finished_on_a_phone_and_play_tested(studio, visit, game, drawn):
    page = visit(f"{studio.address}#/draw", **PHONE)
    page.get_by_role("button", name=game, exact=True).tap()
    page.get_by_role("gridcell", name="B1: open").first.tap()
    press(page, "Finish")
    press(page, "Accept")
    says(page, "Playable and fair")
    expect(page.locator("[role=gridcell][data-cell=B1]").first).to_have_attribute(
        "aria-label", f"B1: {drawn}"
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    press(page, "Play-test")
    expect(page.locator(".charts .bar")).to_have_count(4)


def test_a_late_reply_never_overwrites_a_newer_edit(edit):
    page, held = edit(BOARD), []
    page.route("**/mend", lambda route: held.append(route))
    with page.expect_request("**/mend"):
        press(page, "Just playable")
    cell(page, "A1").press("x")
    page.unroute("**/mend")
    expect(page.get_by_text("You have drawn on since")).to_be_visible()
    shows(page, "A1", "rock")

    page.route("**/check", lambda route: held.append(route), times=1)
    with page.expect_request("**/check"):
        cell(page, "A1").press("?")
    cell(page, "A1").press(".")
    cell(page, "H7").press("p")
    held[-1].continue_()
    says(page, "Playable, but not fair")


def test_items_and_rules_can_be_changed_but_not_broken(edit):
    page = edit(BOARD)
    page.get_by_text("More for board 1").click()
    press(page, "Columns +")
    shows(page, "J7", "open")
    brush(page, "water")
    press(page, "Fill every ? with the brush")
    shows(page, "J7", "water")
    press(page, "Duplicate")
    expect(page.locator(".findings")).to_contain_text("too alike")
    page.get_by_text("Rules and fairness").click()
    for typed, refusals in (("5", 1), ("0", 0)):
        page.get_by_label("Difference").fill(typed)
        page.keyboard.press("Tab")
        expect(page.locator("[data-key=different] [role=alert]")).to_have_count(refusals)
    expect(page.locator(".findings")).not_to_contain_text("too alike")
    page.locator(".tools").get_by_role("button", name="Remove").click()
    expect(page.locator(".tile")).to_have_count(1)


def test_a_letter_in_one_colour_is_warned_of_and_keeps_its_shape(edit):
    page = edit({"game": "aquarium", "boards": [{"side": "green", "grid": ["?" * 9] * 7}]})
    brush(page, "red")
    # In one jump, as a quick hand is reported.
    drag(page, "C2", "G2", steps=1)
    drag(page, "E2", "E6", steps=1)
    shows(page, "E4", "red")
    expect(page.locator("[data-advice=oneColour]")).to_contain_text("9 fish of one colour")
    press(page, "Keep the shape, choose its colours")
    press(page, "Accept")
    says(page, "Playable and fair")
    for name in ("C2", "D2", "E2", "F2", "G2", "E3", "E4", "E5", "E6"):
        expect(cell(page, name)).not_to_have_attribute("aria-label", f"{name}: water")


def test_one_open_cell_adds_no_colours_and_a_title_never_blanks_the_board(edit):
    boards = [{"grid": board.grid} for board in generated("aquarium", "toddler").boards[:1]]
    page = edit({"game": "aquarium", "boards": boards, "print": {"title": "Fish 🐟"}})
    expect(page.locator(".stage img")).to_have_attribute("src", re.compile("^data:"))
    rolls = page.locator(".tallies .tally").count()
    cell(page, "A1").press("?")
    says(page, "A sketch")
    expect(page.locator(".tallies .tally")).to_have_count(rolls)


def test_boards_of_unlike_size_are_said_and_made_alike(edit):
    page = edit({"game": "aquarium", "boards": [{"grid": ["?" * 9] * 7}, {"grid": ["?" * 8] * 7}]})
    press(page, "Make all like board 1")
    expect(page.locator("[data-advice=unlikeSizes]")).to_have_count(0)


def test_a_wide_gap_is_said_and_twins_narrow_it(edit):
    page = edit(BOX)
    press(page, "Use twins")
    press(page, "Accept")
    says(page, "Playable and fair")
    expect(page.locator("[data-advice=gap]")).to_be_visible()
    expect(page.locator("[data-advice=passOrTwins]")).to_have_count(0)


def test_a_dropped_layout_opens_as_a_sketch(studio, visit):
    page = visit(f"{studio.address}#/draw")
    page.locator("input[type=file]").set_input_files(ROOT / "layouts" / "aquarium-bowl.toml")
    shows(page, "A1", "rock")


def test_the_editor_and_its_play_test_speak_the_pages_language(edit):
    page = edit(BOX, locale="ru-RU")
    page.locator(".brush").first.click()
    press(page, "Пробные партии")
    expect(page.locator(".report")).to_contain_text("Это боты, а не дети")
    # Only the names of keys, and of the levels as a file has them.
    assert set(re.findall("[A-Za-z]{4,}", page.locator("#screen").text_content())) <= {
        "Ctrl",
        "Delete",
        "green",
        "blue",
    }


def test_an_edit_of_twins_carries_over_and_can_be_made_fair(edit, studio):
    page = edit(design := fotogen.generate("aquarium", "twins", twins=True).as_dict())
    x = design["boards"][0]["grid"][0].index(".")
    cell(page, f"{chr(65 + x)}1").press("r")
    expect(page.locator(".inspector[aria-busy=false] .finding").first).to_be_visible()
    expect(page.get_by_text("should be twins")).to_have_count(0)
    press(page, "Make it fair")
    press(page, "Accept")
    says(page, "Playable and fair")


def test_a_locked_letter_is_offered_its_unlocking_first(studio, visit):
    grid = ["?????????", "??RRRRR??", *["????R????"] * 4, "?????????"]
    locks = [[f"{chr(65 + x)}{y + 1}" for y, row in enumerate(grid) for x, c in enumerate(row) if c == "R"]]
    work = studio.add_work({"game": "aquarium", "boards": [{"grid": grid}]}, locks=locks)
    page = visit(f"{studio.address}#/draw/{work}")
    expect(page.get_by_text("a lock keeps a fish")).to_be_visible()
    press(page, "Unlock the cells")
    expect(page.get_by_role("button", name="Keep the shape")).to_be_visible()


def test_a_sketch_that_cannot_be_finished_has_a_way_on_that_rings_what_it_changes(studio, visit):
    grid = ["RY.RY.???", "......???", *["?????????"] * 5]
    work = studio.add_work({"game": "aquarium", "boards": [{"grid": grid}]}, locks=[["A1", "B1"]])
    page = visit(f"{studio.address}#/draw/{work}")
    press(page, "Finish")
    expect(page.get_by_role("alert")).to_contain_text("No fair game was found with this drawing")
    expect(page.get_by_role("button", name="Change some of my cells")).to_be_visible()
    press(page, "Change some of my cells")
    expect(page.locator("dialog .changed").first).to_be_visible()
    press(page, "Accept")
    says(page, "Playable and fair")
    page.wait_for_function("localStorage.length === 0")
    assert studio.saved(work)["design"]["boards"][0]["grid"][0][:2] == "RY"
    assert studio.saved(work)["locks"][0] == ["A1", "B1"]


def test_a_lock_on_one_twin_shows_on_the_others(studio, visit):
    design = fotogen.generate("aquarium", "twins", twins=True).as_dict()
    page = visit(f"{studio.address}#/draw/{studio.add_work(design, locks=[[], [], ['A1']])}")
    expect(cell(page, "A1")).to_have_attribute("aria-label", re.compile("lock", re.IGNORECASE))
