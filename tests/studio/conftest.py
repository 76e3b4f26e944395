import os

import pytest
from playwright.sync_api import expect, sync_playwright
from running_studio import BROWSERS, Studio, browser_path

# Only a limit, for a machine that is busy or has still to compile the solver.
PATIENCE = int(os.environ.get("FOTOGEN_PATIENCE_MS", 120_000))
SEEDED_DICE = (
    "{ let state = 12345; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }"
)


@pytest.fixture(scope="session")
def shared_studio(tmp_path_factory):
    with Studio(tmp_path_factory.mktemp("studio")) as running:
        yield running


@pytest.fixture
def studio(shared_studio):
    """Without the form and the language that an earlier test left."""
    for name, document in shared_studio.call("GET", "documents").items():
        if name in ("make", "settings"):
            shared_studio.call("PUT", f"documents/{name}", {"revision": document["revision"], "value": {}})
    return shared_studio


@pytest.fixture(scope="session")
def browser():
    if not (path := browser_path()):
        why = f"NO BROWSER, so the studio's end-to-end tests did not run; put {' or '.join(BROWSERS)} on PATH"
        (pytest.fail if os.environ.get("FOTOGEN_REQUIRE_BROWSER") else pytest.skip)(why)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a page. A script's error, a breach of the page's policy or a foreign request fails the test."""
    contexts, faults = [], []

    def opened(address, context=None, **settings):
        if not context:
            settings = {"locale": "en-GB", "reduced_motion": "reduce"} | settings
            contexts.append(context := browser.new_context(**settings))
            context.set_default_timeout(PATIENCE)
            context.add_init_script(SEEDED_DICE)
        page, own = context.new_page(), (address.partition("#")[0], "data:")
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def make(studio, visit):
    return lambda **settings: visit(studio.address, **settings)


@pytest.fixture
def edit(studio, visit):
    def opened(design, **settings):
        page = visit(f"{studio.address}#/draw/{studio.add_work(design)}", **settings)
        expect(page.locator(".verdict")).to_be_visible()
        return page

    return opened
