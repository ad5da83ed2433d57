"""Dataclasses to JSON and back, by their type annotations alone. A file can name no type, so it can run no code.

Floats come back bit for bit, and arrays as floats. NaN and the infinities, which JSON lacks, are written as strings.
A field that is None is left out. On reading, a field that the file lacks takes its default, and one that the class
lacks is ignored. An empty array is written as its shape, which an empty list would lose.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

import numpy as np
from pydantic import BaseModel
from pydantic_core import from_json, to_json

Kind = TypeVar("Kind")
_MAX_DIMENSIONS = 4
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}


def dumps(value: object) -> bytes:
    return to_json(_plain(value), inf_nan_mode="strings")


def loads(kind: type[Kind], data: bytes, migrate: Callable[[Any], None] | None = None) -> Kind:
    """`migrate` first changes the parsed JSON in place. Raises ValueError if the data is not of that kind."""
    try:
        table = from_json(data)
        if migrate:
            migrate(table)
        return _reader(kind)(table)  # type: ignore[arg-type]
    except (TypeError, LookupError, AttributeError, OverflowError) as error:
        raise ValueError(f"not a {kind.__name__}: {error!r}") from None


def schema(kind: type) -> bytes:
    """A JSON Schema of the fields that Foxglove can plot: scalars, in dataclasses however nested."""
    return json.dumps({"title": kind.__name__} | _described(kind)).encode()


def _plain(value: Any) -> Any:
    if type(value) in _JSON_TYPES:
        return value
    if isinstance(value, np.ndarray) and not value.size:
        return {"shape": value.shape}
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if names := _annotations(value.__class__):
        return {name: _plain(item) for name in names if (item := getattr(value, name)) is not None}
    return value


@cache
def _annotations(kind: Any) -> dict[str, Any]:
    """Of a dataclass's fields. Empty for any other type."""
    if not is_dataclass(kind):
        return {}
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}


def _without_none(kind: Any) -> Any:
    if get_origin(kind) not in (UnionType, Union):
        return kind
    (only,) = set(get_args(kind)) - {NoneType}
    return only


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if _without_none(kind) is not kind:
        read = _reader(_without_none(kind))
        return lambda value: None if value is None else read(value)
    if origin is tuple and parts[-1] is not Ellipsis:
        readers = [_reader(part) for part in parts]
        return lambda values: tuple(read(value) for read, value in zip(readers, values, strict=True))
    if origin in (tuple, list):
        read = _reader(parts[0])
        return lambda values: origin(map(read, values))
    if origin in (dict, Mapping):
        read = _reader(parts[1])
        return lambda table: {key: read(value) for key, value in table.items()}
    if kind is np.ndarray:
        return _array
    if kind is Any:
        return lambda value: value
    if is_dataclass(kind):
        return _dataclass_reader(kind)
    return kind.model_validate if issubclass(kind, BaseModel) else kind  # a scalar's type, or an enum, converts


def _array(values: Any) -> np.ndarray:
    if isinstance(values, dict):
        shape = tuple(values["shape"])
        if 0 not in shape:
            raise ValueError(f"an array of shape {shape} without its values")
        array = np.empty(shape)
    else:
        array = np.array(values, float)
    if array.ndim > _MAX_DIMENSIONS:
        raise ValueError(f"an array of {array.ndim} dimensions")
    return array


def _dataclass_reader(kind: Any) -> Callable[[Any], Any]:
    annotations = _annotations(kind)
    readers = {name: _reader(annotation) for name, annotation in annotations.items()}
    left_out = {
        field.name: None
        for field in fields(kind)
        if NoneType in get_args(annotations.get(field.name)) and field.default_factory is MISSING
    }
    return lambda table: kind(**left_out | {name: read(table[name]) for name, read in readers.items() if name in table})


def _described(kind: Any) -> dict[str, Any]:
    if kind in _JSON_TYPES:
        return {"type": _JSON_TYPES[kind]}
    parts = {name: _described(_without_none(annotation)) for name, annotation in _annotations(kind).items()}
    return {"type": "object", "properties": {name: part for name, part in parts.items() if part}} if parts else {}
