import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import CASES, generated

import fotogen
from fotogen import games
from fotogen.cli import cli as main
from fotogen.core.seeds import slug
from fotogen.games.safari.game import Safari

FAIR, UNFAIR, BROKEN = (
    CASES / name for name in ("aquarium-fair.json", "fishing-uneven.json", "safari-broken.json")
)
QUICK = ("generate", "safari", "--layout", "short", "--seed", "one")


def listing(folder="output"):
    return sorted(path.name for path in Path(folder).iterdir())


def test_generate_all_writes_each_game_and_says_what_holds(cli):
    result = cli("generate", "all", "--seed", "one", "--jobs", 1, "--count", 2, "--card", "mini")
    assert result.status == 0
    assert listing() == [
        f"{game}-one.{kind}" for game in ("aquarium", "fishing", "safari") for kind in ("json", "pdf")
    ]
    assert result.out.count("playable and fair") == 3 and "sides solved" in result.err


def test_a_seed_is_picked_and_announced(cli):
    result = cli(*QUICK[:-2], "--no-pdf")
    (name,) = listing()
    assert f"--seed {fotogen.load(Path('output') / name).seed} " in result.err


def test_slugs_are_safe_and_distinct():
    seeds = ["abc-1", "ABC-1", "abc 1", "../x", "Żółw", "물", "x" * 200]
    assert slug(seeds[0]) == "abc-1"
    assert len({*map(slug, seeds)}) == len(seeds)
    assert all(
        slug(seed).replace("-", "").isalnum() and slug(seed).isascii() and len(slug(seed)) < 50
        for seed in seeds
    )


def test_identical_content_is_success_and_other_content_needs_force(cli):
    assert [cli(*QUICK).status for _ in range(2)] == [0, 0]
    before = Path("output/safari-one.pdf").read_bytes()
    assert cli(*QUICK, "--paper", "letter").status == 2
    assert Path("output/safari-one.pdf").read_bytes() == before
    assert cli(*QUICK, "--paper", "letter", "--force").status == 0
    assert Path("output/safari-one.pdf").read_bytes() != before


@pytest.mark.parametrize("other", [(), ("--layout", "grand"), ("--layout", "short", "--paper", "letter")])
def test_a_clash_is_found_before_solving(cli, monkeypatch, other):
    cli(*QUICK)
    monkeypatch.setattr(Safari, "generate", lambda *_: pytest.fail("it solved"))
    result = cli("generate", "safari", "--seed", "one", *other)
    assert result.status == 2 and "--force" in result.err


def test_nothing_is_written_that_the_checker_rejects(cli, monkeypatch):
    spoilt = generated("safari").model_copy(update={"photos": generated("safari").photos[1:]})
    monkeypatch.setattr(Safari, "generate", lambda *_: spoilt)
    result = cli(*QUICK)
    assert result.status == 1 and "the checker rejected" in result.err
    assert listing() == []


@pytest.mark.parametrize(
    ("game", "other"), [("aquarium", "drawn"), ("fishing", "short"), ("safari", "grand")]
)
def test_a_fair_design_that_its_layout_did_not_ask_for_is_rejected(monkeypatch, game, other):
    fair = generated(game)
    monkeypatch.setattr(type(games.get(game)), "generate", lambda *_: fair)
    with pytest.raises(fotogen.FotogenError, match="the checker rejected"):
        fotogen.generate(game, layout=other)


def test_a_design_is_saved_when_its_pdf_fails(cli):
    Path("words.toml").write_text(f'leaflet.turn.text = "{"word " * 5000}"')
    result = cli(*QUICK, "--wording", "words.toml")
    assert result.status == 2 and "The design is saved" in result.err
    assert listing() == ["safari-one.json"]


def test_print_gives_the_pdf_that_generate_gave(cli):
    cli(*QUICK)
    assert cli("print", "output/safari-one.json", "--out", "again.pdf").status == 0
    assert Path("again.pdf").read_bytes() == Path("output/safari-one.pdf").read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [
        "generate safari --count 3",
        "generate fishing --cell 20",
        "generate aquarium --guide",
        "generate aquarium --no-pdf --paper a3",
        "generate all --layout toddler",
        "generate aquarium --count 0",
        "generate aquarium --paper a9",
        "generate aquarium --layout todler",
        "generate aquarium --title 물",
        "generate aquarium --margin nan",
        "generate aquarium --only bords",
        "generate chess",
        "calibrate --backs fold",
        "validate nowhere.json",
        f"export {FAIR} --format csv --dpi 100",
        f"export {FAIR} --shop game-crafter",
        f"repair {UNFAIR} --out x.xlsx",
    ],
)
def test_wrong_usage_is_refused(cli, arguments):
    result = cli(*arguments.split())
    assert (result.status, result.out) == (2, "") and "Error" in result.err
    assert not [path for path in Path().rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ((FAIR, "--strict"), 0),
        ((UNFAIR,), 0),
        ((UNFAIR, "--strict"), 1),
        ((FAIR, BROKEN), 1),
        (("nowhere", BROKEN), 2),
    ],
)
def test_the_exit_status_of_validate(cli, arguments, status):
    assert cli("validate", *arguments).status == status


