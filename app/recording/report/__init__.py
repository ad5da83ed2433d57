"""One self-contained HTML page about some recordings, and their attempts as CSV."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from app.recording.mcap.container import is_mcap
from app.recording.reader import Recording
from app.recording.report.digest import Digest, digest
from app.recording.report.page import PAGE_BEGINS, page
from app.recording.report.table import TABLE_BEGINS, table


class Cancelled(Exception):
    """For a progress callback to raise."""


def write_report(
    paths: Sequence[Path],
    output: Path,
    csv: Path | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> list[str]:
    """Returns the recordings' notices. `progress` gets the share done, and whatever it raises leaves no file behind.

    A folder stands for the recordings in it. One of those that cannot be opened is left out, with a notice.
    Raises ValueError for a named file that is no recording, and for an output that would replace anything but a report.
    """
    _check_output(output, PAGE_BEGINS)
    if csv:
        _check_output(csv, TABLE_BEGINS)
        if csv.resolve() == output.resolve():
            raise ValueError(f"{csv}: the page and the CSV need a file each")
    sizes, left_out = _count_steps(paths)  # a bad file is met before any long work
    digests: list[Digest] = []
    done, whole = 0, sum(sizes.values())
    for path, size in sizes.items():
        with Recording(path) as recording:
            digests.append(digest(recording, lambda share: progress((done + share * size) / whole)))  # noqa: B023
        done += size
    digests.sort(key=lambda one: one.began)
    rows = table(digests)
    _write({output: page(digests, rows, left_out)} | ({csv: rows} if csv else {}))
    return [*left_out, *(notice for one in digests for notice in one.notices)]


def _count_steps(paths: Sequence[Path]) -> tuple[dict[Path, int], list[str]]:
    """Return each distinct recording's number of steps, and a notice for each file of a folder that is left out."""
    files = {file.resolve(): file for path in paths for file in (_recordings_in(path) if path.is_dir() else [path])}
    named = {path.resolve() for path in paths}
    steps, refusals = {}, {}
    for resolved, file in files.items():
        try:
            with Recording(file) as recording:
                steps[file] = recording.steps
        except ValueError as error:
            if resolved in named:
                raise
            refusals[file] = str(error)
    if not steps:
        raise ValueError(next(iter(refusals.values()), "there is no recording to report on"))
    return steps, [f"Left out {why.replace(str(file), file.name, 1)}" for file, why in refusals.items()]


def _recordings_in(folder: Path) -> list[Path]:
    visible = [file for file in sorted(folder.iterdir()) if not file.name.startswith(".")]
    if found := [file for file in visible if file.suffix.lower() == ".mcap" or _is_bare_recording(file)]:
        return found
    raise ValueError(f"{folder}: this folder holds no recording")


def _is_bare_recording(file: Path) -> bool:
    """Whether it is a recording whose name has no suffix, as version 0.1 could write."""
    return not file.suffix and os.access(file, os.R_OK) and is_mcap(file)


def _check_output(path: Path, begins: str) -> None:
    if not path.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {path.parent}")
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(begins)) in (begins.encode(), b""):
                return
    if path.exists():
        raise ValueError(f"{path} already exists and is not a capgrasp report: name another file")


def _write(texts: dict[Path, str]) -> None:
    """An earlier report stays until the new one is whole."""
    with ExitStack() as cleaning:
        drafts = {path: path.with_name(f".{path.name}.draft") for path in texts}
        for path, draft in drafts.items():
            cleaning.callback(draft.unlink, missing_ok=True)
            draft.write_text(texts[path], encoding="utf-8", errors="replace", newline="")
        for path, draft in drafts.items():
            draft.replace(path)
