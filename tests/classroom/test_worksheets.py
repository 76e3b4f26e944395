"""A term of worksheets: its ladders, its checks, and that any sheet can be printed again."""

import json
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from measuring import pages_of, texts
from support import CASES, ROOT, generated

import fotogen
from fotogen.api.exporting import cost
from fotogen.core.errors import RejectedError
from fotogen.games import NAMES, term
from fotogen.games.aquarium import puzzle_check as aquarium_check
from fotogen.games.aquarium.measure import view
from fotogen.games.fishing import puzzle_check as fishing_check
from fotogen.games.fishing import puzzles as fishing_puzzles
from fotogen.games.safari import puzzle_check as safari_check
from fotogen.games.safari.distance import distances

BOX = fotogen.load(CASES / "aquarium-fair.json")
CLASS = "name,level\nMia,\nBen,easy\nAda,medium\nLeo,3"
WEEKS = range(1, 13)


def design(game):
    return BOX if game == "aquarium" else generated(game)


def term_of(design, **options):
    """The term that printing would draw, to ask for its puzzles."""
    terms, components = [], term.Term.components
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(term.Term, "components", lambda own, *more: terms.append(own) or components(own, *more))
        cost(design, **options)
    return terms[-1]


@cache
def twelve_weeks(game):
    return term_of(design(game), weeks=12, class_list=CLASS)


def ladder(game):
    """A puzzle of each step: the easy child's twelve weeks, and then the hard child's last six."""
    made = twelve_weeks(game)
    return [made.puzzle(0, week) for week in WEEKS] + [made.puzzle(3, week) for week in WEEKS[6:]]


def measure(game, puzzle):
    return twelve_weeks(game)._course.checked(puzzle)


def manuals_table(game):
    section = (
        (ROOT / "docs" / "worksheets.md").read_text("utf-8").split(f"## {game.title()}")[1].split("## ")[0]
    )
    rows = re.findall(r"(?m)^\| \d+ \|(.*)\|$", section)
    return [[cell.strip() for cell in row.split("|")] for row in rows]


@pytest.mark.parametrize("game", NAMES)
def test_sheets_differ_and_a_level_shifts_the_same_ladder(game):
    made = [[twelve_weeks(game).puzzle(child, week) for week in WEEKS] for child in range(4)]
    assert len({puzzle for own in made for puzzle in own}) == 48
    mia, ben, ada, leo = ([measure(game, puzzle) for puzzle in own] for own in made)
    assert mia == ben and mia[3:] == ada[:9] and ada[3:] == leo[:9] and len({*mia, *leo}) == 18


def test_the_aquariums_ladder_rises_by_the_boxs_own_measure_of_search():
    rules, totals = BOX.rules(), []
    for puzzle in ladder("aquarium"):
        seen = view(puzzle.cells, 9, rules.cameras[0], rules)
        assert all(seen.answers[each.roll] == [each.answer] for each in (puzzle.example, *puzzle.riddles))
        # The box's measure needs an answer for every roll, which a worksheet may lack.
        efforts = [riddle.candidates for riddle in puzzle.riddles]
        assert not seen.effort or efforts == [len(seen.candidates[each.roll]) for each in puzzle.riddles]
        assert efforts == sorted(efforts) and puzzle.example not in puzzle.riddles
        totals.append(sum(efforts))
    assert all(before < after for before, after in pairwise(totals))


def test_the_fishing_ladder_is_the_manuals():
    found = [list(map(str, measure("fishing", puzzle))) for puzzle in ladder("fishing")]
    assert found == manuals_table("fishing")
    assert max(puzzle.total for puzzle in ladder("fishing")[:12]) <= 20


def test_the_safaris_ladder_is_the_manuals_and_the_bots_need_as_many_swaps():
    for puzzle, row in zip(ladder("safari"), manuals_table("safari"), strict=True):
        lengths, size = [[], [], []], len(puzzle.ring)
        for riddle in puzzle.riddles:
            # A top card that shows nothing helps only to move a card far.
            fewest = distances(size, len(riddle.photo), True).fewest([*puzzle.ring, ""], riddle.photo)
            assert min(fewest, 2) == len(riddle.swaps)
            lengths[len(riddle.swaps)].append(str(len(riddle.photo)))
        backwards = sum(riddle.is_backwards for riddle in puzzle.riddles)
        assert [str(size), *map(", ".join, lengths), str(backwards)] == row


