"""The compiled inner loops of the search for one board.

A board is an array with 0 for no fish and 1, 2, ... for the colours. What the rules ask of it is put as
*tallies* that must lie within *bands*: "the small camera shows red+blue 1 to 1 times", "0 to 0 rows or
columns are empty". A board's cost is how far its tallies lie outside their bands, and the aim is a cost of 0.

Under the `exact` rule a photo of two colours needs a position with just two fish, whatever their colours. So
the problem splits. Take two colours and a 2 x 1 camera, whose rolls are water, R, Y, RR, RY and YY:

    place_fish    # # # # . . #     3 positions hold two fish, 2 hold one, and 1 is empty: just enough
    colour_fish   R R Y Y . . R     each roll now has its position

`place_fish` is a local search, blind to colour. `colour_fish` backtracks over the colours, and fails for most
patterns; a new pattern is cheaper than a long backtrack. `anneal` works on coloured cells directly. It is
about twenty times slower, but it needs no split, so it serves the `colours` rule, tight sketches and repairs.

Each search changes the board in place, stops after `limit` steps at the latest, and returns how many steps it
made and whether it succeeded. The loops are written out, since numba compiles array expressions slowly.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fotogen.solving.compiled import compiled, subroutine

Ints = NDArray[np.int32]
Floats = NDArray[np.float32]
# The columns of a pattern's tallies: positions with 0, 1, 2 and 3 fish, then pairs of fish that fit together.
PAIRS = 4

# The annealer's last row of tallies: changed cells, answers in taken places, and the gap between the colours.
CHANGES, TAKEN, COLOUR_SLACK = range(3)
# In a given board: a cell that may be anything.
ANYTHING = -1

# A move that adds this much cost is taken about one time in three. Missing a band by one costs 1. At 0.3 the
# searches get stuck on sparse boards; at 1 they wander, and seldom reach a cost of 0.
TEMPERATURE = 0.6
# Two positions that hold the very same fish will show the same roll. Few moves cure that, so it costs more.
_REPEAT_COST = 3
# Adding this noise to costs and taking the least picks each with its Boltzmann probability.
_NOISE = -np.random.default_rng(0).gumbel(0, TEMPERATURE, 8192).astype(np.float32)
_MARKS, _HUGE, _ZERO, _ONE = 0xFFFF, 1 << 22, np.float32(0), np.float32(1)


class Geometry(NamedTuple):
    """Positions in families: one for each camera, and then a rule's own, such as the rows and columns."""

    family: Ints
    # A position's cells are cells[position, : area[position]].
    cells: Ints
    area: Ints
    # The positions over a cell are over[cell, : cover[cell]].
    over: Ints
    cover: Ints
    # By camera, cell and cell: 1 if the two fit in one position.
    fit_together: Floats
    # The codes of a position's colours combine into an index of `roll_of`, whose last entry means no roll.
    code: Ints
    roll_of: Ints
    dice: int
    exact: bool


class Bands(NamedTuple):
    """Bounds on tallies, and the cost of missing them by one."""

    low: Floats
    high: Floats
    weight: Floats


class Schedule(NamedTuple):
    """How the annealer runs."""

    temperature: float
    # Of each cell that differs from the given board.
    change_cost: float
    # The share of moves that give one cell any letter. The others swap two cells.
    recolouring: float
    # Every so many steps, a band that is missed gains weight, and what was gained before decays.
    reweigh_every: int
    gain: float
    decay: float