def test_json_has_a_line_for_each_file(cli):
    reports = [
        json.loads(line) for line in cli("validate", "--json", FAIR, "nowhere", UNFAIR).out.splitlines()
    ]
    assert [(report["playable"], report["fair"]) for report in reports] == [
        (True, True),
        (False, False),
        (True, False),
    ]
    assert set(reports[2]["findings"][0]) == {"severity", "rule", "where", "message", "items", "cells"}
    assert reports[2]["sheets"][0]["expected_score"] == pytest.approx(24.0981, abs=5e-5)


def test_colour_is_for_terminals_and_obeys_no_color(cli, monkeypatch):
    plain = cli("validate", FAIR).out
    assert "\x1b" not in plain and "not a measurement of children" in plain
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[48;2;177;6;19m" in cli("validate", FAIR).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert cli("validate", FAIR).out == plain


def test_layouts_can_be_listed_copied_and_used(cli):
    assert "aquarium-toddler" in cli("layouts").out
    assert cli("layouts", "copy", "safari-short", "mine.toml").status == 0
    assert Path("mine.toml").read_text() == cli("layouts", "show", "safari-short").out
    assert fotogen.generate("safari", "test", layout="mine.toml") == generated("safari", "short")


@pytest.mark.parametrize(
    "command",
    ["", "generate", "validate", "print", "repair", "simulate", "export", "calibrate", "layouts", "schema"],
)
def test_help_has_examples(cli, command):
    assert f"  fotogen {command}" in cli(*command.split(), "--help").out.partition("Example")[2]


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z-]+", text))


@pytest.mark.parametrize("command", ["generate", "print", "export"])
@pytest.mark.parametrize(
    ("game", "foreign"),
    [
        ("aquarium", "--card --guide --same-lake"),
        ("fishing", "--card --cell --theme --words --backs"),
        ("safari", "--cell --count --guide"),
        ("", "--card --cell --guide"),
    ],
)
def test_help_is_short_and_of_one_game(cli, command, game, foreign):
    subject = [game if command == "generate" else f"{game}-demo.json"] if game else []
    brief, full = (cli(command, *subject, flag).out for flag in ("--help", "--help-all"))
    assert len(flags_in(brief)) <= 24 and not flags_in(brief) & set(foreign.split())
    assert {"--players", "--out", "--help-all"} <= flags_in(brief) < flags_in(full)
    assert brief.index("Which game:") < brief.index("Who plays:") < brief.index("What look:")
    assert f"Examples:\n  fotogen {command}" in brief


def test_every_command_takes_help_all(cli):
    nested = [
        [name, inner] for name, group in main.commands.items() for inner in getattr(group, "commands", ())
    ]
    for words in [[], *([name] for name in main.commands), *nested]:
        assert flags_in(cli(*words, "--help").out) <= flags_in(cli(*words, "--help-all").out) != set()


def test_a_summary_leads_with_the_verdict_and_the_files_and_names_the_class_once(cli):
    made = cli("generate", "fishing", "--seed", "a", "--class-list", "Mia, Ben, Ada").out
    assert [line.split()[0] for line in made.splitlines()[:4]] == ["Fishing,", "Design:", "Class:", "Print:"]
    printed = cli("print", "output/fishing-a.json", "--out", "again.pdf")
    assert printed.out.splitlines()[1] == "  Print: again.pdf"
    assert "Mia" in made and "Mia" not in printed.out + printed.err


def test_shell_completion(monkeypatch):
    words = {
        "_FOTOGEN_COMPLETE": "bash_complete",
        "COMP_WORDS": "fotogen generate aquarium --layout aquarium-to",
        "COMP_CWORD": "4",
    }
    for name, value in words.items():
        monkeypatch.setenv(name, value)
    assert subprocess.check_output([sys.executable, "-m", "fotogen"], text=True) == "plain,aquarium-toddler\n"


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"ortools", "numpy", "pydantic", "reportlab"}),
        (["validate", str(FAIR), str(UNFAIR), str(BROKEN)], {"ortools", "numba", "reportlab"}),
        (["print", str(FAIR), "--out", "kit.pdf"], {"ortools"}),
    ],
)
def test_commands_load_only_what_they_need(arguments, unwanted):
    script = f"import sys, fotogen.cli; fotogen.cli.run({arguments}); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1].split()
    assert "click" in modules and not unwanted & set(modules)
