"""A term of worksheets: its ladders, its checks, and that any sheet can be printed again."""

import json
import re
from functools import cache
from itertools import chain, pairwise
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
from fotogen.themes.term_words import TermWords
from fotogen.themes.word_lists import refuse_faults

BOX = fotogen.load(CASES / "aquarium-fair.json")
CLASS = "name,level\nMia,\nBen,easy\nAda,medium\nLeo,3"
WEEKS = range(1, 13)


def design(game):
    return BOX if game == "aquarium" else generated(game)


def term_of(design, **options):
    """The term that printing would draw, to ask for its puzzles."""
    terms, components = [], term.Term.components
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(term.Term, "components", lambda own: terms.append(own) or components(own))
        cost(design, **options)
    made = terms[-1]
    made.sheet = lambda child, week: made.puzzle(made.children[child], week)
    return made


@cache
def twelve_weeks(game):
    return term_of(design(game), weeks=12, class_list=CLASS)


def ladder(game):
    """A puzzle of each step: the easy child's twelve weeks, and then the hard child's last six."""
    made = twelve_weeks(game)
    return [made.sheet(0, week) for week in WEEKS] + [made.sheet(3, week) for week in WEEKS[6:]]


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
    made = [[twelve_weeks(game).sheet(child, week) for week in WEEKS] for child in range(4)]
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
    assert len({made._course.checked(made.sheet(0, week)) for week in range(1, 19)}) == steps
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
    assert len(pages) == 2 * 4 + 2 + 2 and drawn(page) == drawn(pages[6]) != drawn(pages[2])
    assert re.search("Ada.*Week 2|Week 2.*Ada", texts(alone)[0])
    assert "solutions · Week 2" in pages[-3].extract_text()
    assert {shape["non_stroking_color"] for shape in page.curves if shape["fill"]} == {(0, 0, 0), (1, 1, 1)}
    other = term_of(design(game), week=7, class_list="Zoe, Kim, Ada", level="medium")
    assert other.sheet(2, 7) == twelve_weeks(game).sheet(2, 7)


def test_neighbours_and_weeks_differ_even_where_puzzles_are_few():
    rules = {"dice": [["red", "yellow"]], "cameras": [{"name": "pair", "shape": ["##"], "turns": False}]}
    made = term_of(rules | {"boards": [{"grid": ["R..Y"]}]}, weeks=3, players=2)
    one, other = ([made.sheet(child, week) for week in (1, 2, 3)] for child in (0, 1))
    assert len(set(one)) == len(set(other)) == 3 and all(a != b for a, b in zip(one, other, strict=True))


def test_a_design_remembers_its_term_and_its_class(cli):
    Path("class.csv").write_text(CLASS)
    command = "generate safari --layout short --seed x --names class.csv --keep-names --weeks 3 --no-pdf"
    assert cli(*command.split()).status == 0
    kept = fotogen.load("output/safari-x.json")
    assert kept.format_version == 3 and cost(kept).paper == 3 * 4 + 3 + 2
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
        ("fishing", {"top_step": 4}, "--top-step does not apply to --kit full"),
        ("fishing", {"weeks": 6, "week": "5-8"}, "--weeks does not apply beside --week 5-8"),
        ("fishing", {"week": "8-5"}, "--week: expected weeks from 1 to 52.*'8-5'"),
        ("fishing", {"week": 1, "class_list": "name,step\nMia,+2\nBen,"}, "line 2.*'\\+2' is not a step"),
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
        return seats, texts(Path(f"output/fishing-{seed}.pdf"))[-1].replace(seed, "")

    seats, sheet = term("autumn", "--class-list", "name,level,table\nMia,hard,2\nBen,,2\nAda,,1\nLeo,easy,1")
    later_seats, later_sheet = term("winter", "--names", "output/fishing-autumn.class.csv")
    assert later_seats == seats and later_sheet != sheet


@pytest.mark.parametrize(
    "twice", [("--weeks", 5, "--weeks", 6), ("--seed", "a", "--seed", "b"), ("--marks", "--no-marks")]
)
def test_no_repeated_flag_is_dropped(cli, twice):
    result = cli("generate", "fishing", *twice)
    assert result.status == 2 and "is given 2 times" in result.err


@pytest.mark.parametrize("weeks", [["5-6"], ["5", "--week", "6"], ["6, 5"]])
def test_a_part_of_a_term_has_the_terms_sheets(cli, weeks):
    fotogen.save(design("safari"), "safari.json")
    assert cli("print", "safari.json", "--only", "worksheets", "--week", *weeks).status == 0
    whole = texts(fotogen.render(design("safari"), weeks=6, only="worksheets"))
    part = texts(Path("safari.pdf"))
    assert [page.partition("Worksheets")[0] for page in part] == [
        p.partition("Worksheets")[0] for p in whole[16:]
    ]


