import json
import re
from pathlib import Path

import pytest
from pictures import photograph, saved
from playwright.sync_api import expect
from support import CASES, case_data

import fotogen

BOX = case_data("aquarium-fair.json")
TITLE = "</title></script><script>document.title='run'</script><!--{data}"


def data_of(page):
    return json.loads(re.search('id="game">(.*?)</script>', page)[1])["game"]


@pytest.mark.parametrize("name", ["fair", "bowl", "plus-camera", "three-dice"])
def test_its_table_holds_the_checkers_answers(name):
    design = fotogen.load(CASES / f"aquarium-{name}.json")
    game = data_of(fotogen.export(design, format="html").data.decode())
    board, rules = game["levels"][0]["boards"][0], design.rules()
    measured = next(
        each for each in fotogen.validate(design).measurements["boards"] if each["grid"] == board["grid"]
    )
    for camera, table in zip(game["cameras"], board["cameras"], strict=True):
        assert set(game["rolls"].values()) == table["answers"].keys()
        for roll, answers in table["answers"].items():
            windows = [
                [
                    f"{chr(65 + column + x)}{row + y + 1}"
                    for y, line in enumerate(camera["turns"][turn]["window"])
                    for x, mark in enumerate(line)
                    if mark == "#"
                ]
                for column, row, turn in (table["places"][answer] for answer in answers)
            ]
            assert windows == measured["positions"][camera["name"]][rules.roll_name(roll)]


def test_what_does_not_apply_is_refused(cli):
    assert "played on paper only" in cli("export", CASES / "fishing-uneven.json", "--out", "x.html").err
    assert cli("export", CASES / "aquarium-near-miss.txt", "--out", "x.html").status == 1
    assert (
        "does not apply" in cli("export", CASES / "aquarium-fair.json", "--out", "x.html", "--bleed", 3).err
    )


@pytest.fixture
def game(visit, cli):
    """One board a level, so that a test knows which is on the table."""
    fotogen.save(BOX | {"boards": [BOX["boards"][0], BOX["boards"][-1]]}, "box.json")
    assert cli("export", "box.json", "--format", "html", "--title", TITLE, "--language", "de").status == 0
    path = Path("box.html").resolve()
    return lambda **settings: (visit(path.as_uri(), **settings), data_of(path.read_text("utf-8")))


def roll(page):
    page.get_by_role("button", name="Würfeln").click()
    expect(page.locator("main")).to_have_attribute("data-state", "searching")
    return page.locator(".dice").get_attribute("data-roll")


def middle_of(seat, game, camera, place, flipped=False):
    column, row, turn = place
    window, box = game["cameras"][camera]["turns"][turn]["window"], seat.locator(".water").bounding_box()
    x, y = (column + len(window[0]) / 2) / 9, (row + len(window) / 2) / 7
    return box["x"] + box["width"] * abs(flipped - x), box["y"] + box["height"] * abs(flipped - y)


def test_one_child_grows_a_fish_to_the_end(game):
    page, data = game()
    expect(page.get_by_role("heading")).to_have_text(TITLE)
    page.get_by_role("radio", name="Kamera: large").check()
    page.get_by_role("button", name="Los").click()
    table, seat = data["levels"][0]["boards"][0]["cameras"][1], page.locator(".seat")
    for number in range(6):
        place = table["places"][table["answers"][roll(page)][0]]
        if table["places"][int(page.locator(".camera").get_attribute("data-place"))][2] != place[2]:
            page.get_by_role("button", name="Kamera drehen").click()
        page.locator(".camera").hover()
        page.mouse.down()
        page.mouse.move(*middle_of(seat, data, 1, place), steps=2)
        page.mouse.up()
        page.get_by_role("button", name="Foto machen").click()
        expect(page.locator(".fish .large")).to_have_count(number + 1)
    expect(page.locator(".winner")).to_have_count(1)


def test_a_wrong_photo_earns_nothing_and_three_earn_help(game):
    page, data = game()
    page.get_by_role("button", name="Los").click()
    answers, camera = (
        data["levels"][0]["boards"][0]["cameras"][0]["answers"][roll(page)],
        page.locator(".camera"),
    )
    for key in ["ArrowLeft"] * 3 + ["ArrowRight"] * 7:
        if int(camera.get_attribute("data-place")) in answers:
            camera.press(key)
    for _ in range(3):
        camera.press("Enter")
    expect(page.locator(".ghost")).to_be_visible()
    expect(page.locator(".fish img")).to_have_count(2)


def test_two_sit_face_to_face_at_a_tablet_and_the_quicker_gets_more(game):
    page, data = game(has_touch=True, viewport={"width": 800, "height": 1180})
    page.get_by_label("Zu zweit spielen").check()
    page.get_by_role("group", name="Spieler 2").get_by_label("Stufe 2").check()
    page.get_by_role("button", name="Los").tap()
    rolled, seats = roll(page), page.locator(".seat").all()
    for number in (1, 0):
        table = data["levels"][number]["boards"][0]["cameras"][0]
        target = middle_of(seats[number], data, 0, table["places"][table["answers"][rolled][0]], number == 1)
        page.touchscreen.tap(*target)
        seats[number].get_by_role("button", name="Foto machen").tap()
    expect(seats[1].locator(".fish .large")).to_have_count(1)
    expect(seats[0].locator(".fish .small")).to_have_count(1)


def test_a_tap_on_the_cameras_own_frame_moves_it_there(game):
    page, data = game(has_touch=True)
    page.get_by_role("button", name="Los").tap()
    places, camera = data["levels"][0]["boards"][0]["cameras"][0]["places"], page.locator(".camera")
    column, row, turn = places[int(camera.get_attribute("data-place"))]
    page.touchscreen.tap(*middle_of(page.locator(".seat"), data, 0, beside := [column + 1, row, turn]))
    expect(camera).to_have_attribute("data-place", str(places.index(beside)))


def test_where_no_script_runs_the_page_says_so_in_its_language(game):
    expect(game(java_script_enabled=False)[0].locator("main")).to_contain_text(
        "Dieses Spiel läuft hier nicht"
    )
    expect(game()[0].locator("body > main")).not_to_contain_text("läuft hier nicht")


def test_a_photograph_is_stored_once():
    theme = {
        f"{name}.jpg": saved(photograph(name), "JPEG")
        for name in ("red", "yellow", "green", "blue", "purple")
    }
    assert fotogen.export(BOX, format="html", theme=theme).data.count(b"data:image/jpeg") == 5
