"""Variants side by side, and the length of the aquarium's race."""

import csv
import json
import re
import signal
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest
from measuring import texts
from support import CASES, generated

import fotogen
from fotogen.api.variants import parsed
from fotogen.games.aquarium.draw.parts import PartSizes

BOX = fotogen.load(CASES / "aquarium-fair.json")


def raced(race):
    return fotogen.load(BOX, layout={"race": race})


def test_a_row_holds_what_generate_and_simulate_give(cli):
    (row,) = (
        json.loads(line)
        for line in cli("compare", "aquarium", "toddler", "--seeds", 2, "--json").out.splitlines()
    )
    made = [
        cli("generate", "aquarium", "--layout", "toddler", "--seed", n, "--budget", 0.15, "--json").json
        for n in (1, 2)
    ]
    assert (row["variant"], row["fair"], row["found"]) == ("toddler", True, 2)
    assert row["spread"]["gap"] == pytest.approx(sorted(each["gap"] for each in made))
    designs = [fotogen.load(each["design"]) for each in made]
    easiest = [each for design in designs for each in fotogen.validate(design).measurements["boards"][:4]]
    assert row["effort"] == pytest.approx(fmean(next(iter(each["effort"].values())) for each in easiest))
    played, duel = (
        fotogen.simulate(designs[0], 4000).as_dict(),
        fotogen.simulate(designs[0], 1, speed=[1, 0.5]).as_dict(),
    )
    assert (row["length"], row["tied"], row["skill"]) == (
        pytest.approx(played["turns"]["mean"], abs=0.1),
        pytest.approx(played["tied"], abs=0.03),
        pytest.approx(duel["exact_shares"][0], abs=0.02),
    )
    cost = fotogen.export(designs[0], format="pdf").cost
    assert row["sheets"] == cost.paper + cost.card


def test_slides_are_the_positions_of_a_blind_search():
    rules = {"dice": [["red", "red", "yellow"]], "cameras": [{"name": "one", "shape": ["#"], "turns": False}]}
    (row,) = fotogen.compare("aquarium", [rules | {"boards": [{"grid": ["RYY.."]}]}], seeds=1)
    assert row.as_dict()["slides"] == pytest.approx((2 * 6 / 2 + 6 / 3) / 3)


def test_every_combination_is_a_row_within_100_characters_also_if_it_fails(cli):
    vary = "--vary", "catch_value=5,oops", "--vary", "fairness.head_to_head=0.01,0.02"
    result = cli(
        "compare", "fishing", "short", *vary, "--seeds", 2, "--out", "rows.csv", "--picture", "rows.pdf"
    )
    lines = result.out.splitlines()
    assert result.status == 0 and max(map(len, lines)) <= 100 and "4 of 4 variants" in result.err
    assert re.match(r" 1 catch_value=5 fairness.head_to_head=0.01 +2/2 +16.0 +\d+±\d%", lines[1])
    assert (
        re.match(r" 3 catch_value=oops .* no +the layout: catch_value", lines[3]) and "modelled" in result.out
    )
    rows = list(csv.DictReader(Path("rows.csv").read_text("utf-8-sig").splitlines()))
    assert [row["fair"] for row in rows] == ["true", "true", "false", "false"]
    assert float(rows[0]["tied low"]) < float(rows[0]["tied"]) < float(rows[0]["tied high"])
    assert all(
        f"{key}:" in texts(Path("rows.pdf"))[0] for key in ("length", "tied", "gap", "skill", "sheets")
    )
    assert cli("compare", "fishing", "--out", "rows.csv").status == 2


def test_the_result_is_the_same_on_several_cores():
    one, two = (
        fotogen.compare("fishing", ["short"], vary={"catch_value": [5, 9]}, seeds=1, jobs=n) for n in (1, 2)
    )
    assert one == two


def test_a_variant_with_no_fair_box_gets_one_seed_and_its_reason():
    (row,) = fotogen.compare("aquarium", vary={"cameras": [[{"name": "a", "columns": 2, "rows": 1}]]})
    assert (row.found, row.seeds) == (0, 1) and "ladder" in row.reason and "--" not in row.reason


