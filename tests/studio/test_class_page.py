"""A class in the studio: its list, and its kit when it changes."""

import csv
import json
import re
import shutil

import pytest
from driving import (
    BOX,
    attached,
    downloaded_pages,
    downloaded_text,
    press,
)
from playwright.sync_api import expect
from running_studio import Studio
from support import CASES, generated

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
    page.locator(".works").get_by_text("Otters · Fishing").click()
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


KIDS = ["Mia", "Ben", "Zoë", "Leo", "Ada", "Tom"]


def class_and_games(studio, games, **options):
    """A class of its own, and the ids of its games."""
    text = "\n".join(KIDS)
    class_id = studio.add("class", name="Foxes", text=text)
    options |= {"class_list": text}
    designs = [fotogen.generate(game, "class", keep_names=True, **options).as_dict() for game in games]
    return class_id, [studio.add_work(design, options=options, classId=class_id) for design in designs]


def seats(studio, work):
    rows = csv.DictReader(studio.saved(work)["design"]["print"]["class_list"].splitlines())
    return {row["name"]: row for row in rows}


def test_clearing_the_list_of_a_kit_keeps_the_class_and_can_be_undone(studio, visit):
    class_id, (work,) = class_and_games(studio, ["fishing"])
    page, before = visit(f"{studio.address}#/make/{work}"), seats(studio, work)
    press(page, "Clear the list")
    assert "Mia" not in downloaded_text(page) and studio.saved(class_id)["text"]
    press(page, "Undo")
    assert "Mia" in downloaded_text(page) and seats(studio, work) == before


def test_every_game_of_a_class_follows_it_and_none_brings_an_older_list_back(studio, visit):
    class_id, (older, newer) = class_and_games(studio, ["fishing", "safari"])
    page = visit(f"{studio.address}#/make/{newer}")
    press(page, "Add a child")
    page.get_by_label("Name 7").fill("Nils")
    assert "Nils" in downloaded_text(page)
    page.goto(f"{studio.address}#/make/{older}")
    expect(page.get_by_role("button", name="Download just the pages for Nils")).to_be_visible()
    page.get_by_label("Paper", exact=True).select_option("letter")
    assert "Nils" in downloaded_text(page) and "Nils" in studio.saved(class_id)["text"]


def test_a_dropped_file_is_another_class_and_one_without_a_name_is_saved(make):
    page = make()
    page.get_by_text("For a class").click()
    page.get_by_label("Class list").fill("Ulla\nVito\nWanda")
    press(page, "Check the names")
    expect(page.get_by_label("Name 3")).to_have_value("Wanda")
    page.get_by_label("Or a saved list").set_input_files(attached("Lynxes.csv", b"Xaver\nYuki"))
    expect(page.get_by_label("Name of the class")).to_have_value("Lynxes")
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".classes")).to_contain_text("Lynxes")
    page.locator(".classes li", has_text="Ulla, Vito, Wanda").get_by_text("Change it").click()
    expect(page.get_by_label("Name 1")).to_have_value("Ulla")


def test_make_points_to_the_game_that_a_class_has_already(studio, visit):
    class_id, (work,) = class_and_games(studio, ["aquarium"], kit="easy")
    page = visit(f"{studio.address}#/games")
    page.locator(".classes li", has=page.locator(f"a[href$='{work}']")).get_by_text("Change it").click()
    page.locator(".go .message", has_text="everyone keeps their pages").get_by_role("link").click()
    expect(page).to_have_url(re.compile(work))
    assert studio.saved(work)["classId"] == class_id


def test_a_namesake_and_pasted_lines_join_pairs_and_nobody_moves(studio, visit):
    _, (work,) = class_and_games(studio, ["aquarium"], kit="easy", table_size=2)
    page, before = visit(f"{studio.address}#/make/{work}"), studio.saved(work)["design"]["boards"]
    press(page, "Add a child")
    page.get_by_label("Name 7").evaluate(
        """(input) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "Mia\\nNils");
            input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }"""
    )
    expect(page.get_by_label("Name 8")).to_have_value("Nils")
    assert "Mia (2)" in downloaded_text(page)
    now = seats(studio, work)
    assert [now[name]["table"] for name in ("Mia (1)", *KIDS[1:], "Mia (2)", "Nils")] == list("11223344")
    assert all(board in studio.saved(work)["design"]["boards"] for board in before)


