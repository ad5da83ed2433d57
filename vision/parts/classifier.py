"""Tells the user's parts from all else: a Gaussian-process classifier on the appearance network's embedding.

Its prior mean is what the detector believed before. Where the parts are caps, that is its own opinion, which the
examples then correct near themselves, so a cap that is unlike any example still counts. Where they are not, or where
caps were shown as things to leave, it is a firm no, and only what resembles an example counts.
"""

from collections.abc import Sequence

import numpy as np

from vision.cap import probability

_LENGTH = 0.4
"""The kernel falls to 1/e where the cosine of two embeddings has fallen by this much."""
_LOCAL, _OVERALL = 6.0, 1.0
"""In log-odds: the prior deviations of a correction near an example, and of one for the whole site."""
_FIRM_NO = -3.0
_MOSTLY = 0.8
_NEWTON_STEPS = 12
_CLEARLY_NEARER = 0.03
"""In cosine: by how much a part must be nearer to one class than to the next, to be named."""


class PartClassifier:
    def __init__(self, embeddings: np.ndarray, cap_log_odds: np.ndarray, names: Sequence[str | None]) -> None:
        """Each example has a row of `embeddings`, the detector's opinion, and its class or None."""
        is_part, looks_like_a_cap = np.array([name is not None for name in names]), cap_log_odds > 0
        self.is_for_caps = bool(
            looks_like_a_cap[is_part].mean() > 1 - _MOSTLY and is_part[looks_like_a_cap].mean() > _MOSTLY
        )
        self._embeddings = embeddings
        self._classes = {name: np.array([it == name for it in names]) for name in names if name is not None}
        kernel, prior = self._kernel(embeddings), self._prior(cap_log_odds)
        # Newton's method finds the posterior's mode (Rasmussen and Williams, 2006, section 3.4).
        self._weights = np.zeros(len(names))
        for _ in range(_NEWTON_STEPS):
            correction = kernel @ self._weights
            chance = probability(prior + correction)
            curvature = np.maximum(chance * (1 - chance), np.abs(is_part - chance) / 4)  # damped, where it is wrong
            pull = curvature * correction + is_part - chance
            self._weights = np.linalg.solve(np.eye(len(names)) + curvature[:, None] * kernel, pull)

    def log_odds(self, embedding: np.ndarray, cap_log_odds: float) -> float:
        """That this is one of the parts."""
        return float(self._prior(np.array(cap_log_odds)) + self._kernel(embedding) @ self._weights)

    def name(self, embedding: np.ndarray) -> str | None:
        """The class of the nearest example, or None if another class is about as near."""
        cosines = self._embeddings @ embedding
        (nearest, name), *others = sorted(
            ((cosines[rows].max(), name) for name, rows in self._classes.items()), reverse=True
        )
        return name if not others or nearest - others[0][0] > _CLEARLY_NEARER else None

    def _prior(self, cap_log_odds: np.ndarray) -> np.ndarray:
        return cap_log_odds if self.is_for_caps else np.full_like(cap_log_odds, _FIRM_NO)

    def _kernel(self, embeddings: np.ndarray) -> np.ndarray:
        local = _LOCAL**2 * np.exp((embeddings @ self._embeddings.T - 1) / _LENGTH)
        return local + _OVERALL**2 * self.is_for_caps