def test_a_weaker_safari_bot_loses():
    (row,) = fotogen.compare("safari", [generated("safari", "short")], seeds=1)
    assert 0.6 < row.as_dict()["skill"] < 0.95 and row.as_dict()["slides"] is None


def test_a_picked_row_is_a_layout_that_generates(cli):
    assert (
        cli("compare", "aquarium", "toddler", "--vary", "race=3,4", "--pick", 2, "--out", "mine.toml").status
        == 0
    )
    design = fotogen.generate("aquarium", "a", layout="mine.toml")
    assert design.race == 4 and design.boards[0].columns == generated("aquarium", "toddler").boards[0].columns


def test_values_are_spelt_as_in_a_layout_but_words_need_no_quotes():
    assert parsed(
        ["a=1, 2.5,true,dark red", "b=[x2,'+1'],[2,3]", "c={name=small,rows=2}", "a=2027-01-01"]
    ) == {
        "a": [1, 2.5, True, "dark red", "2027-01-01"],
        "b": [["x2", "+1"], [2, 3]],
        "c": [{"name": "small", "rows": 2}],
    }


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--vary rase=4", "did you mean 'race'"),
        ("--vary race", "expected KEY=A,B,C"),
        ("--vary race=2,3,4,5 --vary rows=4,5,6,7 --vary columns=6,7,8,9", "64 variants; the limit is 60"),
        ("--seeds 21", "up to 20"),
        ("--pick 2 --out a.toml", "a row that is a layout: 1"),
        ("--out rows.txt", "ends in .csv"),
        ("safari-short", "this layout is for safari"),
    ],
)
def test_what_cannot_be_compared_is_refused_at_once(cli, flags, message):
    result = cli("compare", "aquarium", *flags.split())
    assert (result.status, result.out) == (2, "") and message in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_keeps_the_rows_so_far():
    vary = "catch_value=" + ",".join(map(str, range(5, 45)))
    command = [sys.executable, "-m", "fotogen", "compare", "fishing", "--vary", vary, "--json", "--jobs", "2"]
    with subprocess.Popen(
        [*command, "--out", "rows.csv"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        first = json.loads(run.stdout.readline())
        run.send_signal(signal.SIGINT)
        # The workers hold this pipe too, so its end is theirs.
        complaints = run.stderr.read().decode()
    assert run.returncode == 130 and "Traceback" not in complaints
    assert first["variant"] in Path("rows.csv").read_text("utf-8")


@pytest.mark.parametrize("race", [2, 4, 6, 10])
def test_the_parts_stripes_leaflet_shares_and_play_page_follow_the_race(race):
    design, goal = raced(race), 3 * race - 2
    assert (json.loads(design.to_json()).get("race", 6), design.oldest_format() == 4) == (race, race != 6)
    for width in range(100, 400):
        sizes = PartSizes.for_board(width, race)
        ends = sizes.large + sizes.tail
        assert ends + (goal - 1) * sizes.small <= width < ends + goal * sizes.small
    leaflet = " ".join(texts(fotogen.render(design, only="leaflet"))[0].split())
    assert f"{race} large parts are enough" in leaflet and f"{4 * (race - 1) + 1} large parts" in leaflet
    assert re.search(rf'"goal": ?{race + 1}\b', fotogen.export(design, format="html").data.decode())
    played = fotogen.simulate(design, 3000, speed=[1, 0.7, 0.8]).as_dict()
    assert race <= played["turns"]["low"] and played["turns"]["high"] < goal
    assert [seat["share"] for seat in played["seats"]] == pytest.approx(played["exact_shares"], abs=0.03)


def test_a_family_with_a_short_race_starts_short_of_the_goal():
    table = fotogen.export(raced(4), format="pdf", kit="easy", ages=[5, 38]).summary.as_dict()["tables"][0]
    assert 0 < table["seats"][0]["head_start"] <= 6 and table["even"]
