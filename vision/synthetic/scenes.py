"""Training pictures: sprites scattered over a drawn table, or a piece of a labelled photo."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from vision.cap import side_midpoints
from vision.dataset import Label, Picture
from vision.frame import PADDING_GREY
from vision.synthetic import layers, paint, tables
from vision.synthetic.camera import photograph
from vision.synthetic.caps import any_cap
from vision.synthetic.clutter import any_clutter
from vision.synthetic.sprite import CANVAS_PX, OBJECT_PX, draw
from vision.synthetic.stock import Judge, Stock

SMALLEST_CAP_PX, LARGEST_CAP_PX = 14, 115
MIN_VISIBLE = 0.35
"""A cap that shows less of itself than this is not labelled."""
CAMOUFLAGED = 0.15
"""The share of tables that take the colour of the first thing laid on them."""
OTHER_HUES = 0.25
"""The share of drawn pictures whose colour channels are shuffled, so that no hue comes to mean a coin or a nut."""


@dataclass(frozen=True)
class Source:
    """Labelled photos, and the share of all training pictures that is cut from them."""

    pictures: Sequence[Picture]
    share: float
    recolour: bool = False
    """Mix the colour channels at random, so that a few photos stand for caps of every colour."""


class Scenes:
    """An endless supply. Drawing a sprite costs as much as several scenes, so a stock is kept and slowly renewed."""

    def __init__(
        self, rng: Generator, sources: Sequence[Source], surfaces: Sequence[np.ndarray] = (), stock: int = 12
    ) -> None:
        self._rng, self._surfaces = rng, surfaces
        self._sources = [source for source in sources if source.pictures]
        self._caps, self._clutter = Stock(600), Stock(500)
        self._tables: list[np.ndarray] = []
        self.renew(max(2, stock))

    def renew(self, count: int, judge: Judge | None = None) -> None:
        """Draw this many new caps, other objects and tables, and forget the oldest."""
        rng = self._rng
        self._caps.add([draw(any_cap(rng), rng) for _ in range(count)], judge, rng)
        self._clutter.add([draw(any_clutter(rng), rng) for _ in range(count)], judge, rng)
        self._tables = [*self._tables[-300:], *(tables.any_table(rng, self._surfaces) for _ in range(count // 2))]

    def picture(self, size: int, cap_px: float) -> Picture:
        """A square picture whose caps are about `cap_px` wide."""
        rng = self._rng
        chosen = np.searchsorted(np.cumsum([source.share for source in self._sources]), rng.random())
        is_drawn = chosen == len(self._sources)
        if not is_drawn:
            source = self._sources[chosen]
            image, labels = _cut(paint.one_of(rng, source.pictures), size, cap_px, rng)
            if source.recolour and rng.random() < 0.6:
                image = cv2.transform(image, rng.dirichlet(np.full(3, 0.3), 3))
            # Drawn caps on some of the photos too, or being a photo would itself mean "no cap".
            objects = int(rng.integers(3)) if not labels else 0
        else:
            image, labels = layers.piece_of_table(paint.one_of(rng, self._tables), size, rng), []
            objects = int(min(rng.uniform(0.25, 0.9) * (size / cap_px) ** 2, size / 12) + rng.random())
        caps, look_alikes = self._scatter(image, objects, cap_px)
        if is_drawn and rng.random() < OTHER_HUES:
            image = np.ascontiguousarray(image[..., rng.permutation(3)])
        image = photograph(image, rng)
        window = np.array([0, 0, size, size]) - 0.5
        if rng.random() < 0.12:  # the frame's edge, as a crop near it is padded
            side = rng.integers(4)
            window[side] += rng.uniform(0, 0.4) * size * (1 if side < 2 else -1)
            x1, y1, x2, y2 = (window + 0.5).astype(int)
            image = cv2.copyMakeBorder(image[y1:y2, x1:x2], y1, size - y2, x1, size - x2, 0, value=(PADDING_GREY,) * 3)
        others = _visible_in(window, look_alikes) if is_drawn else None
        return Picture(image, _visible_in(window, labels + caps), look_alikes=others)

    def _scatter(self, image: np.ndarray, count: int, cap_px: float) -> tuple[list[Label], list[Label]]:
        """Lay this many objects on the image. Returns the labels of the caps, and those of the look-alikes."""
        rng, size = self._rng, len(image)
        owner = np.zeros((size, size), np.uint8)
        placed: list[tuple[np.ndarray, float]] = []
        laid = []
        cap_share, darkness = rng.choice([0.15, 0.5, 0.85], p=[0.25, 0.55, 0.2]), rng.uniform(0.3, 1)
        for number in range(1, count + 1):
            stock = self._caps if rng.random() < cap_share else self._clutter
            sprite = stock.any(rng)
            thinness = OBJECT_PX / max(8, min(cv2.minAreaRect(sprite.outline.astype(np.float32))[1]))
            width = cap_px * (rng.uniform(0.8, 1.2) if sprite.is_cap else rng.uniform(0.6, 1.3) * thinness**0.6)
            if not sprite.is_cap and number == 1 and rng.random() < 0.4:  # a part of something larger
                width *= rng.uniform(1.3, 2.5)
            centre = _free_place(rng, size, width, placed)
            if centre is None:
                continue
            if not placed and rng.random() < CAMOUFLAGED:
                layers.tint(image, sprite, rng)
            placed.append((centre, width))
            matrix = layers.similarity(rng, width / OBJECT_PX, np.full(2, CANVAS_PX / 2), centre)
            layers.lay(image, owner, number, sprite, matrix, darkness)
            if sprite.is_cap or sprite.rim is not None:
                outline = cv2.transform(sprite.outline[None], matrix)[0]
                rim = None if sprite.rim is None else cv2.transform(sprite.rim[None], matrix)[0]
                keypoints = None if rim is None else side_midpoints(layers.bounds(rim))
                label = Label(layers.bounds(outline), rim is not None, keypoints, rim)
                laid.append((number, np.count_nonzero(owner == number), sprite.is_cap, label))
        if rng.random() < 0.1:  # a gripper's finger
            finger = paint.rectangle(rng, rng.uniform(0, size, 2), (cap_px * rng.uniform(0.3, 0.9), size))
            cv2.fillPoly(image, [finger], (rng.uniform(15, 90),) * 3, cv2.LINE_AA)
            cv2.fillPoly(owner, [finger], (0,))
        if rng.random() < 0.1:
            tables.scribble(rng, image)
        caps: list[Label] = []
        look_alikes: list[Label] = []
        for number, area, is_cap, label in laid:
            if np.count_nonzero(owner == number) > MIN_VISIBLE * area:
                (caps if is_cap else look_alikes).append(label)
        return caps, look_alikes


def _visible_in(window: np.ndarray, labels: list[Label]) -> list[Label]:
    clipped = [label.within(window) for label in labels]
    return [new for new, old in zip(clipped, labels, strict=True) if new.area > MIN_VISIBLE * old.area]


def _free_place(rng: Generator, size: int, width: float, placed: list[tuple[np.ndarray, float]]) -> np.ndarray | None:
    """Somewhere clear, or touching the last object, or now and then on top of it."""
    if not placed and rng.random() < 0.6:  # in the middle, as the close look sees it
        return size / 2 + rng.normal(0, 0.15 * width, 2)
    closest = 0.5 if rng.random() < 0.15 else 0.88
    for _ in range(6):
        centre = rng.uniform(0.15 * width, max(size - 0.15 * width, 0.15 * width), 2)
        if placed and rng.random() < 0.25:
            bearing = rng.uniform(0, 2 * np.pi)
            reach = (placed[-1][1] + width) / 2 * rng.uniform(closest, 1.05)
            centre = placed[-1][0] + reach * np.array([np.cos(bearing), np.sin(bearing)])
        if all(np.hypot(*(centre - other)) >= closest * (width + wide) / 2 for other, wide in placed):
            return centre
    return None


def _cut(photo: Picture, size: int, cap_px: float, rng: Generator) -> tuple[np.ndarray, list[Label]]:
    """A piece of a photo, mostly around one of its caps. Only quarter turns and mirrors keep the labels exact."""
    extent = np.array(photo.image.shape[1::-1])
    if photo.focus is not None:
        scale, focus = cap_px / (photo.focus[2:] - photo.focus[:2]).max(), (photo.focus[:2] + photo.focus[2:]) / 2
    elif photo.labels:
        box = paint.one_of(rng, photo.labels).box
        scale = cap_px / (box[2:] - box[:2]).max()
        focus = (box[:2] + box[2:]) / 2 if rng.random() < 0.75 else rng.uniform(0, extent)
    else:
        scale, focus = cap_px / (extent.min() * paint.log_uniform(rng, 0.2, 0.7)), extent / 2
    if photo.labels and rng.random() < 0.12:  # from afar, as the search for the largest caps sees a whole frame
        scale, focus = paint.log_uniform(rng, 70, 250) / extent.max(), extent / 2
    focus = focus + rng.uniform(-0.35, 0.35, 2) * rng.random() ** 0.5 * size / scale
    linear = np.diag(rng.choice([-scale, scale], 2))[rng.permutation(2)]
    matrix = np.c_[linear, size / 2 - linear @ focus]
    image, local = photo.image, matrix
    while scale < 0.55:
        image, local, scale = cv2.pyrDown(image), local * [2, 2, 1], 2 * scale
    border = cv2.BORDER_CONSTANT if photo.labels else cv2.BORDER_REFLECT  # a mirrored cap would have no label
    piece = cv2.warpAffine(image, local, (size, size), borderMode=border, borderValue=(PADDING_GREY,) * 3)
    labels = [label.moved(matrix) for label in photo.labels]
    return piece, [label for label in labels if label.area > (SMALLEST_CAP_PX / 2) ** 2]
