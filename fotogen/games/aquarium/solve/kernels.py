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
made and whether it succeeded. The first aquarium waits for the split to compile, so its arrays are made in
plain Python, and its loops are written out: numba compiles allocations and array expressions slowly.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fotogen.solving.compiled import allocating, compiled, subroutine

Ints = NDArray[np.int32]
Floats = NDArray[np.float32]
Outcome = tuple[int, bool]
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


class Pattern(NamedTuple):
    """What is known of the fish's places, and kept up to date as they move."""

    # By family and column.
    tally: Floats
    # By family, column and cell: what one more fish on that cell would add to the tally.
    gain: Floats
    # By position: how many fish it holds; and the sum of their cells' random marks, which stands for them.
    fish_in: Ints
    marks_in: Ints


class Placing(NamedTuple):
    """What `place_fish` aims at, and the pattern of an empty board."""

    bands: Bands
    # By family and n: how many positions may hold the very same n fish, since all of them answer one roll.
    most_repeats: Ints
    empty: Pattern


def empty_pattern(geometry: Geometry, families: int) -> Pattern:
    tally = np.zeros((families, PAIRS + 1), np.float32)
    gain = np.zeros((*tally.shape, len(geometry.cover)), np.float32)
    tally[:, 0] = np.bincount(geometry.family, minlength=families)
    for cell, (over, cover) in enumerate(zip(geometry.over, geometry.cover, strict=True)):
        gain[:, 0, cell] = -np.bincount(geometry.family[over[:cover]], minlength=families)
    cameras = len(geometry.fit_together)
    gain[:cameras, 1] = -gain[:cameras, 0]
    return Pattern(tally, gain, np.zeros_like(geometry.family), geometry.family.copy())


def place_fish(
    board: Ints, movable: Ints, geometry: Geometry, goal: Placing, limit: int, seed: int
) -> Outcome:
    """Move fish, blind to colour, to another pattern whose tallies are within their bands."""
    pattern = Pattern._make(each.copy() for each in goal.empty)
    room = np.zeros((3, len(board)), np.float32), np.zeros(_MARKS + 1, np.int16)
    return _move_fish(board, movable, geometry, goal.bands, goal.most_repeats, pattern, room, limit, seed)


@compiled
def _move_fish(
    board: Ints,
    movable: Ints,
    geometry: Geometry,
    bands: Bands,
    most_repeats: Ints,
    pattern: Pattern,
    room: tuple[Floats, NDArray[np.int16]],
    limit: int,
    seed: int,
) -> Outcome:
    """Each step lifts one fish and drops it on a free cell, the likelier the better that cell is."""
    np.random.seed(seed)
    by_cell, seen = room
    cost, barred, mark = by_cell[0], by_cell[1], by_cell[2]
    for cell in range(len(board)):
        mark[cell], barred[cell] = int(np.random.random() * _MARKS), _HUGE
        if board[cell]:
            _put(geometry, pattern, cell, mark[cell], _ONE)
    for cell in movable:
        barred[cell] = _HUGE if board[cell] else 0
    repeated = _repeats(geometry.family, pattern, most_repeats, seen)
    for step in range(limit if len(movable) else 0):
        source = movable[int(np.random.random() * len(movable))]
        if not board[source]:
            continue
        _put(geometry, pattern, source, mark[source], -_ONE)
        barred[source] = 0
        target = _good_cell(bands, pattern, barred, cost)
        _put(geometry, pattern, target, mark[target], _ONE)
        barred[source] = _HUGE
        if target == source:
            continue
        now_repeated = _repeats(geometry.family, pattern, most_repeats, seen)
        if _REPEAT_COST * (now_repeated - repeated) > -TEMPERATURE * math.log(np.random.random()):
            _put(geometry, pattern, target, mark[target], -_ONE)
            _put(geometry, pattern, source, mark[source], _ONE)
            continue
        board[target], board[source] = board[source], 0
        barred[target], barred[source] = _HUGE, 0
        repeated = now_repeated
        if cost[target] == 0 and repeated == 0:
            return step + 1, True
    return limit, False


