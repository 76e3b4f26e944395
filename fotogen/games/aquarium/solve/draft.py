"""Stage two: a sieve. Most patterns cannot be coloured, and a beam search says so far sooner than CP-SAT.

It colours one fish after another, in a thousand ways at once. It knows one board's answer counts, but
nothing of the other boards at the table.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import reduce
from itertools import combinations_with_replacement, pairwise, product

import numpy as np
from numpy.typing import NDArray

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.rules import OPEN, WATER
from fotogen.games.aquarium.solve.bitboards import Bits
from fotogen.games.aquarium.solve.counters import Counters
from fotogen.games.aquarium.solve.targets import Band, Tank, Targets

_BEAM = 1000
# Under the `colours` rule effort depends much on the colouring, so more of them are worth a look.
_EXACT_DRAFTS, _LOOSE_DRAFTS = 4, 40
# Roughly how readily a window with so many fish shows two colours.
_PAIR_CHANCE = {2: 8, 3: 2, 4: 1}

# A window's fish, and the camera that sees them.
Window = tuple[tuple[int, ...], int]


class Drafter:
    def __init__(self, tank: Tank, targets: Targets, start: str, seed: Seed) -> None:
        self._tank, self._targets, self._start = tank, targets, start
        self._random = np.random.default_rng(seed.number())
        rules = self._rules = tank.rules
        self._positions = [
            (sum(1 << cell for cell in position.cells), position.cells, camera)
            for camera, positions in enumerate(tank.positions)
            for position in positions
        ]
        # A window's content is one small number: a count of each colour, or just which colours are there.
        base = 3 if rules.exact else 2
        self._combine: np.ufunc = np.add if rules.exact else np.bitwise_or
        self._codes = base ** np.arange(len(rules.colours))
        self._contents = base ** len(rules.colours)
        self._every_pair_counts = rules.exact and all(
            rules.shown_by(pair) in rules.throws for pair in combinations_with_replacement(rules.colours, 2)
        )
        self._counters = Counters(self._bands())
        cameras = range(len(rules.cameras))
        self._pair_guards = [
            self._counters.guards_of(product([camera], rules.full_rolls)) for camera in cameras
        ]
        # With as many pairs as rolls, no roll can go without unless another has two.
        self._upper_limits_suffice = self._every_pair_counts and tank.fairness.one_answer
        self._twins = self._interchangeable_colours()
        self._may_follow = self._first_use_order()
        self._window_steps: dict[tuple[int, int], Bits] = {}
        self._fish_steps: dict[tuple[tuple[int, ...], ...], Bits] = {}

    def drafts(self, pattern: int) -> list[str]:
        """A few colourings that meet the answer counts with equal colours. Finding none proves nothing."""
        windows = Counter(
            (tuple([cell for cell in cells if pattern >> cell & 1]), camera)
            for mask, cells, camera in self._positions
            if not self._rules.exact or (pattern & mask).bit_count() <= 2
        )
        order = _most_entangled_first(pattern, windows, self._start)
        found, most = [], _EXACT_DRAFTS if self._rules.exact else _LOOSE_DRAFTS
        for colouring in self._search(order, windows).T[:most].tolist():
            letters = self._shuffled_colours()
            colours = {cell: letters[colour] for cell, colour in zip(order, colouring, strict=True)}
            found.append("".join(colours.get(cell, WATER) for cell in range(len(self._start))))
        return found

    def _search(self, order: Sequence[int], windows: Counter[Window]) -> NDArray[np.int8]:
        """Colour numbers, in the shape (fish, colourings)."""
        counters, cameras = self._counters, range(len(self._rules.cameras))
        level_of = {cell: level for level, cell in enumerate(order)}
        counts = counters.zero
        alone, paired = ([[0 for _ in cameras] for _ in order] for _ in range(2))
        completed: list[list[tuple[list[int], int, int]]] = [[] for _ in order]
        to_come = [0 for _ in cameras]
        for (fish, camera), times in windows.items():
            levels = sorted([level_of[cell] for cell in fish])
            if len(levels) > 1:
                completed[levels[-1]].append((levels[:-1], camera, times))
                to_come[camera] += _PAIR_CHANCE.get(len(levels), 0)
                for level in levels:
                    paired[level][camera] += times
            elif levels:
                alone[levels[0]][camera] = times
            else:
                counts = counts + self._window_step(camera, times)[:, :1]

        at_first = list(to_come)
        chosen: NDArray[np.int8] = np.zeros((len(order), 1), np.int8)
        used = np.zeros(1, np.intp)
        for level, cell in enumerate(order):
            # Children have the shape (words, colours, parents).
            children = counts[:, None, :] + self._fish_step(alone[level], paired[level])[:, :, None]
            overflow = children
            for others, camera, times in completed[level]:
                content = reduce(self._combine, [self._codes[chosen[other]] for other in others])
                step = self._window_step(camera, times)
                children = children + step.take(self._combine(self._codes[:, None], content), axis=1)
                overflow = overflow | children
                to_come[camera] -= _PAIR_CHANCE.get(len(others) + 1, 0)
            fits = np.bitwise_or.reduce(overflow & counters.guards[:, :, None]) == 0
            if self._start[cell] != OPEN:
                fits &= np.array([[letter == self._start[cell]] for letter in self._rules.colours])
            alive = (fits & self._may_follow.take(used, axis=1)).ravel().nonzero()[0]
            counts = children.reshape(counters.words, -1)
            if len(alive) > _BEAM:
                shares = [now / (then or 1) for now, then in zip(to_come, at_first, strict=True)]
                alive = alive[self._most_promising(counts.take(alive, axis=1), shares)]
            counts = counts.take(alive, axis=1)
            if not len(alive):
                return chosen[:, :0]
            colours, parents = np.divmod(alive, len(used))
            chosen = chosen[:, parents]
            chosen[level] = colours
            used = used[parents] | 1 << colours
        complete = np.flatnonzero(counters.short(counts, counters.guards) == 0)
        return chosen[:, self._random.permutation(complete)]

    def _most_promising(self, counts: Bits, shares_to_come: Sequence[float]) -> NDArray[np.intp]:
        """The colourings to go on with: those that find answers at the pace that will just do."""
        number = counts.shape[1]
        if self._upper_limits_suffice:
            evenly: NDArray[np.intp] = np.arange(_BEAM) * number // _BEAM
            return evenly
        astray = np.zeros(number, np.int64)
        for guards, share in zip(self._pair_guards, shares_to_come, strict=True):
            on_pace = round(share * len(self._rules.full_rolls)) if self._tank.fairness.one_answer else 0
            astray += abs(self._counters.short(counts, guards) - on_pace)
        # Ties fall at random, and no two keys are equal, so the choice is the same on every processor.
        keys = astray * number + self._random.permutation(number)
        return np.flatnonzero(keys <= np.partition(keys, _BEAM)[_BEAM])

    def _bands(self) -> dict[Hashable, Band]:
        colours, fish = self._rules.colours, self._tank.fish
        slack = self._tank.fairness.equal_colours
        fewest = max(0, fish // len(colours) - slack // 2)
        most_fish = -(-fish // len(colours)) if slack == 1 else min(fish, fewest + slack)
        bands: dict[Hashable, Band] = dict.fromkeys(colours, (fewest, most_fish))
        for camera, answers in enumerate(self._targets.answers):
            most = len(self._tank.positions[camera])
            bands |= {(camera, roll): (low, min(high, most)) for roll, (low, high) in answers.items()}
            if self._every_pair_counts:
                # Then each colour's share of all paired fish is known, which prunes early.
                for colour in colours:
                    share = sum(
                        min(answers[roll][1], most) * roll.count(colour) for roll in self._rules.full_rolls
                    )
                    bands["paired", camera, colour] = (0, share)
        return bands

    def _window_step(self, camera: int, times: int) -> Bits:
        """What a window adds to the counters, for each content that it can have."""
        if (camera, times) not in self._window_steps:
            steps = np.zeros((self._counters.words, self._contents), np.uint64)
            for roll in self._rules.throws:
                content = sum(self._codes[self._rules.colours.index(letter)] for letter in roll)
                steps[:, content] = self._counters.step({(camera, roll): times})[:, 0]
            self._window_steps[camera, times] = steps
        return self._window_steps[camera, times]

    def _fish_step(self, alone: Sequence[int], paired: Sequence[int]) -> Bits:
        """What a fish adds, for each colour, given how often each camera shows it alone and in a pair."""
        key = tuple(alone), tuple(paired)
        if key not in self._fish_steps:
            steps = []
            for colour in self._rules.colours:
                amounts: dict[Hashable, int] = {colour: 1}
                if colour in self._rules.throws:
                    amounts |= {(camera, colour): times for camera, times in enumerate(alone)}
                if self._every_pair_counts:
                    amounts |= {("paired", camera, colour): times for camera, times in enumerate(paired)}
                steps.append(self._counters.step(amounts))
            self._fish_steps[key] = np.hstack(steps)
        return self._fish_steps[key]

    def _interchangeable_colours(self) -> list[list[int]]:
        colours = self._rules.colours

        def alike(first: str, second: str) -> bool:
            swap = str.maketrans(first + second, second + first)
            return not {first, second} & set(self._start) and all(
                bands.get("".join(sorted(roll.translate(swap)))) == band
                for bands in self._targets.answers
                for roll, band in bands.items()
            )

        classes: dict[int, list[int]] = {}
        for index, colour in enumerate(colours):
            leader = next((first for first in classes if alike(colours[first], colour)), index)
            classes.setdefault(leader, []).append(index)
        return list(classes.values())

    def _first_use_order(self) -> NDArray[np.bool_]:
        """By colour and set of colours in use: of interchangeable colours, only the next may come in."""
        used = np.arange(2 ** len(self._codes))
        allowed = np.ones((len(self._codes), len(used)), np.bool_)
        for twins in self._twins:
            for earlier, later in pairwise(twins):
                allowed[later] = used >> earlier & 1
        return allowed

    def _shuffled_colours(self) -> dict[int, str]:
        return {
            number: self._rules.colours[other]
            for twins in self._twins
            for number, other in zip(twins, self._random.permutation(twins), strict=True)
        }


def _most_entangled_first(pattern: int, windows: Counter[Window], start: str) -> list[int]:
    """The fish in an order that completes windows early, so that dead ends show early."""
    urgency = {cell: 0 if start[cell] == OPEN else 10**6 for cell in range(len(start)) if pattern >> cell & 1}
    neighbours: dict[int, list[int]] = {cell: [] for cell in urgency}
    for (fish, _), times in windows.items():
        for cell in fish:
            urgency[cell] += 1 if len(fish) > 1 else times
            neighbours[cell] += fish
    order = []
    while urgency:
        order.append(chosen := max(urgency, key=urgency.__getitem__))
        del urgency[chosen]
        for other in neighbours[chosen]:
            if other in urgency:
                urgency[other] += 1
    return order
