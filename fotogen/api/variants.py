"""What to compare: layouts and designs, each with every combination of the values that are varied."""

import math
import re
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from fotogen import games
from fotogen.api import layouts
from fotogen.api.designs import DesignLike, read
from fotogen.api.loading import IsLayoutError
from fotogen.core import limits
from fotogen.core.documents import Layout
from fotogen.core.errors import InputError
from fotogen.core.words import quoted, suggestion

# A quoted text; or else whatever stands where a value does.
_VALUE = re.compile(r""""[^"]*"|'[^']*'|[^\s,\[\]{}=][^,\[\]{}=]*?(?=\s*[,\]}])""")


class Variant(NamedTuple):
    name: str
    game: str
    # All that its layout states. For a design, only what is varied.
    layout: dict[str, Any]
    design: dict[str, Any] | None = None


def parsed(texts: Sequence[str]) -> dict[str, list[Any]]:
    """From KEY=A,B,C. Values are spelt as in a layout, but words need no quotes."""
    vary: dict[str, list[Any]] = {}
    for text in texts:
        key, _, values = (part.strip() for part in text.partition("="))
        try:
            own = tomllib.loads("values = " + _VALUE.sub(_as_toml, f"[{values}]"))["values"]
        except tomllib.TOMLDecodeError:
            own = []
        if not (key and own):
            raise InputError.saying(
                "--vary: expected KEY=A,B,C, such as rows=5,6,7; found {text}", text=quoted(text)
            )
        vary.setdefault(key, []).extend(own)
    return vary


def _as_toml(found: re.Match[str]) -> str:
    with suppress(tomllib.TOMLDecodeError):
        if isinstance(tomllib.loads(f"value = {found[0]}")["value"], str | int | float):
            return found[0]
    return tomli_w.dumps({"value": found[0]}).partition(" = ")[2].strip()


def variants_of(
    game: str, sources: Sequence[layouts.LayoutLike | DesignLike], vary: Mapping[str, Sequence[Any]]
) -> list[Variant]:
    known = games.get(game).layout_type.model_fields.keys() - {"game"}
    for key, values in vary.items():
        if key.partition(".")[0] not in known:
            name, advice = quoted(key), suggestion(key, sorted(known))
            raise InputError.saying("--vary: a layout has no key {key}; {advice}", key=name, advice=advice)
        if isinstance(values, str) or not (isinstance(values, Sequence) and values):
            raise InputError(f"vary: {key}: expected a list of values")
    if (count := max(1, len(sources)) * math.prod(map(len, vary.values()))) > limits.VARIANTS:
        raise InputError.saying(
            "--vary: that makes {count:,} variants; the limit is {most}", count=count, most=limits.VARIANTS
        )
    bases = [_base(game, source, number) for number, source in enumerate(sources, 1)]
    variants = []
    for base, values in product(bases or [Variant("default", game, {})], product(*vary.values())):
        layout, names = base.layout, [base.name] * (len(bases) > 1 or not vary)
        for key, value in zip(vary, values, strict=True):
            layout = _with(layout, key.split("."), value)
            names.append(f"{key}={_spelt(value)}")
        variants.append(base._replace(name=" ".join(names), layout={"game": game} | layout))
    return variants


def _base(game: str, source: Any, number: int) -> Variant:
    """A name without an ending is a built-in layout's."""
    is_a_path = isinstance(source, str | Path) and not re.search(r"[\n{]", str(source))
    name = str(source) if is_a_path else f"variant {number}"
    if isinstance(source, Mapping):
        is_a_layout = games.get(game).content_key not in source
    else:
        is_a_layout = isinstance(source, Layout) or (is_a_path and Path(name).suffix in ("", ".toml"))
    with suppress(IsLayoutError):
        if not is_a_layout:
            return Variant(name, game, {}, read(source, game=game).design.as_dict())
    layout = layouts.layout_or_default(source, game)
    return Variant(name, game, layout.model_dump(exclude_unset=True, exclude_none=True))


def _with(table: Any, path: Sequence[str], value: Any) -> Any:
    key, *rest = path
    table = table if isinstance(table, dict) else {}
    return table | {key: _with(table.get(key), rest, value) if rest else value}


def _spelt(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key}={_spelt(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(map(_spelt, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value)
