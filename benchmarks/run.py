"""Times fotogen's commands as whole processes, beside the textbook baseline. Needs Linux.

Usage: python benchmarks/run.py [--seeds N] [--only WORD]. Prints a Markdown table.
"""

import argparse
import compileall
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from threading import Event, Thread

import fotogen

HERE = Path(__file__).resolve().parent
CASES = HERE.parent / "tests" / "cases"
FOTOGEN = [sys.executable, "-m", "fotogen"]
BOX = "aquarium, default box, no PDF"
BASELINE = "baseline: one CP-SAT model, one blue side"
GAMES = ("aquarium", "fishing", "safari")
SPECIES = ["lion", "zebra", "giraffe", "elephant", "hippo", "monkey", "rhino", "crocodile", "flamingo"]
SAFARIS = {
    "9 species, piles 20 / 19 / 12": f"species = {SPECIES}\npiles = [20, 19, 12]",
    "9 species, 480 photos": f"species = {SPECIES}\npiles = [200, 160, 120]",
}
# In a process of its own, whose memory the timed ones do not inherit.
PHOTOGRAPHER = """
from PIL import Image
for name in "abcdef":
    noise = lambda step: Image.effect_noise((4000 // step, 3000 // step), 60).resize((4000, 3000))
    Image.merge("RGB", [noise(step) for step in (4, 40, 400)]).save(f"{name}.jpg", quality=90)
"""


@dataclass(frozen=True)
class Run:
    wall: float
    cpu: float
    megabytes: float
    output: str


def timed(command: Sequence[str], allowed: int = 0) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        began, ended, together = time.perf_counter(), Event(), [0.0]
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)

        def watch() -> None:
            while not ended.wait(0.2):
                together.append(shared_megabytes(process.pid))

        (watcher := Thread(target=watch)).start()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
        ended.set()
        watcher.join()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, allowed):
            raise SystemExit(f"failed with status {process.returncode}: {' '.join(command)}")
        output.seek(0)
        return Run(
            wall, usage.ru_utime + usage.ru_stime, max(usage.ru_maxrss / 1024, *together), output.read()
        )


def shared_megabytes(pid: int) -> float:
    """Of a process and its workers together, counting the pages that they share once."""
    kilobytes = 0
    with suppress(OSError):
        for member in [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]:
            kilobytes += int(Path(f"/proc/{member}/smaps_rollup").read_text().partition("Pss:")[2].split()[0])
    return kilobytes / 1024


def generate(game: str, *options: str) -> Callable[[int], Run]:
    return lambda seed: timed([*FOTOGEN, "generate", game, "--seed", str(seed), "--force", *options])


def command(*arguments: str) -> Callable[[int], Run]:
    return lambda _: timed([*FOTOGEN, *arguments], allowed=int(arguments[0] == "validate"))


def baseline(seed: int) -> Run:
    """Only its model and its solve are counted, not its start-up."""
    generate("aquarium", "--no-pdf")(seed)
    run = timed([sys.executable, str(HERE / "baseline.py"), f"output/aquarium-{seed}.json", str(seed)])
    return Run(float(run.output), float(run.output), run.megabytes, "")


