"""The base of layouts and designs, and their validation errors in plain words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.messages import Setting, joined, say
from fotogen.core.words import counted, printable, quoted, suggestion

KeyPath = tuple[str | int, ...]
_MOST_FAULTS = 20
_EXPECTED = {
    "int_type": say("a whole number"),
    "float_type": say("a number"),
    "string_type": say("text in quotes"),
    "bool_type": say("true or false"),
    "list_type": say("a list"),
    "dict_type": say("a table of keys and values"),
    "model_type": say("a table of keys and values"),
}
_BOUNDS: Mapping[str, Callable[[Any], str]] = {
    "greater_than": lambda bound: say("should be greater than {bound:g}", bound=bound),
    "greater_than_equal": lambda bound: say("should be greater than or equal to {bound:g}", bound=bound),
    "less_than": lambda bound: say("should be less than {bound:g}", bound=bound),
    "less_than_equal": lambda bound: say("should be less than or equal to {bound:.10g}", bound=bound),
    "string_too_short": lambda bound: say("should have at least {count}", count=counted(bound, "character")),
    "string_too_long": lambda bound: say("should have at most {count}", count=counted(bound, "character")),
}


class Model(BaseModel):
    """Strict and immutable: a misspelt key or a number in quotes is an error."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        strict=True,
        allow_inf_nan=False,
        defer_build=True,
        use_attribute_docstrings=True,
    )


ModelT = TypeVar("ModelT", bound=Model)


class FaultAtError(ValueError):
    """Raised by a model's validator to blame one of its keys."""

    def __init__(self, path: KeyPath, message: str) -> None:
        super().__init__(message)
        self.path = path


Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH), AfterValidator(printable)]
SeedText = Annotated[str, Field(min_length=1, max_length=limits.SEED_LENGTH), AfterValidator(printable)]


def exact(setting: float) -> Fraction:
    """A setting as the decimal that was typed: 1.05 is 21/20, not the float next to it."""
    return Fraction(str(setting))


def dotted(path: KeyPath) -> str:
    """A key path with list items counted from 1, as people count them."""
    text = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key[:40]}" for key in path)
    return Setting(text.lstrip("."), path)


def parse(model: type[ModelT], data: Mapping[str, Any], locate: Callable[[KeyPath], str]) -> ModelT:
    """Validate the data, reporting every fault at the place that `locate` gives for its keys."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [_explain(model, details) for details in error.errors(include_url=False)[:_MOST_FAULTS]]
        lines = [say("{place}: {message}", place=locate(path), message=message) for path, message in faults]
        if error.error_count() > _MOST_FAULTS:
            lines.append(say("and {count:,} more", count=error.error_count() - _MOST_FAULTS))
        raise InputError(joined("\n", lines)) from None


def _explain(model: type[Model], details: ErrorDetails) -> tuple[KeyPath, str]:
    path, kind, context = details["loc"], details["type"], details.get("ctx", {})
    found = quoted(details["input"])
    if kind == "extra_forbidden":
        advice = suggestion(str(path[-1]), _keys_at(model, path[:-1]))
        return path, say("unknown key; {advice}", advice=advice)
    if kind == "missing":
        return path, say("this key is required")
    if kind == "value_error":
        cause = context["error"]
        return path + getattr(cause, "path", ()), str(cause)
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        advice = suggestion(str(details["input"]), choices)
        return path, say("{found} is not known; {advice}", found=found, advice=advice)
    if kind in ("too_long", "too_short"):
        if kind == "too_long":
            bound = say("at most {count:,}", count=context["max_length"])
        else:
            bound = say("at least {count}", count=context["min_length"])
        noun = say("rows") if path[-1:] == ("grid",) else say("entries")
        count = len(details["input"])
        return path, say("expected {bound} {noun}, found {count:,}", bound=bound, noun=noun, count=count)
    if kind in _EXPECTED:
        return path, say("expected {expected}, found {found}", expected=_EXPECTED[kind], found=found)
    if kind in _BOUNDS:
        return path, say("{bound}, found {found}", bound=_BOUNDS[kind](*context.values()), found=found)
    fault = details["msg"].replace("Input ", "").replace("String ", "")
    return path, say("{fault}, found {found}", fault=fault, found=found)


def _keys_at(model: type[BaseModel], path: Sequence[str | int]) -> list[str]:
    for key in path:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return list(model.model_fields)


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
