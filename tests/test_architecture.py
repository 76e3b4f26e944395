"""A new game is one package and one line, and the rules on imports and names hold."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from measuring import texts
from support import ROOT, generated

import fotogen
from fotogen import games
from fotogen.api.kits import request_for
from fotogen.drawing.kit import Role
from fotogen.exporters.kits import kit_of


@pytest.fixture
def _toy(monkeypatch):
    monkeypatch.setitem(games.REGISTRY, "toy", "toy")


@pytest.mark.usefixtures("_toy")
def test_a_fourth_games_option_is_a_flag_a_key_and_in_the_help(cli):
    assert re.search(
        r"--ticket-width MM +Toy: the width.*generate toy --ticket",
        cli("generate", "--help-all").out,
        re.DOTALL,
    )
    assert "ticket_width" in cli("schema", "toy", "layout").out
    assert cli("generate", "toy", "--seed", "a", "--count", 2, "--ticket-width", 80).status == 0
    assert "1 and 99" in texts(Path("output/toy-a.pdf").read_bytes())[0]
    Path("wide.toml").write_text("print = {ticket_width = 120}")
    for layout, width in (([], 80), (["--layout", "wide.toml"], 120)):
        assert cli("export", "output/toy-a.json", "--format", "svg", "--out", width, *layout).status == 0
        assert json.loads(Path(f"{width}/manifest.json").read_text())["files"][0]["size_mm"] == [width, 30]
    assert "--ticket-width: should be greater" in cli("generate", "toy", "--ticket-width", 1).err
    assert "does not apply to safari" in cli("generate", "safari", "--ticket-width", 80).err


@pytest.mark.usefixtures("_toy")
@pytest.mark.parametrize("command", ["repair", "simulate", "export --format csv", "validate --picture x.png"])
def test_what_a_game_does_not_declare_is_refused(cli, command):
    fotogen.save({"game": "toy", "tickets": [[1, 2], [3, 4]]}, "toy.json")
    assert cli("validate", "toy.json", "--strict").status == 1
    result = cli(*command.split(), "toy.json")
    assert result.status == 2 and "does not apply to toy" in result.err


@pytest.mark.parametrize(
    "package", ["core", "reading", "cli", "api", "exporters", "drawing", "solving", "simulation"]
)
def test_shared_code_names_no_game(package):
    texts = {path.name: path.read_text("utf-8") for path in (ROOT / "fotogen" / package).rglob("*.py")}
    assert [
        name for name, text in texts.items() if re.search("|".join(games.NAMES), text, re.IGNORECASE)
    ] == []


def test_one_game_importing_another_breaks_the_import_rules():
    shutil.copytree(ROOT / "fotogen", "fotogen", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", ".")
    with Path("fotogen/games/aquarium/check.py").open("a") as checker:
        checker.write("from fotogen.games.fishing import scoring\n")
    linter = [sys.executable, "-c", "from importlinter.cli import lint_imports_command as run; run()"]
    result = subprocess.run(
        [*linter, "--no-cache"], capture_output=True, text=True, env=os.environ | {"PYTHONPATH": "."}
    )
    assert result.returncode == 1 and "Games do not import each other BROKEN" in result.stdout


def test_pieces_know_their_role_and_outline():
    pieces = {}
    for name in games.NAMES:
        components, _ = kit_of(request_for(fotogen.read(generated(name)), {}))
        pieces |= {component.name: component.pieces[0] for component in components}
    roles = {name: pieces[name].role for name in ("photos", "boards", "sheets", "dice", "cameras", "parts")}
    assert list(roles.values()) == list(Role)
    for piece in pieces.values():
        points = [value for _, values in piece.outline for value in values]
        assert (min(points), max(points[::2]), max(points[1::2])) == pytest.approx(
            (0, piece.width, piece.height)
        )
    window = [value for _, values in pieces["cameras"].windows for value in values]
    assert max(window) - min(window) == 48


def test_every_library_that_the_source_imports_is_a_declared_dependency():
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "fotogen").rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    # pydantic pins its own core.
    modules = {name.split(".")[0] for name in names} - sys.stdlib_module_names - {"fotogen", "pydantic_core"}
    providers = packages_distributions()
    needed = {providers[module][0].lower().replace("_", "-") for module in modules}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert "ortools" in needed and needed <= {re.match(r"[\w-]+", each)[0] for each in declared}
