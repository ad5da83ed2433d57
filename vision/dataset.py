"""Labelled pictures, and folders of them in ultralytics' format: `images/NAME.jpg` beside `labels/NAME.txt`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from vision.cap import side_midpoints
from vision.frame import resized
from vision.media import media_files, read_photo, write_photo
from vision.traits import Traits

MAX_SIDE_PX = 1280
MAX_PICTURES = 2000


@dataclass(frozen=True)
class Label:
    """A cap's truth, in the pixels and terms of `Cap`."""

    box: np.ndarray
    upright: bool = True
    keypoints: np.ndarray | None = None
    """None for a cap that is not upright, or that was labelled with a box alone."""
    rim: np.ndarray | None = None
    """Points all round the top rim, which only a drawn cap has."""
    traits: Traits | None = None
    """Only a drawn or a simulated part has them."""

    @property
    def area(self) -> float:
        return float(np.prod(self.box[2:] - self.box[:2]))

    def within(self, window: np.ndarray) -> Label:
        return replace(self, box=self.box.clip(window[[0, 1, 0, 1]], window[[2, 3, 2, 3]]))

    def moved(self, matrix: np.ndarray) -> Label:
        """After a 2x3 transform that keeps the axes on the axes."""

        def bounds(points: np.ndarray) -> np.ndarray:
            moved = points @ matrix[:, :2].T + matrix[:, 2]
            return np.r_[moved.min(axis=0), moved.max(axis=0)]

        keypoints = None if self.keypoints is None else side_midpoints(bounds(self.keypoints))
        return Label(bounds(self.box.reshape(2, 2)), self.upright, keypoints)


@dataclass(frozen=True)
class Picture:
    image: np.ndarray
    labels: Sequence[Label]
    focus: np.ndarray | None = None
    """A box around which to cut training pieces. Otherwise they are cut around any cap."""
    look_alikes: Sequence[Label] | None = None
    """The round parts that are no caps, such as coins and lids. None if they are not labelled."""


def read_pictures(folder: Path) -> list[Picture]:
    """Every photo under `folder/images`. One with no label file has no caps. Large photos are shrunk."""
    return _read(media_files([folder / "images"]))


def read_split(folder: Path) -> tuple[list[Picture], list[Picture]]:
    """The training and the held-out pictures, from `train/images` or `images/train` and the same for `val`."""
    files = [file for file in media_files([folder]) if "images" in file.relative_to(folder).parts]
    parts = []
    for names in (["train"], ["val", "valid"]):
        chosen = [file for file in files if set(names) & set(file.relative_to(folder).parts)]
        parts.append(_read(chosen))
        if not any(picture.labels for picture in parts[-1]):
            raise ValueError(f"{folder}: no labelled cap in {names[0]}/images. `capgrasp label` makes such a data set")
    return parts[0], parts[1]


def write_picture(folder: Path, name: str, picture: Picture) -> None:
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    picture = _shrunk(picture)
    write_photo(folder / "images" / f"{name}.jpg", picture.image)
    extent, lines = np.array(picture.image.shape[1::-1]), []
    for label in picture.labels:
        low, high = ((label.box.reshape(2, 2) + 0.5) / extent).clip(0, 1)
        points = np.full((4, 2), -1.0) if label.keypoints is None else (label.keypoints + 0.5) / extent
        visibility = 2 * ((points >= 0) & (points <= 1)).all(axis=1)
        values = [*(low + high) / 2, *(high - low), *np.c_[points.clip(0, 1), visibility].ravel()]
        lines.append(" ".join(["0", *(f"{value:.6g}" for value in values)]) + "\n")
    (folder / "labels" / f"{name}.txt").write_text("".join(lines))


def _read(files: Sequence[Path]) -> list[Picture]:
    if len(files) > MAX_PICTURES:
        raise ValueError(f"{files[0].parent}: {len(files)} pictures, and at most {MAX_PICTURES} are held in memory")
    pictures = []
    for file in files:
        images = next(parent for parent in file.parents if parent.name == "images")
        text = images.with_name("labels") / file.relative_to(images).with_suffix(".txt")
        image, labels = read_photo(file), []
        lines = text.read_text("utf-8-sig", "replace").splitlines() if text.exists() else []
        for number, line in enumerate(lines, 1):
            try:
                labels += [_label(line, np.array(image.shape[1::-1]))] if line.strip() else []
            except ValueError as error:
                raise ValueError(f"{text}, line {number}: {error}") from error
        pictures.append(_shrunk(Picture(image, labels)))
    return pictures


def _label(line: str, extent: np.ndarray) -> Label:
    row = np.array(line.split(), float)
    if len(row) not in (5, 17):
        raise ValueError(f"{len(row)} numbers, where a box takes 5, and a box with 4 keypoints 17")
    if row[0] != 0:
        raise ValueError(f"class {row[0]:g}, where the only class is 0, a cap")
    if not (np.isfinite(row).all() and ((row[1:5] >= 0) & (row[1:5] <= 1)).all() and row[3:5].all()):
        raise ValueError("the box must be its centre and size as shares of the picture, from 0 to 1")
    box = np.r_[(row[1:3] - row[3:5] / 2) * extent, (row[1:3] + row[3:5] / 2) * extent] - 0.5
    points = row[5:].reshape(-1, 3)
    if not len(points):
        return Label(box)
    visible = points[:, 2] > 0
    return Label(box, bool(visible.any()), points[:, :2] * extent - 0.5 if visible.all() else None)


def _shrunk(picture: Picture) -> Picture:
    scale = MAX_SIDE_PX / max(picture.image.shape)
    if scale >= 1:
        return picture
    matrix = np.c_[scale * np.eye(2), np.full(2, (scale - 1) / 2)]
    return Picture(resized(picture.image, scale), [label.moved(matrix) for label in picture.labels])
