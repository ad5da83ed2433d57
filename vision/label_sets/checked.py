"""`checked.txt`, which lists the photos of a model-labelled set whose labels a person has checked."""

import os
from pathlib import Path

from vision.label_sets.text import folded, read_text, write_text

FILE = "checked.txt"


def checked_names(root: Path) -> set[str]:
    """Return the `listed_name` of each checked photo."""
    return {listed_name(Path(line.strip().replace("\\", "/"))) for line in _lines(root)}


def listed_name(photo: Path) -> str:
    """A photo is known by its file's name, so that it stays checked when it is moved to another split."""
    return folded(_printable(photo))


def mark_checked(root: Path, photo: Path) -> None:
    if listed_name(photo) not in checked_names(root):
        write_text(root / FILE, "".join(f"{line}\n" for line in [*_lines(root), _printable(photo)]))


def _lines(root: Path) -> list[str]:
    return read_text(root / FILE).splitlines() if (root / FILE).exists() else []


def _printable(photo: Path) -> str:
    return os.fsencode(photo.name).decode(errors="replace")
