"""Make and the finished kit, in a real browser."""

import re

from driving import (
    BOARD,
    BOX,
    attached,
    downloaded_pages,
    downloaded_text,
    press,
    shows,
)
from measuring import texts
from pictures import photograph, saved
from playwright.sync_api import expect
from support import generated


def test_three_clicks_give_a_pdf_in_the_browsers_language(make):
    page = make(locale="de-DE")
    page.get_by_text("Angeln").click()
    press(page, "Spiel erstellen")
    assert "Würfel" in downloaded_text(page, "PDF herunterladen")
    expect(page.locator(".verdict")).to_have_text("Spielbar, fair und ausgeglichen")
    expect(page.locator(".cost")).to_contain_text("Blatt Papier")
    expect(page.locator(".page img").first).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator("code")).to_have_text(
        re.compile(r"fotogen generate fishing --seed \w+ --language de")
    )


def test_a_fault_is_shown_beside_its_cause(make):
    page = make()
    page.get_by_text("Rules and fairness").click()
    for key, typed, said in [
        ("players", "0", "“Players”: must be at least 1"),
        ("columns", "many", "expected a whole number"),
    ]:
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
    for label, typed in (("Players", "2"), ("Seed", "a"), ("Search time", budget)):
        page.get_by_label(label, exact=True).fill(typed)
    press(page, "Make my game")


def test_a_failure_offers_the_fairest_box(make):
    ask_for_too_much(page := make(), budget="0.1")
    expect(page.get_by_role("alert")).to_contain_text("“Step between levels”")
    press(page, "Take the fairest that can be found")
    expect(page.locator(".verdict")).to_have_text("Playable, but not fair")


def test_a_remedy_is_a_button_that_does_it(make):
    page = make(locale="fr-FR")
    page.get_by_label("Papier", exact=True).select_option("a5")
    expect(page.get_by_role("alert")).to_contain_text("rien n’est réduit")
    press(page, "Utiliser le papier A4")
    expect(page.get_by_label("Papier", exact=True)).to_have_value("a4")
    expect(page.locator(".cost")).to_contain_text("feuilles")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_search_longer_goes_on_with_the_same_seed(make):
    page = make()
    page.get_by_text("Seed and search").click()
    page.get_by_label("Search time", exact=True).fill("0.000001")
    press(page, "Make my game")
    with page.expect_request(lambda request: request.url.endswith("/generate")) as again:
        press(page, "Search longer")
    assert again.value.post_data_json["budget"] == 5 and again.value.post_data_json["seed"]
    expect(page.locator(".verdict")).to_contain_text("Playable and fair, and even")


def test_a_finished_kit_offers_its_remedies_too(studio, visit):
    page = visit(f"{studio.address}#/make/{studio.add_work(BOX, options={'cell': 40})}")
    press(page, "Spread it over several sheets")
    expect(page.locator(".message.note").last).to_contain_text("a map shows how they join")


def test_words_and_weeks_give_a_term_of_worksheets(make):
    page = make()
    page.get_by_text("Safari", exact=True).first.click()
    page.get_by_text("Words, letters and numbers").click()
    press(page, "Sums")
    page.get_by_text("Worksheets, week by week").click()
    page.get_by_label("Weeks", exact=True).fill("2")
    expect(page.get_by_label("Kit", exact=True)).to_have_value("worksheet")
    expect(page.locator(".cost")).to_have_text("12 sheets of paper")
    press(page, "Make my game")
    assert "solutions · Week 2" in downloaded_text(page)
    expect(page.locator("code")).to_contain_text("--words sums")


def test_ages_give_a_family_its_easy_kit(make):
    page = make()
    page.get_by_label("Ages", exact=True).fill("4, 7, 38")
    page.get_by_label("Kit", exact=True).select_option("easy")
    expect(page.locator(".cost")).to_contain_text("6 sheets of paper")
    press(page, "Make my game")
    expect(page.locator(".message.note", has_text="Age 4 (speed 0.33)")).to_contain_text("% of the games")
    assert "Who plays what" in downloaded_text(page)


