"""What each release offered and stored keeps working. The files in cases/release-* never change."""

import inspect
import json
import tomllib

import pytest
from measuring import texts
from support import CASES

import fotogen
from fotogen.studio.app import application
from fotogen.studio.job_request import JobRequest
from fotogen.studio.tasks import TASKS
from fotogen.themes.catalogue import load as load_theme

STORED = CASES / "release-1.0"
NEWER = CASES / "release-1.1"
NAMES = json.loads((NEWER / "names.json").read_bytes())
each_release = pytest.mark.parametrize("stored", [STORED, NEWER], ids=["1.0", "1.1"])
GAMES = ["aquarium", "fishing", "safari"]


@pytest.mark.parametrize(("name", "released"), NAMES["parameters"].items())
def test_functions_keep_their_parameters(name, released):
    positional = [word for word in released.split() if word[0] != "*"]
    parameters = list(inspect.signature(getattr(fotogen, name)).parameters)
    assert parameters[: len(positional)] == positional
    assert set(released.replace("*", "").split()) <= set(parameters)


def test_results_keep_their_members():
    designs = {game: fotogen.load(NEWER / f"{game}.json") for game in GAMES}
    repaired = fotogen.repair(CASES / "aquarium-near-miss.txt")
    exported = fotogen.export(designs["fishing"], format="pdf", only=["leaflet"])
    results = designs | {f"{game}.print": design.print for game, design in designs.items()}
    results |= {"Repaired": repaired, "Change": repaired.changes[0], "Report": repaired.report}
    results |= {"Finding": repaired.report.findings[0], "Exported": exported, "cost": exported.cost}
    results |= {"Simulation": fotogen.simulate(designs["aquarium"], 2), "Progress": fotogen.Progress("a")}
    results |= {"read": fotogen.read(designs["safari"]), "fotogen": fotogen}
    members = NAMES["members"] | {"fotogen": NAMES["exports"]}
    assert [
        (of, name) for of in members for name in members[of].split() if not hasattr(results[of], name)
    ] == []
    for game, design in designs.items():
        assert fotogen.validate(design).as_dict().keys() >= set(NAMES["validate"][game].split())
        assert fotogen.simulate(design, 2).as_dict().keys() >= set(NAMES["simulate"][game].split())


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_the_print_attributes_of_release_1_0(game):
    options = fotogen.load(STORED / f"{game}.json").print
    usual = {"card": "standard", "cell": 24, "guide": False, "same_lake": False}
    assert {key: getattr(options, key) for key in usual} == usual and options.card_size == (60, 84)
    assert options.model_dump().items() >= usual.items()


def test_classes_keep_their_names_and_members():
    errors = ["Impossible", "Input", "NoDesign", "NotFound", "NotPlayable", "Write"]
    assert all(issubclass(getattr(fotogen, f"{name}Error"), fotogen.FotogenError) for name in errors)
    assert issubclass(fotogen.ImpossibleError, fotogen.NoDesignError) and fotogen.__version__
    report = fotogen.Report("aquarium", [fotogen.Finding("warning", "spread", "green 1", "Empty.")])
    assert (report.playable, report.fair, report.verdict) == (True, False, "playable, but not fair")
    assert report.as_dict().keys() >= {"game", "playable", "fair", "findings", "assumed"}
    design = fotogen.load(STORED / "aquarium.json")
    assert isinstance(design, fotogen.Design) and (design.print.paper, design.boards[0].side) == (
        "a4",
        "green",
    )


def test_print_options_keep_their_methods():
    options = fotogen.load(STORED / "aquarium.json").print.model_copy(update={"cell": 20})
    assert options.model_dump().items() >= {"cell": 20, "paper": "a4"}.items()
    assert options.model_dump(exclude_unset=True).keys() == options.model_fields_set == {"cell"}


def test_progress_is_still_a_line_of_text():
    lines = []
    fotogen.generate("fishing", "demo", progress=lines.append)
    assert lines and all(isinstance(line, str) and line.strip() for line in lines)


@pytest.mark.parametrize(
    ("command", "flags"),
    [pair for each in (STORED, NEWER) for pair in json.loads((each / "flags.json").read_bytes()).items()],
)
def test_commands_keep_their_flags(cli, command, flags):
    result = cli(*command.split(), "--help")
    assert result.status == 0 and set(flags.split()) <= set(
        result.out.replace(",", " ").replace("/", " ").split()
    )


@each_release
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_design_opens_whole_and_keeps_its_verdict(stored, game):
    for ending in ("csv", "json"):
        design = fotogen.load(stored / f"{game}.{ending}")
        assert design.to_json() == (stored / f"{game}.json").read_text("utf-8")
    assert fotogen.validate(design).fair and fotogen.render(design).startswith(b"%PDF")


def test_a_stored_design_keeps_its_verdict_in_a_set():
    assert fotogen.validate(fotogen.combine([CASES / "aquarium-fair.json"])).fair


@each_release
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
    assert tomllib.loads(wording.read_text("utf-8"))["title"] in leaflet and " the " not in leaflet


def test_a_stored_theme_opens():
    theme = load_theme(str(NEWER / "theme"))
    assert [each.name for each in theme.creatures] == ["Square"] and theme.find("red").likeness().is_cut_out


def test_the_studio_keeps_its_routes_and_jobs():
    routes = application(None, None, 0).routes
    assert {f"{method} {each.path}" for each in routes for method in getattr(each, "methods", ())} >= set(
        NAMES["routes"]
    )
    assert TASKS.keys() >= set(NAMES["jobs"].split()) and JobRequest.model_fields.keys() >= set(
        NAMES["job_keys"].split()
    )
