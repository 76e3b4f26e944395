"""Whole processes: repeatable results, Ctrl-C, and the faults of a real machine."""

import _thread
import errno
import os
import signal
import subprocess
import sys
import threading
import time
from itertools import combinations
from pathlib import Path

import pytest
from ortools.sat.python import cp_model
from support import CASES

from fotogen.core import files
from fotogen.core.errors import WriteError
from fotogen.core.seeds import Seed
from fotogen.solving.cpsat import solve
from fotogen.solving.workers import Workers

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc and /dev/full")
FOTOGEN = [sys.executable, "-m", "fotogen"]
LONG_JOB = ["generate", "aquarium", "--count", "200", "--jobs", "2", "--seed", "long"]


def started_by(method):
    return [
        sys.executable,
        "-c",
        f"import multiprocessing as m; m.set_start_method('{method}'); "
        "from fotogen.__main__ import main; main()",
    ]


def written(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_seed_gives_the_same_bytes_whatever_the_jobs_and_hash_seed():
    for number, (program, jobs) in enumerate([(FOTOGEN, 1), (FOTOGEN, 3), (started_by("spawn"), 2)]):
        arguments = [
            "generate",
            "all",
            "--seed",
            "same",
            "--count",
            "5",
            "--jobs",
            str(jobs),
            "--out",
            str(number),
        ]
        subprocess.run(
            [*program, *arguments],
            env=os.environ | {"PYTHONHASHSEED": str(number)},
            check=True,
            capture_output=True,
        )
    assert len(written("0")) == 6
    assert written("0") == written("1") == written("2")


def members(group):
    """The live processes of a process group."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, their_group = stat.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        if int(their_group) == group and state != "Z":
            found.append(int(stat.parent.name))
    return found


def wait_until(condition):
    for _ in range(6000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def busy(program):
    process = subprocess.Popen(
        [*program, *LONG_JOB], stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    assert wait_until(lambda: len(members(process.pid)) >= 3)
    return process


@linux_only
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c_leaves_nothing_behind(method):
    process = busy(started_by(method))
    os.killpg(process.pid, signal.SIGINT)
    complaint = process.communicate()[1]
    assert process.returncode == 130 and "Traceback" not in complaint
    assert wait_until(lambda: not members(process.pid))
    assert written("output") == {}


@linux_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_while_writing_leaves_the_earlier_file_whole(name):
    Path("kit.pdf").write_bytes(b"earlier")
    script = (
        "import os, signal; signal.signal(signal.SIGHUP, signal.SIG_DFL); "
        f"os.fsync = lambda _: signal.raise_signal(signal.{name}); "
        "from fotogen.__main__ import main; main()"
    )
    arguments = ["print", CASES / "fishing-uneven.json", "--out", "kit.pdf", "--force"]
    assert (
        subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True).returncode
        == 128 + signal.Signals[name]
    )
    assert written(".") == {"kit.pdf": b"earlier"}


@pytest.fixture
def _heeding_ctrl_c():
    """A test run in the background starts with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("_heeding_ctrl_c")
def test_ctrl_c_stops_a_solve_for_a_caller_of_the_api():
    model = cp_model.CpModel()
    holes = [[model.new_bool_var("") for _ in range(30)] for _ in range(31)]
    for pigeon in holes:
        model.add_bool_or(pigeon)
    for first, second in combinations(holes, 2):
        for one, other in zip(first, second, strict=True):
            model.add_bool_or([~one, ~other])
    before = threading.active_count()
    timer = threading.Timer(0.3, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        solve(model, Seed(()), 1e6, light=True)
    timer.join()
    assert threading.active_count() == before


@linux_only
def test_a_killed_worker_gives_one_clear_line():
    process = busy(started_by("fork"))
    os.kill(next(pid for pid in members(process.pid) if pid != process.pid), signal.SIGKILL)
    complaint = process.communicate()[1]
    assert process.returncode == 2 and "Traceback" not in complaint
    assert "a worker process was killed" in complaint.splitlines()[-1]
    assert not members(process.pid)


@linux_only
def test_workers_end_with_a_killed_parent():
    process = busy(started_by("fork"))
    process.kill()
    process.communicate()
    assert wait_until(lambda: not members(process.pid))


@linux_only
@pytest.mark.parametrize("arguments", [["validate", CASES / "aquarium-fair.json"], ["--help"]])
def test_a_closed_pipe_or_a_full_device_gives_one_line(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as closed, Path("/dev/full").open("w") as full:
        for sink in (closed, full):
            result = subprocess.run([*FOTOGEN, *arguments], stdout=sink, stderr=subprocess.PIPE, text=True)
            assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def test_a_full_disk_leaves_every_earlier_file_whole(monkeypatch):
    earlier = {"a": b"first", "b": b"second"}
    files.write_all({Path(name): data for name, data in earlier.items()})
    room = iter([True, False])

    def fill_up(_):
        if not next(room):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(WriteError, match="b: cannot write it: no space left"):
        files.write_all({Path("a"): b"new", Path("b"): b"new"}, force=True)
    assert written(".") == earlier


def test_a_folder_that_cannot_be_written_is_found_before_solving(cli):
    Path("taken").write_text("a file")
    result = cli("generate", "aquarium", "--seed", "s", "--out", "taken")
    assert result.status == 2
    assert result.err == "Error: taken/aquarium-s.json: cannot write it: not a directory\n"


WORK = """
from fotogen.solving.workers import Workers

def work(_):
    with Workers(2) as workers:
        return workers.map(abs, [1, 2])
"""


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ("m.set_start_method('spawn', force=True)\nwork(0)", 'if __name__ == "__main__"'),
        ("if __name__ == '__main__':\n    m.Pool(1).map(work, [0])", "itself a pool's worker"),
    ],
)
def test_a_script_that_cannot_have_workers_is_told_why(script, advice):
    Path("script.py").write_text(f"import multiprocessing as m\n{WORK}\n{script}\n")
    complaint = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True).stderr
    assert "WorkerError" in complaint.splitlines()[-1] and advice in complaint.splitlines()[-1]


def test_windows_gets_at_most_61_workers(monkeypatch):
    started = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Workers, "_start", lambda _: started.append(1))
    monkeypatch.setattr(Workers, "_await_greetings", lambda *_: None)
    monkeypatch.setattr(Workers, "_share_out", lambda *_: [])
    Workers(200).map(abs, range(100))
    assert len(started) == 61


def test_click_gets_to_expand_wildcards_on_windows(monkeypatch, capsys):
    from types import SimpleNamespace

    import click.core

    from fotogen.cli import run

    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["fotogen", "validate", "--brief", str(CASES / "aquarium-fai*.json")])
    assert run() == 0 and "aquarium-fair.json is playable" in capsys.readouterr().out
