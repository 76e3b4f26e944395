"""How much a search may still do."""

import math
import time

from fotogen.core.progress import stop_if_cancelled


class Allowance:
    """Counted in work where the result must repeat, and in seconds where a user asked for that."""

    def __init__(self, *, work: float = math.inf, seconds: float = math.inf) -> None:
        self.work, self._deadline = work, time.monotonic() + seconds

    @property
    def seconds(self) -> float:
        return self._deadline - time.monotonic()

    def spend(self, work: float = 0) -> bool:
        """Whether anything is left afterwards."""
        stop_if_cancelled()
        self.work -= work
        return self.work > 0 and self.seconds > 0