@subroutine
def _put(geometry: Geometry, pattern: Pattern, cell: int, mark: np.float32, sign: np.float32) -> None:
    """Put a fish on a cell, or lift it."""
    tally, gain, fish_in, marks_in = pattern
    family, cells, area, over, cover, fit_together, _, _, dice, _ = geometry
    for camera in range(len(fit_together)):
        tally[camera, PAIRS] += sign * gain[camera, PAIRS, cell]
        for other in range(len(cover)):
            gain[camera, PAIRS, other] += sign * fit_together[camera, cell, other]
    for index in range(cover[cell]):
        position = over[cell, index]
        own, before = family[position], fish_in[position]
        most = dice if own < len(fit_together) else 0
        fish_in[position] += sign
        marks_in[position] += sign * mark
        # The position leaves one column of the tallies, and enters another.
        for fish, change in ((before, -_ONE), (fish_in[position], _ONE)):
            if fish <= most:
                tally[own, fish] += change
                for member in range(area[position]):
                    gain[own, fish, cells[position, member]] -= change
                    gain[own, fish + 1, cells[position, member]] += change if fish < most else _ZERO


@subroutine
def _good_cell(bands: Bands, pattern: Pattern, barred: Floats, cost: Floats) -> int:
    """Work out the cost of a fish on each cell, and take the cheapest after adding noise."""
    tally, gain, _, _ = pattern
    for cell in range(len(cost)):
        cost[cell] = barred[cell]
    for family in range(len(tally)):
        for column in range(PAIRS + 1):
            now, weight = tally[family, column], bands.weight[family, column]
            short, spare = bands.low[family, column] - now, bands.high[family, column] - now
            for cell in range(len(cost) if weight else 0):
                more = gain[family, column, cell]
                cost[cell] += weight * max(short - more, more - spare, _ZERO)
    best, least, noise = 0, np.float32(_HUGE), int(np.random.random() * (len(_NOISE) - len(cost)))
    for cell in range(len(cost)):
        if cost[cell] + _NOISE[noise + cell] < least:
            best, least = cell, cost[cell] + _NOISE[noise + cell]
    return best


@subroutine
def _repeats(family: Ints, pattern: Pattern, most: Ints, seen: NDArray[np.int16]) -> int:
    """How many positions too many hold the very same fish as another."""
    excess = 0
    for position in range(len(family)):
        mark, fish = pattern.marks_in[position] & _MARKS, pattern.fish_in[position]
        seen[mark] += 1
        excess += seen[mark] > most[family[position], fish if fish < PAIRS else PAIRS]
    for position in range(len(family)):
        seen[pattern.marks_in[position] & _MARKS] = 0
    return excess


class Order(NamedTuple):
    """The order in which the fish are coloured. Each array is by depth."""

    cell: Ints
    # How often each camera shows the fish among 1, 2, ... fish; and last a 1 for itself.
    share: Floats
    # The positions that may show a roll, and whose last fish it is, are ends[depth, : ended[depth]].
    ends: Ints
    ended: Ints
    # The roll that each of those shows.
    shown: Ints


class Quotas(NamedTuple):
    """Counts within bounds. Those of one row draw on one supply."""

    used: Floats
    low: Floats
    high: Floats
    # By row: what is left of the supply, beyond what the lower bounds lay claim to.
    spare: Floats


def colour_fish(
    board: Ints, movable: Ints, geometry: Geometry, answers: Bands, shares: Bands, opened_by: Ints, limit: int
) -> Outcome:
    """Colour a pattern by backtracking, under the `exact` rule. The board changes only on success.

    The bands on each colour's total share prune long before any roll has too many answers. Colours that are
    interchangeable come into use in order: none before the one that it is `opened_by`.
    """
    fish, drawn, chosen = np.count_nonzero(board), board.copy(), np.zeros_like(board)
    drawn[movable] = 0
    cells, ended = np.zeros((2, fish), np.int32)
    ends, shown = np.zeros((2, fish, geometry.over.shape[1]), np.int32)
    order = Order(cells, np.zeros((fish, len(shares.low)), np.float32), ends, ended, shown)
    # The first and the last column, water and the pairs, were settled with the pattern.
    rolls = Quotas(np.zeros_like(answers.low), answers.low, answers.high, -answers.low[:, 1:-1].sum(axis=1))
    room = np.zeros((3, max(len(geometry.family), len(board))), np.int32)
    _order(board, movable, geometry, order, rolls.spare, room)
    spare = order.share.sum(axis=0) - shares.low.sum(axis=1)
    totals = Quotas(np.zeros_like(shares.low), shares.low, shares.high, spare)
    steps, is_done = _backtrack(chosen, drawn, geometry, order, opened_by, totals, rolls, limit)
    if is_done:
        board[:] = chosen
    return steps, is_done


