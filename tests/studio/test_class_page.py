"""A class in the studio: its list, and its kit when it changes."""

import re

from driving import (
    BOX,
    downloaded_pages,
    downloaded_text,
    press,
)
from playwright.sync_api import expect
from support import generated

import fotogen


def test_a_class_list_is_corrected_in_its_table_and_reaches_the_sheets(make):
    page = make()
    page.get_by_text("Fishing").click()
    page.get_by_text("For a class").click()
    page.get_by_label("Class list").fill("Mia Kaya,Jo Kaya\nBen Roth,Al Roth\nZoë Lund,Bo Lund")
    page.reload()
    expect(page.locator(".question")).to_contain_text("cannot be sure")
    page.get_by_label("Al Roth").select_option("Not a name")
    expect(page.get_by_text("3 children", exact=True)).to_be_visible()
    page.get_by_label("Remove 2").click()
    press(page, "Add a child")
    page.get_by_label("Name 3").fill('Kai "K", Class 2')
    press(page, "Make my game")
    text = downloaded_text(page)
    assert all(name in text for name in ("Mia Kaya", "Zoë Lund", 'Kai "K", Class 2')) and "Roth" not in text


def test_doubtful_rows_have_ticks_and_reasons_that_outlast_a_reload(make):
    page = make()
    page.get_by_text("Fishing").click()
    page.get_by_text("For a class").click()
    page.get_by_label("Class list").fill("Class 2b\n- Mia (asthma)\n- Ben\n- Ada\n- Leo\nLG Sabine")
    press(page, "Check the names")
    expect(page.get_by_label("Row 6 is a child")).not_to_be_checked()
    expect(page.locator(".reason")).to_have_count(2)
    page.get_by_label("Row 5 is a child").uncheck()
    page.reload()
    expect(page.locator(".reason")).to_have_count(2)
    press(page, "The ticked rows are the children")
    page.reload()
    expect(page.get_by_text("not taken for a child")).to_contain_text("LG Sabine")
    expect(page.locator(".question")).to_have_count(0)
    press(page, "Make my game")
    text = downloaded_text(page)
    assert all(name in text for name in ("Mia", "Ben", "Ada")) and not re.search("Leo|Sabine|asthma", text)


def test_work_with_an_uploaded_list_shows_it_as_the_table(studio, visit):
    file = studio.upload("2b.csv", b"Vorname;Tisch\nMia;2\nBen;2")
    page = visit(f"{studio.address}#/make/{studio.add_work(BOX, files={'names': [file]})}")
    expect(page.get_by_label("Table 2")).to_have_value("2")
    page.get_by_label("Name 2").fill("Benno")
    assert "Benno" in downloaded_text(page)


def page_of(pages, name):
    return next(text for text in pages if name in text and "Table" not in text and "Mia" not in text)


def test_a_saved_class_is_found_changed_printed_for_its_newcomer_and_used_again(make, studio):
    page = make()
    page.get_by_text("Fishing").click()
    page.get_by_text("For a class").click()
    page.get_by_label("Class list").fill("Mia\nBen\nZoë")
    expect(page.locator(".cost")).to_contain_text("3 pieces")
    press(page, "Check the names")
    page.get_by_label("Name of the class").fill("Otters")
    press(page, "Make my game")
    downloaded_text(page)
    before = studio.saved(work := page.url.rpartition("/")[2])["design"]["sheets"]

    page.get_by_role("link", name="My games").click()
    page.get_by_role("searchbox").fill("otter")
    expect(page.locator(".works .card")).to_contain_text("Otters: 3 players")
    page.get_by_text("Otters · Fishing").click()
    press(page, "Add a child")
    page.get_by_label("Name 4").press_sequentially("Ada")
    leaflet, seating, sheet = downloaded_pages(page, "Download just the pages for Ada")
    assert "For 4 players" in leaflet and all(name in seating for name in ("Mia", "Ben", "Zoë", "Ada"))
    assert "Ada" in sheet and "lake 4" in sheet.lower() and "Mia" not in sheet
    after = studio.saved(work)["design"]["sheets"]
    assert after[:3] == before and len(after) == 4

    press(page, "Another game for this class")
    expect(page.get_by_role("radio", name=re.compile("^Safari"))).to_be_checked()
    expect(page.get_by_label("Name 4")).to_have_value("Ada")
    press(page, "Clear the list")
    page.get_by_label("A saved class").select_option("Otters")
    expect(page.get_by_text("4 children")).to_be_visible()


def test_work_that_kept_no_seats_moves_nobody_when_its_list_changes(studio, visit):
    box = generated("aquarium").as_dict()
    work = studio.add_work(box, options={"class_list": "Mia\nBen\nZoë\nLeo", "kit": "easy"})
    page = visit(f"{studio.address}#/make/{work}")
    press(page, "Remove 1")
    expect(page.get_by_text("3 children", exact=True)).to_be_visible()
    assert "green 2" in page_of(downloaded_pages(page), "Ben").lower()


def test_more_players_get_boards_of_their_own(studio, visit):
    work = studio.add_work(box := generated("aquarium").as_dict())
    page = visit(f"{studio.address}#/make/{work}")
    page.get_by_label("Players", exact=True).fill("6")
    assert "green 6" in downloaded_text(page).lower()
    expect(page.locator(".verdict")).to_have_text("Playable and fair, and even if the boards are passed")
    boards = studio.saved(work)["design"]["boards"]
    assert len(boards) == 12 and boards[:4] == box["boards"][:4]


def test_one_newcomer_in_a_class_of_24_reprints_nobody_else(studio, visit):
    names = [
        f"{first}{last}"
        for first in ("Al", "Be", "Ci", "Do")
        for last in ("ma", "ri", "no", "lu", "ke", "sa")
    ]
    design = fotogen.generate("aquarium", "24", names=names, kit="easy").as_dict()
    work = studio.add_work(design, options={"class_list": "\n".join(names), "kit": "easy"})
    page = visit(f"{studio.address}#/make/{work}")
    press(page, "Add a child")
    page.get_by_label("Name 25").fill("Zoë")
    pages = downloaded_pages(page, "Download just the pages for Zoë")
    # Others are named only on the seating plan, and on Zoë's page of the key.
    assert sorted(filter(None, (sum(name in text for name in names) for text in pages))) == [12, 24]
    assert sum("Zoë" in text and "green" in text.lower() for text in pages) >= 2


def test_a_download_of_the_design_has_the_names_only_if_asked(studio, visit):
    design = fotogen.generate("fishing", "3", names=["Mia", "Ben", "Zoë"], keep_names=True).as_dict()
    page = visit(f"{studio.address}#/make/{studio.add_work(design)}")
    page.locator("summary", has_text="ownload").click()

    def downloaded():
        with page.expect_download() as got:
            page.get_by_role("button", name="Download", exact=True).click()
        return got.value.path().read_text("utf-8")

    assert "Mia" not in downloaded()
    page.get_by_label("With the class's names and levels").check()
    assert "Mia" in downloaded()