def test_a_search_outlives_a_reload_and_can_be_cancelled(make):
    ask_for_too_much(page := make(), budget="1000")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    with page.expect_response(lambda reply: reply.request.method == "DELETE" and reply.ok):
        press(page, "Cancel")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_twins_follow_the_kit_until_they_are_chosen_and_the_kit_says_the_gap(make):
    page = make()
    twins = page.get_by_role("radio", name=re.compile("^Twins"))
    page.get_by_text("Little ones").click()
    expect(twins).not_to_be_checked()
    page.get_by_label("Kit", exact=True).select_option("easy")
    expect(twins).to_be_checked()
    page.get_by_label("Kit", exact=True).select_option("full")
    page.get_by_text("Twins", exact=True).click()
    press(page, "Make my game")
    expect(page.locator("code")).to_contain_text("--twins")
    expect(page.get_by_text("points from an equal share")).to_be_attached()


def test_edited_rules_show_after_a_restart_and_a_layout_resets_them(make):
    page = make()
    page.get_by_text("Rules and fairness").click()
    columns = page.locator(".field[data-key=columns]:not(fieldset *) input")
    columns.fill("11")
    page.reload()
    expect(page.get_by_role("radio", name=re.compile("^Your own rules"))).to_be_checked()
    expect(columns).to_be_visible()
    page.get_by_text("Classic").click()
    expect(columns).to_have_value("9")


def test_what_was_chosen_for_another_kit_is_set_aside_and_said_to_be(make):
    page = make()
    page.get_by_text("Printing", exact=True).click()
    page.get_by_label("Backs", exact=True).select_option("short-edge")
    page.get_by_label("Kit", exact=True).select_option("easy")
    expect(page.locator("[data-key=backs] .unused")).to_be_visible()
    expect(page.locator(".cost")).to_contain_text("8 pieces to cut")


def test_a_sketch_leads_to_the_editor_and_an_unplayable_board_prints_anyway(studio, visit):
    sketch = {"game": "aquarium", "boards": [{"grid": ["R" + "?" * 8] * 7}]}
    unplayable = studio.add_work(BOARD)
    page = visit(f"{studio.address}#/make/{studio.add_work(sketch)}")
    page.get_by_role("link", name="Finish the sketch first").click()
    shows(page, "B1", "open")
    page.goto(f"{studio.address}#/make/{unplayable}")
    press(page, "Print it anyway")
    page.locator(".page").first.click()
    press(page, "Next page")
    press(page, "Turn it round")
    press(page, "Full size")
    expect(page.locator(".zoomed img")).to_have_attribute("src", re.compile("pages/1/large/1$"))
    expect(page.locator(".zoomed img")).to_have_js_property("naturalWidth", 2200)


def test_own_pictures_are_named_cropped_and_chosen_and_give_way_to_a_theme(make, studio):
    pictures = [attached("image.jpg", saved(photograph(number), "JPEG")) for number in range(7)]
    page = make()
    page.locator(".games").get_by_text("Safari").click()
    page.get_by_text("Your own pictures", exact=True).click()
    page.get_by_label("Drop pictures here").set_input_files(pictures[:2])
    expect(page.get_by_role("alert")).to_contain_text(re.compile("2.*6|6.*2"))
    page.get_by_label("Drop pictures here").set_input_files(pictures[2:])
    expect(page.get_by_text("This game takes only 6 pictures")).to_be_visible()
    expect(page.locator(".pictures .resting")).to_have_count(1)
    page.get_by_label("Name: image.jpg (7)").fill("Rex")
    page.get_by_label("Plays: image.jpg (7)").click()
    expect(page.get_by_label("Name: image.jpg (6)")).to_have_value("Rex")
    press(page, "Crop: image.jpg (1)")
    page.get_by_label("Size of the frame").press("Home")
    frame = page.locator(".frame")
    frame.drag_to(page.locator(".cropping"), target_position={"x": 1, "y": 1})
    press(page, "Accept")
    press(page, "Make my game")
    text = downloaded_text(page)
    assert "Rex" in text and "Picture 5" in text and "Picture 6" not in text and "image" not in text
    left, top, right, _ = studio.saved(page.url.rpartition("/")[2])["files"]["theme"][0]["crop"]
    assert (left, top) == (0, 0) and right < 13
    page.get_by_label("Name: image.jpg (6)").fill("Bello")
    assert "Bello" in downloaded_text(page)
    page.get_by_role("link", name="Make", exact=True).click()
    page.get_by_label("Theme").select_option("farm")
    press(page, "Make my game")
    assert "Rex" not in downloaded_text(page)
    page.get_by_label("Theme").select_option("My pictures")
    expect(page.locator(".pictures li")).to_have_count(7)


