"""Keypoint error on ray-cast caps, scores on real photos, and what fine-tuning gains."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from app.bench.detector.renders import portrait
from vision.detector import Detector
from vision.label_sets.reading import read_pictures
from vision.training.score import score_weights


def measure_rim(count: int, seed: int) -> dict[str, float]:
    """Errors count every cap that was found, whether or not its rim could be fitted."""
    detector, rng = Detector(), np.random.default_rng(seed)
    errors, surprises, refined = [], [], []
    for _ in range(count):
        image, truth = portrait(rng)
        for cap in detector.detect(image):
            error = float(np.hypot(*(cap.centre - truth.mean(axis=0))))
            if error < cap.radius_px:
                errors.append(error)
                surprises.append(np.sqrt(np.mean((cap.keypoints - truth) ** 2)) / cap.noise_px)
                refined.append(cap.refined)
                break
    return {
        "caps": count,
        "found": len(errors) / count,
        "refined": float(np.mean(refined)),
        "centre_median_px": float(np.median(errors)),
        "centre_p95_px": float(np.percentile(errors, 95)),
        "error_over_noise_median": float(np.median(surprises)),
        "beyond_3_noise": float(np.mean(np.array(surprises) > 3)),
    }


def measure_photos(folder: Path) -> Iterator[tuple[str, dict[str, float]]]:
    """By source, which is a file's name up to its first underscore, then all, then all in 32-bit arithmetic."""
    pictures = read_pictures(folder)
    sources = [picture.source.stem.split("_")[0] for picture in pictures if picture.source]
    for source in sorted({name for name in sources if sources.count(name) > 1}):
        own = [picture for picture, name in zip(pictures, sources, strict=True) if name == source]
        yield source, asdict(score_weights(None, own))
    yield "all", asdict(score_weights(None, pictures))
    yield "all, 32-bit", asdict(score_weights(None, pictures, exact=True))
