"""The command line that does what a job did."""

from collections.abc import Iterator, Mapping

from fotogen.core.options import flag
from fotogen.core.words import command_line


def command(*words: str, flags: Mapping[str, object]) -> str:
    line = ["fotogen", *words, *(word for key, value in flags.items() for word in _spelt(key, value))]
    return command_line(line)


def _spelt(key: str, value: object) -> Iterator[str]:
    if isinstance(value, bool):
        yield flag(key if value else f"no_{key}")
    elif value not in (None, [], {}):
        if isinstance(value, dict):
            value = [f"{name}={number}" for name, number in value.items()]
        yield from (flag(key), ",".join(map(str, value)) if isinstance(value, list) else str(value))
