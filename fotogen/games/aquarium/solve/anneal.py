"""Stage one: where the fish are. Many annealing chains look for patterns with the right window counts."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from fotogen.core.seeds import Seed
from fotogen.games.aquarium.rules import OPEN, WATER, Roll
from fotogen.games.aquarium.solve.bitboards import (
    EMPTY,
    FITTING,
    LONE,
    PAIRED,
    REPEATED,
    STATISTICS,
    Bits,
    PatternCounter,
    Tally,
)
from fotogen.games.aquarium.solve.targets import Band, Tank, Targets

# Enough for numpy's time to go into arithmetic, and few enough to stay in the processor's cache.
_CHAINS = 512
_TEMPERATURE = 4.5
# Whole numbers, so that an energy is the same on every processor.
_WEIGHTS = {EMPTY: 10, LONE: 7, PAIRED: 10, REPEATED: 20, FITTING: 3}
# A pattern's neighbours come cheap, but they are near-copies, so a chain soon starts afresh.
_SUCCESSES_A_CHAIN = 8
_UNBOUNDED = 30_000


def patterns(tank: Tank, targets: Targets, start: str, seed: Seed) -> Iterator[list[int]]:
    """Step for ever, yielding the patterns that each step finds. The cells that `start` fixes stay."""
    open_cells = [cell for cell, letter in enumerate(start) if letter == OPEN]
    fixed = sum(1 << cell for cell, letter in enumerate(start) if letter not in (OPEN, WATER))
    fish = tank.fish - fixed.bit_count()
    if not 0 < fish < len(open_cells):
        if fish in (0, len(open_cells)):
            yield [fixed | (sum(1 << cell for cell in open_cells) if fish else 0)]
        return

    counter = PatternCounter(tank.columns, tank.rows, tank.rules.cameras)
    energy_of = _Energy(tank, targets, counter)
    lines = [sum(1 << cell for cell in line) for line in tank.lines] if tank.fairness.spread else []
    random = np.random.default_rng(seed.number())
    cell_bits = np.stack([counter.bits(1 << cell)[:, 0] for cell in open_cells])

    def shuffled(chains: int) -> tuple[Bits, Bits]:
        order = random.permuted(np.tile(np.arange(len(open_cells))[:, None], chains), axis=0)
        slots = np.ascontiguousarray(cell_bits[order].transpose(0, 2, 1))
        return slots, np.bitwise_or.reduce(slots[:fish]) | counter.bits(fixed)

    # Each chain holds the open cells in an order of its own, fish first. So swapping the same two slots in
    # every chain is a different random move in each, and needs no scattered reads.
    slots, current = shuffled(_CHAINS)
    energy = energy_of(current)
    successes = np.zeros(_CHAINS, np.intp)
    while True:
        for source in range(fish):
            target = random.integers(fish, len(open_cells))
            move = slots[source] ^ slots[target]
            proposed = energy_of(current ^ move)
            accepted = proposed - energy <= _TEMPERATURE * random.standard_exponential(_CHAINS, np.float32)
            move *= accepted
            current ^= move
            slots[source] ^= move
            slots[target] ^= move
            energy = np.where(accepted, proposed, energy)

            arrived = np.flatnonzero((energy == 0) & accepted)
            found = counter.masks(current[:, arrived])
            yield [bits for bits in found if all(bits & line for line in lines)]
            successes[arrived] += 1
            if (spent := arrived[successes[arrived] >= _SUCCESSES_A_CHAIN]).size:
                slots[:, :, spent], current[:, spent] = shuffled(spent.size)
                energy[spent], successes[spent] = np.iinfo(np.int32).max, 0


class _Energy:
    """How far each pattern's counts lie outside their bands."""

    def __init__(self, tank: Tank, targets: Targets, counter: PatternCounter) -> None:
        self.counter = counter
        bands = np.tile([0, _UNBOUNDED], (len(targets.answers), len(STATISTICS), 1))
        for camera, answers in enumerate(targets.answers):
            for statistic, band in _window_bands(tank, answers).items():
                bands[camera, statistic] = band
        for place, band in targets.guides.items():
            bands[place] = band
        bands = bands.clip(0, _UNBOUNDED)
        self.low: Tally = bands[:, :, :1].astype(np.int16)
        self.high: Tally = bands[:, :, 1:].astype(np.int16)
        self.weights = np.array([[_WEIGHTS[statistic]] for statistic in STATISTICS], np.int32)

    def __call__(self, current: Bits) -> NDArray[np.int32]:
        tally = self.counter.count(current)
        outside = np.maximum(np.maximum(self.low - tally, tally - self.high), 0)
        energy: NDArray[np.int32] = (outside * self.weights).sum(axis=(0, 1), dtype=np.int32)
        return energy


def _window_bands(tank: Tank, answers: Mapping[Roll, Band]) -> dict[int, Band]:
    """The numbers of positions with no, one and two fish that leave room for the answer counts."""
    rules, colours = tank.rules, len(tank.rules.colours)
    bands: dict[int, Band] = {}
    for statistic, size in ((EMPTY, 0), (LONE, 1), (PAIRED, 2)):
        wanted = [band for roll, band in answers.items() if len(roll) == size]
        if wanted:
            low, high = (sum(ends) for ends in zip(*wanted, strict=True))
            # What the dice cannot throw takes its share of the positions too.
            kinds = math.comb(colours + size - 1, size)
            bands[statistic] = (low, high * kinds // len(wanted))
    if not rules.exact and LONE in bands:
        # Several fish of one colour also answer a one-colour roll.
        low, high = bands[LONE]
        bands[LONE] = (min(low, high - colours // 2), high - colours // 2)
    if tank.fairness.one_answer and rules.full_rolls:
        bands[REPEATED] = (0, 0)
    return bands
