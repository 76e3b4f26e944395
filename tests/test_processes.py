"""Whole processes: repeatable results, Ctrl-C, and the faults of a real machine."""

import _thread
import errno
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
import types
from itertools import combinations
from pathlib import Path

import numba
import pytest
from ortools.sat.python import cp_model
from pictures import family, svg, write
from support import CASES

from fotogen.core import files
from fotogen.core.errors import WriteError
from fotogen.core.seeds import Seed
from fotogen.solving.cpsat import solve

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc and /dev/full")
FOTOGEN = [sys.executable, "-m", "fotogen"]
LONG_JOB = ["generate", "aquarium", "--count", "200", "--jobs", "2", "--seed", "long"]


def written(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_seed_gives_the_same_bytes_whatever_the_jobs_and_hash_seed():
    for number, jobs in enumerate("13"):
        subprocess.run(
            [
                *FOTOGEN,
                "generate",
                "all",
                "--seed",
                "same",
                "--count",
                "5",
                "--jobs",
                jobs,
                "--out",
                str(number),
            ],
            env=os.environ | {"PYTHONHASHSEED": str(number)},
            check=True,
            capture_output=True,
        )
    assert len(written("0")) == 6
    assert written("0") == written("1")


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


@linux_only
def test_ctrl_c_leaves_nothing_behind():
    process = subprocess.Popen(
        [*FOTOGEN, *LONG_JOB], stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    assert any("sides solved" in line for line in process.stderr)
    os.killpg(process.pid, signal.SIGINT)
    complaint = process.communicate()[1]
    assert process.returncode == 130 and "Traceback" not in complaint
    assert not members(process.pid) and written("output") == {}


ENDLESS = svg(
    '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="2000000000"/></filter>'
    '<path d="M0 0H99V99" filter="url(#f)"/>'
)


@linux_only
@pytest.mark.parametrize("ending", ["kill", "cancel", "time limit"])
def test_the_svg_renderer_ends_with_its_job(ending):
    write(Path("pets"), family(4) | {"a.svg": ENDLESS})
    script = f"""
import sys, threading, fotogen
from fotogen.themes import limits
limits.SVG_SECONDS, cancel = {0 if ending == "time limit" else 1000}, threading.Event()
threading.Thread(target=lambda: sys.stdin.readline() and cancel.set(), daemon=True).start()
try:
    fotogen.export(sys.argv[1], "kit.pdf", theme="pets", cancel=cancel)
except fotogen.FotogenError as error:
    print(error, flush=True)
threading.Event().wait()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", script, CASES / "aquarium-fair.json"], **pipes) as process:
        try:
            assert ending == "time limit" or wait_until(lambda: len(members(process.pid)) == 3)
            if ending == "kill":
                process.kill()
            else:
                print(file=process.stdin, flush=True, end="\n" * (ending == "cancel"))
                assert ("cancelled" if ending == "cancel" else "too complex") in process.stdout.readline()
            assert wait_until(lambda: members(process.pid) == [process.pid] * (ending != "kill"))
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def test_a_killed_export_leaves_nothing_in_its_folder_and_the_next_clears_up(cli):
    arguments = [
        "export",
        CASES / "fishing-uneven.json",
        "--format",
        "svg",
        "--only",
        "sheets",
        "--out",
        "shop",
    ]
    script = "import os; os.fsync = lambda _: os._exit(9); from fotogen.__main__ import main; main()"
    assert subprocess.run([sys.executable, "-c", script, *arguments]).returncode == 9
    assert written("shop") == {} and len(list(Path().glob(".fotogen-*"))) == 1
    Path("shop/.fotogen-0123456789ab.tmp").touch()
    assert cli(*arguments).status == 0 and list(Path().rglob(".*")) == []


def test_a_compile_cache_that_is_damaged_or_cannot_be_saved_only_costs_a_compiling(monkeypatch):
    Path("loop.py").write_text(
        "from fotogen.solving.compiled import compiled\n@compiled\ndef twice(n): return 2 * n"
    )
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(Path("cache").resolve()))

    def run():
        module = types.ModuleType("loop")
        monkeypatch.setitem(sys.modules, "loop", module)
        exec(compile(Path("loop.py").read_text(), Path("loop.py").resolve(), "exec"), vars(module))
        return module.twice(21)

    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert run() == 42
    index, code = (next(Path("cache").rglob(pattern)) for pattern in ("*.nbi", "*.nbc"))
    for path in (index, code):
        path.write_bytes(b"damaged")
        assert run() == 42 and path.read_bytes() != b"damaged"
    monkeypatch.setattr(os, "replace", refuse)
    index.write_bytes(b"damaged")
    assert run() == 42
    shutil.rmtree("cache")
    assert run() == 42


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
    assert result.err.startswith(f"Error: {Path('taken/aquarium-s.json')}: cannot write it: ")
    assert result.err.count("\n") == 1


def test_a_missing_visual_cpp_runtime_is_named(cli, monkeypatch):
    def missing(name):
        raise FileNotFoundError(name)

    monkeypatch.setattr("fotogen.core.system.sys", types.SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.WinDLL", missing, raising=False)
    for command in (["generate", "fishing"], ["repair", CASES / "aquarium-near-miss.txt", "--out", "b.txt"]):
        assert "Visual C++ runtime is missing" in cli(*command).err
    assert cli("validate", CASES / "aquarium-fair.json").status == 0


def test_click_gets_to_expand_wildcards_on_windows(monkeypatch, capsys):
    import click.core

    from fotogen.cli import run

    monkeypatch.setattr(click.core, "os", types.SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["fotogen", "validate", "--brief", str(CASES / "aquarium-fai*.json")])
    assert run() == 0 and "aquarium-fair.json is playable" in capsys.readouterr().out