@pytest.mark.parametrize(("game", "steps"), [("fishing", 7), ("safari", 9)])
def test_a_short_game_has_fewer_steps_and_says_so(game, steps):
    made = term_of(generated(game, "short"), weeks=18, players=1)
    assert len({made._course.checked(made.puzzle(0, week)) for week in range(1, 19)}) == steps
    assert "no harder than the week before" in made._context.notes[-1]


@pytest.mark.parametrize(
    ("roll", "grid", "expected"),
    [
        ("RY", ["RY.", "..R"], None),
        ("RY", ["RY.", "..G"], 1),
        ("RY", ["RYR", "..G"], 2),
        ("RY", ["RY.", "X.G"], None),
    ],
)
def test_the_aquariums_check(roll, grid, expected):
    corner = {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert aquarium_check.candidates_for(roll, corner, grid, [["##", "##"]], True) == expected


@pytest.mark.parametrize(
    ("tosses", "loose", "expected"),
    [
        ((5, 2, 3), ["+1", "+2", "x2"], (["x2", "+2", "+1"], [10, 4, 0])),
        ((5, 5, 3), ["+1", "+2", "x2"], None),
        ((5, 2, 3), ["0", "+1", "+2"], None),
        ((5, 1, 3), ["-2", "+2", "x2"], None),
        ((5, 2, 3), ["+2", "x2"], None),
    ],
    ids=["one best", "equal tosses", "only adding", "below 0", "a lure short"],
)
def test_the_fishing_check(tosses, loose, expected):
    rows = [
        fishing_check.Row(dice, toss, "") for dice, toss in zip([(3, 4), (1, 1), (6, 1)], tosses, strict=True)
    ]
    found = fishing_check.solved(["F..", ".FF"], [[7], [2]], 15, rows, loose)
    assert (found and (found.lures, found.scores)) == expected


@pytest.mark.parametrize(
    ("ring", "photo", "either_way", "expected"),
    [
        ("abcdefgh", "hab", False, ((), (7, 0, 1), False)),
        ("abcdefgh", "cba", True, ((), (2, 1, 0), True)),
        ("abcdefgh", "cba", False, None),
        ("abcdefgh", "abdc", True, ((2,), (0, 1, 2, 3), False)),
        ("abcdefgh", "badc", True, ((0, 2), (0, 1, 2, 3), False)),
        ("abcdefgh", "abe", True, ((3, 2), (0, 1, 2), False)),
        ("abcxcbay", "abc", True, None),
        ("abcxabcy", "bac", True, None),
    ],
)
def test_the_safaris_check(ring, photo, either_way, expected):
    assert safari_check.solved(ring, photo, either_way) == expected


def test_a_puzzle_with_two_answers_is_never_printed(monkeypatch):
    monkeypatch.setattr(fishing_puzzles, "_loose", lambda turns, count, chance: range(count))
    with pytest.raises(RejectedError, match="no worksheet passed the checker"):
        fotogen.render(design("fishing"), "out.pdf", week=12, players=6)
    assert not Path("out.pdf").exists()


@pytest.mark.parametrize("game", NAMES)
def test_a_week_is_the_same_alone_for_one_child_and_in_another_class(game):
    def drawn(page):
        """All but the footer, which has the page's number."""
        marks = (each for each in page.chars + page.curves if each["bottom"] < page.height - 40)
        return [(each.get("text"), round(each["x0"]), round(each["top"])) for each in marks]

    whole = fotogen.render(design(game), weeks=2, class_list=CLASS)
    alone = fotogen.render(design(game), week=2, class_list=CLASS, for_="Ada")
    (page,), pages = pages_of(alone), pages_of(whole)
    assert len(pages) == 2 * 4 + 2 and drawn(page) == drawn(pages[6]) != drawn(pages[2])
    assert re.search("Ada.*Week 2|Week 2.*Ada", texts(alone)[0])
    assert "solutions · Week 2" in pages[-1].extract_text()
    assert {shape["non_stroking_color"] for shape in page.curves if shape["fill"]} == {(0, 0, 0), (1, 1, 1)}
    other = term_of(design(game), week=7, class_list="Zoe, Ada", level="medium")
    assert other.puzzle(1, 7) == twelve_weeks(game).puzzle(2, 7)


def test_neighbours_and_weeks_differ_even_where_puzzles_are_few():
    rules = {"dice": [["red", "yellow"]], "cameras": [{"name": "pair", "shape": ["##"], "turns": False}]}
    made = term_of(rules | {"boards": [{"grid": ["R..Y"]}]}, weeks=3, players=2)
    one, other = ([made.puzzle(child, week) for week in (1, 2, 3)] for child in (0, 1))
    assert len(set(one)) == len(set(other)) == 3 and all(a != b for a, b in zip(one, other, strict=True))


def test_a_design_remembers_its_term_and_its_class(cli):
    Path("class.csv").write_text(CLASS)
    command = "generate safari --layout short --seed x --names class.csv --keep-names --weeks 3 --no-pdf"
    assert cli(*command.split()).status == 0
    kept = fotogen.load("output/safari-x.json")
    assert kept.format_version == 3 and cost(kept).paper == 3 * 4 + 3
    assert [cost(kept, **more).paper for more in ({"week": 9}, {"names": ["Leo"]})] == [4 + 1, 3]
    assert cost(kept, kit="full").card > 0


def test_a_level_for_all_games_reaches_only_those_that_take_it(cli):
    Path("output").mkdir()
    Path("output/safari-x.json").write_text("taken")
    assert "safari-x.json" in cli("generate", "all", "--seed", "x", "--level", "blue").err


def test_the_leaflets_game_shows_its_sums_on_the_score_sheet():
    leaflet, sheets, _ = texts(fotogen.render(design("fishing")))
    assert sheets.count("Your sum") == 2 and re.search(r"15 × 2", leaflet)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("fishing", {"weeks": 3, "kit": "easy"}, "--weeks does not apply to --kit easy"),
        ("fishing", {"weeks": 3, "week": 4}, "--weeks does not apply beside --week 4"),
        ("fishing", {"weeks": 3, "guide": True}, "--guide does not apply to --kit worksheet"),
        ("fishing", {"level": "hard"}, "--level does not apply to --kit full"),
        ("safari", {"week": 1, "card": "mini"}, "--card does not apply"),
        (
            "safari",
            {"week": 1, "level": "tough"},
            "--level: 'tough' is not a level; expected easy, medium or hard",
        ),
        ("aquarium", {"week": 1, "class_list": "name,level\nMia,easy\nBen,7"}, "line 3.*'7' is not a level"),
    ],
)
def test_what_cannot_be_printed_is_explained(game, options, message):
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.render(design(game), **options)


