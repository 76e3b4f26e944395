import re
from itertools import combinations
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import examples, generated

import fotogen
from fotogen.core.job import Job
from fotogen.core.seeds import Seed
from fotogen.games.fishing.schema import FishingLayout
from fotogen.games.fishing.solve.generate import generate
from fotogen.solving.cliques import CliqueSearch, find_clique


def make(text, **options):
    Path("layout.toml").write_text(text)
    return fotogen.generate("fishing", "test", layout="layout.toml", **options)


@examples(6)
@given(st.integers(), st.integers(1, 6))
def test_any_seed_gives_fair_lakes_within_the_layout(seed, count):
    report = fotogen.validate(generate(FishingLayout(), Job(Seed((seed,)), count)))
    assert not report.findings
    assert len(report.measurements["sheets"]) == count
    for sheet in report.measurements["sheets"]:
        assert 13 <= 24 - "".join(sheet["grid"]).count(".") <= 17
        assert sheet["grid"][2][3] == "C"
        assert all(set(row) != {"."} for row in sheet["grid"])
        assert all(0.4 <= chance <= 0.95 for chance in sheet["hit_chances"])
        assert sum(sheet["hit_chances"]) == pytest.approx(143 / 36)


@pytest.mark.parametrize(("count", "apart"), [(4, 10), (32, 6)])
def test_lakes_differ_as_the_rules_ask(count, apart):
    lakes = ["".join(sheet.grid) for sheet in generated("fishing", count=count).sheets]
    assert len(lakes) == count
    assert min(sum(map(str.__ne__, *pair)) for pair in combinations(lakes, 2)) >= apart


def test_a_layout_sets_zones_depths_lures_and_catches():
    design = make(
        """
        zones = 7
        lures = ["x3", "-3", 1, "0", "0", "+4", "x2"]
        depths = [
            {name = "top", totals = [2, 3, 4, 5]},
            {name = "middle", totals = [6, 7]},
            {name = "mud", totals = [8, 9, 10, 11, 12]},
        ]
        catches = [{zone = 1, depth = "top"}, {zone = 7, depth = "mud"}]
        catch_value = 9
        """,
        count=2,
    )
    assert design.lures == ["x3", "-3", "+1", "0", "0", "+4", "x2"]
    assert [(sheet.grid[0][0], sheet.grid[2][6]) for sheet in design.sheets] == [("C", "C")] * 2


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("zones = 5", "5 zones and 6 lures"),
        ('depths = [{name = "midway", totals = [7]}]', "share out the totals"),
        ("fish = [23, 24]", "23 to 24 fish"),
        ("richness = 0.2", "richness"),
    ],
)
def test_an_impossible_layout_says_why(text, reason):
    with pytest.raises(fotogen.ImpossibleError, match=reason):
        make(text)


def test_a_failure_names_a_setting_that_does():
    short = 'zones = 4\nlures = ["0", "+1", "+2", "+3"]\n[fairness]\n'
    with pytest.raises(fotogen.ImpossibleError, match="In the way: different") as failure:
        make(short + "different = 15")
    assert fotogen.validate(make(short + re.search(r"different = \d+", str(failure.value))[0])).fair


def test_lakes_that_need_not_differ_may_be_copies():
    one_lake = "richness = 1\nhit_chance = [1, 1]\nfish = [24, 24]\n[fairness]\n"
    assert len({tuple(sheet.grid) for sheet in make(one_lake + "different = 0").sheets}) == 1
    with pytest.raises(fotogen.ImpossibleError, match="With different = 0"):
        make(one_lake)


def test_a_search_that_was_cut_short_claims_no_proof():
    with pytest.raises(fotogen.NotFoundError, match="In the way: different"):
        make("[fairness]\ndifferent = 20", budget=0.01)


@examples(60)
@given(st.integers(0, 1000), st.integers(1, 7))
def test_the_clique_search_agrees_with_networkx(seed, size):
    graph = nx.gnp_random_graph(14, 0.6, seed)
    found = find_clique(graph, size, steps=10_000)
    assert found.exhaustive and bool(found.members) == (nx.max_weight_clique(graph, None)[1] >= size)
    assert not found.members or graph.subgraph(found.members).size() == size * (size - 1) // 2


def test_the_clique_search_stops_after_its_steps():
    assert find_clique(nx.complete_graph(5), 5, steps=4) == CliqueSearch(None, exhaustive=False)


def test_too_many_zones_are_refused():
    with pytest.raises(fotogen.InputError, match="zones: should be less than or equal to 10"):
        make("zones = 11")


def test_a_lake_that_is_drawn_in_the_layout_is_finished():
    lakes = make('[[drawn]]\ngrid = ["F.F???", "?.????", "??????", "F?????"]')
    assert re.fullmatch(r"F\.F.{4}\..{10}F.{5}", "".join(lakes.sheets[0].grid))
    assert len(lakes.sheets) == 4 and fotogen.validate(lakes).fair
