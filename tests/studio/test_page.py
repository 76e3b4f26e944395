"""The studio as people use it, in a real browser."""

import json
import re
import shutil
from pathlib import Path

import pytest
from pictures import photograph, saved
from playwright.sync_api import expect
from pypdf import PdfReader
from running_studio import Studio
from support import CASES, NEAR_MISS, case_data, generated

BOX = case_data("aquarium-fair.json")
BOARD = {"game": "aquarium", "boards": [{"grid": NEAR_MISS}]}
MARKUP = "<img src=x onerror=alert(1)>"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


@pytest.fixture
def make(studio, visit):
    revision = studio.call("GET", "documents").get("make", {"revision": 0})["revision"]
    studio.call("PUT", "documents/make", {"revision": revision, "value": {}})
    return lambda **settings: visit(studio.address, **settings)


@pytest.fixture
def edit(studio, visit):
    def opened(design, **settings):
        page = visit(f"{studio.address}#/draw/{studio.add_work(design)}", **settings)
        expect(page.locator(".verdict")).to_be_visible()
        return page

    return opened


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, name):
    return page.locator(f".stage [data-cell={name}]")


def shows(page, name, what):
    expect(cell(page, name)).to_have_attribute("aria-label", f"{name}: {what}")


def brush(page, name):
    page.locator(".brush", has=page.get_by_label(name, exact=True)).click()


def drag(page, start, end):
    cell(page, start).hover()
    page.mouse.down()
    box = cell(page, end).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=6)
    page.mouse.up()


def says(page, verdict):
    expect(page.locator(".inspector[aria-busy=false] .verdict strong")).to_have_text(verdict)


def downloaded_text(page, name="Download PDF"):
    with page.expect_download() as download:
        press(page, name)
    return " ".join(each.extract_text() for each in PdfReader(download.value.path()).pages)


def test_three_clicks_give_a_pdf_in_the_browsers_language(make):
    page = make(locale="de-DE")
    page.get_by_text("Angeln").click()
    press(page, "Spiel erstellen")
    assert "Würfel" in downloaded_text(page, "PDF herunterladen")
    expect(page.locator(".verdict")).to_have_text("Spielbar und fair")
    expect(page.locator(".cost")).to_contain_text("Blatt Papier")
    expect(page.locator(".page img").first).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator("code")).to_have_text(
        re.compile(r"fotogen generate fishing --seed \w+ --language de")
    )


def test_a_class_list_is_corrected_in_its_table_and_reaches_the_sheets(make):
    page = make()
    page.get_by_text("Fishing").click()
    page.get_by_text("For a class").click()
    page.get_by_label("Class list").fill("Mia Kaya,Jo Kaya\nBen Roth,Al Roth\nZoë Lund,Bo Lund")
    page.reload()
    expect(page.locator(".question")).to_contain_text("cannot be sure")
    page.get_by_label("Al Roth").select_option("Not a name")
    expect(page.get_by_text("3 children")).to_be_visible()
    page.get_by_label("Remove 2").click()
    press(page, "Add a child")
    page.get_by_label("Name 3").fill('Kai "K", Class 2')
    press(page, "Make my game")
    text = downloaded_text(page)
    assert all(name in text for name in ("Mia Kaya", "Zoë Lund", 'Kai "K", Class 2')) and "Roth" not in text


def test_work_with_an_uploaded_list_shows_it_as_the_table(studio, visit):
    file = studio.upload("2b.csv", b"Vorname;Tisch\nMia;2\nBen;2")
    page = visit(f"{studio.address}#/make/{studio.add_work(BOX, files={'names': [file]})}")
    expect(page.get_by_label("Table 2")).to_have_value("2")
    page.get_by_label("Name 2").fill("Benno")
    assert "Benno" in downloaded_text(page)


def test_a_fault_is_shown_beside_its_cause(make):
    page = make()
    page.get_by_text("Rules and fairness").click()
    for key, typed, said in [("players", "0", "--players"), ("columns", "many", "expected a whole number")]:
        field = page.locator(f".field[data-key={key}]:not(fieldset *)").first
        field.locator("input").fill(typed)
        field.locator("input").press("Tab")
        expect(field.get_by_role("alert")).to_contain_text(said)
        field.locator("input").clear()
        field.locator("input").press("Tab")
        expect(page.get_by_role("alert")).to_have_count(0)


def ask_for_too_much(page, budget):
    page.get_by_text("Rules and fairness").click()
    layout = b'columns = 6\nrows = 5\ncolours = ["red", "blue"]\n[fairness]\nladder = 50.0\n'
    page.get_by_label("Open a layout file").set_input_files(
        {"name": "l.toml", "mimeType": "", "buffer": layout}
    )
    expect(page.locator(".preview img")).to_be_visible()
    page.get_by_text("Seed and search").click()
    for label, typed in (("Players", "2"), ("Seed", "a"), ("Budget", budget)):
        page.get_by_label(label, exact=True).fill(typed)
    press(page, "Make my game")


def test_a_failure_offers_the_fairest_box(make):
    ask_for_too_much(page := make(), budget="0.1")
    expect(page.get_by_role("alert")).to_contain_text("ladder")
    press(page, "Take the fairest that can be found")
    expect(page.locator(".verdict")).to_have_text("Playable, but not fair")


def test_dropped_pictures_become_the_cast(make):
    def picture(number):
        data = saved(photograph(number), "JPEG")
        return {"name": f"Pet{'abcdef'[number]}.jpg", "mimeType": "image/jpeg", "buffer": data}

    page = make()
    page.locator(".games").get_by_text("Safari").click()
    page.get_by_text("Your own pictures", exact=True).click()
    page.get_by_label("Drop pictures here").set_input_files([picture(0), picture(1)])
    expect(page.get_by_role("alert")).to_contain_text(re.compile("2.*6|6.*2"))
    page.get_by_label("Drop pictures here").set_input_files([picture(number) for number in range(2, 6)])
    expect(page.locator(".chips li")).to_have_count(6)
    press(page, "Make my game")
    assert "Petf" in downloaded_text(page)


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
    other_browser.get_by_role("link", name="Draw").click()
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


def test_play_is_the_exported_page(studio, visit):
    studio.add_work(BOX)
    page = visit(f"{studio.address}#/play")
    page.frame_locator("iframe").get_by_role("button", name="Start").click()
    with page.expect_download() as download:
        press(page, "Save as a web page")
    assert Path(download.value.path()).read_bytes() == page.request.get(page.frames[1].url).body()


@pytest.mark.parametrize("screen", ["make", "make/WORK", "draw", "draw/WORK", "play/WORK"])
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


def test_a_search_outlives_a_reload_and_can_be_cancelled(make):
    ask_for_too_much(page := make(), budget="1000")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    with page.expect_response(lambda reply: reply.request.method == "DELETE" and reply.ok):
        press(page, "Cancel")
    expect(page.get_by_role("dialog")).to_have_count(0)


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
        page.get_by_label("Different").fill(typed)
        page.keyboard.press("Tab")
        expect(page.locator("[data-key=different] [role=alert]")).to_have_count(refusals)
    expect(page.locator(".findings")).not_to_contain_text("too alike")
    page.locator(".tools").get_by_role("button", name="Remove").click()
    expect(page.locator(".tile")).to_have_count(1)
