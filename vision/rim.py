"""Moves a cap's keypoints from the network's guess onto the edge of its top rim, to a fraction of a pixel.

The image is unrolled into a strip along the guessed rim. A side wall, a shadow, an inner lip and print all put
edges into that strip, often stronger ones than the rim's, so a very small network says where on each ray the
rim crosses and how sure that is. A robust ellipse through those crossings gives the keypoints, and its
covariance their noise.
"""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from vision.cap import Cap, half_extents, side_midpoints
from vision.network import compile_model, infer, read_model
from weights import FOLDER

SHIPPED = FOLDER / "cap-pose.rim.onnx"
RAYS, SAMPLES = 64, 32
CROSSINGS = RAYS // 2
INNERMOST, STEP = 0.72, 0.018
"""Where the samples lie along a ray, in guessed radii."""
LABEL_SPREAD = 0.6
"""In samples: the width of the peak that the network is taught to give when it is certain."""
SMALLEST_RADIUS_PX = 6.0
MAX_FITS, SETTLED = 3, 0.06
"""A fit that is unsure, or moves a keypoint by more than this share of the radius, is done again from there."""
CORRELATION, DOUBT = 1.6, 60.0
"""Neighbouring crossings err together, the more so the vaguer they are: a fit's deviation d is worth d(1.6 + 60d)."""
MIN_NOISE_PX = 0.05
MAX_NOISE = 0.07
"""Of the radius. A fit that is less sure than this is no better than the guess."""
VAGUEST_CROSSING = 0.035
"""Where it sees no edge the network repeats the guess on every ray, and an ellipse fits that all too well."""


class RimFitter:
    def __init__(self, weights: Path = SHIPPED) -> None:
        self._request = compile_model(read_model(weights), threads=1, exact=False)

    def refine(self, image: np.ndarray, cap: Cap) -> Cap:
        """The cap with fitted keypoints, or unchanged if its rim cannot be fitted well."""
        guess, least_noise_px = cap, 0.0
        for _ in range(MAX_FITS):
            fitted = self._fit(image, guess)
            if fitted is None:
                return cap
            if not fitted.refined:  # two edges compete, and a later fit may grow sure of the wrong one
                least_noise_px = cap.noise_px / 2
            elif np.abs(fitted.keypoints - guess.keypoints).max() < SETTLED * cap.radius_px:
                break
            guess = fitted
        return replace(fitted, noise_px=max(fitted.noise_px, least_noise_px)) if fitted and fitted.refined else cap

    def _fit(self, image: np.ndarray, cap: Cap) -> Cap | None:
        """A fit that is too unsure to pass on is not `refined`, but is still a better guess than `cap`."""
        centre, radii = cap.centre, half_extents(cap.keypoints)
        if not cap.upright or radii.min() < SMALLEST_RADIUS_PX:
            return None
        reach, deviation = _crossings(infer(self._request, unroll(image, centre, radii)))
        points = reach[:, None] * directions(CROSSINGS)
        pixels = centre + points * radii
        deviation[((pixels < 1) | (pixels > np.array(image.shape[1::-1]) - 2)).any(axis=1)] = 1.0
        fit = fit_ellipse(points, deviation)
        if fit is None or np.abs(np.r_[fit[0], fit[1] - 1]).max() > 1 - INNERMOST:
            return None
        middle, extents, noise = fit
        noise *= CORRELATION + DOUBT * noise
        sure = bool(noise <= MAX_NOISE and np.median(deviation) <= VAGUEST_CROSSING)
        box = np.concatenate([centre + (middle - extents) * radii, centre + (middle + extents) * radii])
        noise_px = float(np.hypot(noise * radii.mean(), MIN_NOISE_PX))
        return replace(cap, keypoints=side_midpoints(box), noise_px=noise_px, refined=sure)


def directions(count: int) -> np.ndarray:
    angle = np.arange(count) * (2 * np.pi / count)
    return np.stack([np.cos(angle), np.sin(angle)], axis=1)


def unroll(image: np.ndarray, centre: np.ndarray, radii: np.ndarray) -> np.ndarray:
    """The (3, RAYS, SAMPLES) strip along an ellipse, with its brightness and contrast taken out."""
    rays = (directions(RAYS) * radii).astype(np.float32)
    reach = INNERMOST + STEP * np.arange(SAMPLES, dtype=np.float32)
    u, v = (np.outer(rays[:, axis], reach) + float(centre[axis]) for axis in (0, 1))
    strip = cv2.remap(image, u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    mean, deviation = cv2.meanStdDev(strip)
    planes = strip.transpose(2, 0, 1).astype(np.float32, order="C")
    return (planes - mean.astype(np.float32)[:, None]) / float(deviation.mean() + 4)


def fit_ellipse(points: np.ndarray, deviation: np.ndarray) -> tuple[np.ndarray, np.ndarray, float] | None:
    """Centre, half width and height, and the worst deviation of a side of the box, for points near the unit circle.

    Fits ax² + bxy + cy² + dx + ey = 1, reweighting so that points far off for their `deviation` count for little.
    """
    x, y = points.T
    terms = np.stack([x * x, x * y, y * y, x, y], axis=1)
    weight = prior = (2 * deviation) ** -2.0  # the equation's residual is twice the radial distance
    for _ in range(4):
        weighted = terms.T * weight
        covariance = np.linalg.inv(weighted @ terms)
        conic = covariance @ weighted.sum(axis=1)
        surprise = (terms @ conic - 1) ** 2 * prior
        weight = prior / (1 + surprise / 4)
    a, b, c, d, e = conic
    determinant = a * c - b * b / 4
    if a <= 0 or determinant <= 0:
        return None
    centre = np.array([b * e / 2 - c * d, b * d / 2 - a * e]) / (2 * determinant)
    extents = np.sqrt((1 - (d * centre[0] + e * centre[1]) / 2) * np.array([c, a]) / determinant)
    sides = np.array([[1, 0, 0, -1, 0], [0, 0, 1, 0, -1], [1, 0, 0, 1, 0], [0, 0, 1, 0, 1]])
    variance = ((sides @ covariance) * sides).sum(axis=1).max() / 4
    return centre, extents, float(np.sqrt(variance * max(1, np.minimum(surprise, 9).mean())))


def _crossings(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Along each ray, in guessed radii: the likeliest place of the rim, and its deviation."""
    chance = np.exp(logits - logits.max(axis=1, keepdims=True))
    samples = np.arange(SAMPLES)
    peak = chance * (np.abs(samples - logits.argmax(axis=1)[:, None]) <= 3)
    place = peak @ samples / peak.sum(axis=1)
    variance = (chance * (samples - place[:, None]) ** 2).sum(axis=1) / chance.sum(axis=1)
    return INNERMOST + STEP * place, STEP * np.sqrt(np.maximum(variance - LABEL_SPREAD**2, 0.04))