@pytest.mark.parametrize("options", [{"weeks": 18}, {"kit": "worksheet"}])
def test_no_two_at_a_fishing_table_have_the_same_total(options):
    levels = ["easy"] * 6 + ["hard"] * 6 + ["easy", "medium", "hard"] * 2
    class_list = "name,level\n" + "".join(
        f"Kim {'ABCDEFGHIJKLMNOPQR'[n]}o,{each}\n" for n, each in enumerate(levels)
    )
    made = term_of(design("fishing"), class_list=class_list, table_size=6, **options)
    for week in range(1, 19) if "weeks" in options else [0]:
        totals = [made.sheet(child, week).total for child in range(18)]
        assert [len(set(totals[n : n + 6])) for n in (0, 6, 12)] == [6, 6, 6]


def test_the_teacher_sets_the_pace(cli):
    Path("class.csv").write_text("name,level,step\nMia,,\nBen,hard,\nAda,,5\nLeo,medium,-5\n")
    command = "generate fishing --seed x --names class.csv --weeks 10 --top-step 8 --json"
    shown = json.loads(cli(*command.split()).out)
    steps = [seat["steps"] for seat in shown["tables"][0]["seats"]]
    assert steps == [
        [1, 2, 3, 4, 5, 6, 7, 8, 8, 8],
        [7, 8, 8, 8, 8, 8, 8, 8, 8, 8],
        [5, 6, 7, 8, 8, 8, 8, 8, 8, 8],
        [1, 1, 1, 2, 3, 4, 5, 6, 7, 8],
    ]
    pages, kept = texts(Path(shown["pdf"])), fotogen.load(shown["design"])
    assert not any("×" in page or "Multiplying" in page for page in pages) and shown["notes"][1:] == []
    assert "Week 8–10 Step 8 Adding up to 20: 5 rows, 4 with a sum. Taking away in 2." in " ".join(
        pages[-1].split()
    )
    made = term_of(kept)
    assert [[made._course.checked(made.sheet(n, week)) for week in range(1, 11)] for n in range(4)] == [
        [measure("fishing", ladder("fishing")[step - 1]) for step in own] for own in steps
    ]
    assert kept.format_version == 4

    Path("class.csv").write_text("name,step\nMia,3\nBen,\nAda,5\nLeo,-5\n")
    moved = json.loads(
        cli(
            "generate", "fishing", "--from", shown["design"], "--names", "class.csv", "--seed", "y", "--json"
        ).out
    )
    assert [seat["changed"] for seat in moved["tables"][0]["seats"]] == [True, False, False, False]


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("keeps_names", [False, True])
def test_sheets_solutions_and_marks_are_in_the_registers_order(game, keeps_names):
    register = ["Ada", "Ben", "Kim", "Leo", "Mia"]
    class_list = "name,table\n" + "".join(f"{name},{2 - n % 2}\n" for n, name in enumerate(register))
    fotogen.save(
        fotogen.generate(game, "x", class_list=class_list, weeks=2, keep_names=keeps_names), "term.json"
    )

    def names_on(**options):
        pages = texts(fotogen.render("term.json", **options))
        return re.findall("|".join(register), " ".join(pages)), len(pages)

    assert names_on(week=1, only="worksheets") == (register, 5)
    assert names_on(week=1, only="solutions")[0] == register
    assert names_on(only="marks") == (register, 1)


def test_nothing_is_said_or_printed_of_the_game(cli):
    said = cli(
        "generate",
        "aquarium",
        "--class-list",
        "Mia, Ben, Ada, Leo",
        "--table-size",
        2,
        "--week",
        1,
        "--seed",
        "x",
    ).out
    assert "one answer" in said.splitlines()[0] and "fair" not in said and " - " not in said
    assert len(texts(Path("output/aquarium-x.pdf"))) == 4 + 1


WORDS = ["cat", "dog", "pig", "hen", "cow", "fox", "owl", "bee", "ant", "bat", "rat", "elk"]


def words_by_week(game, words, weeks, **options):
    pages = texts(
        fotogen.render(design(game), words=words, weeks=weeks, players=1, only="worksheets", **options)
    )
    return [sorted(set(page.split()) & set(WORDS), key=WORDS.index) for page in pages]


