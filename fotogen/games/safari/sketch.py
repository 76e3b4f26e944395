"""From a few cards, or a deck with open spots, to the layout that finishes it."""

import math

from fotogen.core.documents import OPEN
from fotogen.games.safari.check import smallest_piles
from fotogen.games.safari.schema import DEFAULT_SPECIES, SafariDesign, SafariLayout, Settings


def layout_for(sketch: SafariDesign, layout: SafariLayout) -> SafariLayout:
    stated = {key: getattr(sketch, key) for key in sketch.model_fields_set & Settings.model_fields.keys()}
    photos, rules = [*layout.drawn, *sketch.photos], layout.model_copy(update=stated)
    animals = layout.animals() if "species" in layout.model_fields_set else _animals(sketch, layout)
    animals |= {name: layout.copies for photo in photos for name in photo if name not in (*animals, OPEN)}
    drawn = [sum(len(photo) == length for photo in photos) for length in rules.lengths]
    piles = layout.piles if "piles" in layout.model_fields_set else _piles(rules, drawn, len(animals))
    cast = {"species": list(animals), "other_copies": animals, "drawn": photos}
    return rules.model_copy(update=cast).suited(piles=piles)


def _animals(sketch: SafariDesign, layout: SafariLayout) -> dict[str, int]:
    """Those that the sketch lists; or if it lists none, those that it shows, made up to the usual six."""
    if "animals" in sketch.model_fields_set:
        return dict(sketch.animals)
    shown = dict.fromkeys(name for photo in sketch.photos for name in photo if name != OPEN)
    others = [name for name in DEFAULT_SPECIES if name not in shown]
    lacking = max(0, len(DEFAULT_SPECIES) - len(shown))
    return dict.fromkeys([*shown, *others[:lacking]], layout.copies)


def _piles(rules: SafariLayout, drawn: list[int], species: int) -> list[int]:
    """A pile that is large enough keeps its size. Another grows until the species divide it, if they can."""
    default = SafariLayout()
    usual = dict(zip(default.lengths, default.piles, strict=True)) if species == len(DEFAULT_SPECIES) else {}
    piles = []
    for length, has, needed in zip(rules.lengths, drawn, smallest_piles(rules), strict=True):
        grown = max(usual.get(length, 0), math.ceil(needed / species) * species)
        piles.append(has if has >= needed else max(needed, min(grown, math.perm(species, length) // 2)))
    return piles