@pytest.mark.parametrize("game", ["aquarium", "safari"])
def test_among_numbers_places_and_rolls_are_lettered(game):
    design = fotogen.generate(game, "sums", words="10, 20, 30, 40, A, B", week=3, players=2)
    for page in texts(fotogen.render(design))[1:]:
        assert "C" in page.split() and page.split().count("1") <= 1


def test_a_new_term_has_the_same_class_and_new_puzzles(cli):
    def term(seed, *how):
        shown = json.loads(cli("generate", "fishing", "--week", 3, "--seed", seed, "--json", *how).out)
        seats = [
            (table["number"], seat["name"], seat["level"])
            for table in shown["tables"]
            for seat in table["seats"]
        ]
        return seats, texts(Path(f"output/fishing-{seed}.pdf"))[0].replace(seed, "")

    seats, sheet = term("autumn", "--class-list", "name,level,table\nMia,hard,2\nBen,,2\nAda,,1\nLeo,easy,1")
    later_seats, later_sheet = term("winter", "--names", "output/fishing-autumn.class.csv")
    assert later_seats == seats and later_sheet != sheet


@pytest.mark.parametrize(
    "twice", [("--week", 5, "--week", 6), ("--seed", "a", "--seed", "b"), ("--marks", "--no-marks")]
)
def test_no_repeated_flag_is_dropped(cli, twice):
    result = cli("generate", "fishing", *twice)
    assert result.status == 2 and "is given 2 times" in result.err
