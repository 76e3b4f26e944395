"""The fewest changed cards that make a deck playable, or fair."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from fotogen.core.errors import ImpossibleError
from fotogen.core.messages import say
from fotogen.core.seeds import Seed
from fotogen.games.mending import Nearest, Repair, RepairRequest, RowChange, locked_items, tally
from fotogen.games.safari import check
from fotogen.games.safari.schema import SafariDesign
from fotogen.games.safari.solve.nearest import Cards, nearest
from fotogen.solving.allowance import Allowance

Photo = Sequence[str]


def mend(deck: SafariDesign, request: RepairRequest) -> Repair:
    locked, animals = locked_items(len(deck.photos), "photo", request), sum(deck.animals.values())
    if fault := next(check.supply_faults(deck, animals, check.smallest_piles(deck)), None):
        raise ImpossibleError.saying("no change of photos can mend this: {message}", message=fault.message)
    if (longest := max(deck.lengths)) > deck.ring:
        raise ImpossibleError.saying(
            "a photo of {longest} animals does not fit a ring of {ring}.", longest=longest, ring=deck.ring
        )
    seed = Seed((deck.to_json(),))
    allowance = Allowance(seconds=request.seconds)
    found = nearest(deck, locked, seed, allowance) if request.fair else _playable(deck, locked, seed)
    cards, bound = found.require(say("this deck"), request)
    changes = list(_paired(deck, cards))
    lines = [f"The deck: {tally(len(changes), bound)}"]
    for change in changes:
        old = " ".join(deck.photos[change.index]) if change.index < len(deck.photos) else ""
        new = " ".join(change.words or ())
        what = f"{old} to {new}" if old and new else f"{new}, added" if new else f"{old}, taken out"
        lines.append(f"  photo {change.index + 1}: {what}")
    return Repair(changes, lines, proven=len(changes) <= bound)


def _playable(deck: SafariDesign, locked: Collection[int], seed: Seed) -> Nearest[Cards]:
    """Every impossible photo must go and every short pile must grow, and nothing else needs to."""
    faulty = {index for each in check.findings(deck) if each.severity == "error" for index in each.indices}
    kept = [None if index in faulty else photo for index, photo in enumerate(deck.photos)]
    sizes, chance = Counter(len(photo) for photo in kept if photo), seed.random()
    piles = zip(deck.lengths, check.smallest_piles(deck), strict=True)
    lengths = [length for length, fewest in piles for _ in range(fewest - sizes[length])]
    # Where no pile is short, a photo is still better replaced than lost.
    replaceable = Counter(len(deck.photos[n]) for n in faulty if len(deck.photos[n]) in deck.lengths)
    lengths += list((replaceable - Counter(lengths)).elements())[: max(0, len(faulty) - len(lengths))]
    added = []
    for length in lengths:
        # Every species once before any comes twice.
        cards = [(n, chance.random(), name) for name, copies in deck.animals.items() for n in range(copies)]
        added.append([name for _, _, name in sorted(cards)[:length]])
    return Nearest(Cards(kept, added), None if faulty.intersection(locked) else max(len(faulty), len(added)))


def _paired(deck: SafariDesign, found: Cards) -> Iterator[RowChange]:
    """A new photo takes the place of the lost one that it is most like, so the deck keeps its order."""
    lost, added = [index for index, photo in enumerate(found.kept) if photo is None], list(found.added)
    replaced: dict[int, Photo] = {}
    while lost and added:
        pairs = ((index, photo) for index in lost for photo in added)
        index, photo = max(pairs, key=lambda pair: _likeness(deck.photos[pair[0]], pair[1]))
        replaced[index] = photo
        lost.remove(index)
        added.remove(photo)
    for index in sorted([*replaced, *lost]):
        yield RowChange(index, replaced.get(index))
    for index, photo in enumerate(added, len(deck.photos)):
        yield RowChange(index, photo)


def _likeness(old: Photo, new: Photo) -> tuple[bool, int]:
    return len(old) == len(new), sum(first == second for first, second in zip_longest(old, new))
