"""Make three children's games, prove that they are fair, and print them.

design = fotogen.generate("aquarium", seed="demo")
assert fotogen.validate(design).fair
fotogen.render(design, "aquarium.pdf", paper="letter")
"""

from importlib import import_module

from fotogen.core.version import VERSION as __version__  # noqa: N811

# Not imported from typing: until the program has its Ctrl-C handler, every millisecond counts.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from fotogen.api import generate, load, render, save, validate
    from fotogen.core.documents import Design
    from fotogen.core.errors import (
        FotogenError,
        ImpossibleError,
        InputError,
        NoDesignError,
        NotFoundError,
        NotPlayableError,
        WriteError,
    )
    from fotogen.core.findings import Finding, Report

__all__ = [
    "Design",
    "Finding",
    "FotogenError",
    "ImpossibleError",
    "InputError",
    "NoDesignError",
    "NotFoundError",
    "NotPlayableError",
    "Report",
    "WriteError",
    "__version__",
    "generate",
    "load",
    "render",
    "save",
    "validate",
]


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts at once."""
    if name in __all__:
        for module in ("core.errors", "core.findings", "api"):
            if hasattr(found := import_module(f"{__name__}.{module}"), name):
                return getattr(found, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
