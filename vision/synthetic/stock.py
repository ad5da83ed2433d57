"""Sprites to build scenes from. Those that fool the model are dealt more often: the rest teach it little."""

from collections import deque
from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from vision.synthetic import paint
from vision.synthetic.sprite import Sprite

Judge = Callable[[list[np.ndarray]], np.ndarray]
"""For each BGR image, the model's highest confidence in it."""
MIN_WEIGHT = 0.15
SUREST = 0.85
"""About the most confidence that the model gives to anything."""
AUDITION_PX = 96


class Stock:
    def __init__(self, size: int) -> None:
        self._sprites: deque[Sprite] = deque(maxlen=size)
        self._weights: deque[float] = deque(maxlen=size)
        self._totals = np.zeros(0)

    def add(self, sprites: Sequence[Sprite], judge: Judge | None, rng: Generator) -> None:
        """The oldest make room."""
        errors = np.full(len(sprites), MIN_WEIGHT)
        if judge is not None:
            confidences = judge([_on_paper(sprite, rng) for sprite in sprites]).clip(0, SUREST)
            errors = np.array([_error(*pair) for pair in zip(sprites, confidences, strict=True)])
        self._sprites.extend(sprites)
        self._weights.extend(MIN_WEIGHT + errors)
        self._totals = np.cumsum(self._weights)

    def any(self, rng: Generator) -> Sprite:
        return self._sprites[int(np.searchsorted(self._totals, rng.uniform(0, self._totals[-1])))]


def _error(sprite: Sprite, confidence: float) -> float:
    """A miss counts half, and not at all on a crushed cap: dwelling on those teaches that any lump is one."""
    if not sprite.is_cap:
        return confidence
    return 0.0 if sprite.rim is None else (SUREST - confidence) / 2


def _on_paper(sprite: Sprite, rng: Generator) -> np.ndarray:
    through = (1 - sprite.shadow[..., None] / np.float32(255)) * (1 - sprite.pixels[..., 3:] / np.float32(255))
    image = cv2.convertScaleAbs(255 * paint.near(rng, (0.75, 0.75, 0.75)) * through + sprite.pixels[..., :3])
    return cv2.resize(image, (AUDITION_PX, AUDITION_PX), interpolation=cv2.INTER_AREA)
