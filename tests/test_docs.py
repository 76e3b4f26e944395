"""The manual is true: its commands run, its links lead somewhere, and its schemas are the real ones."""

import json
import random
import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import jsonschema
import pytest
from support import CASES, ROOT, generated, loaded, posix_only

import fotogen
from fotogen.games import NAMES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def test_the_readme_commands_run(cli, monkeypatch):
    monkeypatch.setattr("secrets.choice", random.Random(0).choice)
    shutil.copytree(ROOT / "layouts", "layouts")
    commands = [
        shlex.split(line)[2:] for block in blocks("README.md", "console") for line in block.splitlines()
    ]
    assert len(commands) >= 8
    for command in commands:
        assert cli(*command).status == 0, command


def test_the_api_example_runs():
    exec(blocks("docs/api.md", "python")[0], {})
    assert Path("toddler.pdf").read_bytes().startswith(b"%PDF")
    assert all(getattr(fotogen, name) for name in fotogen.__all__)


def test_the_smallest_designs_load():
    assert [loaded(line).design.game for line in blocks("docs/formats.md", "json")[0].splitlines()] == list(
        NAMES
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if "://" not in link and not (page.parent / link).exists()] == []


@pytest.mark.parametrize("game", NAMES)
def test_the_published_schemas_are_current_and_accept_our_files(cli, game):
    examples = {
        "design": [
            generated(game).as_dict(),
            *(json.loads(path.read_text()) for path in CASES.glob(f"{game}*.json")),
        ],
        "layout": [tomllib.loads(path.read_text()) for path in (ROOT / "layouts").glob(f"{game}*.toml")],
    }
    for kind, files in examples.items():
        schema = json.loads((ROOT / "docs" / "schema" / f"{game}-{kind}.json").read_text("utf-8"))
        assert schema == cli("schema", game, kind).json, "run `make docs`"
        for data in files:
            jsonschema.validate(data, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(files[0] | {"misspelt": 1}, schema)


@posix_only
@pytest.mark.parametrize(
    ("uv", "said"),
    [('echo "$UV_PYTHON: $*"', "3.13: run --no-sync fotogen studio"), ("exit 1", "Setting up failed")],
)
def test_the_macs_starter_sets_up_and_opens_the_studio_or_says_why_not(tmp_path, uv, said):
    (tmp_path / "uv").write_text(f"#!/bin/sh\n{uv}")
    (tmp_path / "uv").chmod(0o755)
    environment = {"PATH": f"{tmp_path}:/usr/bin:/bin", "HOME": str(tmp_path)}
    result = subprocess.run([ROOT / "start-mac.command"], env=environment, capture_output=True, text=True)
    assert said in result.stdout.splitlines()[-1]


def test_the_solvers_worked_example_is_the_fair_box_that_it_is_said_to_be():
    layout = tomllib.loads(blocks("docs/aquarium-solver.md", "toml")[0])
    report = fotogen.validate(fotogen.read(blocks("docs/aquarium-solver.md", "text")[-1], layout=layout))
    assert report.fair and report.measurements["gap"]["kept"] == pytest.approx(4.5, abs=0.05)
    assert fotogen.validate(fotogen.generate("aquarium", "demo", layout=layout, count=2)).fair
