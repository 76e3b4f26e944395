"""Work outlives other tabs, a stopped server, a reload and a slip of the hand."""

import json
import re
import shutil

from driving import (
    BOARD,
    MARKUP,
    cell,
    downloaded_text,
    press,
    says,
    shows,
)
from playwright.sync_api import expect
from running_studio import Studio
from support import CASES, generated


def test_two_tabs_follow_each_other_and_a_clash_keeps_both(studio, visit):
    address = f"{studio.address}#/draw/{(name := studio.add_work(BOARD, name=MARKUP))}"
    first = visit(address)
    second, other_browser = visit(address, first.context), visit(address)
    shows(other_browser, "A1", "water")
    held = []
    other_browser.route("**/documents/*", lambda route: held.append(route), times=1)
    with other_browser.expect_request("**/documents/*"):
        cell(other_browser, "A1").press("y")
    cell(first, "A1").press("r")
    shows(second, "A1", "red")
    held[0].continue_()
    other_browser.get_by_role("link", name="Open").click()
    shows(other_browser, "A1", "yellow")
    assert studio.saved(name)["design"]["boards"][0]["grid"][0][0] == "R"
    other_browser.get_by_role("link", name="My games").click()
    expect(other_browser.get_by_text(f"{MARKUP} (copy)")).to_be_visible()


def test_a_stopped_server_is_said_and_loses_nothing(visit, tmp_path):
    with Studio(tmp_path) as studio:
        name = studio.add_work(generated("fishing").as_dict())
        page = visit(f"{studio.address}#/draw/{name}")
        says(page, "Playable and fair")
    cell(page, "A4").press("c")
    expect(page.get_by_text("The studio has stopped")).to_be_visible()
    with Studio(tmp_path) as studio:
        says(page, "Playable, but not fair")
        page.wait_for_function("localStorage.length === 0")
        shows(visit(f"{studio.address}#/draw/{name}"), "A4", "Catch of the Day")


def test_saved_work_of_release_1_1_opens_whole_beside_damaged_work(visit, tmp_path):
    shutil.copytree(CASES / "release-1.1" / "studio", home := tmp_path / "home")
    saved_work = {path.stem: json.loads(path.read_bytes()) for path in (home / "documents").iterdir()}
    (home / "documents" / "work-cut.json").write_text('{"revision": 1, "value": {}')
    with Studio(home) as studio:
        assert studio.call("GET", "documents") == saved_work
        (name,) = (name for name, each in saved_work.items() if name != "make" and each["value"]["files"])
        page = visit(f"{studio.address}#/make/{name}")
        expect(page.locator("#notices")).to_contain_text(re.compile("set aside.*work-cut-1.json"))
        text = downloaded_text(page)
    assert "Zoë" in text and "find the pictures" in text


def test_undo_takes_back_only_this_tabs_steps(studio, visit):
    first = visit(address := f"{studio.address}#/draw/{studio.add_work(BOARD)}")
    second = visit(address, first.context)
    cell(first, "A1").press("r")
    shows(second, "A1", "red")
    cell(second, "B1").press("x")
    shows(first, "B1", "rock")
    press(first, "Undo")
    shows(second, "A1", "water")
    shows(second, "B1", "rock")


def test_a_double_click_deletes_one_game_which_comes_back_later_and_other_tabs_follow(studio, visit):
    for name in ("Twice 1", "Twice 2"):
        studio.add_work(BOARD, name=name)
    page = visit(f"{studio.address}#/games")
    other = visit(page.url, page.context)
    page.get_by_label("Remove: Twice 2").dblclick()
    expect(other.locator(".works").get_by_text("Twice")).to_have_text(["Twice 1"])
    page.reload()
    page.get_by_text("Deleted games").click()
    press(page, "Bring it back")
    expect(other.locator(".works").get_by_text("Twice")).to_have_count(2)


def test_typed_names_and_rules_outlive_a_reload_and_the_next_click_counts(edit, studio):
    page = edit(BOARD)
    work = page.url.rpartition("/")[2]
    page.get_by_text("More for board 1").click()
    held, wider = [], page.get_by_role("button", name="Columns +")
    page.route("**/api/check", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/check"):
        page.locator(".tools").get_by_label("Name").fill("Reef")
    wider.hover()
    page.mouse.down()
    # The check's reply comes in the middle of the click.
    with page.expect_response("**/api/check") as reply:
        held[0].continue_()
    reply.value.finished()
    page.wait_for_timeout(100)
    page.mouse.up()
    shows(page, "J1", "open")
    page.get_by_text("Rules and fairness").click()
    page.get_by_label("Step between levels").press_sequentially("1.25")
    page.reload()
    expect(page.get_by_text("More for Reef")).to_be_visible()
    page.wait_for_function("localStorage.length === 0")
    assert studio.saved(work)["design"]["fairness"] == {"ladder": 1.25}


def test_names_and_boards_are_kept_while_the_server_is_stopped(visit, tmp_path):
    with Studio(tmp_path) as studio:
        name = studio.add_work(BOARD)
        page = visit(f"{studio.address}#/draw/{name}")
        page.get_by_text("More for board 1").click()
    page.locator(".tools").get_by_label("Name").fill("Reef")
    press(page, "Add a board")
    expect(page.get_by_text("The studio has stopped")).to_be_visible()
    context = page.context
    page.close()
    with Studio(tmp_path) as studio:
        expect(visit(f"{studio.address}#/draw/{name}", context).locator(".tile")).to_contain_text(
            ["Reef", "board 2"]
        )
