"""What a generator is asked to do, besides its layout."""

from dataclasses import dataclass

from fotogen.core.seeds import Seed


@dataclass(frozen=True)
class Job:
    seed: Seed
    count: int = 4
    jobs: int = 1
    # Multiplies every search limit. Limits count work, never seconds, so load cannot change a result.
    budget: float = 1
    # If no fair design is found: return the playable one that came nearest, instead of failing.
    fairest: bool = False
    # Whether each player will keep their own item for the whole game, as in a class.
    boards_are_kept: bool = False
