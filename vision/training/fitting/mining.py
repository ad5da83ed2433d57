"""Finds what a model gets wrong in labelled pictures, so that further training can dwell on it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from vision.cap import overlap, whole_in
from vision.dataset import Picture
from vision.detector import Detector
from vision.training.score import MATCHING_OVERLAP

TEMPTING, SURE = 0.2, 0.6
"""Anything else must stay under the first confidence, and a cap must reach the second."""


def mistakes(pictures: Sequence[Picture], weights: Path) -> list[Picture]:
    """A picture for each mistake, with its `focus` there."""
    detector, hard = Detector(weights, TEMPTING), []
    for picture in pictures:
        found, boxes = detector.detect(picture.image), [label.box for label in picture.labels]
        false = [cap.box for cap in found if all(overlap(cap.box, box) < MATCHING_OVERLAP for box in boxes)]
        sure = [cap.box for cap in found if cap.confidence >= SURE]
        missed = [box for box in boxes if all(overlap(box, other) < MATCHING_OVERLAP for other in sure)]
        for box in [*false, *false, *missed]:  # a false pick costs more
            # At the frame's edge, whether a sliver of a cap has a label is a matter of a few pixels.
            if whole_in(picture.image, box):
                hard.append(replace(picture, focus=box))
    return hard
