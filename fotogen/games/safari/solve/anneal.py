"""Simulated annealing for a fair deck.

Fairness is a matter of counts: how often a species stands in a position, and how often one follows another.
Each count has a band, the two whole numbers around its mean. A deck's cost is how far all counts lie outside
their bands, plus the pairs of cards that equal or mirror each other. A deck of cost 0 is fair.

We fill the cards at random, and then try one small move after another. Most moves (`_SHARE_OF_TRADES`) trade
the same spots between two cards of a pile, which changes their neighbours but no count of positions:

    lion   [zebra hippo]     ->   lion   [hippo giraffe]    A zebra now follows a lion once less,
    monkey [hippo giraffe]        monkey [zebra hippo]      and a hippo follows a lion once more.

The other moves put another animal on one spot. A move that does not raise the cost is kept. One that raises
it by d is kept with the chance exp(-d / temperature), which lets the search leave a dead end. In a run the
temperature falls from `_HOTTEST` to `_COLDEST`, a step for each slice of moves; between slices, the search
can be cancelled. A run that fails is followed by a new one with twice the slices, up to `_MOST_SLICES`.

The search ends at cost 0, or after the run that uses up its moves. Finding no deck proves nothing.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fotogen.core import progress
from fotogen.core.documents import OPEN
from fotogen.core.seeds import Seed
from fotogen.games.safari.check import even_share
from fotogen.solving.compiled import compiled, subroutine

Ints = NDArray[np.int64]

# A move that costs 1 is kept about once in 9 tries at first, and once in 22,000 at last. Small decks need the
# former to leave dead ends; large decks need the latter, or new faults arise as fast as old ones go.
_HOTTEST, _COLDEST = 0.45, 0.1
_MOVES_A_SLICE = 50_000
_FIRST_SLICES, _MOST_SLICES = 6, 48
_SHARE_OF_TRADES = 0.7
_OPEN = -1


class _Deck(NamedTuple):
    # A row for each card, pile after pile; species are numbers.
    cards: Ints
    # The same shape: the animals that the user fixed, and `_OPEN` elsewhere.
    drawn: Ints
    # For each card: its length, the first card of its pile and the one after the last, and where its pile's
    # counts of positions and of neighbours start. The whole deck's neighbours start at 0.
    facts: Ints
    # The same number for a card and its mirror image.
    codes: Ints
    # Every count in one list, and the lowest and highest value that each may have.
    counts: Ints
    bands: Ints
    species: int


def anneal(
    species: Sequence[str], sketches: Sequence[Sequence[str]], seed: Seed, moves: float
) -> list[list[str]] | None:
    """The sketches with their open spots filled to a fair deck, if one is found in so many moves."""
    order = sorted(range(len(sketches)), key=lambda index: len(sketches[index]))
    chance, slices = seed.random(), _FIRST_SLICES
    while moves > 0:
        deck = _deck(species, [sketches[index] for index in order], chance)
        cost = _count_all(deck)
        for temperature in np.linspace(_HOTTEST, _COLDEST, slices):
            progress.stop_if_cancelled()
            if not (cost := _run(deck, cost, temperature, _MOVES_A_SLICE, chance.getrandbits(32))):
                rows = dict(zip(order, deck.cards.tolist(), strict=True))
                return [[species[n] for n in rows[at][: len(sketch)]] for at, sketch in enumerate(sketches)]
        moves, slices = moves - slices * _MOVES_A_SLICE, min(2 * slices, _MOST_SLICES)
    return None


def _deck(species: Sequence[str], sketches: Sequence[Sequence[str]], chance: random.Random) -> _Deck:
    size, lengths = len(species), [len(sketch) for sketch in sketches]
    cards = np.zeros((len(sketches), max(lengths)), np.int64)
    drawn = np.zeros_like(cards)
    for index, sketch in enumerate(sketches):
        unused = [name for name in chance.sample(species, size) if name not in sketch]
        filled = [unused.pop() if name == OPEN else name for name in sketch]
        cards[index, : len(sketch)] = list(map(species.index, filled))
        drawn[index, : len(sketch)] = [_OPEN if name == OPEN else species.index(name) for name in sketch]

    def neighbours(pairs: int) -> list[tuple[int, int]]:
        band = even_share(pairs, size * (size - 1))
        return [(0, 0) if left == right else band for left in range(size) for right in range(size)]

    bands, facts = neighbours(sum(lengths) - len(lengths)), []
    for length in dict.fromkeys(lengths):
        first, many = lengths.index(length), lengths.count(length)
        facts += [(length, first, first + many, len(bands), len(bands) + length * size)] * many
        bands += [even_share(many, size)] * (length * size) + neighbours(many * (length - 1))
    codes = -np.arange(1, len(sketches) + 1, dtype=np.int64)
    counts = np.zeros(len(bands), np.int64)
    return _Deck(cards, drawn, np.array(facts, np.int64), codes, counts, np.array(bands, np.int64), size)


@subroutine
def _shift(counts: Ints, bands: Ints, index: int, step: int) -> int:
    """Change one count. Returns how much further that takes it from its band."""
    lower = counts[index] + min(step, 0)
    counts[index] += step
    return step if lower >= bands[index, 1] else -step if lower < bands[index, 0] else 0


@subroutine
def _count(deck: _Deck, card: int, step: int) -> int:
    """Add a card to the counts, or take it out. Returns the change in cost."""
    cards, counts, bands, size, change = deck.cards, deck.counts, deck.bands, deck.species, 0
    for spot in range(deck.facts[card, 0]):
        change += _shift(counts, bands, deck.facts[card, 3] + spot * size + cards[card, spot], step)
        if spot:
            pair = cards[card, spot - 1] * size + cards[card, spot]
            change += _shift(counts, bands, pair, step)
            change += _shift(counts, bands, deck.facts[card, 4] + pair, step)
    return change


@subroutine
def _duplicates(deck: _Deck, card: int) -> int:
    """Renew a card's code. Returns the change in the number of equal or mirrored pairs."""
    length, forward, backward, change = deck.facts[card, 0], 0, 0, 0
    for spot in range(length):
        forward = forward * deck.species + deck.cards[card, spot]
        backward = backward * deck.species + deck.cards[card, length - 1 - spot]
    codes, new = deck.codes, min(forward, backward)
    old, codes[card] = codes[card], -1 - card
    for other in range(deck.facts[card, 1], deck.facts[card, 2]):
        change += int(codes[other] == new) - int(codes[other] == old and other != card)
    codes[card] = new
    return change


