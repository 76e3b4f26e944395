"""The cost that is shown before a search is that of the kit."""

from dataclasses import asdict

import pytest
from support import generated

from fotogen.api import forms
from fotogen.api.exporting import cost
from fotogen.studio import tasks
from fotogen.studio.job_request import JobRequest

LAYOUTS = {
    name: (game, each["data"])
    for game, about in forms.described()["games"].items()
    for name, each in about["layouts"].items()
}


def estimate(folder, game, layout, **options):
    request = JobRequest(game=game, layout=layout, options=options)
    return tasks.plan(request, tasks.Workplace(folder, print))["cost"]


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_estimate_is_the_real_cost_of_each_kit(tmp_path, name):
    game, layout = LAYOUTS[name]
    design = generated(game, None if name.endswith("default") else name.partition("-")[2])
    for kit in forms.print_options_of(game).KITS:
        assert estimate(tmp_path, game, layout, kit=kit) == asdict(cost(design, kit=kit))


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_the_estimate_is_the_real_cost_for_a_class(tmp_path, game):
    request = JobRequest(
        game=game, seed="a", options={"class_list": "Mia, Ben, Ada, Leo, Eva, Tom, Kai", "kit": "easy"}
    )
    design = tasks.generate(request, tasks.Workplace(tmp_path, print))["design"]
    assert estimate(tmp_path, game, None, **request.options) == asdict(cost(design, **request.options))


@pytest.mark.parametrize("game", ["aquarium", "fishing", "safari"])
def test_the_estimate_counts_a_familys_pieces(tmp_path, game):
    for kit in ("full", "easy"):
        real = cost(generated(game), ages=[4, 7, 38], kit=kit)
        assert estimate(tmp_path, game, None, ages=[4, 7, 38], kit=kit)["pieces"] == real.pieces
