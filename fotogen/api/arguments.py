"""Turns a wrong argument of a public function into an InputError."""

import inspect
import os
from collections.abc import Callable, Iterable
from functools import wraps
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

from fotogen.core.errors import InputError
from fotogen.core.words import listed, quoted

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")
FilePath = str | os.PathLike[str]

# What else does for a type, such as numpy's numbers.
_ACCEPTED: dict[type, type | tuple[type, ...]] = {int: Integral, float: Real, bool: (Integral, NoneType)}


def checked(function: Callable[Arguments, ResultT]) -> Callable[Arguments, ResultT]:
    """Holds arguments to their annotations. `**options` are left to their own model."""
    signature = inspect.signature(function)

    @wraps(function)
    def call(*positional: Arguments.args, **named: Arguments.kwargs) -> ResultT:
        try:
            given = signature.bind(*positional, **named).arguments
        except TypeError as error:
            raise InputError(f"{function.__name__}(): {error}") from None
        for name, value in given.items():
            parameter = signature.parameters[name]
            if parameter.kind is not parameter.VAR_KEYWORD and not _fits(value, parameter.annotation):
                found, expected = f"{type(value).__name__} {quoted(value)}", _named(parameter.annotation)
                raise InputError(f"{function.__name__}(): {name}: expected {expected}, found {found}")
        return function(*positional, **named)

    return call


def _fits(value: Any, annotation: Any) -> bool:
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if not isinstance(value, _ACCEPTED.get(kind, kind)) or (isinstance(value, bool) and kind in (int, float)):
        return False
    return len(parts) != 1 or not isinstance(value, Iterable) or all(_fits(item, parts[0]) for item in value)


def _named(annotation: Any) -> str:
    if get_origin(annotation) in (Union, UnionType):
        return listed(map(_named, get_args(annotation)), "or")
    return "None" if annotation is NoneType else str((get_origin(annotation) or annotation).__name__)
