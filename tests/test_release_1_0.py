"""What release 1.0 offered and stored keeps working. Its files in cases/release-1.0 never change."""

import inspect
import json
import tomllib

import pytest
from support import CASES

import fotogen

STORED = CASES / "release-1.0"
GAMES = ["aquarium", "fishing", "safari"]
# Positional parameters, and then keyword ones.
FUNCTIONS = {
    "generate": ("game seed", "count layout jobs budget progress"),
    "load": ("path", "game layout"),
    "validate": ("design", ""),
    "render": ("design path", "allow_unplayable force"),
    "save": ("design path", "force"),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_functions_keep_their_parameters(name):
    positional, named = map(str.split, FUNCTIONS[name])
    parameters = list(inspect.signature(getattr(fotogen, name)).parameters)
    assert parameters[: len(positional)] == positional and set(named) <= set(parameters)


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


@pytest.mark.parametrize(("command", "flags"), json.loads((STORED / "flags.json").read_text()).items())
def test_commands_keep_their_flags(cli, command, flags):
    result = cli(*command.split(), "--help")
    assert result.status == 0 and set(flags.split()) <= set(result.out.replace(",", " ").split())


@pytest.mark.parametrize("ending", ["json", "csv"])
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_design_opens_whole_and_keeps_its_verdict(game, ending):
    design = fotogen.load(STORED / f"{game}.{ending}")
    assert design.to_json() == (STORED / f"{game}.json").read_text()
    assert fotogen.validate(design).fair and fotogen.render(design).startswith(b"%PDF")


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_layout_is_obeyed(game):
    stated = tomllib.loads((STORED / f"{game}.toml").read_text())
    made = fotogen.generate(game, "demo", layout=STORED / f"{game}.toml").as_dict()
    shared = stated.keys() & made.keys() - {"fairness"}
    assert len(shared) >= 3 and all(made[key] == stated[key] for key in shared)
