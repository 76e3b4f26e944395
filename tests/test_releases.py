"""What the manual shows, and what each release stored, keeps working. cases/release-* never changes."""

import inspect
import json
import re
import tomllib

import pytest
from measuring import texts
from support import CASES, ROOT

import fotogen
from fotogen.themes.catalogue import load as load_theme

STORED, NEWER, NEWEST = (CASES / f"release-1.{minor}" for minor in range(3))
GAMES = ["aquarium", "fishing", "safari"]
API = (ROOT / "docs" / "api.md").read_text("utf-8")


@pytest.mark.parametrize(("name", "shown"), re.findall(r"^\| `(\w+)\((.*?)\)`", API, re.MULTILINE))
def test_functions_have_the_parameters_that_the_manual_shows(name, shown):
    positional, _, named = (re.findall(r"(?<![=*\w])\w+", part) for part in shown.partition("*, "))
    parameters = list(inspect.signature(getattr(fotogen, name)).parameters)
    assert parameters[: len(positional)] == positional and set(named) <= set(parameters)


def test_results_have_the_members_that_the_manual_shows():
    repaired = fotogen.repair(CASES / "aquarium-near-miss.txt")
    results = {"Design": repaired.design, "Repaired": repaired, "Change": repaired.changes[0]}
    results |= {"Report": repaired.report, "Finding": repaired.report.findings[0]}
    results |= {"Exported": fotogen.export(NEWER / "fishing.json", format="pdf", only=["leaflet"])}
    rows = dict(re.findall(r"^\| `([A-Z]\w+)` \|(.*)", API, re.MULTILINE))
    assert rows.keys() == results.keys()
    for name, row in rows.items():
        members = re.findall(r"`(\w+)(?:\(\))?`", re.sub(r" \(.*?\)", "", row))
        assert [each for each in members if not hasattr(results[name], each)] == [], name
    errors = re.findall(r"`(\w+Error)`", API)
    assert errors and all(issubclass(getattr(fotogen, name), fotogen.FotogenError) for name in errors)


@pytest.mark.parametrize(
    ("command", "flags"),
    [pair for each in (STORED, NEWER) for pair in json.loads((each / "flags.json").read_bytes()).items()],
)
def test_commands_keep_their_flags(cli, command, flags):
    result = cli(*command.split(), "--help-all")
    assert result.status == 0 and set(flags.split()) <= set(
        result.out.replace(",", " ").replace("/", " ").split()
    )


@pytest.mark.parametrize("stored", [STORED, NEWER, NEWEST], ids=["1.0", "1.1", "1.2"])
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_design_opens_whole_and_keeps_its_verdict(stored, game):
    for ending in ("csv", "json"):
        design = fotogen.load(stored / f"{game}.{ending}")
        assert design.to_json() == (stored / f"{game}.json").read_text("utf-8")
    assert fotogen.validate(design).fair and fotogen.render(design).startswith(b"%PDF")


def test_a_stored_design_keeps_its_verdict_in_a_set():
    assert fotogen.validate(fotogen.combine([CASES / "aquarium-fair.json"])).fair


@pytest.mark.parametrize("stored", [STORED, NEWER], ids=["1.0", "1.1"])
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_layout_is_obeyed(stored, game):
    stated = tomllib.loads((stored / f"{game}.toml").read_text("utf-8"))
    made = fotogen.generate(game, "demo", layout=stored / f"{game}.toml").as_dict()
    shared = stated.keys() & made.keys() - {"fairness"}
    assert len(shared) >= 3 and all(made[key] == stated[key] for key in shared)


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_wording_file_is_obeyed(game):
    wording = CASES / "wording-1.1" / f"{game}.toml"
    (leaflet,) = texts(fotogen.render(STORED / f"{game}.json", wording=wording, only=["leaflet"]))
    assert tomllib.loads(wording.read_text("utf-8"))["title"] in leaflet and "Get ready" not in leaflet


def test_a_stored_theme_opens():
    theme = load_theme(str(NEWER / "theme"))
    assert [each.name for each in theme.creatures] == ["Square"] and theme.find("red").likeness().is_cut_out
