"""Keypoint error on ray-cast caps, scores on real photos, and what a few examples gain."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from app.bench.detector.renders import portrait
from vision.dataset import Picture
from vision.detector import DEFAULT_CONFIDENCE, Detector
from vision.label_sets.reading import read_pictures
from vision.learning import examples_in
from vision.parts.examples import Parts
from vision.training.score import score, score_weights

_SHOWN, _DRAWS = 8, 5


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
    for source, own in _by_source(pictures).items():
        yield source, asdict(score_weights(None, own))
    yield "all", asdict(score_weights(None, pictures))
    yield "all, 32-bit", asdict(score_weights(None, pictures, exact=True))


def measure_learning(folder: Path, seed: int) -> Iterator[tuple[str, dict[str, float]]]:
    """For each source: learn from eight of its photos, or from half if it has fewer than ten, and score on the rest.

    The figures are over five draws of those photos.
    """
    detector, rng = Detector(), np.random.default_rng(seed)
    for source, pictures in _by_source(read_pictures(folder)).items():
        if not all(picture.labels for picture in pictures):
            continue
        count, rest, before, after, seconds = _SHOWN if len(pictures) >= 10 else len(pictures) // 2, [], [], [], []
        for _ in range(_DRAWS):
            shuffled = [pictures[index] for index in rng.permutation(len(pictures))]
            shown, others = shuffled[:count], shuffled[count:]
            detector.know(None)
            before += [detector.detect(picture.image) for picture in others]
            started = time.perf_counter()
            examples = [examples_in(it.image, it.labels, detector.propose(it.image), detector) for it in shown]
            detector.know(Parts(tuple(example for each in examples for example in each)))
            seconds.append(time.perf_counter() - started)
            after += [detector.detect(picture.image) for picture in others]
            rest += [picture.labels for picture in others]
        figures = {"shown": count, "scored": len(rest), "learning_s": max(seconds)}
        for name, found in (("before", before), ("after", after)):
            scored = score(found, rest, DEFAULT_CONFIDENCE)
            figures |= {f"recall_{name}": scored.recall, f"false_caps_{name}": scored.false_caps}
        yield source, figures


def _by_source(pictures: list[Picture]) -> dict[str, list[Picture]]:
    """Those sources that have several."""
    sources = defaultdict(list)
    for picture in pictures:
        sources[picture.source.stem.split("_")[0] if picture.source else ""].append(picture)
    return {name: own for name, own in sorted(sources.items()) if len(own) > 1}