@pytest.mark.parametrize("game", ["aquarium", "safari"])
def test_a_long_list_is_spread_over_the_weeks_and_old_words_come_back(game):
    weeks = words_by_week(game, WORDS, 8)
    assert {word for week in weeks[:5] for word in week} == set(WORDS)
    assert all(sum(word in week for week in weeks) > 1 for word in WORDS)
    assert all(set(week) & set(chain(*weeks[:n])) for n, week in enumerate(weeks) if n)
    notes = fotogen.export(design(game), format="pdf", words=WORDS, weeks=2, players=1).notes
    assert len(notes) == 1 and "no room for" in notes[0] and "'elk'" in notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "Week 1: cat, dog, pig, hen, cow, fox\nWeek 2: owl, bee, ant, bat, cat\nWeek 4: rat, elk",
        "Spellings\n\nWeek 1 (pets)\ncat\ndog\npig\nhen\ncow\nfox\n\n"
        "Week 2\nowl\nbee\nant\nbat\ncat\n\nWeek 4:\nrat\nelk\n",
        "Woche 1;Woche 2;Woche 3;Woche 4\n"
        "cat;owl;;rat\ndog;bee;;elk\npig;ant;;\nhen;bat;;\ncow;cat;;\nfox;;;\n",
        "Week 1,cat,dog,pig,hen,cow,fox\nWeek 2,owl,bee,ant,bat,cat,\nWeek 4,rat,elk,,,,\n",
        "week,word\n1,cat\n1,dog\n1,pig\n1,hen\n1,cow\n1,fox\n2,owl\n2,bee\n2,ant\n2,bat\n2,cat\n4,rat\n4,elk",
    ],
    ids=["lines", "sections", "columns", "rows", "numbered"],
)
def test_a_list_for_each_week_is_followed_and_filled_with_old_words(text):
    Path("words.csv").write_text(text)
    assert words_by_week("safari", "words.csv", 4, level="hard") == [
        ["cat", "dog", "pig", "hen", "cow", "fox"],
        ["cat", "dog", "owl", "bee", "ant", "bat"],
        ["pig", "hen", "cow", "fox", "owl", "bee"],
        ["cat", "dog", "ant", "bat", "rat", "elk"],
    ]


def test_a_design_remembers_its_weekly_lists(cli):
    Path("words.txt").write_text("Week 1: 1+1=2, 1+2=3, 2+2=4, 4+1=5\nWeek 2: 5-3=2, 3+3=6, 3+4=7, 4+4=8\n")
    shown = json.loads(cli("generate", "aquarium", "--words", "words.txt", "--weeks", 2, "--json").out)
    assert shown["words"][0] == {"word": "2", "clues": ["1+1", "5-3"]} and len(shown["words"]) == 7
    kept = fotogen.load(shown["design"])
    assert kept.format_version == 4 and fotogen.render(kept) == Path(shown["pdf"]).read_bytes()
    assert fotogen.render(kept, words=kept.print.words) == fotogen.render(kept)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("Week 1: pets\ncat\ndog\nWeek 2: farm\ncow\nhen", "'Week 1: pets' may be a title or a word"),
        ("Week 1: cat, dog\nWeek 2: cow, cow", "week 2, entry 2.*stands twice"),
        ("Week 1: cat, dog\nWeek 2: 1+1=3, 2+2=4", "these sums are wrong: 1\\+1=3"),
        ("Week 1: cat, dog\nWeek 60: cow, hen", "week 60: expected a week from 1 to 52"),
    ],
)
def test_a_fault_in_a_weeks_list_is_named(words, message):
    with pytest.raises(fotogen.InputError, match=message):
        cost(design("safari"), words=words, weeks=2)


@pytest.mark.parametrize("room", [2, 6, 10])
def test_sums_rise_with_the_step_as_the_manual_says(room):
    manual = (ROOT / "docs" / "worksheets.md").read_text("utf-8")
    firsts, kinds = (
        re.search(rf"(?m)^\| {row} \|(.*)\|$", manual)[1].split("|") for row in ("From step", "Sums")
    )
    words = TermWords("sums", room)
    for step in range(1, 19):
        *signs, _, within = [kind for first, kind in zip(firsts, kinds, strict=True) if int(first) <= step][
            -1
        ].split()
        entries = words.entries(step, step)
        clues = [clue.text for entry in entries for clue in entry.clues]
        refuse_faults(words.text(step, step), "sums")
        assert len(entries) == room and set(re.sub(r"\d", "", "".join(clues))) == set(signs)
        assert (
            int(within) / 2
            < max(int(n) for entry in entries for n in re.findall(r"\d+", entry.typed))
            <= int(within)
        )
    hard = texts(fotogen.render(design("safari"), words="sums", week=12, level="hard", players=1))[0]
    assert "×" in hard and "+" not in hard
