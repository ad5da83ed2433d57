"""Labelled pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from vision.cap import side_midpoints
from vision.traits import Traits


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
    name: str = "cap"
    """The name of its class."""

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
        return replace(self, box=bounds(self.box.reshape(2, 2)), keypoints=keypoints, rim=None)


@dataclass(frozen=True)
class Picture:
    image: np.ndarray
    labels: Sequence[Label]
    focus: np.ndarray | None = None
    """A box around which to cut training pieces. Otherwise they are cut around any cap."""
    look_alikes: Sequence[Label] | None = None
    """The round parts that are no caps, such as coins and lids. None if they are not labelled."""
    source: Path | None = None
    """The photo from which it was read."""