def test_levels_and_tables_are_shown_chosen_and_cleared(studio, visit):
    _, (work,) = class_and_games(studio, ["aquarium"], kit="easy")
    page = visit(f"{studio.address}#/make/{work}")
    expect(page.get_by_label("Level 1").locator("option")).to_have_text(["Green", "Green", "Blue"])
    expect(page.get_by_label("Table 6").locator("option:checked")).to_have_text("2")
    page.get_by_label("Level 2").select_option("blue")
    page.get_by_label("Table 3").select_option("2")
    assert (
        "blue" in page_of(downloaded_pages(page), "Ben").lower()
        and seats(studio, work)["Zoë"]["table"] == "2"
    )
    page.get_by_label("Level 2").select_option("")
    assert "blue" not in page_of(downloaded_pages(page), "Ben").lower()


@pytest.mark.parametrize("named", [{}, {"class_list": "Mia, Ben", "keep_names": True}])
def test_cleared_ages_leave_the_kit(studio, visit, named):
    design = fotogen.generate("fishing", "ages", ages=[7, 38], **named).as_dict()
    page = visit(f"{studio.address}#/make/{studio.add_work(design)}")
    assert "Who plays" in downloaded_text(page)
    page.get_by_label("Ages").clear()
    assert "Who plays" not in downloaded_text(page)


def test_the_classes_of_release_1_2_become_documents_and_its_games_stay_as_they_are(visit, tmp_path):
    shutil.copytree(CASES / "release-1.2" / "studio", home := tmp_path / "home")
    stored = {path.stem: json.loads(path.read_bytes()) for path in (home / "documents").glob("work-*")}
    with Studio(home) as studio:
        page = visit(f"{studio.address}#/games")
        expect(page.locator(".classes strong")).to_have_text(["Otters"])
        expect(page.locator(".classes a")).to_have_count(len(stored))
        for name, document in stored.items():
            page.goto(f"{studio.address}#/make/{name}")
            expect(page.get_by_label("Name of the class")).to_have_value("Otters")
            assert "Zoë" in downloaded_text(page) and studio.saved(name) == document["value"]
        page.get_by_role("link", name="Make", exact=True).click()
        expect(page.get_by_label("Name 3")).to_have_value("Zoë")


def test_a_file_with_the_same_children_moves_nobody_and_an_emptied_table_size_is_the_usual(studio, visit):
    _, (work,) = class_and_games(studio, ["aquarium"], kit="easy", table_size=2)
    page, before = visit(f"{studio.address}#/make/{work}"), seats(studio, work)
    page.get_by_label("Or a saved list").set_input_files(
        attached("Foxes.csv", "\n".join([*sorted(KIDS), "Nils"]).encode())
    )
    expect(page.get_by_label("Name of the class")).to_have_value(re.compile(r"Foxes \(\d+\)"))
    assert "Nils" in downloaded_text(page)
    assert all(seats(studio, work)[name]["table"] == row["table"] for name, row in before.items())
    page.get_by_label("Children at a table").clear()
    assert "7 children at 2 tables" in downloaded_text(page)


def test_a_game_whose_class_was_deleted_for_good_can_still_lose_a_name(studio, visit):
    class_id, (work,) = class_and_games(studio, ["fishing"])
    studio.call("PUT", f"documents/{class_id}", {"revision": 1, "value": None})
    page = visit(f"{studio.address}#/make/{work}")
    press(page, "Remove 1")
    assert "Ben" in (text := downloaded_text(page)) and "Mia" not in text


def test_a_teacher_steers_a_term(studio, visit):
    class_list = '"name","id"\n"Mia",""\n"Ben",""\n'
    work = studio.add_work(generated("safari").as_dict(), options={"class_list": class_list, "weeks": 8})
    page = visit(f"{studio.address}#/make/{work}")
    expect(page.get_by_text("Every sheet is checked")).to_be_visible()
    page.get_by_label("Step 2").select_option("-3")
    page.get_by_label("Only weeks").fill("5-7")
    page.get_by_label("Highest step").fill("6")
    page.get_by_text("Words, letters and numbers").click()
    page.locator("[data-id=words]").fill("Week 1: a, b, c, d, e, f\nWeek 6: cat, dog, pig, hen, cow, fox")
    *sheets, marks, plan = (" ".join(text.split()) for text in downloaded_pages(page))
    assert len(sheets) == 3 * 2 + 3 and "Mia 5 6 6 Ben 2 3 4" in marks
    assert ["cat" in sheet for sheet in sheets[:4]] == [False, False, True, True] and "cat, cow, dog" in plan
