"""Solve, serialise, reload, check. A design leaves here only as the checker has seen it in its JSON."""

import math
from dataclasses import dataclass

from fotogen.core import limits
from fotogen.core.documents import Design, Layout
from fotogen.core.errors import FotogenError, InputError
from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.core.print_options import FILE_OPTIONS
from fotogen.core.schema import parse
from fotogen.core.seeds import Seed
from fotogen.core.version import GENERATOR
from fotogen.games.base import AnyGame
from fotogen.pipeline.loading import load
from fotogen.reading.source import Source


class RejectedError(FotogenError):
    """The checker disagrees with the solver. That is a fault in fotogen."""

    exit_status = 1


@dataclass(frozen=True)
class Generated:
    design: Design
    json: bytes
    report: Report


def check_request(game: AnyGame, seed: str, count: int | None, jobs: int, budget: float) -> None:
    parse(Design, {"game": game.name, "seed": seed}, lambda _: "--seed")
    if count is not None and not game.takes_count:
        raise InputError(f"--count does not apply to {game.name}; its layout sets the number of cards")
    if count is not None and not 1 <= count <= limits.GENERATED:
        raise InputError(f"--count: expected 1 to {limits.GENERATED}, found {count}")
    if not 1 <= jobs <= limits.JOBS:
        raise InputError(f"--jobs: expected 1 to {limits.JOBS}, found {jobs}")
    if not (math.isfinite(budget) and 0 < budget <= 1000):
        raise InputError(f"--budget: expected a factor above 0 and up to 1000, found {budget}")


def generate(
    game: AnyGame,
    layout: Layout,
    seed: str,
    count: int | None = None,
    jobs: int = 1,
    budget: float = 1,
) -> Generated:
    check_request(game, seed, count, jobs, budget)
    solved: Design = game.generate(layout, Job(Seed((game.name, seed)), count or Job.count, jobs, budget))
    # The layout's print options belong to the design: a toddler board keeps its big cells.
    options = layout.print.without(FILE_OPTIONS)
    stamped = solved.model_copy(update={"seed": seed, "generator": GENERATOR, "print": options})
    text = stamped.to_json().encode()

    reloaded = load(Source("the generated design", text))
    report = reloaded.check()
    faults = [f"{finding.where}: {finding.message}" for finding in report.findings]
    faults += game.departures(reloaded.design, layout)
    if game.count_of(reloaded.design) not in (None, count or Job.count):
        faults.append("it has the wrong count")
    if faults:
        raise RejectedError(
            f"the checker rejected the generated design ({faults[0]}), so nothing was written. "
            "This is a fault in fotogen; please report it with the seed and the layout."
        )
    return Generated(reloaded.design, text, report)
