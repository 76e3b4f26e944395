"""A layout with other species."""

from collections.abc import Sequence

from fotogen.games.safari.schema import SafariLayout


def recast(layout: SafariLayout, names: Sequence[str]) -> SafariLayout:
    return layout.model_copy(update={"species": list(names)})
