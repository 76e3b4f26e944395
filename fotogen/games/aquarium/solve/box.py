"""The rules between boards. networkx holds which boards go together, and CP-SAT fills table after table.

It chooses the boards whose efforts are closest, and then for each a seat, a mirroring and an exchange of
colours such that nobody can peek.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product

import networkx as nx
from ortools.sat.python import cp_model

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.solve.candidates import Candidate, breach_between, go_together
from fotogen.games.aquarium.solve.fairness import EFFORT_UNIT, Different
from fotogen.games.aquarium.solve.problem import Problem
from fotogen.solving.cpsat import solve
from fotogen.solving.logic import total

# CP-SAT counts in whole numbers: efforts, their logarithms and breaches are in such parts.
_SCALE = 10_000
# Enough to prove the least spread among two dozen boards a level, and to seat four levels.
_CHOOSING_WORK, _SEATING_WORK = 0.05, 0.3
# Variants of each board. Two boards clash about half the time, so few seat the usual table, and build fast.
_FEW_VARIANTS, _MANY_VARIANTS = 20, 120


class Box:
    """It keeps every rule, until it is made `lenient`: then a breach has a price, and the least is paid."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.lenient, self.tables_left = problem, False, list(problem.tables)
        # For each level: the seated boards, and their cells as they are mirrored and coloured for the seats.
        self.seated: list[list[Candidate]] = [[] for _ in problem.levels]
        self.cells: list[list[str]] = [[] for _ in problem.levels]
        self.work = self.price_paid = 0.0

    def clear(self) -> None:
        self.tables_left, self.price_paid = list(self.problem.tables), 0
        for boards, cells in zip(self.seated, self.cells, strict=True):
            del boards[:], cells[:]

    def fill_table(self, offered: Sequence[Sequence[Candidate]], seed: Seed) -> bool:
        """From boards of each level. Unless it is lenient, they must go with those already seated."""
        graphs = [self._companions(boards) for boards in offered]
        if any(len(graph) < self.tables_left[0] for graph in graphs):
            return False
        choice = TableModel(self, graphs)
        choice.least_spread()
        if not (solver := choice.solve(seed, _CHOOSING_WORK)):
            return False
        self.price_paid += solver.objective_value / _SCALE
        best = [[board for board in graph if solver.value(choice.taken[board])] for graph in graphs]
        chosen = [self._companions(boards) for boards in best]
        return (
            self._seat(chosen, _FEW_VARIANTS, seed)
            or self._seat(chosen, _MANY_VARIANTS, seed)
            or self._seat(chosen if self.lenient else graphs, _FEW_VARIANTS, seed, peeking=self.lenient)
        )

    def _companions(self, boards: Sequence[Candidate]) -> "nx.Graph[Candidate]":
        """An edge joins two boards that go together. A board with too few of them for a table is left out."""
        graph: nx.Graph[Candidate] = nx.empty_graph(boards)
        graph.add_edges_from(two for two in combinations(boards, 2) if go_together(self.problem, *two))
        fewest = 0 if self.lenient else self.tables_left[0] - 1
        graph.remove_nodes_from([board for board, core in nx.core_number(graph).items() if core < fewest])
        return graph

    def _seat(
        self, graphs: "list[nx.Graph[Candidate]]", variants: int, seed: Seed, peeking: bool = False
    ) -> bool:
        table = TableModel(self, graphs)
        table.one_variant_a_seat(variants, seed)
        table.no_peeking(excused=peeking)
        if not (solver := table.solve(seed, _SEATING_WORK)):
            return False
        for (level, _), variants_there in sorted(table.variants.items()):
            board, cells = next((board, cells) for board, cells, used in variants_there if solver.value(used))
            self.seated[level].append(board)
            self.cells[level].append(cells)
        return bool(self.tables_left.pop(0))


