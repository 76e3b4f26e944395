"""The fewest changed cards that make a deck playable, or fair."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from fotogen.core.documents import OPEN
from fotogen.core.errors import ImpossibleError, NotFoundError
from fotogen.core.seeds import Seed
from fotogen.core.words import counted
from fotogen.games.mending import Repair, RepairRequest, RowChange, locked_items, tally
from fotogen.games.safari import check
from fotogen.games.safari.schema import SafariDesign
from fotogen.games.safari.solve.nearest import Nearest, nearest
from fotogen.solving.allowance import Allowance

Photo = Sequence[str]
_MOVES_A_TRY = 300_000


def mend(deck: SafariDesign, request: RepairRequest) -> Repair:
    locked, animals = locked_items(len(deck.photos), "photo", request), sum(deck.animals.values())
    for fault in check.supply_faults(deck, animals, check.smallest_piles(deck)):
        raise ImpossibleError(f"no change of photos can mend this: {fault.message}")
    if (longest := max(deck.lengths)) > deck.ring:
        raise ImpossibleError(f"a photo of {longest} animals does not fit a ring of {deck.ring}.")
    seed = Seed((deck.to_json(),))
    found = _fair(deck, locked, seed, request.seconds) if request.fair else _playable(deck, locked, seed)
    if found.bound is None:
        with_locks = " and the locked photos" if locked else ""
        raise ImpossibleError(
            f"no {'fair' if request.fair else 'playable'} deck has these animals{with_locks}."
        )
    if found.kept is None:
        needs = counted(found.bound, "change")
        raise NotFoundError(
            f"no fair deck in {request.seconds:g} s; it needs at least {needs}. Allow more --seconds."
        )
    changes = list(_paired(deck, found))
    lines = [f"The deck: {tally(len(changes), found.bound)}"]
    for change in changes:
        old = " ".join(deck.photos[change.index]) if change.index < len(deck.photos) else ""
        new = " ".join(change.words or ())
        what = f"{old} to {new}" if old and new else f"{new}, added" if new else f"{old}, taken out"
        lines.append(f"  photo {change.index + 1}: {what}")
    return Repair(changes, lines, proven=len(changes) <= found.bound)


def _fair(deck: SafariDesign, locked: Collection[int], seed: Seed, seconds: float) -> Nearest:
    """CP-SAT settles small repairs. Where it cannot in half the time, annealing finds a large one."""
    allowance = Allowance(seconds=seconds)
    found = nearest(deck, locked, seed, Allowance(seconds=seconds / 2), same_piles=False)
    if found.bound is None or found.changes <= found.bound:
        return found
    rebuilt = _rebuilt(deck, locked, seed, allowance, found.bound)
    return min(found, rebuilt, key=lambda each: each.changes)


def _rebuilt(
    deck: SafariDesign, locked: Collection[int], seed: Seed, allowance: Allowance, bound: int
) -> Nearest:
    """Start from any fair deck, and take the given photos back into it one by one, now and then by a trade."""
    from fotogen.games.safari.solve.anneal import anneal

    faults = (each for each in check.findings(deck) if each.rule in ("species", "length", "repeat"))
    unfit, chance = {index for each in faults for index in each.indices}, seed.random()
    sizes = {
        n: max(len(deck.pile(n)), fewest)
        for n, fewest in zip(deck.lengths, check.smallest_piles(deck), strict=True)
    }
    best, kept, trying, tries = Nearest(None, [], bound), set(locked), set(locked), 0
    while unfit.isdisjoint(locked) and best.changes > bound and allowance.spend():
        photos = [deck.photos[index] for index in sorted(trying)]
        lacking = Counter(sizes) - Counter(map(len, photos))
        sketches, tries = photos + [[OPEN] * length for length in lacking.elements()], tries + 1
        if filled := anneal(list(deck.animals), sketches, seed.child(tries), _MOVES_A_TRY):
            kept = trying
            whole = [photo if index in kept else None for index, photo in enumerate(deck.photos)]
            best = min(best, Nearest(whole, filled[len(photos) :], bound), key=lambda each: each.changes)
        elif best.kept is None:
            continue
        if not (left_out := sorted(set(range(len(deck.photos))) - unfit - kept)):
            break
        trying = kept | {chance.choice(left_out)}
        if tries > len(deck.photos) and (free := sorted(kept - set(locked))) and chance.random() < 0.5:
            trying.remove(chance.choice(free))
    return best


def _playable(deck: SafariDesign, locked: Collection[int], seed: Seed) -> Nearest:
    """Every impossible photo must go and every short pile must grow, and nothing else needs to."""
    faulty = {index for each in check.findings(deck) if each.severity == "error" for index in each.indices}
    kept = [None if index in faulty else photo for index, photo in enumerate(deck.photos)]
    sizes, chance = Counter(len(photo) for photo in kept if photo), seed.random()
    lengths = [
        n
        for n, fewest in zip(deck.lengths, check.smallest_piles(deck), strict=True)
        for _ in range(fewest - sizes[n])
    ]
    # Where no pile is short, a photo is still better replaced than lost.
    replaceable = Counter(
        len(deck.photos[index]) for index in faulty if len(deck.photos[index]) in deck.lengths
    )
    lengths += list((replaceable - Counter(lengths)).elements())[: max(0, len(faulty) - len(lengths))]
    added = []
    for length in lengths:
        # Every species once before any comes twice.
        cards = [
            (copy, chance.random(), name) for name, copies in deck.animals.items() for copy in range(copies)
        ]
        added.append([name for _, _, name in sorted(cards)[:length]])
    return Nearest(kept, added, None if faulty.intersection(locked) else max(len(faulty), len(added)))


def _paired(deck: SafariDesign, found: Nearest) -> Iterator[RowChange]:
    """A new photo takes the place of the lost one that it is most like, so the deck keeps its order."""
    lost, added = [index for index, photo in enumerate(found.kept or ()) if photo is None], list(found.added)
    replaced: dict[int, Photo] = {}
    while lost and added:
        pairs = ((index, photo) for index in lost for photo in added)
        index, photo = max(pairs, key=lambda pair: _likeness(deck.photos[pair[0]], pair[1]))
        replaced[index] = photo
        lost.remove(index)
        added.remove(photo)
    for index in sorted([*replaced, *lost]):
        if replaced.get(index) != deck.photos[index]:
            yield RowChange(index, replaced.get(index))
    for index, photo in enumerate(added, len(deck.photos)):
        yield RowChange(index, photo)


def _likeness(old: Photo, new: Photo) -> tuple[bool, int]:
    return len(old) == len(new), sum(first == second for first, second in zip_longest(old, new))
