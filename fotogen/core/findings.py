"""What a check says about a design."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Severity = Literal["error", "warning"]
# The rule of a warning about how a file was understood. It says nothing about fairness.
ASSUMPTION = "assumption"


@dataclass(frozen=True)
class Finding:
    """An error breaks playability; a warning breaks fairness."""

    severity: Severity
    rule: str
    where: str
    message: str

    def concerns(self, name: str) -> bool:
        """Whether `where` names this board or sheet."""
        return re.search(rf"(^|, | and ){re.escape(name)}($|,| and )", self.where) is not None


def error(rule: str, where: str, message: str) -> Finding:
    return Finding("error", rule, where, message)


def warning(rule: str, where: str, message: str) -> Finding:
    return Finding("warning", rule, where, message)


@dataclass(frozen=True)
class Span:
    """Text with the look that it has on a terminal with colours."""

    text: str
    colour: str | None = None
    background: str | None = None
    bold: bool = False


Line = str | Sequence[Span]


@dataclass(frozen=True)
class Report:
    game: str
    findings: Sequence[Finding]
    # The rules that the design was judged by, and how its file was understood.
    assumed: Sequence[str] = ()
    # What holds for a design that has no findings.
    guarantees: Sequence[str] = ()
    measurements: Mapping[str, Any] = field(default_factory=dict, repr=False)
    details: Callable[[], Iterable[Line]] = field(default=tuple, repr=False, compare=False)

    @property
    def playable(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)

    @property
    def fair(self) -> bool:
        return all(finding.rule == ASSUMPTION for finding in self.findings)

    @property
    def verdict(self) -> str:
        return (
            "playable and fair"
            if self.fair
            else "playable, but not fair"
            if self.playable
            else "not playable"
        )

    def as_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "playable": self.playable,
            "fair": self.fair,
            "findings": [asdict(finding) for finding in self.findings],
            "assumed": list(self.assumed),
            **self.measurements,
        }


def heading(title: str, remark: str = "") -> list[Line]:
    """With a blank line before it."""
    return ["", [Span(title, bold=True), Span(f" ({remark})" if remark else "")]]


def table(rows: Sequence[Sequence[str]], indent: str = "  ") -> list[str]:
    """Rows in columns: the first aligned left, the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        indent + "  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]).rstrip()
        for first, *others in rows
    ]
