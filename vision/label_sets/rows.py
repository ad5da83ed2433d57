"""The lines of a label file. Each is a class number and then a box, a box with keypoints, or a polygon.

Coordinates in a file are shares of the picture's `extent`, its width and height, counted from its outer corner.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vision.cap import side_midpoints
from vision.dataset import Label
from vision.label_sets.text import read_text

RIM_SHAPE = (4, 3)
_ROUNDING = 0.01  # by which ultralytics too lets a box's numbers stray from 0 to 1
_OVERHANG = 0.5  # CVAT lets a shape reach beyond the picture
_MAX_CLASS = 9999


@dataclass(frozen=True, eq=False)
class Row:
    text: str
    number: int
    """The class's."""
    corners: np.ndarray
    """(2, 2): the box's top left and bottom right."""
    keypoints: np.ndarray | None = None
    """(count, 2), with NaN for those that are not visible."""
    shape: tuple[int, int] | None = None
    """How many keypoints the line has, and how many numbers each."""
    polygon: bool = False

    def label(self, name: str, extent: np.ndarray) -> Label:
        """Keypoints other than the rim's four, such as another project's skeleton, leave a box alone."""
        box = (self.corners * extent - 0.5).ravel()
        if self.keypoints is None or len(self.keypoints) != RIM_SHAPE[0]:
            return Label(box, name=name)
        upright = bool(np.isfinite(self.keypoints).any())
        return Label(box, upright, self.keypoints * extent - 0.5 if _go_round(self.keypoints) else None, name=name)


def read_rows(file: Path, keypoint_shape: tuple[int, int] | None) -> list[Row]:
    """Return a row for each different line, and none if there is no file. Raises ValueError, naming a bad line."""
    rows: dict[tuple[str, ...], Row] = {}
    lines = read_text(file).splitlines() if file.exists() or file.is_symlink() else []
    for place, line in enumerate(lines, 1):
        try:
            if line.strip():
                rows[tuple(line.split())] = _row(line.strip(), keypoint_shape)
        except ValueError as error:
            raise ValueError(f"{file}, line {place}: {error}") from None
    return list(rows.values())


def box_line(number: int, label: Label, extent: np.ndarray, keypoint_shape: tuple[int, int] | None) -> str:
    """Return the line of a box, with as many keypoints as the set's other lines have."""
    low, high = _corners(label, extent)
    values = [*(low + high) / 2, *(high - low)]
    if keypoint_shape is not None:
        count, numbers = keypoint_shape
        points = _rim_points(label, extent) if count == RIM_SHAPE[0] else np.zeros((count, 3))
        values += points[:, :numbers].ravel().tolist()
    return _line(number, values)


def polygon_line(number: int, label: Label, extent: np.ndarray) -> str:
    """Return a box as its four corners, since ultralytics refuses a file that mixes boxes and polygons."""
    (left, top), (right, bottom) = _corners(label, extent)
    return _line(number, [left, top, right, top, right, bottom, left, bottom])


def _line(number: int, values: list[float]) -> str:
    return " ".join([str(number), *(f"{value:.6g}" for value in values)])


def _corners(label: Label, extent: np.ndarray) -> np.ndarray:
    corners = ((label.box.reshape(2, 2) + 0.5) / extent).clip(0, 1)
    if not (corners[1] > corners[0]).all():
        raise ValueError(f"the box {label.box.round(1).tolist()} covers no part of the picture")
    return corners


def _rim_points(label: Label, extent: np.ndarray) -> np.ndarray:
    """No visible keypoint would mean a cap on edge. So an upright one with a box alone marks its left side."""
    points = np.zeros(RIM_SHAPE)
    if label.keypoints is not None:
        shares = (label.keypoints + 0.5) / extent
        points = np.c_[shares.clip(0, 1), 2 * ((shares >= 0) & (shares <= 1)).all(axis=1)]
    elif label.upright:
        points[0] = *side_midpoints(_corners(label, extent).ravel())[0], 1
    return points


