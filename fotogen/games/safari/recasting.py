"""A layout with other species."""

from collections.abc import Sequence

from fotogen.games.safari.schema import SafariLayout


def recast(layout: SafariLayout, names: Sequence[str]) -> SafariLayout:
    new = dict(zip(layout.species, names, strict=True))
    copies = {new[name]: number for name, number in layout.other_copies.items()}
    drawn = [[new.get(name, name) for name in photo] for photo in layout.drawn]
    return layout.model_copy(update={"species": list(names), "other_copies": copies, "drawn": drawn})
