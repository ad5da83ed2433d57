"""Reads every labelled picture of a set, whatever its layout."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vision.dataset import Picture
from vision.frame import resized
from vision.label_sets.checked import checked_names, listed_name
from vision.label_sets.description import Description, Split, describe
from vision.label_sets.layout import MAX_PICTURES, find_photos
from vision.label_sets.pairing import pair_with_labels
from vision.label_sets.rows import Row, read_rows
from vision.media import files_under, read_photo

MAX_SIDE_PX = 1280


@dataclass(frozen=True)
class Entry:
    """One photo of a set, as it was when the set was read."""

    picture: Picture
    """Shrunk to at most `MAX_SIDE_PX`, with its labels."""
    size_px: tuple[int, int]
    """The photo's own width and height."""
    label_file: Path
    """It need not exist."""
    split: Split
    model_labelled: bool
    """Whether `capgrasp label` placed its labels, and nobody has checked them."""


@dataclass(frozen=True)
class LabelSet:
    description: Description
    names: Mapping[int, str]
    """By class number. Where the set gives none, a lone class is "cap", and several are named by their numbers."""
    entries: Mapping[Path, Entry]
    """By photo, which is the picture's `source`."""
    keypoint_shape: tuple[int, int] | None
    polygons: bool
    notes: Sequence[str]
    """For the user: what was found, and whatever did not match."""

    @property
    def pictures(self) -> list[Picture]:
        """All but those that `capgrasp label` was unsure of and nobody has checked, since they may lack boxes."""
        entries = self.entries.values()
        return [entry.picture for entry in entries if not (entry.split is Split.UNSURE and entry.model_labelled)]


def read_label_set(path: Path, splits: Collection[Split] = tuple(Split)) -> LabelSet:
    """Read a set, given its folder or its YAML file. A photo with no label file has no labels.

    Raises ValueError or OSError, naming the file and the cause.
    """
    description = describe(path)
    layout = find_photos(description)
    photos = {photo: split for photo, split in layout.photos.items() if split in splits}
    if len(photos) > MAX_PICTURES:
        raise ValueError(f"{path}: {len(photos)} pictures, and at most {MAX_PICTURES} are held in memory")
    pairing = pair_with_labels(layout.photos)
    files = {photo: pairing.label_files[photo] for photo in photos}
    unlabelled = [photo for photo, file in files.items() if not file.exists()]
    if len(unlabelled) == len(photos):
        _refuse_other_formats(description.root)
    rows = {file: read_rows(file, description.keypoint_shape) for file in files.values()}
    names = _class_names(description, rows)
    checked = checked_names(description.root) if description.model_labelled else set()

    entries = {}
    for photo, file in files.items():
        image = read_photo(photo)
        size_px = image.shape[1], image.shape[0]
        image = shrunk(image)
        labels = [row.label(names[row.number], extent_of(image, size_px)) for row in rows[file]]
        model_labelled = description.model_labelled and listed_name(photo) not in checked
        entries[photo] = Entry(Picture(image, labels, source=photo), size_px, file, photos[photo], model_labelled)

    every_row = [row for each in rows.values() for row in each]
    shape = description.keypoint_shape or next((row.shape for row in every_row if row.shape), None)
    notes = [_counts(entries.values()), *_mismatches(unlabelled, pairing.strays, layout.missing)]
    return LabelSet(description, names, entries, shape, any(row.polygon for row in every_row), notes)


def read_pictures(path: Path) -> list[Picture]:
    """Return the pictures of `read_label_set`."""
    return read_label_set(path).pictures


def shrunk(image: np.ndarray) -> np.ndarray:
    scale = MAX_SIDE_PX / max(image.shape[:2])
    return resized(image, scale) if scale < 1 else image


def extent_of(image: np.ndarray, size_px: tuple[int, int]) -> np.ndarray:
    """Return the width and height of a photo of `size_px` at the scale of `image`, a copy of it, without rounding."""
    return np.array(size_px) * max(image.shape[:2]) / max(size_px)


def _refuse_other_formats(root: Path) -> None:
    if others := files_under(root, (".json", ".xml", ".csv")):
        raise ValueError(
            f"{root}: no photo has a .txt label file. If the labels are in {others[0].name}, export them as YOLO"
        )


def _class_names(description: Description, rows: Mapping[Path, list[Row]]) -> Mapping[int, str]:
    used = {row.number: file for file, each in rows.items() for row in each}
    if not description.names:
        return {number: "cap" if len(used) == 1 else str(number) for number in sorted(used)}
    for number, file in used.items():
        if number not in description.names:
            raise ValueError(f"{file}: class {number} has no name in {description.names_file}, which counts from 0")
    return description.names


def _counts(entries: Collection[Entry]) -> str:
    splits = Counter(entry.split for entry in entries)
    classes = Counter(label.name for entry in entries for label in entry.picture.labels)
    photos = ", ".join(f"{splits[split]} in {split}" for split in Split if splits[split])
    labels = ", ".join(f"{count} of {name}" for name, count in classes.most_common())
    return f"Photos: {photos or 'none'}. Labels: {labels or 'none'}."


def _mismatches(unlabelled: list[Path], strays: list[Path], missing: list[str]) -> list[str]:
    kinds: dict[str, Sequence[Path | str]] = {
        "Photos with no label file, taken to show nothing": unlabelled,
        "Label files with no photo": strays,
        "Paths that the set names, and that are not there": missing,
    }
    return [f"{kind}: {len(found)}, such as {found[0]}" for kind, found in kinds.items() if found]
