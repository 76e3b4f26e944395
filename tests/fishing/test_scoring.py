import random
from fractions import Fraction
from functools import cache
from statistics import fmean, pstdev

import pytest
from support import CASES, case_data, findings_of, loaded

import fotogen
from fotogen.games.fishing.rules import Lure
from fotogen.games.fishing.scoring import BONUS, MISS, turn_scores

UNEVEN = case_data("fishing-uneven.json")
LURES = {
    "-2": lambda n: n - 2,
    "-1": lambda n: n - 1,
    "0": lambda n: n,
    "+1": lambda n: n + 1,
    "+2": lambda n: n + 2,
    "x2": lambda n: n * 2,
}
DEPTH_OF = {6: 0, 7: 0, 8: 0, 4: 1, 5: 1, 9: 1, 3: 2, 10: 2, 11: 2, 2: 3, 12: 3}


def test_the_known_values():
    report = fotogen.validate(CASES / "fishing-uneven.json")
    sheets = report.measurements["sheets"]
    assert (report.playable, report.fair) == (True, False)
    assert [sheet["expected_score_exact"] for sheet in sheets] == [
        "1888425445673/78364164096",
        "185303047439/6530347008",
        "33683/972",
    ]
    assert [sheet["deviation"] for sheet in sheets] == pytest.approx([11.620, 10.890, 9.222], abs=5e-4)
    assert {finding.rule for finding in report.findings} == {
        "hit_chance",
        "expected_score",
        "deviation",
        "head_to_head",
        "different",
    }


def test_the_full_lake_with_plain_lures():
    sheet = loaded(UNEVEN | {"lures": ["0"] * 6}).check().measurements["sheets"][2]
    assert Fraction(sheet["expected_score_exact"]) == Fraction(3973, 144)


def test_the_worked_examples():
    assert set(turn_scores(Lure.parse("+2"), MISS, 15)) == {0}
    assert set(turn_scores(Lure.parse("0"), 4, 15)) == {4}
    assert turn_scores(Lure.parse("+2"), 1, 15)[6 - 1] == 8
    assert set(turn_scores(Lure.parse("x2"), BONUS, 15)) == {30}
    assert Lure.parse("-2").score(1) == 0


class Angler:
    """Plays by the rules with real dice. It plans by its own recursion, and shares no code with fotogen."""

    def __init__(self, grid, careless=False):
        self.grid, self.careless = grid, careless
        self.worth, self.choice = cache(self._worth), cache(self._choice)

    def _choice(self, left, cell, toss):
        def prospect(lure):
            now = {".": 0, "C": apply(lure, 15), "F": max(apply(lure, toss), second_toss(lure))}[cell]
            return now + self.worth(tuple(other for other in left if other != lure))

        best = max(left, key=prospect)
        return best, prospect(best)

    def _worth(self, left):
        if not left:
            return Fraction(0)
        cells = [self.grid[DEPTH_OF[a + b]][6 - len(left)] for a in range(1, 7) for b in range(1, 7)]
        return (
            sum(
                cells.count(cell) * self.choice(left, cell, toss)[1] for cell in "FC." for toss in range(1, 7)
            )
            / 216
        )

    def play(self, dice):
        left, total = tuple(LURES), 0
        for zone in range(6):
            cell, toss = (
                self.grid[DEPTH_OF[dice.randint(1, 6) + dice.randint(1, 6)]][zone],
                dice.randint(1, 6),
            )
            lure = dice.choice(left) if self.careless else self.choice(left, cell, toss)[0]
            if not self.careless and apply(lure, toss) < second_toss(lure):
                toss = dice.randint(1, 6)
            total += {".": 0, "C": apply(lure, 15), "F": apply(lure, toss)}[cell]
            left = tuple(other for other in left if other != lure)
        return total


def apply(lure, number):
    return max(0, LURES[lure](number))


@cache
def second_toss(lure):
    return Fraction(sum(apply(lure, toss) for toss in range(1, 7)), 6)


def test_the_exact_figures_agree_with_played_games():
    games, dice = 20_000, random.Random(1)
    figures = loaded(UNEVEN).check().measurements
    played = []
    for sheet in figures["sheets"][:2]:
        angler, careless = Angler(sheet["grid"]), Angler(sheet["grid"], careless=True)
        scores = [angler.play(dice) for _ in range(games)]
        played.append(scores)
        error = 4 * sheet["deviation"] / games**0.5
        assert angler.worth(tuple(LURES)) == Fraction(sheet["expected_score_exact"])
        assert fmean(scores) == pytest.approx(sheet["expected_score"], abs=error)
        assert pstdev(scores) == pytest.approx(sheet["deviation"], abs=error)
        assert sheet["score_range"][0] <= min(scores) <= max(scores) <= sheet["score_range"][1]
        assert fmean(careless.play(dice) for _ in range(games)) == pytest.approx(
            sheet["careless_score"], abs=error
        )
    wins = fmean((first > second) + (first == second) / 2 for first, second in zip(*played, strict=True))
    assert wins == pytest.approx(figures["head_to_head"][0][1], abs=4 * 0.5 / games**0.5)


def test_dice_totals_that_are_missing_or_used_twice():
    totals = [[6, 7, 8], [4, 5, 9, 8], [3, 10], [2, 12]]
    design = UNEVEN | {"depths": [{"name": f"depth {n}", "totals": each} for n, each in enumerate(totals)]}
    assert [finding.where for finding in findings_of(design, "dice_totals")] == [
        "dice total 8",
        "dice total 11",
    ]
    assert loaded(design).check().measurements["sheets"][0]["expected_score"] is None


def test_a_wrong_number_of_lures():
    assert "6 zones and 2 lures" in findings_of(UNEVEN | {"lures": ["0", "x2"]}, "lures")[0].message


def test_a_dead_zone():
    report = loaded("F.F.F.\n...F.F\nF.FCF.\n...F.F").check()
    assert [(finding.rule, finding.where) for finding in report.findings] == [("dead_zone", "lake 1, zone 2")]
    assert report.measurements["sheets"][0]["hit_chances"][:2] == [23 / 36, 0]
