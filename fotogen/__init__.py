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
    from fotogen.api.comparing import compare
    from fotogen.api.designs import combine, load, read, validate
    from fotogen.api.exporting import Exported, blank, export, render, save
    from fotogen.api.generating import generate
    from fotogen.api.proofing import proof
    from fotogen.api.repairing import Change, Repaired, repair
    from fotogen.api.simulating import simulate
    from fotogen.core.documents import Design
    from fotogen.core.errors import (
        CancelledError,
        FotogenError,
        ImpossibleError,
        InputError,
        NoDesignError,
        NotFoundError,
        NotPlayableError,
        WriteError,
    )
    from fotogen.core.findings import Finding, Report
    from fotogen.core.progress import Progress
    from fotogen.games.scanning import Proof
    from fotogen.simulation.statistics import Simulation

__all__ = [
    "CancelledError",
    "Change",
    "Design",
    "Exported",
    "Finding",
    "FotogenError",
    "ImpossibleError",
    "InputError",
    "NoDesignError",
    "NotFoundError",
    "NotPlayableError",
    "Progress",
    "Proof",
    "Repaired",
    "Report",
    "Simulation",
    "WriteError",
    "__version__",
    "blank",
    "combine",
    "compare",
    "export",
    "generate",
    "load",
    "proof",
    "read",
    "render",
    "repair",
    "save",
    "simulate",
    "validate",
]
# Quickest to import first.
_HOMES = (
    "core.errors",
    "core.progress",
    "core.findings",
    "api.designs",
    "api.proofing",
    "api.exporting",
    "api.generating",
    "api.repairing",
    "api.simulating",
    "api.comparing",
)


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts at once."""
    if name in __all__:
        for module in _HOMES:
            if hasattr(found := import_module(f"{__name__}.{module}"), name):
                return getattr(found, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