def test_a_familys_ages_and_pictures_follow_them_and_are_changed_on_the_finished_kit(make, studio):
    names = ["Anna", "Bodo", "Cleo", "Dino", "Elsa", "Fips"]
    page = make()
    page.get_by_label("Ages").fill("5 and 38")
    page.locator(".games").get_by_text("Safari").click()
    page.get_by_text("Your own pictures", exact=True).click()
    pictures = [attached(f"{name}.jpg", saved(photograph(n), "JPEG")) for n, name in enumerate(names)]
    page.get_by_label("Drop pictures here").set_input_files(pictures)
    page.get_by_label("Name: Anna.jpg").fill("Annie")
    for game in ("Fishing", "Aquarium"):
        page.locator(".games").get_by_text(game).click()
        expect(page.get_by_label("Ages")).to_have_value("5 and 38")
    expect(page.get_by_label("Name: Anna.jpg")).to_have_value("Annie")
    press(page, "Make my game")
    assert all(name in " ".join(downloaded_pages(page)[-2:]) for name in ("Annie", "Elsa"))
    work = page.url.rpartition("/")[2]
    expect(page.locator(".pictures .resting")).to_have_count(1)
    page.get_by_label("Plays: Fips.jpg").click()
    expect(page.locator(".pictures .resting input:not([type])")).to_have_value("Elsa")
    page.get_by_label("Plays: Cleo.jpg").click()
    expect(page.get_by_label("Plays: Elsa.jpg")).to_be_checked()
    page.get_by_label("Name: Bodo.jpg").fill("Bo")
    key = " ".join(downloaded_pages(page)[-2:])
    assert "Fips" in key and "Cleo" not in key and "Bodo" not in key
    page.wait_for_function("localStorage.length === 0")
    assert studio.saved(work)["design"]["colours"] == ["Annie", "Bo", "Elsa", "Dino", "Fips"]

    page.get_by_role("link", name="Make", exact=True).click()
    for _ in names:
        page.get_by_label("Remove: ").first.click()
    page.get_by_label("The pictures of another game").select_option(index=1)
    expect(page.get_by_label("Name: Bodo.jpg")).to_have_value("Bo")


def test_components_are_ticked_and_each_download_has_its_own_name(studio, visit):
    page = visit(f"{studio.address}#/make/{studio.add_work(generated('fishing').as_dict())}", locale="es")

    def fetched():
        with page.expect_download() as download:
            page.locator(".heading .primary").click()
        return download.value

    whole = fetched()
    page.locator("details", has=page.locator("[data-key=only]")).locator("summary").click()
    page.locator("[data-id='only leaflet']").check()
    part = fetched()
    assert len(texts(part.path())) == 1 and part.suggested_filename != whole.suggested_filename


def test_a_designer_varies_a_setting_and_makes_the_variant_that_she_picks(make):
    page = make()
    page.get_by_text("Rules and fairness").click()
    press(page, "Compare variants")
    page.get_by_label("Setting to vary").select_option("Large parts to win")
    expect(page.get_by_label("Its values")).to_have_value("5, 6, 7")
    page.get_by_label("Its values").fill("3, 11")
    page.get_by_role("button", name="Compare", exact=True).click()
    expect(page.locator("figure", has_text="Rounds or turns")).to_contain_text(re.compile(r"3\.\d"))
    expect(page.locator(".refused")).to_contain_text("10")
    press(page, "Make with 3")
    assert "3 large parts are enough" in " ".join(downloaded_text(page).split())
