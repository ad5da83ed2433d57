from types import SimpleNamespace

import numpy as np
import pytest

from vision.cap import Cap, side_midpoints
from vision.dataset import Label
from vision.frame import Frame
from vision.training.data.labelling import label_clip
from vision.training.score import score


def cap(u, confidence):
    box = np.array([u, 0.0, u + 40, 40])
    return Cap(confidence, True, box, side_midpoints(box), 1.0)


def labelled(*sightings):
    """Each frame's left edges after labelling. The 'image' of a frame is the list of what is to be detected in it."""
    frames = [Frame(caps, number / 30, number) for number, caps in enumerate(sightings)]
    labels = label_clip(frames, SimpleNamespace(detect=lambda caps: caps), 0.5)
    return {number: [found.box[0] for found in caps] for number, caps in labels.items()}


def test_a_confident_sighting_vouches_for_those_before_and_after_it():
    moving = [[cap(15 * number, confidence), cap(300, 0.1)] for number, confidence in enumerate([0.1, 0.2, 0.9, 0.1])]
    assert labelled(*moving) == {0: [0], 1: [15], 2: [30], 3: [45]}


def test_a_frame_that_misses_a_followed_cap_is_left_out():
    both = [cap(0, 0.9), cap(100, 0.9)]
    assert labelled(both, both[:1], both) == {0: [0, 100], 2: [0, 100]}


def test_a_frame_with_a_doubtful_object_is_left_out():
    assert labelled([cap(0, 0.9)], [cap(0, 0.9), cap(200, 0.4)]) == {0: [0]}


def test_one_fluke_does_not_make_a_cap():
    assert labelled([cap(0, 0.6)], *[[cap(0, 0.1)]] * 30) == {}


def test_scores_are_those_worked_out_by_hand():
    found = [[cap(0, 0.9), cap(2, 0.8), cap(100, 0.3)], [cap(0, 0.6)], [cap(500, 0.7)]]
    truth = [[Label(cap(u, 1).box) for u in places] for places in ([0, 100], [], [0])]
    result = score(found, truth, 0.5)
    assert result.ap50 == pytest.approx((1 + 2 / 5) / 3)  # right at ranks 1 and 5, of three caps
    assert (result.recall, result.first_right, result.false_caps, result.false_picks) == (1 / 3, 0.5, 3, 1)