@compiled
def _order(board: Ints, movable: Ints, geometry: Geometry, order: Order, supply: Floats, room: Ints) -> None:
    """Drawn fish first, then always the one most bound up with those before, so that dead ends show early.

    Each camera's `supply` gains its positions that may show a roll.
    """
    family, cells, area, over, cover, fit_together, _, _, dice, _ = geometry
    urgency, fish_in, unordered = room[0], room[1], room[2]
    for cell in range(len(board)):
        urgency[cell] = _HUGE if board[cell] else -_HUGE
    for tie_break in range(len(movable)):
        urgency[movable[tie_break]] = tie_break if board[movable[tie_break]] else -_HUGE
    for position in range(len(family)):
        fish = 0
        for member in range(area[position]):
            fish += board[cells[position, member]] > 0
        if 0 < fish <= dice and family[position] < len(fit_together):
            fish_in[position] = unordered[position] = fish
            supply[family[position]] += 1
            for member in range(area[position]):
                urgency[cells[position, member]] += len(board)
    for depth in range(len(order.cell)):
        cell = 0
        for other in range(len(board)):
            cell = other if urgency[other] > urgency[cell] else cell
        order.cell[depth], order.share[depth, -1], urgency[cell] = cell, 1, -_HUGE
        for index in range(cover[cell]):
            position = over[cell, index]
            if fish_in[position]:
                order.share[depth, family[position] * dice + fish_in[position] - 1] += 1
                for member in range(area[position]):
                    urgency[cells[position, member]] += len(board)
                unordered[position] -= 1
                order.ends[depth, order.ended[depth]] = position
                order.ended[depth] += unordered[position] == 0


@compiled
def _backtrack(
    chosen: Ints,
    drawn: Ints,
    geometry: Geometry,
    order: Order,
    opened_by: Ints,
    totals: Quotas,
    rolls: Quotas,
    limit: int,
) -> Outcome:
    family, cells, area, _, _, _, code, roll_of, _, _ = geometry
    cell_at, share, ends, ended, shown = order

    def fits(depth: int, colour: int) -> bool:
        is_opened = opened_by[colour] == 0 or totals.used[-1, opened_by[colour]] > 0
        fitting = is_opened and (drawn[cell_at[depth]] == 0 or drawn[cell_at[depth]] == colour)
        for kind in range(share.shape[1] if fitting else 0):
            now = totals.used[kind, colour]
            fitting &= now + share[depth, kind] <= totals.high[kind, colour]
            fitting &= now + share[depth, kind] <= max(now, totals.low[kind, colour]) + totals.spare[kind]
        return bool(fitting)

    def add(depth: int, colour: int, sign: np.float32) -> bool:
        within = True
        for kind in range(share.shape[1]):
            _claim(totals, kind, colour, sign * share[depth, kind])
        for index in range(ended[depth]):
            within &= _claim(rolls, family[ends[depth, index]], shown[depth, index], sign)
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
            return step, depth > 0
    return limit, False


@subroutine
def _claim(quotas: Quotas, row: int, column: int, amount: np.float32) -> bool:
    """Returns whether the count and the supply still hold."""
    now, low = quotas.used[row, column], quotas.low[row, column]
    quotas.used[row, column] = now + amount
    quotas.spare[row] -= max(now + amount, low) - max(now, low)
    return bool(now + amount <= quotas.high[row, column] and quotas.spare[row] >= 0)


@allocating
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
) -> Outcome:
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
