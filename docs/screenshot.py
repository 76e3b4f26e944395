"""Rebuilds docs/studio.png. It needs the dev extra, and Chromium on PATH."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import fotogen

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "tests"))
from running_studio import Studio, browser_path  # noqa: E402


def main() -> None:
    """A fair box with one fish painted over, and the near miss that this leaves."""
    design = fotogen.generate("aquarium", "demo").as_dict()
    with tempfile.TemporaryDirectory() as home, Studio(home) as studio, sync_playwright() as playwright:
        work = studio.add_work(design, name="Our aquarium")
        browser = playwright.chromium.launch(executable_path=browser_path())
        page = browser.new_page(viewport={"width": 1400, "height": 900}, locale="en-GB")
        page.goto(f"{studio.address}#/draw/{work}")
        page.get_by_role("button", name="small camera, blue+yellow").click()
        page.locator(".stage .answer[aria-label$=water]").first.click()
        page.locator(".stage .spoiler").wait_for()
        page.locator(".stage img[src]").wait_for()
        page.evaluate("document.activeElement.blur()")
        page.mouse.move(0, 0)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=DOCS / "studio.png", animations="disabled")


if __name__ == "__main__":
    main()
