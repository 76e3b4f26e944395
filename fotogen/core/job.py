"""What a generator is asked to do, besides its layout."""

from collections.abc import Callable
from dataclasses import dataclass

from fotogen.core.seeds import Seed

Progress = Callable[[str], None]


def silent(message: str) -> None:
    """Progress that nobody watches."""


@dataclass(frozen=True)
class Job:
    seed: Seed
    count: int = 4
    jobs: int = 1
    # Multiplies every search limit. Limits count work, never seconds, so load cannot change a result.
    budget: float = 1
    progress: Progress = silent