def many_boards(number: int) -> str:
    """A box's boards, shifted round in ever other ways. Many are unplayable, which makes many findings."""
    boards = json.loads(Path("aquarium.json").read_text())["boards"]
    grids = [boards[n % len(boards)]["grid"] for n in range(number)]
    shifted = [[row[n // 8 % 9 :] + row[: n // 8 % 9] for row in grid] for n, grid in enumerate(grids)]
    rolled = [grid[n // 72 % 7 :] + grid[: n // 72 % 7] for n, grid in enumerate(shifted)]
    Path(name := f"boards-{number}.json").write_text(
        json.dumps({"boards": [{"grid": grid} for grid in rolled]})
    )
    return name


def written(name: str, text: str) -> str:
    Path(name).write_text(text)
    return name


def photographs() -> str:
    """Six 12-megapixel JPEGs with detail at every scale, as a camera's have."""
    (folder := Path("photographs")).mkdir()
    subprocess.run([sys.executable, "-c", PHOTOGRAPHER], cwd=folder, check=True)
    return folder.name


def spoiled(game: str) -> str:
    """The set with two cells moved on, or with two photos replaced by their neighbours."""
    design = json.loads(Path(f"{game}.json").read_text())
    if game == "safari":
        design["photos"][0], design["photos"][2] = design["photos"][1], design["photos"][3]
    else:
        for sheet in design["sheets"][:2]:
            sheet["grid"] = "\n".join(sheet["grid"]).replace("F", ".", 1).split()
    return written(f"spoiled-{game}.json", json.dumps(design))


def jobs(seeds: int) -> Iterator[tuple[str, int, Callable[[int], Run]]]:
    few = min(3, seeds)
    yield "aquarium, default box", seeds, generate("aquarium")
    yield BOX, seeds, generate("aquarium", "--no-pdf")
    yield BASELINE, few, baseline
    for layout in ("strict", "drawn"):
        yield f"aquarium, {layout} layout", seeds, generate("aquarium", "--layout", layout)
    for number, kit in ((26, "easy"), (260, "easy")):
        names = written(f"class-{number}.txt", "".join(f"Child {n}\n" for n in range(number)))
        for_class = generate("aquarium", "--names", names, "--kit", kit, "--jobs", "1")
        yield f"aquarium, {number} names, {kit} kit, --jobs 1", few if number < 100 else 1, for_class
    rows = "".join(f"{n},Mia,Ka{chr(97 + n % 20)}{chr(97 + n // 20)},{n // 4 + 1}\n" for n in range(400))
    names = written("class-400.csv", f"id,first name,last name,table\n{rows}")
    yield "names, 400 children read and seated", seeds, command("names", names)
    yield "fishing, 4 sheets", seeds, generate("fishing")
    yield "fishing, --count 32", few, generate("fishing", "--count", "32")
    yield "safari, with its play-test", seeds, generate("safari")
    for name, recipe in SAFARIS.items():
        yield (
            f"safari, {name}, no PDF",
            few,
            generate("safari", "--no-pdf", "--layout", written("deck.toml", recipe)),
        )
    for game in ("aquarium", "fishing"):
        yield f"simulate {game}, 10,000 games", few, command("simulate", f"{game}.json", "--games", "10000")
    yield (
        "simulate safari, 1,000 games of 3",
        few,
        command("simulate", "safari.json", "--players", "3", "--games", "1000"),
    )
    varied = "--vary", "race=4,5,6", "--vary", "columns=9,10", "--vary", "rows=7,8"
    yield "compare, 12 aquariums, 3 seeds each", 1, command("compare", "aquarium", *varied)
    yield "--help", seeds, command("--help")
    yield "validate, one box", seeds, command("validate", "aquarium.json")
    yield "validate, 1,000 boards", few, command("validate", "--json", many_boards(1000))
    for game in GAMES:
        yield f"print, {game}", few, command("print", f"{game}.json", "--force")
    yield (
        "print, aquarium of six 12 MP photos",
        few,
        command("print", "aquarium.json", "--force", "--theme", photographs()),
    )
    levels = "".join(f"Child {n},{n % 3 + 1}\n" for n in range(30))
    term = "--weeks", "12", "--names", written("levels.csv", f"name,level\n{levels}")
    for game in GAMES:
        yield f"print, {game}, 12 weeks for 30", few, command("print", f"{game}.json", "--force", *term)
    for game, form in [*((game, "png") for game in GAMES), ("aquarium", "press"), ("aquarium", "tts")]:
        export = command("export", f"{game}.json", "--format", form, "--force", "--out", f"{game}-{form}")
        yield f"export {game}, {form}", few, export
    scattered = str(CASES / "aquarium-scattered.txt")
    yield (
        "repair, a board that needs 5 changes",
        few,
        command("repair", scattered, "--out", "mended.txt", "--force"),
    )
    for game in ("fishing", "safari"):
        yield (
            f"repair --fair, {game} with two spoiled",
            few,
            command("repair", spoiled(game), "--fair", "--force"),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--only", default="", help="run the rows whose name holds this")
    options = parser.parse_args()
    print(f"fotogen {fotogen.__version__}, Python {platform.python_version()}, {os.cpu_count()} cores\n")
    print("| Job | Wall (s) | CPU (s) | Memory (MB) |")
    print("|---|--:|--:|--:|")
    # As an installed package would be.
    compileall.compile_dir(Path(fotogen.__file__).parent, quiet=1)
    cpu = {}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for game in GAMES:
            generate(game, "--no-pdf")(0)
            Path(f"output/{game}-0.json").rename(f"{game}.json")
        for name, times, job in jobs(options.seeds):
            if options.only in name:
                runs = [job(seed) for seed in range(times)]
                walls, cpu[name] = [run.wall for run in runs], median(run.cpu for run in runs)
                memory = max(run.megabytes for run in runs)
                print(f"| {name} | {median(walls):.2f} | {cpu[name]:.2f} | {memory:.0f} |", flush=True)
    if {BOX, BASELINE} <= cpu.keys():
        share = cpu[BOX] / cpu[BASELINE]
        print(f"\nThe box of 8 sides costs {share:.2f} of the baseline's CPU time for one side.")


if __name__ == "__main__":
    main()
