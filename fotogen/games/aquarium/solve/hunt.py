"""The fast way to one more board: anneal patterns, sift them, and let CP-SAT colour one for its table."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.check import full_answers
from fotogen.games.aquarium.rules import OPEN, TABLE_SIZE, WATER
from fotogen.games.aquarium.solve import anneal, model
from fotogen.games.aquarium.solve.draft import Drafter
from fotogen.games.aquarium.solve.targets import Solved, Tank, Targets, stands_apart
from fotogen.solving.cpsat import solve
from fotogen.solving.logic import Logic, negation

# Work is counted in annealing steps; these are what the later stages cost in that unit.
_SIEVE_COST = 4
_COLOURING_COST = 100
_COLOURING_WORK = 0.5


@dataclass(frozen=True)
class Company:
    """The boards that a new one must keep clear of."""

    # The patterns of all boards of the side, in every way that they can lie.
    likenesses: Sequence[int] = ()
    table: Sequence[Solved] = ()

    @classmethod
    def after(cls, boards: Sequence[Solved]) -> "Company":
        """For the board that follows these on their side."""
        seated = len(boards) - len(boards) % TABLE_SIZE
        return cls([bits for board in boards for bits in board.likenesses], boards[seated:])

    def joined_by(self, board: Solved) -> "Company":
        return Company([*self.likenesses, *board.likenesses], [*self.table, board])


class Hunt:
    """A search that gives up when its patience is spent. The next call goes on where it stopped."""

    def __init__(self, tank: Tank, targets: Targets, start: str, seed: Seed) -> None:
        self._tank, self._targets, self._start, self._seed = tank, targets, start, seed
        self._steps = anneal.patterns(tank, targets, start, seed.child("anneal"))
        self._drafter = Drafter(tank, targets, start, seed.child("draft"))
        self._waiting: deque[int] = deque()
        self._sifted: set[int] = set()
        self._work_left = 0.0
        self.work_done = 0.0

    def sample(self, size: int, patience: float) -> list[Solved]:
        """Up to `size` boards that meet the targets and are no near-copies, not yet coloured for a table."""
        found: list[Solved] = []
        apart = self._tank.fish // 3

        def is_new(bits: int) -> bool:
            return all((bits ^ board.likenesses[0]).bit_count() >= apart for board in found)

        for draft in self._drafts(is_new, patience):
            if is_new(draft.likenesses[0]):
                found.append(draft)
            if len(found) == size:
                break
        self.work_done += patience - self._work_left
        return found

    def board(self, company: Company, patience: float) -> Solved | None:
        for draft in self._drafts(lambda bits: stands_apart(bits, company.likenesses, self._tank), patience):
            self._work_left -= _COLOURING_COST
            board = colour(self._tank, self._targets, self._start, draft, company.table, self._seed)
            if board and self._targets.effort_fits(board):
                return board
        return None

    def _drafts(self, wanted: Callable[[int], bool], patience: float) -> Iterator[Solved]:
        self._work_left = patience
        while self._work_left > 0:
            if not self._waiting:
                self._work_left -= 1
                if (found := next(self._steps, None)) is None:
                    return
                self._waiting.extend(found)
                continue
            # Known patterns cost too, so that a search ends soon when it has seen them all.
            self._work_left -= _SIEVE_COST
            if (bits := self._waiting.popleft()) not in self._sifted and wanted(bits):
                self._sifted.add(bits)
                drafts = (Solved.of(cells, self._tank) for cells in self._drafter.drafts(bits))
                yield from filter(self._targets.effort_fits, drafts)


def colour(
    tank: Tank, targets: Targets, start: str, draft: Solved, table: Sequence[Solved], seed: Seed
) -> Solved | None:
    """Colour the draft's pattern under the rules of its side and its table."""
    rules, logic = tank.rules, Logic()
    choices = [
        rules.colours if fixed == OPEN and drafted != WATER else drafted
        for fixed, drafted in zip(start, draft.cells, strict=True)
    ]
    board = model.BoardModel(logic, rules, tank.columns, choices)
    for camera, bands in zip(rules.cameras, targets.answers, strict=True):
        for roll, band in bands.items():
            model.answer_count(board, camera, roll, band)
    model.equal_colours(board, tank)
    taken = [
        answer for other in table for answer in full_answers(other.views, rules) if tank.fairness.no_peeking
    ]
    logic.model.add_bool_and(
        [negation(board.shown_by(place.cells).get(roll, False)) for _, roll, place in taken]
    )
    board.hint(draft.cells)
    outcome = solve(logic.model, seed, _COLOURING_WORK, light=True)
    return Solved.of(board.read(outcome.solver), tank) if outcome.found else None
