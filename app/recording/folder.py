"""Where recordings are kept, and what they are called."""

import os
import re
import sys
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

if sys.platform != "win32":  # Windows itself refuses to delete a file that is open
    import fcntl

_NAMED_BY_CAPGRASP = re.compile(r"job-\d{4}-\d\d-\d\d-\d{6}(-\d+)?\.mcap")
_RECOUNT_EVERY = 0.01  # of the limit, by which the growing recording has grown


def recordings_folder() -> Path:
    """In the user's data folder. It is made if need be."""
    folder = user_data_path("capgrasp", appauthor=False) / "recordings"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fresh_path(place: Path | None = None) -> Path:
    """Return a path that no file has yet: one like this file's, or in this folder one from the local time."""
    place = place or recordings_folder()
    return unused(place / f"job-{datetime.now():%Y-%m-%d-%H%M%S}.mcap" if place.is_dir() else place)


def unused(path: Path) -> Path:
    """This path or, if it is taken, the first with -2, -3 and so on that is not."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(candidate for candidate in chain([path], numbered) if not candidate.exists())


def check_unused(path: Path) -> None:
    if path.exists():
        raise ValueError(f"{path} already exists: name a new file, so that no recording is overwritten")
    if not path.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {path.parent}")


def create(path: Path) -> BinaryIO:
    """Open a new recording, and lock it until it is closed so that no other job's folder limit deletes it."""
    file = path.open("xb")
    if sys.platform != "win32":
        with suppress(OSError):  # where there are no locks, `_delete_unless_locked` deletes nothing
            fcntl.flock(file, fcntl.LOCK_EX)
    return file


class Retention:
    """Deletes the oldest recordings beside a growing one, to keep their folder under `limit` bytes.

    It leaves alone a file that the user has named or renamed, and one that another job is writing.
    """

    def __init__(self, growing: Path, limit: int) -> None:
        self._growing, self._limit = growing, limit
        self._newest_first: list[tuple[float, int, Path]] = []
        self._room = self._recount_at = 0

    def make_room(self, needed: int) -> None:
        if needed >= self._recount_at:  # other jobs may be recording in the folder too
            self._count()
            self._recount_at = needed + round(_RECOUNT_EVERY * self._limit)
        while self._room < needed and self._newest_first:
            _, size, file = self._newest_first.pop()
            if size and _delete_unless_locked(file):  # an empty one may be about to be locked
                self._room += size

    def _count(self) -> None:
        found = []
        for file in self._growing.parent.iterdir():
            if file != self._growing and _NAMED_BY_CAPGRASP.fullmatch(file.name):
                with suppress(FileNotFoundError):  # another job has just deleted it
                    status = file.stat()
                    found.append((status.st_mtime, status.st_size, file))
        self._newest_first = sorted(found, reverse=True)
        self._room = self._limit - sum(size for _, size, _ in found)


def _delete_unless_locked(path: Path) -> bool:
    """Return whether the file is gone."""
    with suppress(OSError):
        if sys.platform != "win32":
            with path.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        path.unlink()
    return not os.path.lexists(path)
