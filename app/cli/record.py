"""`capgrasp pick --record`, and the options that go with it."""

import math
import os
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from app.recording.options import Options


class Frames(StrEnum):
    ALL = "all"
    FAILED = "failed"


RecordOption = Annotated[
    str | None,  # a Path would lose the slash that ends a new folder's name
    typer.Option(metavar="FILE", help="Record to this new .mcap file, or to a new file in this FOLDER/."),
]
FramesOption = Annotated[
    Frames | None, typer.Option(case_sensitive=False, help="Record the frames of all attempts, or of failed ones.")
]
SizeLimitOption = Annotated[float | None, typer.Option(metavar="MB", help="The most that a recording may take.")]
FolderLimitOption = Annotated[
    float | None, typer.Option(metavar="MB", help="Delete the folder's oldest recordings to keep it to this size.")
]


def recording_options(
    name: str | None, frames: Frames | None, size_limit: float | None, folder_limit: float | None
) -> Options | None:
    """Raises ValueError for options that do not go together, and for a place that cannot be used."""
    if name is None:
        if (frames, size_limit, folder_limit) != (None, None, None):
            raise ValueError("--frames, --size-limit and --folder-limit go with --record")
        return None
    options = Options("failed" if frames is Frames.FAILED else "all", _bytes(size_limit), _bytes(folder_limit))
    is_folder = name.endswith(("/", os.sep)) or Path(name).is_dir()
    if folder_limit and not is_folder:
        raise ValueError(f"--folder-limit needs --record to name a folder, such as {Path(name).stem}{os.sep}")
    return replace(options, place=_folder(name) if is_folder else _new_file(name), required=True)


def _folder(name: str) -> Path:
    try:
        Path(name).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(f"{name}: cannot make that folder: {error.strerror}") from None
    return Path(name)


def _new_file(name: str) -> Path:
    """The other commands know a recording by its suffix, so that is added if the name lacks it."""
    from app.recording.folder import check_unused
    from app.recording.frames import SUFFIX

    path = Path(name)
    check_unused(path)
    if path.suffix.lower() != SUFFIX:
        path = path.with_name(path.name + SUFFIX)
        check_unused(path)
    return path


def _bytes(megabytes: float | None) -> int | None:
    if megabytes is not None and not math.isfinite(megabytes):
        raise ValueError(f"a size limit must be a number of megabytes, not {megabytes}")
    return None if megabytes is None else round(megabytes * 1e6)