@compiled
def place_fish(
    board: Ints, movable: Ints, geometry: Geometry, bands: Bands, most_repeats: Ints, limit: int, seed: int
) -> tuple[int, bool]:
    """Move fish, blind to colour, to another pattern whose tallies are within their bands.

    Each step lifts one fish and drops it on a free cell, the likelier the better that cell is. At most
    `most_repeats[family, n]` positions may hold the very same n fish, since all of them answer one roll.
    """
    family, cells, area, over, cover, fit_together = geometry[:6]
    np.random.seed(seed)
    size, tally = len(board), np.zeros(bands.low.shape, np.float32)
    # By family, tally and cell: what one more fish on that cell would add to the tally.
    gain = np.zeros((len(tally), PAIRS + 1, size), np.float32)
    cost, barred = np.zeros(size, np.float32), np.zeros(size, np.float32)
    # The sum of its fishes' random marks stands for a position's set of fish.
    marks, mark, seen = np.zeros(size, np.int32), family.copy(), np.zeros(_MARKS + 1, np.int16)
    fish_in = np.zeros(len(family), np.int32)

    def count(position: int, sign: np.float32) -> None:
        g, fish = family[position], fish_in[position]
        most = geometry.dice if g < len(fit_together) else 0
        if fish <= most:
            tally[g, fish] += sign
            for member in range(area[position]):
                gain[g, fish, cells[position, member]] -= sign
                gain[g, fish + (fish < most), cells[position, member]] += sign if fish < most else _ZERO

    def put(cell: int, change: int) -> None:
        barred[cell] += change * _HUGE
        for camera in range(len(fit_together)):
            tally[camera, PAIRS] += change * gain[camera, PAIRS, cell]
            for other in range(size):
                gain[camera, PAIRS, other] += np.float32(change) * fit_together[camera, cell, other]
        for index in range(cover[cell]):
            count(over[cell, index], -_ONE)
            fish_in[over[cell, index]] += change
            mark[over[cell, index]] += change * marks[cell]
            count(over[cell, index], _ONE)

    def repeats() -> int:
        excess = 0
        for p in range(len(family)):
            seen[mark[p] & _MARKS] += 1
            excess += seen[mark[p] & _MARKS] > most_repeats[family[p], min(fish_in[p], PAIRS)]
        for p in range(len(family)):
            seen[mark[p] & _MARKS] = 0
        return excess

    for position in range(len(family)):
        count(position, _ONE)
    for cell in range(size):
        marks[cell], barred[cell] = np.random.random() * _MARKS, _HUGE
        if board[cell]:
            put(cell, 1)
    for cell in movable:
        barred[cell] -= _HUGE
    repeated = repeats()
    for step in range(limit if len(movable) else 0):
        source = target = movable[int(np.random.random() * len(movable))]
        if not board[source]:
            continue
        put(source, -1)
        for cell in range(size):
            cost[cell] = barred[cell]
        for g in range(len(tally)):
            for k in range(PAIRS + 1):
                short, spare = bands.low[g, k] - tally[g, k], bands.high[g, k] - tally[g, k]
                weight = bands.weight[g, k]
                for cell in range(size if weight else 0):
                    cost[cell] += weight * max(short - gain[g, k, cell], gain[g, k, cell] - spare, _ZERO)
        offset, least = int(np.random.random() * (len(_NOISE) - size)), np.float32(_HUGE)
        for cell in range(size):
            if cost[cell] + _NOISE[offset + cell] < least:
                target, least = cell, cost[cell] + _NOISE[offset + cell]
        put(target, 1)
        if target != source:
            now_repeated = repeats()
            if _REPEAT_COST * (now_repeated - repeated) > -TEMPERATURE * np.log(np.random.random()):
                put(target, -1)
                put(source, 1)
                continue
            board[target], board[source], repeated = board[source], 0, now_repeated
            if cost[target] == 0 and repeated == 0:
                return step + 1, True
    return limit, False


@subroutine
def order_fish(board: Ints, movable: Ints, geometry: Geometry) -> tuple[Ints, Floats, Ints, Ints]:
    """Drawn fish first, then always the one most bound up with those before, so that dead ends show early.

    For each step of that order: the fish's cell; its *share*, which is how often each camera shows it among
    1, 2, ... fish, and last a 1 for itself; and which and how many positions that may show a roll it ends.
    """
    family, cells, area, over, cover, fit_together = geometry[:6]
    size, fish, dice = len(board), 0, geometry.dice
    urgency = np.zeros(size, np.int32)
    for cell in range(size):
        urgency[cell], fish = _HUGE if board[cell] else -_HUGE, fish + (board[cell] > 0)
    for tie_break in range(len(movable)):
        urgency[movable[tie_break]] = min(urgency[movable[tie_break]], tie_break)
    fish_in, ordered = np.zeros(len(family), np.int32), np.zeros(len(family), np.int32)
    for p in range(len(family)):
        for member in range(area[p]):
            fish_in[p] += board[cells[p, member]] > 0
        fish_in[p] *= fish_in[p] <= dice and family[p] < len(fit_together)
        for member in range(area[p] if fish_in[p] else 0):
            urgency[cells[p, member]] += size

    cell_at, share = np.zeros(fish, np.int32), np.zeros((fish, len(fit_together) * dice + 1), np.float32)
    ends, ended = np.zeros((fish, over.shape[1]), np.int32), np.zeros(fish, np.int32)
    for depth in range(fish):
        cell = 0
        for other in range(size):
            cell = other if urgency[other] > urgency[cell] else cell
        cell_at[depth], share[depth, -1], urgency[cell] = cell, 1, -_HUGE
        for p in over[cell, : cover[cell]]:
            if fish_in[p]:
                share[depth, family[p] * dice + fish_in[p] - 1] += 1
                for member in range(area[p]):
                    urgency[cells[p, member]] += size
                ordered[p] += 1
                ends[depth, ended[depth]] = p
                ended[depth] += ordered[p] == fish_in[p]
    return cell_at, share, ends, ended


