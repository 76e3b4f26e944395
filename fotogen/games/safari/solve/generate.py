"""From a layout to a fair deck, or to the reason why there is none and a setting that works."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from fotogen.core import progress
from fotogen.core.documents import OPEN
from fotogen.core.errors import ImpossibleError, NotFoundError
from fotogen.core.job import Job
from fotogen.core.limits import GENERATED
from fotogen.core.messages import say, setting
from fotogen.core.words import counted, listed
from fotogen.games.safari import check
from fotogen.games.safari.schema import SPECIES, SafariDesign, SafariLayout
from fotogen.games.safari.solve.anneal import anneal
from fotogen.solving.advice import longer, succeeds_with
from fotogen.solving.allowance import Allowance

# A whole search, and the share of it that each turn gets.
_MOVES, _WORK = 10_000_000, 5
_SHARES = (0.2, 0.2, 0.6)
# In Booleans. A larger model takes longer to build than its search may.
_LARGEST_MODEL = 60_000
_COMPLETE_WORK = 2
# Other settings get the first turn of annealing, so what works for them works in a real run.
_TRIAL_SHARE, _MOST_TRIALS = _SHARES[0], 10
# For a new species: the share that each size of deck gets, and the most cards of a pile that are to spare.
_GROWING_SHARE, _MOST_SPARE = 0.03, 16


def generate(layout: SafariLayout, job: Job) -> SafariDesign:
    if reason := next(_why_impossible(layout), None):
        raise ImpossibleError(reason + _advice(layout, job))
    progress.step(say("choosing the photo cards"))
    for piles in _room_for_new_species(layout):
        if photos := _annealed(layout.suited(piles=piles), job, _GROWING_SHARE):
            return layout.design(photos)
    # Annealing is at once right for most decks and the only hope for large ones; CP-SAT settles the small
    # ones in which every count must come out exactly. They take turns.
    for attempt, share in enumerate(_SHARES):
        again = replace(job, seed=job.seed.child(attempt)) if attempt else job
        if photos := _annealed(layout, again, share) or _solved(layout, again, share):
            return layout.design(photos)
    progress.step(say("looking for what stands in the way"))
    return _completely(layout, job)


def _room_for_new_species(layout: SafariLayout) -> list[tuple[int, ...]]:
    """Ever larger piles, if a species is on no drawn card, and the open cards are too few for it.

    It must stand in each position as often as the others do, but only once on a card. So seven species need
    27 cards of three where six had 18: nine new ones, each with the newcomer. Neighbours must come out evenly
    too, which takes a few cards to spare.
    """
    species, drawn = len(layout.species), [len(photo) for photo in layout.drawn]
    is_new = set(layout.species).difference(*layout.drawn) and not any(OPEN in each for each in layout.drawn)

    def piles(spare: int) -> Iterator[int]:
        for length, least in zip(layout.lengths, layout.piles, strict=True):
            sizes = range(least, min(GENERATED, math.perm(species, length) // 2) + 1)
            roomy = (n for n in sizes if drawn.count(length) + length * (n // species) + spare <= n)
            yield next(roomy, sizes[-1])

    if not is_new or "piles" in layout.model_fields_set or list(piles(0)) == layout.piles:
        return []
    return list(dict.fromkeys(tuple(piles(spare)) for spare in range(_MOST_SPARE)))


def _sketches(layout: SafariLayout) -> list[list[str]]:
    drawn = [len(photo) for photo in layout.drawn]
    piles = zip(layout.lengths, layout.piles, strict=True)
    blank = [[OPEN] * length for length, size in piles for _ in range(size - drawn.count(length))]
    return layout.drawn + blank


def _annealed(layout: SafariLayout, job: Job, share: float) -> list[list[str]] | None:
    sketches = _sketches(layout)
    if check.findings(layout.design(sketches)):
        return None
    return anneal(layout.species, sketches, job.seed, _MOVES * job.budget * share)


def _solved(layout: SafariLayout, job: Job, share: float) -> list[list[str]] | None:
    from fotogen.games.safari.solve.model import DeckModel
    from fotogen.solving.cpsat import solve

    sketch = layout.design(_sketches(layout))
    if check.findings(sketch) or check.open_spots(sketch) * len(layout.species) ** 2 > _LARGEST_MODEL:
        return None
    deck = DeckModel(sketch, range(len(sketch.photos)), (), layout.piles)
    deck.model.clear_objective()  # type: ignore[no-untyped-call]
    deck.hint_at_random(job.seed.random())
    outcome = solve(deck.model, job.seed, _WORK * share * job.budget, light=True)
    return list(filter(None, deck.read(outcome.solver)[0])) if outcome.found else None


def _completely(layout: SafariLayout, job: Job) -> SafariDesign:
    from fotogen.games.safari.solve.nearest import nearest

    # A design has at least one photo; a wholly open one asks for nothing.
    sketches = layout.drawn or _sketches(layout)[:1]
    allowance = Allowance(work=_COMPLETE_WORK * job.budget)
    found = nearest(layout.design(sketches), (), job.seed, allowance, layout.piles)
    cards, added = found.best or ([], [])
    if cards and all(cards):
        return layout.design([*filter(None, cards), *added])
    proved = found.bound != 0 or check.findings(layout.design(_sketches(layout)))
    if lost := [index for index, kept in enumerate(cards) if not kept] or _in_the_way(layout, job):
        blamed = listed(check.Card(index, sketches[index]).described for index in lost)
        reason = say("no fair deck has all the drawn cards. It works without {blamed}.", blamed=blamed)
    else:
        reason = say("no fair deck has piles of {piles}.", piles=listed(layout.piles))
    reason += _advice(layout, job)
    raise ImpossibleError(reason) if proved else NotFoundError(reason + longer(job.budget))


def _in_the_way(layout: SafariLayout, job: Job) -> list[int]:
    """Drawn cards without which a deck is found. They are taken in by halves, as many as will go."""
    kept: list[int] = []

    def take(cards: Sequence[int]) -> bool:
        drawn = [layout.drawn[index] for index in (*kept, *cards)]
        if _annealed(layout.model_copy(update={"drawn": drawn}), job, _TRIAL_SHARE / 2):
            kept.extend(cards)
            return True
        if len(cards) > 1:
            take(cards[: len(cards) // 2])
            take(cards[len(cards) // 2 :])
        return False

    if not (layout.drawn and take([])):
        return []
    take(range(len(layout.drawn)))
    return [index for index in range(len(layout.drawn)) if index not in kept]


def _advice(layout: SafariLayout, job: Job) -> str:
    """Only a setting with which this seed has succeeded."""
    others = ((changes, layout.model_copy(update=changes)) for changes in _other_settings(layout))
    possible = ((changes, other) for changes, other in others if not any(_why_impossible(other)))
    for changes, other in islice(possible, _MOST_TRIALS):
        if _annealed(other, job, _TRIAL_SHARE):
            return " " + succeeds_with(changes)
    return ""


def _other_settings(layout: SafariLayout) -> Iterator[dict[str, object]]:
    """The smallest departures first."""
    species, fewest = len(layout.species), check.smallest_piles(layout)
    most = [math.perm(species, length) // 2 for length in layout.lengths]
    within = [max(low, min(size, high)) for size, low, high in zip(layout.piles, fewest, most, strict=True)]
    steps = sorted(product((0, -1, 1, -2, 2), repeat=len(within)), key=lambda each: sum(map(abs, each)))
    spare = [name for name in SPECIES if name not in layout.species]
    piles = (list(map(sum, zip(within, step, strict=True))) for step in steps[:100])
    others: list[dict[str, object]] = [{"piles": each} for each in piles]
    others[5:5] = ({"species": [*layout.species, *spare[:more]]} for more in range(1, min(3, len(spare)) + 1))
    others += [{"copies": layout.ring // species + 1}, {"ring": max(layout.lengths)}]
    return (each for each in others if any(getattr(layout, key) != value for key, value in each.items()))


def _why_impossible(layout: SafariLayout) -> Iterator[str]:
    species, ring, drawn = len(layout.species), layout.ring, [len(photo) for photo in layout.drawn]
    for length in layout.lengths:
        if length > ring:
            yield say("a photo of {length} animals does not fit a ring of {ring}.", length=length, ring=ring)
        if length > species:
            sizes = {"species": species, "length": length}
            yield say("{species} species cannot fill {length}-animal cards without repeats.", **sizes)
    for length, cards in zip(layout.lengths, layout.piles, strict=True):
        if cards > (most := math.perm(species, length) // 2):
            yield say(
                "{species} species give {most} cards of {length} animals that neither equal nor mirror "
                "each other; {key} asks for {cards}.",
                species=species,
                most=most,
                length=length,
                key=setting("piles", "`piles`"),
                cards=cards,
            )
        if drawn.count(length) > cards:
            pile = {"photos": counted(drawn.count(length), "photo"), "length": length, "cards": cards}
            yield say("{photos} of {length} are drawn, but that pile has {cards}.", **pile)
    for number, length in enumerate(drawn, 1):
        if length not in layout.lengths:
            photo = {"number": number, "animals": counted(length, "animal")}
            yield say("drawn photo {number} has {animals}, and no pile has that length.", **photo)
    for fault in check.supply_faults(layout, sum(layout.animals().values()), layout.piles):
        yield fault.message
