"""One kit for mixed ages, and what else a family's table needs."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest
from measuring import boxes, pages_of, texts
from pictures import photograph, saved
from support import CASES, generated

import fotogen
from fotogen.api.exporting import cost
from fotogen.api.kits import request_for
from fotogen.core.print_options import PrintOptions
from fotogen.core.roster import gap_of
from fotogen.games import NAMES
from fotogen.games.aquarium import race
from fotogen.games.fishing.check import measure_lakes
from fotogen.games.safari import shares as safari_shares
from fotogen.simulation.ages import evenest

BOX = fotogen.load(CASES / "aquarium-fair.json")
AGES = [4, 7, 38]


@pytest.fixture(autouse=True)
def _fewer_bots(monkeypatch):
    monkeypatch.setattr(safari_shares, "_TURNS_OF_A_FAMILY", 100_000)


def design(game):
    return BOX if game == "aquarium" else generated(game)


def kit(game, **options):
    return fotogen.export(design(game), format="pdf", **{"ages": AGES} | options)


def plan(game, ages=AGES, **options):
    return request_for(fotogen.read(design(game)), {"ages": ages, **options}).plan


def shares_in(notes):
    return [int(share) / 100 for share in re.findall(r"wins (\d+)%", " ".join(notes))]


def test_the_speeds_are_the_manuals():
    assert PrintOptions(ages=[4, 5, 7, 10, 14, 38]).assumed_speeds == (0.33, 0.4, 0.54, 0.74, 0.9, 1)


@pytest.mark.parametrize("game", NAMES)
def test_a_family_gets_even_shares_and_is_told_who_got_what(game):
    made = kit(game, kit="easy")
    assert len(shares := shares_in(made.notes)) == 3 and gap_of(shares) <= 0.05
    assert "Age 4 (speed 0.33)" in made.notes[-4] and "our guess" in made.notes[-1]
    assert re.search(
        "For 3 players. From age 4 .* Who plays what Age 4 .* Age 7 .* Age 38 ", texts(made.data)[0]
    )
    assert made.cost.card == 0 and made.cost.paper <= 6


def test_the_aquariums_pages_and_cameras_are_those_of_the_plan():
    made = kit("aquarium", kit="easy", class_list="name,camera\nMia,\nBen,\nDad,large")
    plans = [
        re.search(r"(\w+), Age .*: (\w+), (\w+) camera", note).groups()
        for note in made.notes
        if "Age" in note
    ]
    pages = texts(made.data)
    assert len(pages) == 6 and "Keep your own board" in pages[0]
    for (name, level, camera), page in zip(plans, pages[1:], strict=False):
        assert name in page and re.search(f"{level} \\d, {camera} camera", page)
    windows = [len(boxes(pages_of(made.data)[4], 40, length)) for length in (40, 60)]
    assert windows == [sum(camera == size for *_, camera in plans) for size in ("small", "large")]


def test_speeds_and_a_camera_can_be_set_and_equals_get_no_help():
    notes = kit("aquarium", speeds=[1, 1, 1], camera="large", only=["leaflet"]).notes
    assert sum("large camera; wins" in note for note in notes) == 3 and "guess" not in notes[-1]
    assert cost(BOX, ages=[4, 4, 7, 10, 38, 70], kit="easy").pieces == 2 * 6


def test_shares_with_head_starts_agree_with_played_games():
    chances, starts, dice, won = [0.2, 0.3, 0.5], (5, 2, 0), random.Random(1), np.zeros(3)
    for _ in range(games := 6000):
        lengths = np.array(starts)
        while lengths.max() < 16:
            lengths = lengths + 1 + 2 * np.eye(3, dtype=int)[dice.choices(range(3), chances)[0]]
        won += (lengths == lengths.max()) / (lengths == lengths.max()).sum() / games
    assert race.shares([np.array(chances)], 16, starts) == pytest.approx(won, abs=0.02)


@pytest.mark.parametrize(("game", "families"), [("aquarium", 120), ("fishing", 15), ("safari", 3)])
def test_any_two_to_four_ages_are_even(game, families):
    dice = random.Random(game)
    for _ in range(families):
        ages = dice.choices([*range(4, 18), 38, 38, 70], k=dice.randint(2, 4))
        assert plan(game, ages).roster.even, ages


@pytest.mark.parametrize("game", NAMES)
def test_simulate_plays_the_family_that_the_design_remembers(game):
    family = fotogen.generate(game, "x", ages=[38, 5, 8])
    stated = fotogen.export(family, format="pdf", only=["leaflet"]).summary.as_dict()["tables"][0]["seats"]
    played = fotogen.simulate(family, 3000).as_dict()["seats"]
    assert [seat["share"] for seat in played] == pytest.approx([seat["share"] for seat in stated], abs=0.035)
    assert "speed 0.4" in played[1]["player"] and "speed" not in str(
        fotogen.simulate(family, 5, players=2).as_dict()["seats"]
    )


def test_where_no_help_is_enough_the_headline_says_so(cli):
    lakes = generated("fishing").as_dict() | {"sheets": [{"grid": ["FFFFFF"] * 4}]}
    fotogen.save(lakes, "full.json")
    out = cli("print", "full.json", "--ages", "7,38", "--only", "leaflet").out
    assert (
        re.match(r"Fishing: playable, but uneven: the seats win [23]\d / [67]\d%", out) and "team up" in out
    )


@pytest.mark.parametrize(
    ("game", "ages", "gone", "there"),
    [
        ("fishing", [5, 38], "multipl|take away|zone 6", "From age 5 .* After zone 4"),
        ("safari", [4, 9], "photos of [45]", "From age 4 .* equally many turns"),
        ("aquarium", [3, 38], "purple", "From age 3"),
    ],
)
def test_a_child_under_a_games_age_gets_its_simpler_form(game, ages, gone, there):
    made = fotogen.generate(game, "x", ages=ages)
    for pdf in (fotogen.render(made, only=["leaflet"]), kit(game, ages=ages, only=["leaflet"]).data):
        assert re.search(there, texts(pdf)[0]) and not re.search(gone, texts(pdf)[0])
    assert game != "aquarium" or len(made.colours) == 3


def test_the_play_page_has_each_duel_of_the_family():
    page = fotogen.export(BOX, format="html", ages=AGES).data.decode()
    game = json.loads(re.search('id="game">(.*?)</script>', page)[1])["game"]
    assert [member["age"] for member in game["family"]] == AGES and list(game["duels"]) == [
        "0 1",
        "0 2",
        "1 2",
    ]
    pair = plan("aquarium", [4, 7]).roster.seats
    assert [each["start"] for each in game["duels"]["0 1"]["players"]] == [seat.head_start for seat in pair]


@pytest.mark.parametrize("players", [2, 5])
def test_the_parts_last_if_three_small_ones_are_traded(players):
    """All but the winner stop at 16 small parts, and the winner at 18."""
    page = texts(fotogen.render(BOX, players=players, table_size=players, only=["leaflet"]))[0]
    assert f"{16 // 3 * (players - 1) + 18 // 3} large parts • {3 * players} small parts" in page


def test_help_goes_only_to_the_slower_and_no_more_than_is_needed():
    def gap(help):
        strengths = [speed + 0.1 * each for speed, each in zip([1, 0.5, 0.5, 0.8], help, strict=True)]
        return gap_of([each / sum(strengths) for each in strengths])

    assert evenest([1, 0.5, 0.5, 0.8], 9, gap) == (0, 5, 5, 2)
    assert evenest([1, 0.5, 0.5, 0.8], 9, lambda _: 0) == (0,) * 4


def test_careful_and_careless_fishing_have_their_known_means():
    play = measure_lakes(generated("fishing"))[0].play
    for care, mean in ((1, play.expected_score), (0, play.careless_score)):
        chances = play.chances_with_care(care)
        assert sum(score * chance for score, chance in chances.items()) == pytest.approx(float(mean))


def test_a_richer_lake_keeps_its_fish_and_is_playable():
    lakes = generated("fishing")
    grids = [sheet.grid for sheet in lakes.sheets[:3]]
    richer = [sheet.grid for sheet in plan("fishing", [7, 9, 38]).design.sheets]
    assert richer[2] == list(grids[2]) and richer[0] != list(grids[0])
    for old, new in zip(grids, richer, strict=True):
        assert all(a in (b, ".") for a, b in zip("".join(old), "".join(new), strict=True))
    assert fotogen.validate(lakes.as_dict() | {"sheets": [{"grid": each} for each in richer]}).playable


def test_the_safaris_leaflet_has_each_players_photos():
    made = kit("safari", ages=[6, 38], only=["leaflet"])
    young, old = re.search("what Age 6 (.*) Age 38 (.*?5 animals)", texts(made.data)[0]).groups()
    photos = [sum(map(int, re.findall(r"(\d) photos? of", each))) for each in (young, old)]
    assert photos[0] < photos[1] == 9 and f"{photos[0]} photos" in made.notes[1]


def test_a_design_remembers_its_family_until_others_play(cli):
    assert (
        cli(
            *["generate", "aquarium", "--layout", "toddler", "--ages", "4,38", "--seed", "x", "--no-pdf"]
        ).status
        == 0
    )
    kept = fotogen.load("output/aquarium-x.json")
    assert kept.twins and kept.format_version == 3 and kept.print.ages == [4, 38]
    others = fotogen.export(kept, format="pdf", class_list="Mia, Dad", only=["leaflet"]).notes
    assert not shares_in(others) and "ages (4, 38) are not used" in others[-1]


def test_every_game_is_generated_for_a_family(cli):
    result = cli("generate", "all", "--ages", "5,40", "--kit", "easy", "--seed", "x")
    assert result.status == 0 and len(shares_in((result.out + result.err).split())) == 2 * len(NAMES)


@pytest.mark.parametrize(("more", "shares"), [({"ages": [*AGES, 40]}, 4), ({"players": 4}, 0)])
def test_a_familys_box_grows_at_its_one_table(more, shares):
    three = fotogen.generate("aquarium", "x", ages=AGES, names=["Mia", "Ben", "Dad"])
    four = fotogen.generate("aquarium", "y", sketch=three, **more)
    made = fotogen.export(four, format="pdf", only=["leaflet"])
    assert four.table_sizes() == [4] and "4 boards" in texts(made.data)[0]
    assert len(shares_in(made.notes)) == shares and "Warning" not in " ".join(made.notes)


def test_some_of_a_kept_family_play_by_themselves():
    lakes = fotogen.generate("fishing", "x", ages=AGES, names=["Mia", "Ben", "Dad"], keep_names=True)
    made = fotogen.export(lakes, format="pdf", names=["Dad", "Mia"], ages=[38, 4], only=["sheets"])
    assert len(shares_in(made.notes)) == 2 and "Ben" not in texts(made.data)[0]


def test_the_fishing_guide_is_of_the_lakes_as_they_are_printed():
    score = float(measure_lakes(plan("fishing", [7, 38]).design)[0].play.expected_score)
    assert score > 28 and f"{score:.2f}" in texts(kit("fishing", ages=[7, 38], only=["guide"]).data)[0]


def test_a_class_list_gives_each_child_a_camera():
    listed = "name,camera\nMia,klein\nBen,large\nAda,"
    made = fotogen.export(BOX, format="pdf", class_list=listed, kit="easy")
    said = [re.search(r"(\w+) camera", page)[1] for page in texts(made.data)[2:5]]
    assert said == ["small", "large", "small"] and len(boxes(pages_of(made.data)[5], 40, 60)) == 1
    notes = fotogen.export(generated("fishing"), format="pdf", class_list=listed, only=["seating"]).notes
    assert "gives cameras, but this kit has none" in notes[-1]


def test_a_safari_for_two_has_fewer_cards_and_is_balanced():
    pair = fotogen.generate("safari", "two", players=2)
    assert fotogen.validate(pair).fair and cost(pair).pieces == 48
    notes = fotogen.export(generated("safari"), format="pdf", players=2, only=["leaflet"]).notes
    assert "generate safari --players 2" in notes[0]


def test_own_pictures_are_named_chosen_and_not_called_animals():
    names = ["Ada", "Ben", "Dad", "Gran", "Leo", "Mia", "Mum"]
    theme = {f"{name}.png": saved(photograph(n)) for n, name in enumerate(names)}
    made = fotogen.export(generated("safari"), format="pdf", theme=theme)
    assert "The game has no room for Mum. --cast chooses who plays." in made.notes
    assert not re.search("[Aa]nimal", " ".join(texts(made.data)))
    photos = " ".join(
        texts(fotogen.render(generated("safari"), theme=theme, cast=names[1:], only=["photos"]))
    )
    assert "Mum" in photos and "Ada" not in photos


@pytest.mark.parametrize("game", NAMES)
def test_the_cover_is_one_more_piece_on_both_papers(game):
    for paper in ("a4", "letter"):
        assert cost(design(game), cover=True, paper=paper).pieces == cost(design(game)).pieces + 1
    (page,) = texts(fotogen.render(design(game), only=["cover"]))
    assert re.search(r"From age \d · about \d+ minutes", page) and page.count("glue") == 2


def test_the_fishing_leaflet_adds_up_its_own_game():
    page = texts(fotogen.render(generated("fishing"), only=["leaflet"]))[0]
    *by_depth, total = map(int, re.search(r"(\d+) \+ (\d+) \+ (\d+) \+ (\d+) = (\d+)", page).groups())
    assert sum(by_depth) == total == sum(map(int, re.findall(r"(?:keep it:|makes) (\d+)\.", page)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ages": [4]}, "one age for each of 2 to 6 players at one table, found 1"),
        ({"ages": [4, 7], "class_list": "Mia, Ben, Ada"}, "found 2 for 1 table of 3"),
        ({"ages": [4, 7], "players": 3}, "--players does not apply beside --ages"),
        ({"ages": [4, 7], "speeds": [1]}, "--speeds does not apply without as many --ages"),
        ({"ages": [2, 7]}, "--ages.*greater than or equal to 3"),
        ({"ages": [4, 7], "weeks": 2}, "--ages does not apply to --kit worksheet"),
        ({"class_list": "name,camera\nMia,huge\nBen,"}, "line 2.*no camera 'huge'"),
        ({"theme": "farm", "cast": ["caw"]}, "--cast: there is no picture 'caw'; did you mean 'cow'"),
    ],
)
def test_what_cannot_be_printed_is_explained(options, message):
    with pytest.raises(fotogen.InputError, match=message):
        fotogen.render(BOX, "kit.pdf", **options)
    assert not Path("kit.pdf").exists()


def test_each_age_stays_with_its_name_wherever_that_child_sits():
    def ages(design, **options):
        notes = fotogen.export(design, format="pdf", only=["leaflet"], **options).notes
        return dict(re.findall(r"(\w+), Age (\d+)", " ".join(notes)))

    three = fotogen.generate("fishing", "x", ages=AGES, names=["Mia", "Ben", "Dad"], keep_names=True)
    four = fotogen.generate(
        "fishing", "y", sketch=three, ages=[70, *AGES], names=["Gran", "Mia", "Ben", "Dad"]
    )
    family = {"Mia": "4", "Ben": "7", "Dad": "38"}
    assert ages(three, names=["Dad", "Mia", "Ben"], ages=[38, 4, 7]) == family
    assert ages(design("fishing"), class_list="name,table\nMia,\nBen,1\nDad,1", ages=AGES) == family
    assert ages(four) == family | {"Gran": "70"}
