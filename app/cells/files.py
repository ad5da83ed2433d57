"""Small files that must never be found half written, and JSON records with a format version and a checksum."""

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

_LARGEST_RECORD = 16_000_000  # bytes. The longest route takes under 1 MB, and more once an editor has indented it.


def beside(cell_file: Path, suffix: str) -> Path:
    """The path of a file that belongs to a cell. Those of a symbolic link lie beside the file that it leads to.

    A link that was taught under its own name keeps its own files.
    """
    own = any(cell_file.with_suffix(kind).exists() for kind in (".taught.json", ".shown.json"))
    return (cell_file.resolve() if cell_file.is_symlink() and not own else cell_file).with_suffix(suffix)


def check_writable(folder: Path) -> None:
    """Raises ValueError, so that nobody finds out only after all their work."""
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(bytes(65536))
    except OSError as error:
        raise ValueError(f"{folder}: nothing can be saved there ({error.strerror}). Move the cell's files.") from None


def read_record[Model: BaseModel](
    path: Path, kind: type[Model], version: int, remedy: str, sealed_from: int | None = None
) -> Model:
    """Reads any format up to `version`. Raises ValueError for a file that is damaged, or from a newer capgrasp.

    From the format `sealed_from` on, a file must have the checksum of its contents.
    """
    damaged = ValueError(f"{path}: damaged. {remedy}")
    try:
        with path.open("rb") as file:
            table = json.loads(file.read(_LARGEST_RECORD))
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from None
    except ValueError, RecursionError:
        raise damaged from None
    found: Any = table.get("format") if isinstance(table, dict) else None
    if type(found) is int and found > version:
        check_format(path, found, version)
    if found not in range(1, version + 1):
        raise damaged
    try:
        if "checksum" in table or (sealed_from is not None and found >= sealed_from):
            stated = table.pop("checksum", None)
            if stated != _checksum(table):
                raise ValueError(f"{path}: damaged or edited, since its checksum does not match. {remedy}")
        return kind.model_validate(table)
    except ValidationError, RecursionError:
        raise damaged from None


def write_record(path: Path, record: BaseModel, backup: bool = False, sealed: bool = False) -> None:
    table = record.model_dump(mode="json")
    write_whole(path, json.dumps(table | ({"checksum": _checksum(table)} if sealed else {}), indent=1) + "\n", backup)


def write_whole(path: Path, text: str, backup: bool = False) -> None:
    """All or nothing. With `backup`, the file before is kept, as wholly, with `.bak` added to its name."""
    if backup and path.exists():
        _replace(path.with_name(f"{path.name}.bak"), path.read_bytes())
    _replace(path.resolve(), text.encode())


def _replace(path: Path, data: bytes) -> None:
    new = path.with_name(f"{path.name}.new")
    try:
        with new.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        new.replace(path)
    except OSError:
        with suppress(OSError):
            new.unlink()
        raise


def _checksum(table: dict[str, Any]) -> str:
    """Of the values, so that it holds whatever an editor does to the spaces, the ends of lines and the keys' order.

    Many JSON tools write 1.0 as 1 and -0.0 as 0, so every number counts as a float, and zero has no sign.
    """

    def number(text: str) -> float:
        return float(text) + 0.0

    values = json.loads(json.dumps(table), parse_int=number, parse_float=number)
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def check_format(path: Path, found: object, known: int) -> None:
    if type(found) is int and found > known:
        raise ValueError(f"{path}: format {found} is from a newer capgrasp; this one reads format {known}")
    if found != known:
        raise ValueError(f"{path}: format: must be {known}, with no quotes, and stand before any [section]")
