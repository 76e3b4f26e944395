"""The fast way to a whole box: plan both sides, then fill each table as a task of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from fotogen.core import progress
from fotogen.core.job import Job
from fotogen.core.schema import exact
from fotogen.core.seeds import Seed
from fotogen.games.aquarium.rules import SIDES, TABLE_SIZE
from fotogen.games.aquarium.schema import AquariumLayout
from fotogen.games.aquarium.solve.aim import aim
from fotogen.games.aquarium.solve.box import Box
from fotogen.games.aquarium.solve.hunt import Company, Hunt
from fotogen.games.aquarium.solve.survey import Survey, SurveyTask, survey
from fotogen.games.aquarium.solve.targets import Solved, Tank, Targets, stands_apart
from fotogen.solving.workers import Workers

# Tables are filled side by side, a few at a time, so that progress shows and few of them clash.
_TABLES_A_ROUND = 4


@dataclass(frozen=True)
class _TableTask:
    tank: Tank
    targets: Targets
    company: Company
    seats: int
    seed: Seed
    patience: float


class _Side:
    def __init__(self, survey: Survey, targets: Targets, count: int) -> None:
        self.tank, self.targets, self.count = survey.tank, targets, count
        self.patience = survey.patience
        self.tables = [
            list(survey.anchors[start : start + TABLE_SIZE]) for start in range(0, count, TABLE_SIZE)
        ]
        self.likenesses = [bits for board in survey.anchors for bits in board.likenesses]

    @property
    def boards(self) -> list[Solved]:
        return [board for table in self.tables for board in table]

    def free_seats(self) -> dict[int, int]:
        seats = {
            n: min(TABLE_SIZE, self.count - n * TABLE_SIZE) - len(table)
            for n, table in enumerate(self.tables)
        }
        return {number: free for number, free in seats.items() if free}

    def seat(self, table: int, boards: Sequence[Solved]) -> None:
        """Take those that are unlike what other tables have found in the meantime."""
        for board in boards:
            if stands_apart(board.likenesses[0], self.likenesses, self.tank):
                self.tables[table].append(board)
                self.likenesses += board.likenesses


def find_box(layout: AquariumLayout, job: Job, attempt: int, workers: Workers) -> Box | None:
    seed = job.seed.child(attempt)
    tasks = [SurveyTask(layout, side, seed.child(side), attempt, job.budget) for side in SIDES]
    green, blue = workers.map(survey, tasks)
    if not (green and blue):
        return None
    sides = [
        _Side(each, targets, job.count) for each, targets in zip((green, blue), aim(green, blue), strict=True)
    ]

    rounds = 0
    while places := [
        (side, *free) for side in sides for free in list(side.free_seats().items())[:_TABLES_A_ROUND]
    ]:
        rounds += 1
        work = [
            _TableTask(
                side.tank,
                side.targets,
                Company(side.likenesses, side.tables[table]),
                seats,
                seed.child(side.tank.side, table, rounds),
                side.patience,
            )
            for side, table, seats in places
        ]
        found = workers.map(_fill_table, work)
        if not all(found):
            return None
        for (side, table, _), boards in zip(places, found, strict=True):
            side.seat(table, boards)
        progress.step("sides solved", sum(len(side.boards) for side in sides), 2 * job.count)
    box = {side.tank.side: side.boards for side in sides}
    return box if _climbs(layout, box) else None


def _fill_table(task: _TableTask) -> list[Solved]:
    hunt = Hunt(task.tank, task.targets, task.tank.blank, task.seed)
    company, boards = task.company, []
    for _ in range(task.seats):
        if not (board := hunt.board(company, task.patience)):
            break
        boards.append(board)
        company = company.joined_by(board)
    return boards


def _climbs(layout: AquariumLayout, box: Box) -> bool:
    """The bands ensure the ladder, unless drawn boards pulled them together."""
    return all(
        sum(board.effort(camera) for board in box["blue"])
        >= exact(layout.fairness.ladder) * sum(board.effort(camera) for board in box["green"])
        for camera in range(len(layout.cameras))
    )
