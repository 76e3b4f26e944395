"""The failures that fotogen expects. Each carries a message for the user and an exit status."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from fotogen.core.messages import say

if TYPE_CHECKING:
    from fotogen.core.documents import Design


class WordedError(Exception):
    @classmethod
    def saying(cls, template: str, /, **values: object) -> Self:
        return cls(say(template, **values))


class BadValueError(WordedError, ValueError):
    """Says what is wrong with a value. Whoever catches it knows the place."""


class FotogenError(WordedError):
    """Base of every expected failure."""

    exit_status = 2


class InputError(FotogenError):
    """A file or an option cannot be used. The message names the place and the cause."""


class WriteError(FotogenError):
    """A write was refused or failed. Earlier files are whole."""


class CancelledError(FotogenError):
    """The caller asked the job to stop. Nothing was written."""

    exit_status = 130


class RejectedError(FotogenError):
    """The checker disagrees with the solver. That is a fault in fotogen."""

    exit_status = 1


class NotPlayableError(FotogenError):
    """The work needs a playable design, and this one is not."""

    exit_status = 1


class NoDesignError(FotogenError):
    """No design came of a search."""

    exit_status = 1
    verdict = say("No design")

    def __init__(self, reason: str, fairness_may_help: bool = True, nearest: "Design | None" = None) -> None:
        super().__init__(reason)
        self.reason = reason
        # False if no looser fairness setting could change the outcome.
        self.fairness_may_help = fairness_may_help
        # What `fairest` would have given, if the search came upon anything playable.
        self.nearest = nearest

    def __str__(self) -> str:
        return say("{verdict}: {reason}", verdict=self.verdict, reason=self.reason)


class ImpossibleError(NoDesignError):
    """No design exists, whatever the seed or budget."""

    verdict = say("Proved impossible")


class NotFoundError(NoDesignError):
    """The search ran out of budget. A design may still exist."""

    verdict = say("None found within the budget (one may still exist)")


@contextmanager
def faults_at(place: str) -> Iterator[None]:
    """A bad value in here is reported against this place."""
    try:
        yield
    except ValueError as error:
        raise InputError.saying("{place}: {cause}", place=place, cause=error) from None


def cause_of(error: Exception) -> str:
    """The system's words for a failure, to follow a colon in one of our messages."""
    return (getattr(error, "strerror", None) or str(error)).lower().rstrip(".")
