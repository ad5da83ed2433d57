"""Training examples for the appearance network: two cut-outs of each part, in other light and on another table."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from vision.cut_out import cut_out
from vision.dataset import Picture
from vision.synthetic import layers, paint, tables
from vision.synthetic.camera import photograph
from vision.synthetic.caps import any_cap
from vision.synthetic.clutter import any_clutter
from vision.synthetic.scenes import CAMOUFLAGED, Source
from vision.synthetic.sprite import CANVAS_PX, OBJECT_PX, Sprite, draw
from vision.traits import Traits

_STOCK = 1500
_CAPS, _BARE_TABLES = 0.55, 0.04
"""The shares of the drawn parts that are caps, and of the examples that show no part at all."""
_BOX_ERROR = 0.04
"""In part widths: the deviation of each side of a box from the detector."""


@dataclass(frozen=True)
class Example:
    views: np.ndarray
    """(2, CUT_OUT_PX, CUT_OUT_PX, 3), in BGR."""
    is_cap: bool
    traits: Traits | None
    """None if nobody has said what they are."""


class CutOuts:
    """An endless supply, from a stock of drawn parts that is slowly renewed, and from labelled photos."""

    def __init__(self, rng: Generator, sources: Sequence[Source], surfaces: Sequence[np.ndarray]) -> None:
        self._rng, self._sources, self._surfaces = rng, sources, surfaces
        self._parts: deque[tuple[Sprite, Sprite]] = deque(maxlen=_STOCK)
        self._tables: deque[np.ndarray] = deque(maxlen=300)

    def batch(self, size: int) -> list[Example]:
        """No drawn part comes twice in a batch, so every other example shows another part."""
        rng = self._rng
        for _ in range(max(size // 10, size - len(self._parts))):
            solid = any_cap(rng) if rng.random() < _CAPS else any_clutter(rng)
            self._parts.append((draw(solid, rng), draw(solid, rng)))
            self._tables.append(tables.any_table(rng, self._surfaces))
        examples, shares = [], np.cumsum([source.share for source in self._sources])
        for index in rng.choice(len(self._parts), size, replace=False):
            chosen, sprites = int(np.searchsorted(shares, rng.random())), self._parts[index]
            if chosen < len(self._sources):
                examples.append(self._from_photo(self._sources[chosen]))
            elif rng.random() < _BARE_TABLES:
                examples.append(self._from_photo(Source([Picture(paint.one_of(rng, self._tables), [])], 1)))
            else:
                views = np.stack([self._laid(sprite) for sprite in sprites])
                examples.append(Example(views, sprites[0].is_cap, sprites[0].traits))
        return examples

    def _laid(self, sprite: Sprite) -> np.ndarray:
        rng = self._rng
        width = paint.log_uniform(rng, 26, 115)
        size = int(1.7 * width)
        image, middle = layers.piece_of_table(paint.one_of(rng, self._tables), size, rng), np.full(2, size / 2)
        if rng.random() < CAMOUFLAGED:
            layers.tint(image, sprite, rng)
        placed = [(sprite, middle)]
        for bearing in rng.uniform(0, 2 * np.pi, rng.choice([0, 1, 3], p=[0.55, 0.3, 0.15])):
            offset = width * rng.uniform(0.75, 1.2) * np.array([np.cos(bearing), np.sin(bearing)])
            placed.insert(rng.integers(2), (paint.one_of(rng, self._parts)[0], middle + offset))
        owner, darkness = np.zeros((size, size), np.uint8), rng.uniform(0.3, 1)
        for each, centre in placed:
            matrix = layers.similarity(rng, width / OBJECT_PX, np.full(2, CANVAS_PX / 2), centre)
            layers.lay(image, owner, 1, each, matrix, darkness)
            if centre is middle:
                box = layers.bounds(cv2.transform(sprite.outline[None], matrix)[0])
        return cut_out(photograph(image, rng), self._roughly(box))

    def _from_photo(self, source: Source) -> Example:
        """A labelled part, or anywhere in a photo that has none."""
        rng, photo = self._rng, paint.one_of(self._rng, source.pictures)
        parts = [(label, True) for label in photo.labels] + [(label, False) for label in photo.look_alikes or []]
        if parts:
            label, is_cap = paint.one_of(rng, parts)
            box, traits = label.box, label.traits
        else:
            extent = np.array(photo.image.shape[1::-1])
            centre, half = extent * rng.uniform(0.3, 0.7, 2), extent.min() * paint.log_uniform(rng, 0.05, 0.3)
            box, is_cap, traits = np.r_[centre - half, centre + half], False, None
        views = [cut_out(photo.image, self._roughly(box)) for _ in range(2)]
        if source.recolour and rng.random() < 0.6:
            mixture = rng.dirichlet(np.full(3, 0.3), 3)
            views = [cv2.transform(view, mixture) for view in views]
        turned = [np.ascontiguousarray(np.rot90(view, rng.integers(4))) for view in views]
        return Example(np.stack([photograph(view, rng) for view in turned]), is_cap, traits)

    def _roughly(self, box: np.ndarray) -> np.ndarray:
        return np.asarray(box + self._rng.normal(0, _BOX_ERROR * (box[2:] - box[:2]).max(), 4))
