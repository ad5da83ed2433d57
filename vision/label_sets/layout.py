"""Finds the photos of a label set, and the split that each is in."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from vision.label_sets.description import SPLIT_WORDS, Description, Split
from vision.label_sets.text import child, folded, read_text
from vision.media import PHOTOS, files_under

MAX_PICTURES = 2000


@dataclass(frozen=True)
class Layout:
    photos: dict[Path, Split]
    missing: list[str]
    """The paths that the set names and that are not there. Roboflow names even the splits that it leaves out."""


def find_photos(description: Description) -> Layout:
    """Follow the YAML's splits if it has any, and otherwise the folders' names. What is in no split is for training."""
    layout = _as_stated(description) if description.splits else _by_folder(description)
    if not layout.photos:
        place = description.part or description.root
        raise ValueError(f"{place}: this label set holds no photo. In CVAT, export it with 'Save images'")
    return layout


def _by_folder(description: Description) -> Layout:
    files = files_under(description.part or description.root, PHOTOS)
    folders = {file: [folded(part) for part in file.parent.relative_to(description.root).parts] for file in files}
    in_images = [file for file in files if "images" in folders[file]]  # the rest are contact sheets and the like
    return Layout({file: _split_named(folders[file]) for file in in_images or files}, [])


def _split_named(folders: list[str]) -> Split:
    """A name counts by its words, as in `train2017` and CVAT's `obj_Validation_data`."""
    words = re.findall("[a-z]+", "/".join(folders))
    return next((SPLIT_WORDS[word] for word in words if word in SPLIT_WORDS), Split.TRAIN)


def _as_stated(description: Description) -> Layout:
    """A photo that is in several splits counts for the first, so that nothing is both trained on and held out."""
    base = _followed(description.root, description.base)
    bases = [base, description.root] if base.is_dir() else [description.root]
    photos: dict[Path, Split] = {}
    missing = []
    for split in Split:
        for stated in description.splits.get(split, []):
            for name, photo in _named_by(stated, bases):
                if photo is None:
                    missing.append(name)
                else:
                    photos.setdefault(photo, split)
    if missing and Split.TRAIN not in photos.values() and Split.UNSURE not in photos.values():
        raise ValueError(f"{description.file}: {missing[0]} is not there. Paths are counted from this file's folder")
    return Layout(photos, missing)


def _named_by(stated: str, bases: list[Path]) -> Iterator[tuple[str, Path | None]]:
    """Yield each photo of a folder or of a list, as the set spells it and as it is found."""
    place = _located(stated, bases)
    if place is None or place.suffix.lower() in PHOTOS:
        yield stated, place
    elif place.is_dir():
        yield from ((stated, photo) for photo in files_under(place, PHOTOS))
    else:
        lines = [line.strip() for line in read_text(place).splitlines() if line.strip()]
        if len(lines) > MAX_PICTURES:
            raise ValueError(f"{place}: {len(lines)} pictures, and at most {MAX_PICTURES} are held in memory")
        yield from ((line, _located(line, [place.parent, *bases])) for line in lines)


def _located(stated: str, bases: list[Path]) -> Path | None:
    """Find a path, or else its longest tail that is there.

    Roboflow puts `../` before its paths and CVAT `data/`, and an absolute one is often from another computer.
    """
    parts = PureWindowsPath(stated).parts
    for path in (stated, *("/".join(parts[first:]) for first in range(1, len(parts)))):
        for base in bases:
            if (found := _followed(base, path)).exists():
                return found
    return None


def _followed(base: Path, stated: str) -> Path:
    """Join a path that may have been written with either slash, and in another letter case."""
    path = Path(os.path.normpath(base / stated.replace("\\", "/")))
    return path if path.exists() or path == path.parent else child(_followed(path.parent, "."), path.name)
