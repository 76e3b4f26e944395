"""Nothing is lost, and nothing is mixed."""

import errno
import json
import os
import shutil
import stat
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import CASES, posix_only

import fotogen

FOUR, SIX = (CASES / "inputs" / f"deck-{n}.txt" for n in (4, 6))
SMALL = ("--allow-unplayable", "--only", "photos", "--format", "png", "--dpi", 30, "--out", "cards")
LINKED = [pytest.param(out, marks=posix_only) for out in ("link.txt", "here/b.txt")]


def listing():
    return {path.name: path.read_bytes() for path in Path("cards").iterdir()}


@pytest.mark.parametrize("force", [[], ["--force"]])
@pytest.mark.parametrize("out", ["new/../b.txt", "new/deeper/../../b.txt", *LINKED])
@pytest.mark.parametrize(
    "command", [["repair"], ["print", "--allow-unplayable"], ["export", "--format", "csv"]]
)
def test_no_way_round_reaches_the_original(cli, command, out, force):
    original = Path(shutil.copy(CASES / "aquarium-near-miss.txt", "b.txt")).read_bytes()
    if not out.startswith("new"):
        Path("link.txt").symlink_to("b.txt")
        Path("here").symlink_to(".")
    result = cli(*command, "b.txt", "--out", out, *force)
    assert result.status == 2 and "the design itself" in result.err
    assert Path("b.txt").read_bytes() == original


def test_a_detour_does_not_get_round_force(cli):
    Path("other.csv").write_text("mine")
    assert "--force" in cli("export", FOUR, "--out", "new/../other.csv").err
    Path("safari-a.json").write_text("mine")
    assert "--force" in cli("generate", "safari", "--seed", "a", "--out", "new/..").err
    assert Path("other.csv").read_text() == Path("safari-a.json").read_text() == "mine"


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_force_keeps_a_files_mode(cli, mode):
    Path("deck.csv").write_text("earlier")
    Path("deck.csv").chmod(mode)
    assert cli("export", FOUR, "--out", "deck.csv", "--force").status == 0
    assert stat.S_IMODE(Path("deck.csv").stat().st_mode) == mode and "lion" in Path("deck.csv").read_text()


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_full_disk_is_reported_against_the_output(cli, monkeypatch, ending):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    for module, name in ((os, "fsync"), (tempfile, "mkstemp"), (tempfile, "NamedTemporaryFile")):
        monkeypatch.setattr(module, name, full)
    assert (
        cli("export", FOUR, "--out", f"out.{ending}").err
        == f"Error: out.{ending}: cannot write it: no space left on device\n"
    )


def test_a_second_deck_never_lands_among_the_first(cli):
    cli("export", FOUR, *SMALL)
    alone = listing()
    shutil.rmtree("cards")
    cli("export", SIX, *SMALL)
    first = listing()
    refused = cli("export", FOUR, *SMALL)
    assert refused.status == 2 and "another export" in refused.err and listing() == first
    assert cli("export", FOUR, *SMALL, "--force").status == 0 and listing() == alone


def test_force_removes_only_what_we_left_there(cli):
    cli("export", SIX, *SMALL)
    retouched = sorted(Path("cards").glob("photos-*6-*"))[0]
    own = {retouched.name: b"retouched", "photos-9-mine.png": b"mine", "notes.txt": b"notes"}
    for name, data in own.items():
        Path("cards", name).write_bytes(data)
    result = cli("export", FOUR, *SMALL, "--force")
    assert result.status == 0 and listing().items() >= own.items()
    assert retouched.name in result.err and "photos-9-mine.png" in result.err
    assert (
        listing().keys() - own.keys()
        == fotogen.export(FOUR, format="png", dpi=30, only=["photos"], allow_unplayable=True).files.keys()
    )


def test_a_manifest_cannot_point_outside_its_folder(cli):
    cli("export", SIX, *SMALL)
    manifest = json.loads(Path("cards/manifest.json").read_text())
    outside = Path(shutil.copy(Path("cards", manifest["files"][0]["file"]), "outside.png"))
    manifest["files"][0]["file"] = "../outside.png"
    Path("cards/manifest.json").write_text(json.dumps(manifest))
    assert cli("export", FOUR, *SMALL, "--force").status == 0 and outside.exists()


def test_other_components_and_formats_of_one_design_may_share_a_folder(cli):
    for more in ([], ["--only", "animals"], []):
        assert cli("export", FOUR, *SMALL, *more).status == 0
    assert cli("export", FOUR, *SMALL[:3], "--format", "svg", "--out", "cards").status == 0
    listed = {each["file"] for each in json.loads(Path("cards/manifest.json").read_text())["files"]}
    assert listed == listing().keys() - {"manifest.json"}


@pytest.mark.parametrize("out", ["cards", "deck.csv"])
def test_of_two_exports_at_once_one_is_refused(monkeypatch, out):
    both_past_their_guards, fsync = threading.Barrier(2), os.fsync

    def dawdle(handle):
        """Without a lock, both would get here."""
        with pytest.raises(threading.BrokenBarrierError):
            both_past_their_guards.wait(0.5)
        fsync(handle)

    monkeypatch.setattr(os, "fsync", dawdle)
    options = (
        {"format": "png", "dpi": 30, "only": ["photos"], "allow_unplayable": True} if out == "cards" else {}
    )
    with ThreadPoolExecutor(2) as threads:
        outcomes = [threads.submit(fotogen.export, deck, out, **options) for deck in (FOUR, SIX)]
    assert sorted(type(each.exception()).__name__ for each in outcomes) == ["NoneType", "WriteError"]


def test_a_design_remembers_its_print_flags_but_no_paths(cli):
    Path("words.toml").write_text("")
    flags = ["--paper", "letter", "--ink", "low", "--copies", 2, "--title", "Ours", "--only", "sheets"]
    assert cli("generate", "fishing", "--seed", "a", *flags, "--wording", "words.toml").status == 0
    assert "words.toml" not in Path("output/fishing-a.json").read_text()
    again = cli("print", "output/fishing-a.json", "--out", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("output/fishing-a.pdf").read_bytes()
    assert "Only the sheets" in again.err
    assert "leaflet.svg" in fotogen.export("output/fishing-a.json", format="svg", only=["all"]).files


def test_what_suits_a_home_printer_does_not_follow_a_deck_to_the_shop():
    deck = fotogen.load(FOUR).as_dict()
    files = [
        fotogen.export(
            each, format="png", shop="game-crafter", allow_unplayable=True, only=["photos"]
        ).files.keys()
        for each in (deck, deck | {"print": {"backs": "none", "copies": 3}})
    ]
    assert files[0] == files[1]
