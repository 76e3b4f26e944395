"""The textbook way to one blue side: a single CP-SAT model, with the answer counts of a given design.

Usage: python benchmarks/baseline.py DESIGN.json SEED. Prints the CPU seconds of building and solving.
"""

import random
import sys
import time
from collections import Counter
from itertools import product

from ortools.sat.python import cp_model

import fotogen
from fotogen.games.aquarium.check import by_side, measure_boards
from fotogen.games.aquarium.measure import views
from fotogen.games.aquarium.rules import WATER
from fotogen.games.aquarium.schema import AquariumDesign


def solve_one_side(design: AquariumDesign, seed: int) -> str:
    rules, blue = design.rules(), by_side(design, measure_boards(design))["blue"]
    like, model = blue[0].board, cp_model.CpModel()
    cells, letters = range(len(like.cells)), WATER + rules.colours
    slots = list(product(cells, letters))
    holds = {slot: model.new_bool_var("") for slot in random.Random(seed).sample(slots, len(slots))}
    for cell in cells:
        model.add_exactly_one(holds[cell, letter] for letter in letters)
    for colour in rules.colours:
        model.add(sum(holds[cell, colour] for cell in cells) == like.cells.count(colour))

    for index, camera in enumerate(rules.cameras):
        answers: dict[str, list[cp_model.IntVar]] = {roll: [] for roll in rules.throws}
        for position in camera.positions(like.columns, like.rows):
            has = {}
            for letter, number in [
                *product(rules.colours, (1, 2)),
                *((WATER, len(position.cells) - n) for n in range(3)),
            ]:
                has[letter, number] = flag = model.new_bool_var("")
                count = sum(holds[cell, letter] for cell in position.cells)
                model.add(count == number).only_enforce_if(flag)
                model.add(count != number).only_enforce_if(~flag)
            for roll, shown in answers.items():
                parts = [
                    has[WATER, len(position.cells) - len(roll)],
                    *(has[part] for part in Counter(roll).items()),
                ]
                shown.append(model.new_bool_var(""))
                model.add_bool_and(parts).only_enforce_if(shown[-1])
                model.add_bool_or([shown[-1], *(~part for part in parts)])
        for roll, shown in answers.items():
            counts = [
                len(each.views[index].answers[other])
                for each in blue
                for other in answers
                if len(other) == len(roll)
            ]
            model.add_linear_constraint(sum(shown), min(counts), max(counts))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # As in our own runner. The default would make the baseline slower, and flatter us.
    solver.parameters.linearization_level = 0
    solver.parameters.random_seed = seed
    if solver.solve(model) != cp_model.OPTIMAL:
        raise RuntimeError("the baseline found no board")
    return "".join(letter for cell, letter in slots if solver.value(holds[cell, letter]))


def main(path: str, seed: str) -> None:
    design = fotogen.load(path)
    assert isinstance(design, AquariumDesign)
    began = time.process_time()
    cells = solve_one_side(design, int(seed))
    print(time.process_time() - began)
    assert not any(view.missing for view in views(cells, design.boards[0].columns, design.rules()))


if __name__ == "__main__":
    main(*sys.argv[1:])
