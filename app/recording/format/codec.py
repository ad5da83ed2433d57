"""A recording's entries as JSON. A file can name no type, so it can run no code.

Floats come back bit for bit. NaN and the infinities, which JSON lacks, are written as strings. A field that is None is
left out, and a key that is unknown is ignored.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import GetPydanticSchema, TypeAdapter
from pydantic_core import core_schema, from_json

from app.cells.storage.schema import Record

_adapter: Callable[[Any], TypeAdapter] = cache(TypeAdapter)


def stored_as(form: type[Record]) -> GetPydanticSchema:
    """Annotate an entry's field, which holds a live value, with the form in which that is stored."""
    return GetPydanticSchema(
        lambda _, handler: core_schema.no_info_plain_validator_function(
            lambda table: form.model_validate(table, by_name=True, by_alias=False).restored(),
            serialization=core_schema.plain_serializer_function_ser_schema(form.of, return_schema=handler(form)),
        )
    )


def dumps(entry: object) -> bytes:
    return _adapter(type(entry)).dump_json(entry, by_alias=True, exclude_none=True)


def loads[Entry](kind: type[Entry], data: bytes, migrate: Callable[[Any], None] | None = None) -> Entry:
    """`migrate` first changes the parsed JSON in place. Raises ValueError if the data is not of that kind."""
    try:
        table = from_json(data)
        if migrate:
            migrate(table)
        return _adapter(kind).validate_python(table)
    except (TypeError, LookupError, AttributeError, OverflowError) as error:
        raise ValueError(f"not a {kind.__name__}: {error!r}") from None


@cache
def schema(kind: type) -> bytes:
    """Return a JSON Schema of the fields that Foxglove can plot. It follows no references, and takes no unions."""
    whole = _adapter(kind).json_schema(mode="serialization")

    def plottable(node: dict[str, Any]) -> dict[str, Any]:
        node = node.get("anyOf", [node])[0]
        node = whole["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
        if node.get("type") in ("boolean", "integer", "number", "string"):
            return {"type": node["type"]}
        parts = {name: part for name, child in node.get("properties", {}).items() if (part := plottable(child))}
        return {"type": "object", "properties": parts} if parts else {}

    return json.dumps({"title": kind.__name__} | plottable(whole)).encode()