@subroutine
def _exchange(deck: _Deck, card: int, other: int, start: int, stop: int, animal: int) -> int:
    """Swap some spots of two cards or, if they are one card, put `animal` on its spot `start`.

    Returns the animal that stood there. The same call with that animal undoes the move.
    """
    cards, before = deck.cards, int(deck.cards[card, start])
    if other == card:
        # If the card shows that animal already, the two change places.
        for spot in range(deck.facts[card, 0]):
            if cards[card, spot] == animal:
                cards[card, spot] = before
        cards[card, start] = animal
    for spot in range(start, stop):
        cards[card, spot], cards[other, spot] = cards[other, spot], cards[card, spot]
    return before


@subroutine
def _is_allowed(deck: _Deck, card: int) -> bool:
    """Whether a card is as it was drawn, and shows no species twice."""
    shown = 0
    for spot in range(deck.facts[card, 0]):
        animal = deck.cards[card, spot]
        if shown >> animal & 1 or deck.drawn[card, spot] not in (_OPEN, animal):
            return False
        shown |= 1 << animal
    return True


@subroutine
def _move(deck: _Deck, card: int, other: int, start: int, stop: int, animal: int) -> int:
    change = _count(deck, card, -1) + (_count(deck, other, -1) if other != card else 0)
    _exchange(deck, card, other, start, stop, animal)
    return change + _count(deck, card, 1) + (_count(deck, other, 1) if other != card else 0)


@compiled
def _count_all(deck: _Deck) -> int:
    """Fill the empty counts. Returns the deck's cost."""
    cost = 0
    for band in range(len(deck.bands)):
        cost += deck.bands[band, 0]
    for card in range(len(deck.cards)):
        cost += _count(deck, card, 1) + _duplicates(deck, card)
    return cost


@compiled
def _run(deck: _Deck, cost: int, temperature: float, moves: int, seed: int) -> int:
    np.random.seed(seed)
    for _ in range(moves):
        if not cost:
            break
        card = np.random.randint(len(deck.cards))
        length = deck.facts[card, 0]
        start, animal = np.random.randint(length), np.random.randint(deck.species)
        trades = np.random.random() < _SHARE_OF_TRADES
        other = np.random.randint(deck.facts[card, 1], deck.facts[card, 2]) if trades else card
        stop = start + 1 if other == card else np.random.randint(start, length) + 1
        before = _exchange(deck, card, other, start, stop, animal)
        allowed = _is_allowed(deck, card) and _is_allowed(deck, other)
        _exchange(deck, card, other, start, stop, before)
        if not allowed:
            continue
        change = _move(deck, card, other, start, stop, animal)
        tolerated = -temperature * np.log(1 - np.random.random())
        # Duplicates are slow to count, and a move seldom removes more than one. So they are counted only
        # if a saving of 1 could get the move kept.
        if change - 1 <= tolerated:
            change += _duplicates(deck, card) + _duplicates(deck, other)
            if change <= tolerated:
                cost += change
                continue
            _move(deck, card, other, start, stop, before)
            _duplicates(deck, card)
            _duplicates(deck, other)
        else:
            _move(deck, card, other, start, stop, before)
    return cost
