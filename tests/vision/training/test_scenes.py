import cv2
import numpy as np
import pytest

from vision.cap import side_midpoints
from vision.dataset import Label, Picture
from vision.synthetic.scenes import Scenes, Source, _cut
from vision.synthetic.solid import Material, Solid, circle, turn
from vision.synthetic.sprite import draw


@pytest.mark.parametrize("seed", range(5))
def test_a_drawn_discs_rim_is_where_its_pixels_end(seed):
    disc = turn([(0, 0, 0, 0), (1, 0, 0, 0)], [Material(np.ones(3))], fillet=0)
    sprite = draw(Solid(**vars(disc) | {"rim": circle(1, 0)}), np.random.default_rng(seed))
    pixels, rim = cv2.moments(sprite.pixels[..., 3] / 255), cv2.moments(sprite.rim.astype(np.float32))
    assert pixels["m00"] == pytest.approx(rim["m00"], rel=0.01)
    for moment in ("m10", "m01"):
        assert pixels[moment] / pixels["m00"] == pytest.approx(rim[moment] / rim["m00"], abs=0.1)


@pytest.mark.parametrize("seed", range(12))
def test_labels_follow_a_photo_through_scaling_turns_and_mirrors(seed):
    image = np.zeros((300, 400, 3), np.uint8)
    image[100:180, 150:270] = 255
    box = np.array([149.5, 99.5, 269.5, 179.5])
    rng = np.random.default_rng(seed)
    piece, (label,) = _cut(Picture(image, [Label(box, True, side_midpoints(box))]), 1000, rng.uniform(25, 130), rng)
    rows, columns = np.nonzero(piece[..., 0] > 127)
    left, top, right, bottom = columns.min() - 0.5, rows.min() - 0.5, columns.max() + 0.5, rows.max() + 0.5
    assert label.box == pytest.approx([left, top, right, bottom], abs=0.6)
    assert label.keypoints == pytest.approx(side_midpoints(label.box))


def test_a_seed_repeats_and_labels_stay_in_the_picture():
    blank = Source([Picture(np.zeros((80, 80, 3), np.uint8), [])], 0.2)
    runs = [Scenes(np.random.default_rng(0), [blank], stock=30) for _ in range(2)]
    first, second = ([scenes.picture(128, 40) for _ in range(40)] for scenes in runs)
    assert all(np.array_equal(a.image, b.image) for a, b in zip(first, second, strict=True))
    labels = [label for picture in first for label in picture.labels]
    assert {label.upright for label in labels} == {True, False}
    assert all(label.box.min() >= -0.5 and label.box.max() <= 127.5 and label.area > 0 for label in labels)
