"""Times the aquarium solver on the layouts in layouts/, as CPU seconds of the whole process with one job.

Usage: python benchmarks/aquarium.py [--seeds N] [--only WORD] [--against FOLDER]. Prints a Markdown table.
FOLDER holds another release's `fotogen` package, which is then timed in turn with this one.
"""

import argparse
import compileall
import json
import os
import random
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from run import FOTOGEN, HERE, Run, timed

import fotogen


def generate(seed: int, *options: str, environment: Sequence[str] = (), allowed: int = 0) -> Run:
    arguments = ["generate", "aquarium", "--seed", str(seed), "--jobs", "1", "--force", *options]
    return timed(["env", *environment, *FOTOGEN, *arguments], allowed)


def row(name: str, runs: Sequence[Run], result: str = "fair") -> str:
    times, memory = [run.cpu for run in runs], max(run.megabytes for run in runs)
    return f"| {name} | {len(runs)} | {median(times):.1f} | {max(times):.1f} | {memory:.0f} | {result} |"


def named(children: int) -> list[str]:
    Path(name := f"class-{children}.txt").write_text("".join(f"Child {n}\n" for n in range(children)))
    return ["--names", name, "--kit", "easy"]


def with_pdf(seeds: range, against: Path | None) -> Iterator[str]:
    """The jobs take turns, so that a change in the machine's load hits all alike."""
    jobs = {
        "different boards": ([], []),
        "twins": (["--twins"], []),
        "class of 30, easy kit of twins": (named(30), []),
    }
    if against:
        jobs["the other release: different boards"] = [], [f"PYTHONPATH={against}"]
        jobs["the other release: class of 26, easy kit"] = named(26), [f"PYTHONPATH={against}"]
        generate(0, environment=[f"PYTHONPATH={against}"])
    turns = [
        [generate(seed, *options, environment=environment) for options, environment in jobs.values()]
        for seed in range(2 * len(seeds))
    ]
    yield from map(row, jobs, zip(*turns, strict=True))
    yield row(
        "first run, which compiles", [generate(0, environment=[f"NUMBA_CACHE_DIR={Path.cwd() / 'new'}"])]
    )


def classes(seeds: range, _: object) -> Iterator[str]:
    yield row("`--count 32` with PDF", [generate(seed, "--count", "32") for seed in seeds])
    yield row("`--count 200`", [generate(0, "--count", "200", "--no-pdf")])
    runs = []
    for seed in seeds:
        generate(seed, *named(30), "--keep-names", "--no-pdf")
        runs.append(generate(100, *named(31), "--from", f"output/aquarium-{seed}.json"))
    yield row("one child joins a class of 30, with PDF", runs)


def growth(seeds: range, _: object) -> Iterator[str]:
    remade, grown = [], []
    for seed in range(4 * len(seeds)):
        generate(seed, "--no-pdf")
        design = json.loads(Path(box := f"output/aquarium-{seed}.json").read_text())
        design["boards"][seed % 8]["grid"] = ["?" * 9] * 7
        Path("sketch.json").write_text(json.dumps(design))
        remade.append(generate(100 + seed, "--from", "sketch.json", "--no-pdf"))
        grown.append(generate(100 + seed, "--from", box, "--count", "6", "--no-pdf"))
    yield row("one board of a box made again", remade)
    yield row("two seats added to a box", grown)


def hard_cameras(seeds: range, _: object) -> Iterator[str]:
    for path in sorted((HERE / "layouts").glob("twins-*.toml")):
        yield row(path.stem, [generate(seed, "--layout", str(path), "--no-pdf") for seed in seeds])


def usual_layouts(seeds: range, _: object) -> Iterator[str]:
    everything = []
    for path in sorted((HERE / "layouts").glob("*.toml")):
        if not path.stem.startswith(("open-", "twins-")):
            everything += (runs := [generate(seed, "--layout", str(path), "--no-pdf") for seed in seeds])
            yield row(path.stem, runs)
    yield row("the usual layouts together", everything)


def open_layouts(seeds: range, _: object) -> Iterator[str]:
    for path in sorted((HERE / "layouts").glob("open-*.toml")):
        runs, fair = [], 0
        for seed in seeds:
            runs.append(generate(seed, "--layout", str(path), "--no-pdf", "--fairest"))
            fair += fotogen.validate(f"output/aquarium-{seed}.json").fair
        yield row(f"{path.stem}, `--fairest`", runs, f"{fair} fair, {len(runs) - fair} only playable")


def fair_repairs(seeds: range, _: object) -> Iterator[str]:
    runs = []
    for seed in seeds:
        generate(seed, "--no-pdf")
        chance, design = random.Random(seed), json.loads(Path(f"output/aquarium-{seed}.json").read_text())
        for board in chance.choices(design["boards"], k=2):
            y, x = chance.randrange(7), chance.randrange(9)
            line = board["grid"][y]
            board["grid"][y] = line[:x] + chance.choice("RYGBP.".replace(line[x], "")) + line[x + 1 :]
        Path("spoiled.json").write_text(json.dumps(design))
        runs.append(timed([*FOTOGEN, "repair", "spoiled.json", "--fair", "--force"]))
    proven = sum("(proven least)" in run.output for run in runs)
    yield row("`repair --fair`, two cells spoiled", runs, f"{proven} proven least")


def gaps(seeds: range, _: object) -> Iterator[str]:
    """In this process, so without start-up. A failure is raised."""
    for name, twins in (("different boards", False), ("twins", True)):
        times, found = [], []
        for seed in range(10 * len(seeds)):
            began = time.process_time()
            design = fotogen.generate("aquarium", str(seed), twins=twins)
            times.append(time.process_time() - began)
            found.append(fotogen.validate(design).measurements["gap"])
        kept, passed = ([gap[how] for gap in found] for how in ("kept", "passed"))
        result = f"gap kept: median {median(kept):.1f}, most {max(kept):.1f}; passed: most {max(passed):.1f}"
        yield f"| {name}, no start-up | {len(times)} | {median(times):.1f} | {max(times):.1f} | | {result} |"


def main() -> None:
    parts = (with_pdf, gaps, classes, growth, usual_layouts, hard_cameras, open_layouts, fair_repairs)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--only", default="", help=f"part of one of: {', '.join(p.__name__ for p in parts)}")
    parser.add_argument("--against", type=lambda text: Path(text).resolve())
    options = parser.parse_args()
    print("| Job | Runs | CPU, median (s) | CPU, slowest (s) | Peak memory (MB) | Result |")
    print("|---|--:|--:|--:|--:|---|")
    compileall.compile_dir(Path(fotogen.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        # Between them, these two fill the compile cache.
        for name in ("7x6", "loose"):
            generate(0, "--layout", str(HERE / "layouts" / f"{name}.toml"), "--count", "1", "--no-pdf")
        for part in parts:
            for line in part(range(options.seeds), options.against) if options.only in part.__name__ else ():
                print(line, flush=True)


if __name__ == "__main__":
    main()
