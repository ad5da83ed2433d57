import numpy as np

from app.bench.detector.renders import tabletop
from vision.cap import overlap
from vision.dataset import Label, Picture
from vision.network import SHIPPED
from vision.synthetic.scenes import _cut
from vision.training.fitting.mining import mistakes


def test_training_pieces_are_cut_around_what_the_model_gets_wrong():
    rng = np.random.default_rng(0)
    image, truth = tabletop(rng, count=2)
    right, unlabelled = (np.r_[points.min(axis=0), points.max(axis=0)] for points in truth)
    bare = np.array([10.0, 10, 50, 50])
    *false, missed = mistakes([Picture(image, [Label(right), Label(bare)])], SHIPPED)
    assert [overlap(picture.focus, unlabelled) > 0.7 for picture in false] == [True, True]
    assert missed.focus is bare
    pieces = [_cut(missed, 96, 40, rng)[1] for _ in range(20)]
    assert sum(any(0 < label.box.mean() < 96 for label in labels) for labels in pieces) >= 15
