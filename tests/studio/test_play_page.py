import json
import re
from pathlib import Path

import pytest
from pictures import photograph, saved
from playwright.sync_api import expect
from support import CASES, case_data

import fotogen

BOX = case_data("aquarium-fair.json")
TABLET = {"has_touch": True, "is_mobile": True, "viewport": {"width": 820, "height": 1180}}
TITLE = "🐠</title></script><script>document.title='run'</script><!--{data}"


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


def opened(visit, design):
    fotogen.export(design, "game.html", language="de")
    page = visit(Path("game.html").resolve().as_uri())
    return page, data_of(Path("game.html").read_text("utf-8"))


def test_a_family_starts_with_the_cameras_and_head_starts_of_its_leaflet(visit):
    design = fotogen.generate("aquarium", "family", ages=[4, 9])
    (table,) = fotogen.export(design, format="pdf", only=["leaflet"]).summary.as_dict()["tables"]
    page, data = opened(visit, design)
    page.get_by_role("button", name="Los").click()
    expect(page.locator(".seat")).to_have_count(2)
    for seat, shown, played in zip(
        table["seats"], page.locator(".seat").all(), data["duels"]["0 1"]["players"], strict=True
    ):
        assert data["cameras"][played["camera"]]["name"] == seat["camera"]
        assert (
            3 * shown.locator(".fish .large").count() + shown.locator(".fish .small").count()
            == seat["head_start"]
        )
    assert any(seat["head_start"] for seat in table["seats"])


class Hands:
    """Fingers on a touch screen, each known by a number."""

    def __init__(self, page):
        self.page, self.screen = page, page.context.new_cdp_session(page)
        self.fingers = {}

    def _send(self, kind, fingers):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def land(self, number, where):
        self.fingers[number] = where if isinstance(where, tuple) else centre(where)
        self._send("touchStart", self.fingers)

    def slide(self, targets, steps=4):
        starts = dict(self.fingers)
        for step in range(1, steps + 1):
            for number, target in targets.items():
                way = zip(starts[number], target, strict=True)
                self.fingers[number] = tuple(old + (new - old) * step / steps for old, new in way)
            self._send("touchMove", self.fingers)

    def lift(self, *numbers):
        self._send("touchEnd", {number: self.fingers.pop(number) for number in numbers})

    def tap(self, where):
        self.land(9, where)
        self.lift(9)


def centre(node):
    expect(node.page.locator(".settling")).to_have_count(0)
    box = node.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def control(inside, name):
    return inside.get_by_role("button", name=name, exact=True)


def each_of(inside, selector, name):
    return inside.locator(selector).evaluate_all(f"(all) => all.map((each) => each.{name})")


def place_of(seat):
    return int(seat.locator(".camera").get_attribute("data-place"))


class Pair:
    """Two children face to face at a tablet, with the large camera, after their first roll."""

    def __init__(self, game):
        self.page, self.data = game(**TABLET)
        self.hands, self.table = Hands(self.page), self.data["levels"][0]["boards"][0]["cameras"][1]
        # A hand lies on the lobby all the while.
        self.hands.land(0, self.page.get_by_role("heading"))
        self.hands.tap(self.page.get_by_label("Zu zweit spielen"))
        for camera in self.page.get_by_label("Kamera: large").all():
            self.hands.tap(camera)
        self.hands.tap(control(self.page, "Los"))
        self.hands.lift(0)
        self.hands.tap(control(self.page, "Würfeln"))
        expect(self.page.locator("main")).to_have_attribute("data-state", "searching")
        self.seats = self.page.locator(".seat").all()
        self.answers = self.table["answers"][self.page.locator(".dice").get_attribute("data-roll")]

    def spot(self, seat, place):
        return middle_of(self.seats[seat], self.data, 1, self.table["places"][place], seat == 1)

    def turn_of(self, place):
        return self.table["places"][place][2]

    def photograph(self, seat, place):
        if self.turn_of(place_of(self.seats[seat])) != self.turn_of(place):
            self.hands.tap(control(self.seats[seat], "Kamera drehen"))
        self.hands.tap(self.spot(seat, place))
        self.hands.tap(control(self.seats[seat], "Foto machen"))

    def miss(self, seat, times):
        """With the camera turned as no answer has it, if there is such a turn."""
        turns = set(map(self.turn_of, self.answers))
        wrong = [place for place in range(len(self.table["places"])) if place not in self.answers]
        for place in sorted(wrong, key=lambda place: self.turn_of(place) in turns)[:times]:
            self.photograph(seat, place)

    def parts(self):
        return [each_of(seat, ".large, .small", "className") for seat in self.seats]