@compiled
def colour_fish(
    board: Ints, movable: Ints, geometry: Geometry, answers: Bands, shares: Bands, opened_by: Ints, limit: int
) -> tuple[int, bool]:
    """Colour a pattern by backtracking, under the `exact` rule. The board changes only on success.

    The bands on each colour's total share prune long before any roll has too many answers. Colours that are
    interchangeable come into use in order: none before the one that it is `opened_by`.
    """
    (family, cells, area), code, roll_of = geometry[:3], geometry.code, geometry.roll_of
    cell_at, share, ends, ended = order_fish(board, movable, geometry)
    total, count = np.zeros(shares.low.shape, np.float32), np.zeros(answers.low.shape, np.float32)
    drawn, chosen, shown, kinds = board.copy(), np.zeros(len(board), np.int32), ends.copy(), share.shape[1]
    for cell in movable:
        drawn[cell] = 0
    # How much of each kind of share, and how many of each camera's positions, no lower bound lays claim to.
    spare, spare_positions = np.zeros(kinds, np.float32), np.zeros(len(count), np.float32)
    for depth in range(len(cell_at)):
        for kind in range(kinds):
            spare[kind] += share[depth, kind]
        for index in range(ended[depth]):
            spare_positions[family[ends[depth, index]]] += 1
    for kind in range(kinds):
        for colour in range(len(code)):
            spare[kind] -= shares.low[colour, kind]
    for g in range(len(count)):
        # The first and the last column, water and the pairs, were settled with the pattern.
        for roll in range(1, len(count[g]) - 1):
            spare_positions[g] -= answers.low[g, roll]

    def fits(depth: int, colour: int) -> bool:
        fitting = drawn[cell_at[depth]] in (0, colour) and (
            opened_by[colour] == 0 or total[opened_by[colour], -1] > 0
        )
        for kind in range(kinds if fitting else 0):
            now, low = total[colour, kind], shares.low[colour, kind]
            fitting &= now + share[depth, kind] <= min(shares.high[colour, kind], max(now, low) + spare[kind])
        return bool(fitting)

    def add(depth: int, colour: int, sign: np.float32) -> bool:
        for kind in range(kinds):
            now, low = total[colour, kind], shares.low[colour, kind]
            total[colour, kind] = now + sign * share[depth, kind]
            spare[kind] -= max(total[colour, kind], low) - max(now, low)
        within = True
        for index in range(ended[depth]):
            g, roll = family[ends[depth, index]], shown[depth, index]
            now, low = count[g, roll], answers.low[g, roll]
            count[g, roll] = now + sign
            spare_positions[g] -= max(now + sign, low) - max(now, low)
            within &= now + sign <= answers.high[g, roll] and spare_positions[g] >= 0
        return within

    depth = 0
    for step in range(limit):
        cell = cell_at[depth]
        if chosen[cell]:
            add(depth, chosen[cell], -_ONE)
        tried, chosen[cell] = chosen[cell], 0
        for colour in range(tried + 1, len(code)):
            if fits(depth, colour):
                chosen[cell] = colour
                break
        for index in range(ended[depth] if chosen[cell] else 0):
            content = 0
            for member in range(area[ends[depth, index]]):
                content += code[chosen[cells[ends[depth, index], member]]]
            shown[depth, index] = roll_of[content]
        depth += add(depth, chosen[cell], _ONE) if chosen[cell] else -1
        if not 0 <= depth < len(cell_at):
            for cell in cell_at[: max(depth, 0)]:
                board[cell] = chosen[cell]
            return step, depth > 0
    return limit, False


