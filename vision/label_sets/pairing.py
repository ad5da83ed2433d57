"""Matches each photo of a label set with its label file."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from vision.label_sets.text import child, folded

_NOT_LABELS = ("classes", "train", "val", "valid", "test", "checked")


@dataclass(frozen=True)
class Pairing:
    label_files: dict[Path, Path]
    """By photo. One that has no label file has the path at which ultralytics would look for it."""
    strays: list[Path]
    """The label files that belong to none of the photos."""


def pair_with_labels(photos: Iterable[Path]) -> Pairing:
    """`b.jpg` takes `b.txt` or `b.jpg.txt`, in any letter case or Unicode form. Raises ValueError if several fit."""
    by_folder = defaultdict(list)
    for photo in photos:
        by_folder[photo.parent].append(photo)
    label_files: dict[Path, Path] = {}
    seen = set()
    for folder, group in by_folder.items():
        labels = _label_folder(folder, group)
        files = _text_files(labels)
        seen |= set(files)
        label_files |= _matched(group, labels, files)
    return Pairing(label_files, sorted(file for file in seen - set(label_files.values()) if _may_be_labels(file)))


def _label_folder(folder: Path, photos: list[Path]) -> Path:
    """Return the first place with labels for these photos: ultralytics' place, then Darknet's, then those nearby."""
    mirrored = [labels for each in (folder, folder.resolve()) if (labels := _mirrored(each))]
    places = [*mirrored, folder, child(folder, "labels"), child(folder.parent, "labels")]
    stems = {folded(name) for photo in photos for name in (photo.stem, photo.name)}
    return next((place for place in places if stems & {folded(file.stem) for file in _text_files(place)}), places[0])


def _mirrored(folder: Path) -> Path | None:
    """Return the folder with its last `images` changed to `labels`."""
    images = next((each for each in (folder, *folder.parents) if folded(each.name) == "images"), None)
    if images is None:
        return None
    labels = child(images.parent, "labels")
    for part in folder.relative_to(images).parts:
        labels = child(labels, part)
    return labels


def _text_files(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [file for file in entries if file.suffix.lower() == ".txt" and not file.name.startswith(".")]


def _may_be_labels(file: Path) -> bool:
    return folded(file.stem) not in _NOT_LABELS and not folded(file.name).startswith("readme")


def _matched(photos: list[Path], folder: Path, files: list[Path]) -> dict[Path, Path]:
    alike = defaultdict(list)
    for file in files:
        alike[folded(file.stem)].append(file)
    spelled = {name for photo in photos for name in (photo.stem, photo.name)}
    matched = {}
    for photo in photos:
        fitting = [*alike[folded(photo.stem)], *alike[folded(photo.name)]]
        exact = [file for file in fitting if file.stem in (photo.stem, photo.name)]
        fitting = exact or [file for file in fitting if file.stem not in spelled]  # `A.jpg` must leave `a.jpg` its own
        if len(fitting) > 1:
            raise ValueError(f"{photo}: both {fitting[0]} and {fitting[1].name} could be its labels. Remove one")
        matched[photo] = fitting[0] if fitting else folder / f"{photo.stem}.txt"
    return matched
