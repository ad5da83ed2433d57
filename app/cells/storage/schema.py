"""Stored forms. A stored form fixes the keys of a file, so that the live classes can change without changing it."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

_MAX_DIMENSIONS = 4


class Record(BaseModel):
    """A field's name is its key in the file. Its `validation_alias` is the live attribute, if that has another name.

    A field has a default only if it may be None, or if a released format lacks it.
    """

    model_config = ConfigDict(frozen=True, validate_by_name=True, ser_json_inf_nan="strings")
    live: ClassVar[Callable[..., Any]]

    @classmethod
    def of(cls, value: object) -> Self:
        """Return the stored form of a live value."""
        return cls.model_validate(value, from_attributes=True, by_name=False, by_alias=True)

    def restored(self) -> Any:
        """Return the live value."""
        fields = type(self).model_fields
        return self.live(**{str(fields[key].validation_alias or key): _restored(value) for key, value in self})


def _restored(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_restored, value))
    return value.restored() if isinstance(value, Record) else value


def _array(values: Any) -> np.ndarray:
    if isinstance(values, np.ndarray):
        return values
    if isinstance(values, dict) and 0 not in values["shape"]:
        raise ValueError(f"an array of shape {values['shape']} without its values")
    array = np.empty(values["shape"]) if isinstance(values, dict) else np.array(values, float)
    if array.ndim > _MAX_DIMENSIONS:
        raise ValueError(f"an array of {array.ndim} dimensions")
    return array


def _nested_lists(array: np.ndarray) -> Any:
    """An empty array is written as its shape, which an empty list would lose. JSON has no NaN, so that is text."""
    if not array.size:
        return {"shape": array.shape}
    return (array if np.isfinite(array).all() else array.astype(str)).tolist()


Array = Annotated[np.ndarray, PlainValidator(_array), PlainSerializer(_nested_lists)]