@compiled
def anneal(
    board: Ints,
    movable: Ints,
    geometry: Geometry,
    answers: Bands,
    given: Ints,
    taken: Ints,
    schedule: Schedule,
    limit: int,
    seed: int,
) -> tuple[int, bool]:
    """Make random moves, and undo most of those that raise the cost, until one brings it to 0.

    `taken[position, roll]` is 1 where a roll must not be shown. A move is worked out on a `trial` copy of the
    tallies, which is then kept or overwritten.
    """
    family, cells, area, over, cover, fit_together, code, roll_of, _, exact = geometry
    np.random.seed(seed)
    low, high, usual = answers.low.ravel(), answers.high.ravel(), answers.weight.ravel()
    width, weight, tally = answers.low.shape[1], usual.copy(), np.zeros(len(low), np.int32)
    last_row, fish = len(tally) - width, np.zeros(len(code), np.int32)
    # By position: the column of the roll that it shows. By camera and cell: the fish that fit with the cell.
    shown, partners = np.zeros(len(family), np.int32), np.zeros((len(fit_together), len(board)), np.float32)
    trial, trial_shown = tally.copy(), shown.copy()

    def put(cell: int, letter: int) -> None:
        old, board[cell] = board[cell], letter
        fish[old] -= 1
        fish[letter] += 1
        counts = given[cell] != ANYTHING
        trial[last_row + CHANGES] += counts * (int(letter != given[cell]) - int(old != given[cell]))
        sign = np.float32(int(letter > 0) - int(old > 0))
        for camera in range(len(partners) * (sign != 0)):
            trial[(camera + 1) * width - 1] += int(sign * partners[camera, cell])
            for other in range(len(board)):
                partners[camera, other] += sign * fit_together[camera, cell, other]

    def look(p: int) -> None:
        content = 0
        for member in range(area[p]):
            added = code[board[cells[p, member]]]
            content = content + added if exact else content | added
        before, trial_shown[p] = trial_shown[p], roll_of[min(content, len(roll_of) - 1)]
        trial[family[p] * width + before] -= 1
        trial[family[p] * width + trial_shown[p]] += 1
        trial[last_row + TAKEN] += taken[p, trial_shown[p]] - taken[p, before]

    def faults() -> float:
        fewest, most, total = fish[1], fish[1], _ZERO
        for colour in range(2, len(fish)):
            fewest, most = min(fewest, fish[colour]), max(most, fish[colour])
        trial[last_row + COLOUR_SLACK] = most - fewest
        for k in range(len(trial)):
            total += weight[k] * max(low[k] - np.float32(trial[k]), np.float32(trial[k]) - high[k], _ZERO)
        return float(total)

    def copy(source: Ints, target: Ints) -> None:
        for k in range(len(source)):
            target[k] = source[k]

    # The tallies start as those of an empty board, and then the fish are put on it.
    start = board.copy()
    for cell in range(len(board)):
        board[cell] = 0
        trial[last_row + CHANGES] += given[cell] > 0
    for cell in range(len(board)):
        put(cell, start[cell])
    for position in range(len(family)):
        trial[family[position] * width] += 1
        look(position)
    copy(trial, tally)
    copy(trial_shown, shown)
    cost = faults()
    if cost == 0 and schedule.recolouring == 0:
        return 0, True
    for step in range(limit if len(movable) else 0):
        if step % schedule.reweigh_every == 0:
            for k in range(len(tally)):
                missed = not low[k] <= tally[k] <= high[k]
                weight[k] = usual[k] * (1 + schedule.gain * missed) + (weight[k] - usual[k]) * schedule.decay
            cost = faults() + schedule.change_cost * tally[last_row + CHANGES]
        a = movable[int(np.random.random() * len(movable))]
        b = movable[int(np.random.random() * len(movable))]
        old_a, old_b = board[a], board[b]
        recolours = schedule.recolouring > 0 and np.random.random() < schedule.recolouring
        new_a = int(np.random.random() * len(code)) if recolours else old_b
        if new_a == old_a:
            continue
        if not recolours:
            put(b, old_a)
        put(a, new_a)
        for index in range(cover[a] + cover[b] * (not recolours)):
            look(over[a, index] if index < cover[a] else over[b, index - cover[a]])
        new_cost = faults()
        if new_cost == 0:
            return step + 1, True
        new_cost += schedule.change_cost * trial[last_row + CHANGES]
        if new_cost - cost < -schedule.temperature * np.log(np.random.random()):
            cost = new_cost
            copy(trial, tally)
            copy(trial_shown, shown)
            continue
        put(a, old_a)
        put(b, old_b)
        copy(tally, trial)
        copy(shown, trial_shown)
    return limit, False
