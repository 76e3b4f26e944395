"""What `generate` and `print` say of a kit."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fotogen.cli.terminal import write

if TYPE_CHECKING:
    from fotogen.api.summaries import Summary
    from fotogen.core.findings import Line


def lines(subject: str, summary: "Summary", files: Sequence[str], is_new: bool) -> "Iterator[Line]":
    """The verdict, the files, and then the details. Only a design that `is_new` has all its guarantees."""
    from fotogen.core.findings import Span

    yield [
        Span(f"{subject}: ", bold=True),
        Span(summary.headline, "green" if summary.is_good else "yellow", bold=True),
    ]
    yield from (f"  {line}" for line in files)
    warnings = (*(summary.findings if is_new else ()), *summary.warnings)
    yield from ([Span("  warning: ", "yellow", bold=True), Span(warning)] for warning in warnings)
    yield from (f"  - {claim}" for claim in (*(summary.guarantees if is_new else ()), *summary.claims))


def write_json(summary: "Summary", paths: Mapping[str, Path | str | None]) -> None:
    named = {kind: path and str(path) for kind, path in paths.items()}
    write(json.dumps({"game": summary.request.game.name} | named | summary.as_dict()) + "\n")
