"""How well a detector does on labelled pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vision.cap import Cap, overlap
from vision.dataset import Label, Picture
from vision.detector import DEFAULT_CONFIDENCE, Detector

MATCHING_OVERLAP = 0.5


@dataclass(frozen=True)
class Score:
    pictures: int
    caps: int
    ap50: float
    recall: float
    first_right: float
    """Of the pictures with a cap, the share in which the most confident detection is one."""
    false_caps: int
    empty_pictures: int
    false_picks: int
    """The pictures with no cap in which something was found."""


def score_weights(weights: Path | None, pictures: Sequence[Picture], exact: bool = False) -> Score:
    detector = Detector(weights, confidence=0.01, exact=exact)
    return score([detector.detect(p.image) for p in pictures], [p.labels for p in pictures], DEFAULT_CONFIDENCE)


def score(found: Sequence[Sequence[Cap]], truth: Sequence[Sequence[Label]], threshold: float) -> Score:
    """`found` holds each picture's detections down to a low confidence. Only AP50 counts those under `threshold`."""
    marks = [_marked(caps, labels) for caps, labels in zip(found, truth, strict=True)]
    hits = np.array([hit for _, hit in sorted((m for each in marks for m in each), key=lambda m: -m[0])], float)
    precision = np.maximum.accumulate((hits.cumsum() / np.arange(1, len(hits) + 1))[::-1])[::-1]
    kept = [[hit for confidence, hit in each if confidence >= threshold] for each in marks]
    with_caps = [each for each, labels in zip(kept, truth, strict=True) if labels]
    empty = [each for each, labels in zip(kept, truth, strict=True) if not labels]
    caps = sum(map(len, truth))
    return Score(
        pictures=len(truth),
        caps=caps,
        ap50=float(precision @ hits / max(caps, 1)),
        recall=sum(map(sum, kept)) / max(caps, 1),
        first_right=sum(each[:1] == [True] for each in with_caps) / max(len(with_caps), 1),
        false_caps=sum(each.count(False) for each in kept),
        empty_pictures=len(empty),
        false_picks=sum(map(bool, empty)),
    )


def _marked(caps: Sequence[Cap], labels: Sequence[Label]) -> list[tuple[float, bool]]:
    """Each detection's confidence and whether it is right, the most confident first. A label is matched once."""
    free, marks = [label.box for label in labels], []
    for cap in sorted(caps, key=lambda cap: -cap.confidence):
        overlaps = [overlap(cap.box, box) for box in free]
        hit = max(overlaps, default=0) >= MATCHING_OVERLAP
        if hit:
            del free[int(np.argmax(overlaps))]
        marks.append((cap.confidence, hit))
    return marks
