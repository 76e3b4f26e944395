"""Options as pydantic sees them: from flags and keyword arguments, and as a table in a layout or a design."""

import difflib
import os
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, GetCoreSchemaHandler, GetPydanticSchema, create_model
from pydantic_core import CoreSchema, core_schema

from fotogen.core.errors import InputError, faults_at
from fotogen.core.messages import say
from fotogen.core.options import Options, as_path, flag, numbers
from fotogen.core.schema import FaultAtError, Model, parse

OptionsT = TypeVar("OptionsT", bound=Options)
_OPTION_MODELS: dict[type[Options], type[Model]] = {}


def parse_options(kind: type[OptionsT], given: Mapping[str, object]) -> OptionsT:
    """From flags or keyword arguments."""
    plain = {key: list(value) if isinstance(value, tuple) else value for key, value in given.items()}
    plain |= {key: as_path(value) for key, value in given.items() if isinstance(value, os.PathLike)}
    for key, option in kind.declared.items():
        if option.flag.from_words is numbers and isinstance(text := plain.get(key), str):
            with faults_at(flag(key)):
                plain[key] = numbers(text.split(","))
        # One value does for a list of one.
        if isinstance(getattr(kind, key), list) and isinstance(plain.get(key), str | int | float):
            plain[key] = [plain[key]]
    if unknown := sorted(plain.keys() - kind.declared.keys()):
        raise InputError(flag(unknown[0]) + ": " + _foreign(kind, unknown[0]))
    parsed = parse(_model_of(kind), plain, lambda path: flag(str(path[0])))
    return kind(**parsed.model_dump(exclude_unset=True))


def _table_schema(kind: type[Options], handler: GetCoreSchemaHandler) -> CoreSchema:
    def validated(value: object, as_model: Callable[[object], Model]) -> Options:
        table = value.given() if isinstance(value, Options) else value
        if isinstance(table, dict) and (unknown := sorted(map(str, table.keys() - kind.declared.keys()))):
            raise FaultAtError((unknown[0],), _foreign(kind, unknown[0]))
        return kind(**as_model(table).model_dump(exclude_unset=True))

    as_table = core_schema.plain_serializer_function_ser_schema(Options.given)
    schema = handler(_model_of(kind))
    return core_schema.no_info_wrap_validator_function(validated, schema, serialization=as_table)


# The annotation of a model's field that holds options.
OptionsTable = Annotated[OptionsT, GetPydanticSchema(_table_schema)]


def _model_of(kind: type[Options]) -> type[Model]:
    if kind in _OPTION_MODELS:
        return _OPTION_MODELS[kind]
    fields: dict[str, Any] = {}
    for key, option in kind.declared.items():
        field = Field(default=getattr(kind, key), description=option.flag.help)
        fields[key] = Annotated[option.annotation, AfterValidator(option.checked)], field
    _OPTION_MODELS[kind] = create_model(kind.__name__, __base__=Model, __doc__=kind.__doc__, **fields)
    return _OPTION_MODELS[kind]


def _foreign(kind: type[Options], key: str) -> str:
    if near := difflib.get_close_matches(key[:100], list(kind.declared), n=1, cutoff=0.75):
        return say("unknown key; did you mean '{near}'?", near=near[0])
    return say("this option does not apply to {subject}", subject=kind.SUBJECT)
