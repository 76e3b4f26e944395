"""What a user does on the studio's page."""

from measuring import texts
from playwright.sync_api import expect
from support import NEAR_MISS, case_data

BOX = case_data("aquarium-fair.json")
BOARD = {"game": "aquarium", "boards": [{"grid": NEAR_MISS}]}
MARKUP = "<img src=x onerror=alert(1)>"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, name):
    return page.locator(f".stage [data-cell={name}]")


def shows(page, name, what):
    expect(cell(page, name)).to_have_attribute("aria-label", f"{name}: {what}")


def brush(page, name):
    page.locator(".brush", has=page.get_by_label(name, exact=True)).click()


def drag(page, start, end, steps=6):
    cell(page, start).hover()
    page.mouse.down()
    box = cell(page, end).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=steps)
    page.mouse.up()


def says(page, verdict):
    expect(page.locator(".inspector[aria-busy=false] .verdict strong")).to_have_text(verdict)


def downloaded_pages(page, name="Download PDF"):
    with page.expect_download() as download:
        press(page, name)
    return texts(download.value.path())


def downloaded_text(page, name="Download PDF"):
    return " ".join(downloaded_pages(page, name))


def attached(name, data):
    return {"name": name, "mimeType": "", "buffer": data}
