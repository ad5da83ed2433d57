"""The small text files of a label set, and the names by which they refer to each other."""

import os
import shutil
import unicodedata
from pathlib import Path

MAX_TEXT_MEGABYTES = 2


def folded(name: str) -> str:
    """Return a name without its letter case and its Unicode form, which change between operating systems."""
    return unicodedata.normalize("NFC", name).casefold()


def child(folder: Path, name: str) -> Path:
    """Return the entry of this name in any letter case or Unicode form, or else the path that it would have."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    return min((entry for entry in folder.iterdir() if folded(entry.name) == folded(name)), default=folder / name)


def read_text(path: Path) -> str:
    """Raises ValueError for a file that is too large or is not UTF-8, and OSError for one that cannot be read."""
    if path.stat().st_size > MAX_TEXT_MEGABYTES * 1e6:
        raise ValueError(f"{path}: a label set's text files may have at most {MAX_TEXT_MEGABYTES} MB")
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path}: not UTF-8 text. Save it as UTF-8") from None


def write_text(path: Path, text: str) -> None:
    """Write all or nothing. A link stays a link, and a file keeps its permissions."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    new = path.with_name(f".{os.getpid()}.new")
    try:
        with new.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, new)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)
