"""A layout with other species."""

from collections.abc import Sequence

from fotogen.core.documents import OPEN
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.games.safari.schema import SafariLayout


def recast(layout: SafariLayout, names: Sequence[str]) -> SafariLayout:
    """Each name takes a species' place, with its cards and on the drawn photos."""
    if OPEN in names:
        raise InputError(
            say("--theme: rename '{open}': that stands for an animal left to the solver", open=OPEN)
        )
    new = dict(zip(layout.species, names, strict=True)) | {OPEN: OPEN}
    changes = {
        "species": list(names),
        "other_copies": {new[name]: copies for name, copies in layout.other_copies.items()},
        "drawn": [[new[name] for name in photo] for photo in layout.drawn],
    }
    return layout.model_copy(update=changes)
