"""Small files that must never be found half written, and JSON records with a format version and a checksum."""

import hashlib
import json
import os
import tempfile
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from app.cells.file import check_format, read_text

Record = TypeVar("Record", bound=BaseModel)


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


def read_record(path: Path, kind: type[Record], version: int, remedy: str, sealed_from: int | None = None) -> Record:
    """Reads any format up to `version`. Raises ValueError for a file that is damaged, or from a newer capgrasp.

    From the format `sealed_from` on, a file must have the checksum of its contents.
    """
    try:
        table = json.loads(read_text(path))
        if isinstance(table, dict):
            found: Any = table.get("format")
            if found not in range(1, version):
                check_format(path, found, version)
            sealed = "checksum" in table or (sealed_from is not None and found >= sealed_from)
            if sealed and table.pop("checksum", None) != _checksum(table):
                raise ValueError(f"{path}: damaged or edited, since its checksum does not match. {remedy}")
        return kind.model_validate(table)
    except (json.JSONDecodeError, ValidationError, RecursionError):
        raise ValueError(f"{path}: damaged. {remedy}") from None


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
    with new.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    new.replace(path)


def _checksum(table: dict[str, Any]) -> str:
    """Of the values, so that it holds whatever an editor or a copy does to the spaces and the ends of lines."""
    return hashlib.sha256(json.dumps(table, sort_keys=True).encode()).hexdigest()
