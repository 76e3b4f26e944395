"""A rule needs its setting, its check, its class and its words. This adds one to a copy of the package."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from support import ROOT

# By file: a place in it, and what goes in there.
NO_FISH_IN_A_CORNER = {
    "schema.py": ("    no_peeking: bool = True\n", "    corners: bool = True\n"),
    "check.py": (
        "_BOARD_RULES = [",
        """
def _corners(each, rules, fairness):
    grid = each.board.grid
    if fairness.corners and set(grid[0][0] + grid[0][-1] + grid[-1][0] + grid[-1][-1]) & set(rules.colours):
        yield warning("corners", "A fish is in a corner.", [each])

_BOARD_RULES = [_corners] + [""",
    ),
    "report.py": ('colours, say("fish are spread out")', '"no fish is in a corner" * fairness.corners, '),
    "solve/fairness.py": (
        "FAIRNESS_RULES: list[type[FairnessRule]] = [",
        """
class Corners(BoardRule):
    key = "corners"

    @property
    def cells(self):
        size, columns = len(self.problem.blank), self.problem.columns
        return 0, columns - 1, size - columns, size - 1

    def breach(self, board, context):
        return sum(board.cells[cell] != WATER for cell in self.cells)

    def limit(self, limits, context):
        limits.empty.append(([self.cells], (1, 1)))

    def constrain(self, board):
        board.require("no fish in a corner (fairness.corners)", sum(board.fish[n] for n in self.cells), 0, 0)

    def cells_to_change(self, canvas):
        return [cell for cell in self.cells if canvas.cells[cell] != WATER][:1] or None

FAIRNESS_RULES = [Corners] + [""",
    ),
}
TRIAL = """
import json, fotogen
layout = {"columns": 6, "rows": 5, "colours": ["red", "yellow", "green"], "fish": {"only": 12}}
made = fotogen.generate("aquarium", "a", layout=layout, count=2)
try:
    sketch = [{"grid": ["R?????", *["??????"] * 4]}]
    fotogen.generate("aquarium", "a", layout=layout | {"drawn": sketch}, count=1, budget=0.05)
except fotogen.ImpossibleError as error:
    explained = str(error)
spoiled = made.as_dict()
spoiled["boards"][0]["grid"][0] = "R" + made.boards[0].grid[0][1:]
mended = fotogen.repair(spoiled, fair=True, seconds=3000)
print(json.dumps({
    "corners": [board.cells[n] for board in made.boards for n in (0, 5, 24, 29)],
    "claims": fotogen.validate(made).guarantees,
    "explained": explained,
    "mended": [(change.cell, change.after) for change in mended.changes],
}))
"""


def test_no_fish_in_a_corner_is_generated_explained_and_mended():
    # With its compile cache.
    shutil.copytree(ROOT / "fotogen", "fotogen")
    for name, (old, new) in NO_FISH_IN_A_CORNER.items():
        source = (path := Path("fotogen/games/aquarium", name)).read_text("utf-8")
        assert source.count(old) == 1
        path.write_text(source.replace(old, new + old * (not old.endswith("["))), "utf-8")
    result = json.loads(subprocess.check_output([sys.executable, "-c", TRIAL]))
    assert result["corners"] == ["."] * 8 and result["claims"][-1].startswith("No fish is in a corner, ")
    assert "cannot have no fish in a corner (fairness.corners)" in result["explained"]
    assert "breaks corners 1 time" in result["explained"] and "with A1 left open" in result["explained"]
    assert result["mended"] == [["A1", "."]]
