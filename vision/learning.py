"""From labelled pictures to examples."""

from collections.abc import Callable, Sequence

import numpy as np

from vision.cap import Cap, overlap
from vision.cut_out import cut_out
from vision.dataset import Label
from vision.detector import Detector
from vision.parts.examples import Example

_SAME_THING, _PARTLY_ON = 0.5, 0.2
"""Overlaps with a label: from the first a proposal is that part, and under the second it is something else."""
_MOST_OTHERS = 40
"""In one picture, the most tempting first."""


def examples_in(
    image: np.ndarray,
    labels: Sequence[Label],
    proposals: Sequence[Cap],
    detector: Detector,
    measure: Callable[[Cap], float | None] = lambda _: None,
) -> list[Example]:
    """Each label is an example of its class, and each of the detector's `proposals` that has none is no part.

    `measure` gives a part's diameter in m, where the picture's scale is known.
    """
    examples = []
    for label in labels:
        nearest = max(proposals, key=lambda proposal: overlap(proposal.box, label.box), default=None)
        if nearest and overlap(nearest.box, label.box) >= _SAME_THING:  # cut out as it will be when it is found
            examples.append(Example(cut_out(image, nearest.box), label.name, nearest.cap_score, measure(nearest)))
        else:
            examples.append(Example(cut_out(image, label.box), label.name, detector.cap_score_of(image, label.box)))
    others = [it for it in proposals if all(overlap(it.box, label.box) < _PARTLY_ON for label in labels)]
    return examples + [Example(cut_out(image, it.box), None, it.cap_score) for it in others[:_MOST_OTHERS]]
