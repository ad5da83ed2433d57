"""Adds a picture to a new label set, or corrects the labels of one that is in a set."""

from pathlib import Path

import numpy as np

from vision.dataset import Label, Picture
from vision.label_sets.checked import mark_checked
from vision.label_sets.description import describe, write_names
from vision.label_sets.reading import LabelSet, extent_of, shrunk
from vision.label_sets.rows import RIM_SHAPE, Row, box_line, polygon_line, read_rows
from vision.label_sets.text import write_text
from vision.media import write_photo

_UNCHANGED_PX = 0.01


def write_picture(folder: Path, name: str, picture: Picture) -> None:
    """Write `images/NAME.jpg`, shrunk if it is large, and `labels/NAME.txt` in the pose format, all in class 0."""
    extent = np.array(picture.image.shape[1::-1])
    text = "".join(f"{box_line(0, label, extent, RIM_SHAPE)}\n" for label in picture.labels)
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    write_photo(folder / "images" / f"{name}.jpg", shrunk(picture.image))
    (folder / "labels" / f"{name}.txt").write_text(text)


def rewrite_labels(label_set: LabelSet, picture: Picture) -> None:
    """Replace the labels of the photo `picture.source` with `picture.labels`, all or nothing, and mark it as checked.

    The labels are in the pixels of `picture.image`, at any scale. One that has not moved keeps its line, with any
    polygon, track or keypoints. Another is written in the form of the set's other lines, so a set of boxes stores no
    keypoints. A new class name is added to the set's names. Raises ValueError or OSError.
    """
    if picture.source is None or picture.source not in label_set.entries:
        raise ValueError(f"{picture.source} is not a photo of the label set in {label_set.description.root}")
    entry, before = label_set.entries[picture.source], label_set.description
    description = describe(before.file or before.root)  # afresh, since an earlier call may have added a class
    names = _with_new_names(dict(description.names or label_set.names), picture)
    extent = extent_of(picture.image, entry.size_px)
    rows, lines = read_rows(entry.label_file, description.keypoint_shape), []
    for label in picture.labels:
        number = next(number for number, name in names.items() if name == label.name)
        if row := next((row for row in rows if _unmoved(row, label, extent)), None):
            rows.remove(row)
            renamed = names.get(row.number) != label.name
            lines.append(f"{number} {row.text.split(maxsplit=1)[1]}" if renamed else row.text)
        elif label_set.polygons and not label_set.keypoint_shape:
            lines.append(polygon_line(number, label, extent))
        else:
            lines.append(box_line(number, label, extent, label_set.keypoint_shape))

    # The names go first, so that the set is valid wherever the writing is cut short. A lone class needs none.
    if names != description.names and (len(names) > 1 or names != label_set.names):
        write_names(description, names)
    write_text(entry.label_file, "".join(f"{line}\n" for line in lines))
    if description.model_labelled:
        mark_checked(description.root, picture.source)


def _with_new_names(names: dict[int, str], picture: Picture) -> dict[int, str]:
    for label in picture.labels:
        if label.name not in names.values():
            if label.name != label.name.strip() or len(label.name.splitlines()) != 1:
                raise ValueError(f"{label.name!r} cannot name a class: give one line, with no space at either end")
            names[max(names, default=-1) + 1] = label.name
    return names


def _unmoved(row: Row, label: Label, extent: np.ndarray) -> bool:
    """Whether the row says all of `label` that a line of its form can say."""
    stored = row.label(label.name, extent)
    if np.abs(stored.box - label.box).max() > _UNCHANGED_PX:
        return False
    if row.shape is None or row.shape[0] != RIM_SHAPE[0]:
        return True
    if stored.keypoints is None or label.keypoints is None:
        return stored.keypoints is label.keypoints and stored.upright == label.upright
    return bool(np.abs(stored.keypoints - label.keypoints).max() <= _UNCHANGED_PX)