def test_fingers_at_once_steer_both_cameras_and_never_zoom(game):
    pair = Pair(game)
    hands, seats = pair.hands, pair.seats
    hands.land(0, pair.spot(0, 6))
    for number in (0, 1):
        hands.land(number + 1, seats[number].locator(".camera"))
    hands.slide({1: pair.spot(0, 35), 2: pair.spot(1, 41), 0: tuple(at + 3 for at in hands.fingers[0])})
    hands.lift(1, 2)
    assert list(map(place_of, seats)) == [35, 41]
    hands.tap(pair.spot(0, 14))
    hands.lift(0)
    assert place_of(seats[0]) == 14

    for beside in (".fish", ".shutter"):
        for number in (0, 1):
            hands.land(number, seats[number].locator(beside))
        hands.slide({0: (400, 1170), 1: (400, 10)})
        hands.lift(0, 1)
    hands.land(0, (200, 560))
    hands.land(1, (220, 620))
    hands.slide({0: (100, 100), 1: (400, 1000)})
    hands.lift(0, 1)
    assert pair.page.evaluate("[visualViewport.scale, visualViewport.pageTop]") == [1, 0]


def test_a_round_of_turns_ends_where_it_began(game):
    page, _ = game()
    page.get_by_role("radio", name="Kamera: large").check()
    control(page, "Los").click()
    camera = page.locator(".camera")
    for keys in ([], ["ArrowDown"] * 3, ["ArrowRight"] * 4, ["r", *["ArrowRight"] * 2], ["ArrowUp"] * 5):
        for key in keys:
            camera.press(key)
        places = [place_of(page)]
        for _ in range(2):
            camera.press("r")
            places.append(place_of(page))
        assert places[0] == places[2] != places[1]


def test_help_takes_three_different_photos_shows_the_turn_and_forgoes_the_large_part(game):
    pair = Pair(game)
    seat = pair.seats[0]
    for _ in range(4):
        pair.miss(0, 1)
    expect(seat.locator(".ghost")).to_have_count(0)
    pair.miss(0, 3)
    expect(seat.locator(".ghost .needed, .turner.needed")).to_have_count(2)
    pair.hands.tap(control(seat, "Kamera drehen"))
    expect(seat.locator(".needed")).to_have_count(0)
    assert pair.parts() == [[], []]
    pair.hands.tap(seat.locator(".ghost"))
    pair.hands.tap(control(seat, "Foto machen"))
    pair.photograph(1, pair.answers[0])
    assert pair.parts() == [["small"], ["large"]]


def test_a_game_outlives_a_reload_and_a_touch_on_home(game):
    pair = Pair(game)
    page, hands = pair.page, pair.hands
    pair.photograph(1, pair.answers[0])
    pair.miss(0, 3)
    before = each_of(page, ".fish, .water, .dice", "innerHTML")
    home = centre(control(page, "Neues Spiel"))
    for _ in range(4):
        hands.tap(home)
    hands.tap(control(page, "Weiterspielen"))
    expect(page.locator("dialog")).to_have_count(0)
    page.reload()
    assert each_of(page, ".fish, .water, .dice", "innerHTML") == before
    pair.photograph(0, pair.answers[0])
    assert pair.parts() == [["small"], ["large"]]

    # Neither the lifting of the finger nor a second tap reaches the lobby that comes to lie under it.
    hands.tap(home)
    leave = centre(control(page, "Dieses Spiel beenden"))
    page.clock.install(time=0)
    page.clock.pause_at(60)
    hands.land(0, leave)
    other = page.get_by_label("Stufe 2").first.bounding_box()
    hands.tap((other["x"] + 9, other["y"] + 9))
    page.clock.run_for(1000)
    hands.lift(0)
    chosen = each_of(page, ":checked", "ariaLabel")
    assert chosen == ["Zu zweit spielen", *["Stufe 1", "Kamera: large"] * 2]
    page.reload()
    expect(control(page, "Los")).to_be_visible()


def test_start_covers_no_choice_on_any_screen(game):
    page, _ = game(**TABLET)
    page.get_by_label("Zu zweit spielen").tap()
    for width, height in [(820, 1180), (1180, 820), (768, 1024), (360, 640), (640, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(control(page, "Los")).to_be_in_viewport(ratio=1)
        start, players = control(page, "Los").bounding_box(), page.locator(".players").bounding_box()
        assert any(players[at] + players[size] <= start[at] for at, size in (("x", "width"), ("y", "height")))
        for option in page.locator(".option").all() if min(width, height) > 700 else ():
            expect(option).to_be_in_viewport(ratio=1)


def test_the_play_tab_speaks_as_the_kit_does_and_keeps_its_game(studio, visit):
    wording = studio.upload("ours.toml", 'title = "Fische für Klasse 2"'.encode(), "wording")
    work = studio.add_work(BOX | {"print": {"language": "de"}}, files={"wording": [wording]})
    page = visit(f"{studio.address}#/play/{work}", **TABLET)
    frame, hands = page.frame_locator("iframe"), Hands(page)
    expect(frame.get_by_role("heading")).to_have_text("Fische für Klasse 2")
    control(frame, "Los").tap()
    hands.land(0, (60, 30))
    hands.land(1, (100, 30))
    hands.slide({0: (10, 30), 1: (700, 30)})
    hands.lift(0, 1)
    assert page.evaluate("visualViewport.scale") == 1
    page.get_by_label("Language").select_option("fr")
    page.reload()
    expect(control(frame, "Würfeln")).to_be_visible()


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
    expect(page.locator(".table:not(.settling)")).to_be_visible()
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
