"""The library does every job in memory, and fails only with its own errors."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from measuring import texts
from PIL import Image
from support import CASES, NEAR_MISS, case_data, generated

import fotogen

BOX = fotogen.load(CASES / "aquarium-fair.json")


def test_a_design_comes_from_a_path_bytes_text_or_a_dict():
    path = CASES / "aquarium-fair.json"
    forms = [path, str(path), path.read_bytes(), path.read_text(), case_data(path.name), BOX]
    assert all(fotogen.load(form) == BOX and fotogen.validate(form).fair for form in forms)
    assert fotogen.load("\n".join(NEAR_MISS)).boards[0].grid == NEAR_MISS


def test_a_layout_may_be_a_dict():
    layout = {"game": "safari", "ring": 10, "print": {"card": "mini"}}
    design = fotogen.generate("safari", layout=layout)
    assert (design.ring, design.print.card) == (10, "mini")
    with pytest.raises(fotogen.InputError, match="the layout: rng: unknown key; did you mean 'ring'"):
        fotogen.generate("safari", layout={"rng": 10})


def test_repair_simulate_and_export_touch_no_file():
    repaired = fotogen.repair("\n".join(NEAR_MISS))
    assert repaired.proven and fotogen.validate(repaired.design).playable
    assert [(change.cell, change.before, change.after) for change in repaired.changes] == [("H7", "R", "P")]
    assert fotogen.simulate(BOX, games=50).as_dict()["games"] == 50
    assert fotogen.load(fotogen.export(BOX, format="csv").data) == BOX
    assert len(fotogen.export(BOX, format="svg", only=["boards"]).files) == 8 + 1
    assert not list(Path().iterdir())


def test_a_report_gives_each_rolls_positions():
    green = fotogen.validate(BOX).measurements["boards"][0]
    assert green["positions"]["small"]["green+purple"] == [["G1", "H1", "G2", "H2"]]
    assert {roll: len(found) for roll, found in green["positions"]["large"].items()} == green["answers"][
        "large"
    ]


def test_a_known_ending_says_what_is_written():
    fotogen.save(BOX, "box.csv")
    fotogen.save(BOX, "box.dat")
    fotogen.export(BOX, "box.xlsx")
    assert b"{" not in Path("box.csv").read_bytes()[:9] and Path("box.dat").read_text() == BOX.to_json()
    assert fotogen.load("box.csv") == fotogen.load("box.xlsx") == BOX
    assert fotogen.render(BOX, "kit.png", only=["key"]) == Path("kit.png").read_bytes()
    assert (
        Image.open("kit.png").format == "PNG" and fotogen.render(BOX, "kit.dat", only=["key"])[:4] == b"%PDF"
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: fotogen.generate(),
        lambda: fotogen.generate(None),
        lambda: fotogen.generate("safari", 5),
        lambda: fotogen.generate("fishing", count="4"),
        lambda: fotogen.generate("fishing", count=2.5),
        lambda: fotogen.generate("fishing", jobs=None),
        lambda: fotogen.generate("fishing", layout=7),
        lambda: fotogen.generate("fishing", layout={1: 2}),
        lambda: fotogen.generate("fishing", layout={"print": {1: 2, "a": 3}}),
        lambda: fotogen.generate("fishing", progress="yes"),
        lambda: fotogen.generate("fishing", cancel=True),
        lambda: fotogen.generate("fishing", colour="red"),
        lambda: fotogen.load(None),
        lambda: fotogen.load({"boards": {1, 2}}),
        lambda: fotogen.load({"game": ["safari"]}),
        lambda: fotogen.load(BOX, game="chess"),
        lambda: fotogen.validate(42),
        lambda: fotogen.validate(fotogen.Design(game="safari")),
        lambda: fotogen.render(BOX, 3),
        lambda: fotogen.render(BOX, paper=4),
        lambda: fotogen.render(BOX, "a\0b.pdf"),
        lambda: fotogen.render(BOX, format="png"),
        lambda: fotogen.generate("fishing", budget=10**400),
        lambda: fotogen.combine("box.json"),
        lambda: fotogen.repair("\n".join(NEAR_MISS), path="board.xlsx"),
        lambda: fotogen.save(BOX, None),
        lambda: fotogen.export(BOX),
        lambda: fotogen.export(BOX, format="doc"),
        lambda: fotogen.export(BOX, "box.csv", dpi=100),
        lambda: fotogen.repair(BOX, lock=[3]),
        lambda: fotogen.repair(BOX, seconds="long"),
        lambda: fotogen.simulate(BOX, games=0),
        lambda: fotogen.simulate(BOX, skill=["best"]),
    ],
)
def test_a_wrong_argument_is_our_error(call):
    with pytest.raises(fotogen.FotogenError):
        call()


def test_numpys_numbers_are_numbers():
    assert len(fotogen.generate("fishing", "a", count=np.int64(2), budget=np.float32(1)).sheets) == 2


def test_progress_has_a_stage_and_counts():
    heard = []
    fotogen.simulate(BOX, games=100, progress=heard.append)
    assert [(each.stage, each.done, each.total) for each in heard[::10]] == [
        ("games played", n, 100) for n in (0, 100)
    ]
    assert heard[-1] == "100 of 100 games played"


@pytest.mark.parametrize(
    "job",
    [
        lambda **watch: fotogen.generate("aquarium", "long", count=200, **watch),
        lambda **watch: fotogen.generate("aquarium", "long", count=200, jobs=2, **watch),
        lambda **watch: fotogen.generate("fishing", "long", count=200, **watch),
        lambda **watch: fotogen.repair(CASES / "aquarium-scattered.txt", seconds=3000, **watch),
        lambda **watch: fotogen.simulate(generated("safari"), games=1_000_000, **watch),
        lambda **watch: fotogen.export(BOX, "images", format="png", **watch),
    ],
)
def test_a_long_job_can_be_cancelled(job):
    cancel = threading.Event()
    with pytest.raises(fotogen.CancelledError):
        job(progress=lambda _: cancel.set(), cancel=cancel)
    assert not list(Path().iterdir())


def test_a_solve_that_reports_nothing_can_be_cancelled_too():
    cancel = threading.Event()
    threading.Timer(0.5, cancel.set).start()
    with pytest.raises(fotogen.CancelledError):
        fotogen.repair(CASES / "safari-broken.json", fair=True, seconds=3000, cancel=cancel)


def test_threads_render_the_same_bytes():
    jobs = [(BOX, f"Żółć {n % 2}") for n in range(6)]

    def render(job):
        return fotogen.render(job[0], title=job[1], only=["leaflet"])

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(render, jobs)) == list(map(render, jobs))


@pytest.mark.parametrize("epoch", ["1700000000", "yesterday"])
def test_the_environments_date_changes_nothing(monkeypatch, epoch):
    usual = fotogen.render(BOX, only=["key"])
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    assert fotogen.render(BOX, only=["key"]) == usual and usual.startswith(b"%PDF-1.7")
    assert "answer key" in texts(usual)[0].lower()


def test_a_design_in_memory_can_replace_its_earlier_kit():
    Path("kit.pdf").write_bytes(b"earlier")
    fotogen.render(generated("fishing"), "kit.pdf", force=True)
    assert Path("kit.pdf").read_bytes().startswith(b"%PDF")