class TableModel:
    """The next table of a box, with one method for each rule."""

    def __init__(self, box: Box, graphs: "Sequence[nx.Graph[Candidate]]") -> None:
        self._box, self._problem, self._graphs, self._model = box, box.problem, graphs, cp_model.CpModel()
        self._seats = range(len(box.seated[0]), len(box.seated[0]) + box.tables_left[0])
        self._costs: list[cp_model.LinearExprT] = []
        self.taken = {board: self._model.new_bool_var("") for graph in graphs for board in graph}
        # By level and seat: the boards that might sit there, as which cells, and whether they do.
        self.variants: dict[tuple[int, int], list[tuple[Candidate, str, cp_model.IntVar]]] = defaultdict(list)
        # By a full roll's place, and by seat: the variants that have the answer there.
        self._answering: dict[object, dict[int, list[cp_model.IntVar]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for level in range(len(graphs)):
            self._one_board_a_seat(level)
            self._boards_go_together(level)
        self._ladder()

    def solve(self, seed: Seed, work: float) -> cp_model.CpSolver | None:
        if self._costs:
            self._model.minimize(sum(self._costs))
        outcome = solve(self._model, seed, work, light=True)
        self._box.work += outcome.solver.deterministic_time + 3e-5 * len(self._model.proto.variables) + 0.005
        return outcome.solver if outcome.found else None

    def _one_board_a_seat(self, level: int) -> None:
        """A seat with a sketch takes a board that finishes it."""
        boards, sketches = self._graphs[level], len(self._problem.levels[level].sketches)
        wanted = [seat if seat < sketches else None for seat in self._seats]
        for seat in dict.fromkeys([*wanted, *(board.seat for board in boards)]):
            self._model.add(total(self.taken[b] for b in boards if b.seat == seat) == wanted.count(seat))

    def _boards_go_together(self, level: int) -> None:
        graph, problem = self._graphs[level], self._problem
        for first, second in combinations(graph, 2):
            if not graph.has_edge(first, second):
                excuse = self._excuse(1, breach_between(problem, first, second)) if self._box.lenient else 0
                self._model.add(self.taken[first] + self.taken[second] <= 1 + excuse)
        for board in graph if self._box.lenient else ():
            self._costs.append(math.ceil(_SCALE * misfit(self._box, level, board)) * self.taken[board])

    def _ladder(self) -> None:
        """It holds for the tables so far, so it holds wherever the box ends. Rounding never flatters."""
        step, seated, graphs = self._problem.fairness.ladder, self._box.seated, self._graphs
        for camera, levels in product(range(len(self._problem.positions)), pairwise(range(len(graphs)))):
            factors = list(zip(levels, [-step * _SCALE, _SCALE], strict=True))
            lead = math.floor(sum(by * board.efforts[camera] for n, by in factors for board in seated[n]))
            terms = {
                board: math.floor(by * board.efforts[camera]) for n, by in factors for board in graphs[n]
            }
            unit = max(map(abs, terms.values())) * EFFORT_UNIT
            excuse = self._excuse(_SCALE**3, 1 / unit) if self._box.lenient else 0
            self._model.add(lead + sum(term * self.taken[b] for b, term in terms.items()) + excuse >= 0)

    def least_spread(self) -> None:
        """Make the widest spread of effort, over all levels and cameras, as small as can be."""
        self._costs.append(widest := self._model.new_int_var(0, 20 * _SCALE, ""))
        for graph, seated in zip(self._graphs, self._box.seated, strict=True):
            for camera in range(len(self._problem.positions)):
                logs = {board: round(_SCALE * math.log(board.efforts[camera])) for board in (*graph, *seated)}
                lowest = self._model.new_int_var_from_domain(
                    cp_model.Domain.from_values([*logs.values()]), ""
                )
                for board, log in logs.items():
                    self._model.add(lowest <= log).only_enforce_if(self.taken.get(board, True))
                    self._model.add(lowest + widest >= log).only_enforce_if(self.taken.get(board, True))

    def one_variant_a_seat(self, variants: int, seed: Seed) -> None:
        for level, graph in enumerate(self._graphs):
            for board in graph:
                options = []
                for seat, cells, places in self._some_variants(board, variants, seed):
                    options.append(used := self._model.new_bool_var(""))
                    self.variants[level, seat].append((board, cells, used))
                    for place in places:
                        self._answering[place][seat].append(used)
                self._model.add_exactly_one([~self.taken[board], *options])
            for seat in self._seats:
                self._model.add_exactly_one(used for _, _, used in self.variants[level, seat])

    def no_peeking(self, excused: bool = False) -> None:
        """Only one seat's boards may have a roll's answer in any one place."""
        for by_seat in self._answering.values():
            if len(by_seat) > 1 and self._problem.fairness.no_peeking:
                claims = [used[0] if len(used) == 1 else self._any_of(used) for used in by_seat.values()]
                self._model.add(total(claims) <= 1 + (self._excuse(len(claims), 1) if excused else 0))

    def _some_variants(
        self, board: Candidate, number: int, seed: Seed
    ) -> Iterator[tuple[int, str, list[object]]]:
        """Random ones, dealt round the seats. Each has the places of its answers to the full rolls."""
        rules, random, seen = self._problem.rules, seed.child(board.cells).random(), set()
        full = [
            (*need, at) for need, found in board.answers.items() if rules.is_full(need[1]) for at in found
        ]
        seats = self._seats if board.seat is None else [board.seat]
        for index in range(number):
            way = random.choice(self._problem.mirrorings) if board.seat is None else range(len(board.cells))
            shuffled = "".join(
                colour for group in board.interchangeable for colour in random.sample(group, len(group))
            )
            swap = str.maketrans("".join(board.interchangeable), shuffled)
            seat, cells = seats[index % len(seats)], "".join([board.cells[c] for c in way]).translate(swap)
            if (seat, cells) not in seen:
                seen.add((seat, cells))
                moved = {cell: 1 << image for image, cell in enumerate(way)}.__getitem__
                yield (
                    seat,
                    cells,
                    [(c, rules.shown_by(r.translate(swap)), sum(map(moved, at))) for c, r, at in full],
                )

    def _any_of(self, literals: Sequence[cp_model.IntVar]) -> cp_model.IntVar:
        claim = self._model.new_bool_var("")
        self._model.add_bool_and([~literal for literal in literals]).only_enforce_if(~claim)
        return claim

    def _excuse(self, most: int, price: float) -> cp_model.IntVar:
        """By how much a lenient box may breach a rule, at a price for each unit."""
        amount = self._model.new_int_var(0, most, "")
        self._costs.append(math.ceil(_SCALE * price) * amount)
        return amount


def misfit(box: Box, level: int, board: Candidate) -> float:
    """The board's breaches, by itself and against those seated. For equality, the last few stand for all."""
    problem, seated = box.problem, box.seated[level]
    alike = sum(Different(problem).between(board, other) for other in seated[:-8])
    return board.breach + alike + sum(breach_between(problem, board, other) for other in seated[-8:])
