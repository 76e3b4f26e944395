from collections import Counter

import pytest
from support import CASES, NEAR_MISS, case_data

import fotogen
from fotogen import games
from fotogen.api import editing, layouts


def tallies(check):
    return {each["detail"]: each for group in check["tallies"] for each in group["tallies"]}


@pytest.mark.parametrize("name", layouts.built_in())
def test_every_layout_has_a_cover_and_a_blank_to_draw_on(name):
    game = name.partition("-")[0]
    blank = editing.blank(game, name)
    check, art = editing.inspect(blank), editing.art(blank)
    assert check["open_cells"] and editing.cover(game, name)["image"].startswith("data:image/svg+xml")
    assert art["figures"].keys() == {brush["token"] for brush in check["brushes"]}
    assert art["backdrops"].keys() == {face["backdrop"] for face in check["faces"]}
    key = games.get(game).content_key
    added = [template["item"] for template in check["templates"]]
    assert editing.inspect(blank | {key: blank[key] + added})["open_cells"] > check["open_cells"]


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("aquarium-*.json")))
def test_the_tallies_are_the_checkers_answers(name):
    design = case_data(name)
    found = tallies(editing.inspect(design))
    for camera, rolls in fotogen.validate(design).measurements["boards"][0]["positions"].items():
        for roll, positions in rolls.items():
            assert [
                list(place["cells"]) for place in found[f"{camera} camera, {roll}"]["places"]
            ] == positions


def test_each_hint_gives_its_roll_an_answer_and_the_best_comes_first():
    def board(rows):
        return {"boards": [{"grid": rows}]}

    missing = [
        detail
        for detail, each in tallies(editing.inspect(board(NEAR_MISS))).items()
        if each["state"] == "error"
    ]
    assert len(missing) == 4
    for detail in missing:
        hints = editing.inspect(board(NEAR_MISS), 0, detail)["hints"]
        assert hints and hints == sorted(hints, key=lambda hint: hint["leaves"])
        for hint in hints:
            rows = [list(row) for row in NEAR_MISS]
            rows[int(hint["cell"][1:]) - 1][ord(hint["cell"][0]) - ord("A")] = hint["needs"]
            after = editing.inspect(board(list(map("".join, rows))))
            assert hint["cells"] in [place["cells"] for place in tallies(after)[detail]["places"]]
            assert Counter(each["severity"] for each in after["findings"])["error"] == hint["leaves"]


def test_a_dead_zone_is_an_error_of_its_tally():
    found = tallies(editing.inspect("F.F.F.\n...F.F\nF.FCF.\n...F.F"))
    assert [(each["value"], each["state"]) for each in found.values()][:2] == [
        ("64%", "good"),
        ("0%", "error"),
    ]


def test_a_decks_tallies_warn_where_the_checker_does():
    check = editing.inspect(case_data("safari-broken.json"))
    warned = {
        detail.partition(":")[0] for detail, each in tallies(check).items() if each["state"] == "warning"
    }
    rules = {"positions": "", "neighbours": ", neighbours"}
    of_pile = [each for each in check["findings"] if each["rule"] in rules and each["where"].startswith("3-")]
    assert warned and warned == {each["where"] + rules[each["rule"]] for each in of_pile}