def _row(text: str, keypoint_shape: tuple[int, int] | None) -> Row:
    number, *rest = map(_number, text.split())
    if not (number.is_integer() and 0 <= number <= _MAX_CLASS):
        raise ValueError(f"class {number:g}, where a line begins with a whole number from 0 to {_MAX_CLASS}")
    values = np.array(rest)
    if len(values) in (4, 5):  # a fifth is CVAT's track or a prediction's confidence
        return Row(text, int(number), _box(values))
    if shape := _pose_shape(values, keypoint_shape):
        return Row(text, int(number), _box(values), _keypoints(values[4:], shape), shape)
    if len(values) < 6 or len(values) % 2:
        raise ValueError(
            f"{len(values) + 1} numbers, where a box takes 5, a box with 4 keypoints 17, and a polygon 1 and 2 a corner"
        )
    points = _near_picture(values.reshape(-1, 2), "a polygon's corners").clip(0, 1)
    if not np.ptp(points, axis=0).all():
        raise ValueError("the polygon covers no part of the picture")
    return Row(text, int(number), np.array([points.min(axis=0), points.max(axis=0)]), polygon=True)


def _number(word: str) -> float:
    try:
        value = float(word)
    except ValueError:
        raise ValueError(f"{word[:40]!r} is no number. Numbers take a decimal point, and spaces between them") from None
    if not np.isfinite(value):
        raise ValueError(f"{word!r} is no finite number")
    return value


def _box(values: np.ndarray) -> np.ndarray:
    centre, size = values[:2], values[2:4]
    if not ((np.abs(values[:4] - 0.5) <= 0.5 + _ROUNDING).all() and (size > 0).all()):
        raise ValueError("the box must be its centre and size as shares of the picture, from 0 to 1, and not pixels")
    return np.array([centre - size / 2, centre + size / 2])


def _pose_shape(values: np.ndarray, stated: tuple[int, int] | None) -> tuple[int, int] | None:
    """Return the shape of a line's keypoints, or None if it has none.

    A polygon can have as many numbers: 8 corners, or a box and the rim's 4 keypoints. Only the values tell which.
    """
    rest, count = values[4:], (stated or RIM_SHAPE)[0]
    if stated and stated[1] == 2 and len(rest) - 2 * count in (0, 1):
        return stated
    if len(rest) == 2 * RIM_SHAPE[0] and _at_sides(rest.reshape(-1, 2), values):
        return RIM_SHAPE[0], 2
    if len(rest) < 3 or len(rest) % 3 == 2:  # one number to spare is a track or a confidence
        return None
    points = rest[: len(rest) // 3 * 3].reshape(-1, 3)
    flags, expected = points[:, 2], len(points) == count
    if np.isin(flags, (0, 1, 2)).all():
        is_pose = expected or (not stated and 2 in flags)
    elif len(points) == RIM_SHAPE[0]:  # a prediction has confidences in place of the flags
        is_pose = _at_sides(points[:, :2], values)
    else:
        is_pose = expected
    return (len(points), 3) if is_pose else None


def _at_sides(points: np.ndarray, values: np.ndarray) -> bool:
    """Whether four points lie near the middles of the sides of the box that the line begins with."""
    centre, size = values[:2], values[2:4]
    return bool((np.abs(points - side_midpoints(np.r_[centre - size / 2, centre + size / 2])) < size / 3).all())


def _keypoints(values: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    table = values[: shape[0] * shape[1]].reshape(shape)
    points = table[:, :2]
    # With no flag, ultralytics takes 0 0 or a negative place for a keypoint that is missing.
    visible = table[:, 2] >= 0.5 if shape[1] == 3 else (points >= 0).all(axis=1) & points.any(axis=1)
    _near_picture(points[visible], "keypoints")
    return np.where(visible[:, None], points, np.nan)


def _near_picture(points: np.ndarray, what: str) -> np.ndarray:
    if (stray := points[np.abs(points - 0.5) > 0.5 + _OVERHANG]).size:
        raise ValueError(f"{what} must be shares of the picture, from 0 to 1, and not pixels such as {stray[0]:g}")
    return points


def _go_round(points: np.ndarray) -> bool:
    """Whether all four are visible, and are the left, top, right and bottom in that order."""
    left, top, right, bottom = points
    across = all(left[0] < point[0] < right[0] for point in (top, bottom))
    return across and all(top[1] < point[1] < bottom[1] for point in (left, right))
