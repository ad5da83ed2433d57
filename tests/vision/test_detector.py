import cv2
import numpy as np
import pytest

from app.bench.detector.renders import cast_cap, expose, lay, table, tabletop
from vision.detector import Detector
from vision.synthetic import caps, clutter, round_parts
from vision.synthetic.sprite import draw


def on_paper(solid, rng):
    sprite = draw(solid, rng)
    through = (1 - sprite.shadow[..., None] / 255) * (1 - sprite.pixels[..., 3:] / 255)
    return ((150, 170, 180) * through + sprite.pixels[..., :3]).clip(0, 255).astype(np.uint8), sprite


def test_every_cap_is_found_once_with_the_most_confident_first(detector):
    image, truth = tabletop(np.random.default_rng(0), count=6)
    found = detector.detect(image)
    assert len(found) == 6
    assert [cap.confidence for cap in found] == sorted((cap.confidence for cap in found), reverse=True)
    for keypoints in truth:
        assert min(np.abs(cap.keypoints - keypoints).max() for cap in found) < 1.5


def test_a_result_does_not_depend_on_what_was_seen_before(detector):
    rng = np.random.default_rng(1)
    image, _ = tabletop(rng)
    first = detector.detect(image)
    detector.detect(table(rng, 333, 517))
    assert [cap.keypoints.tolist() for cap in detector.detect(image)] == [cap.keypoints.tolist() for cap in first]


@pytest.mark.parametrize("width", [20, 45, 200, 380])
def test_caps_of_any_size_are_found(detector, width):
    rng = np.random.default_rng(2)
    image = table(rng, 640, 480)
    drawn = min(width, 130)
    truth = lay(image, cast_cap(rng, drawn, np.array([40, 40, 220])), np.array([300.0, 250]), width / drawn)
    (cap,) = detector.detect(expose(rng, image))
    assert cap.keypoints == pytest.approx(truth, abs=0.5 + width / 50)


def test_keypoints_keep_their_place_in_a_large_photo(detector):
    image, truth = tabletop(np.random.default_rng(3), count=1)
    (cap,) = detector.detect(cv2.resize(image, None, fx=6, fy=6))
    assert (cap.centre + 0.5) / 6 - 0.5 == pytest.approx(truth[0].mean(axis=0), abs=0.6)


@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (3000, 2), (97, 95), (480, 640)])
def test_a_blank_image_of_any_shape_has_no_cap(detector, shape):
    assert detector.detect(np.full((*shape, 3), 128, np.uint8)) == []


def test_caps_on_edge_or_bent_are_found_but_not_upright(detector):
    rng = np.random.default_rng(4)
    said = {True: [], False: []}
    for _ in range(500):
        image, sprite = on_paper(caps.any_cap(rng), rng)
        said[sprite.rim is not None].append([cap.upright for cap in detector.detect(image)])
    assert np.mean([it == [True] for it in said[True]]) > 0.85
    assert np.mean([it == [False] for it in said[False]]) > 0.7  # the rest are missed: see the model card
    assert np.mean([True in it for it in said[False]]) < 0.04


LID = pytest.param(round_parts.lid, marks=pytest.mark.xfail(reason="a quarter of drawn lids pass for upturned caps"))


@pytest.mark.parametrize("kind", [clutter.coin, clutter.washer, clutter.nut, LID])
def test_look_alikes_are_left_alone(detector, kind):
    rng = np.random.default_rng(5)
    assert sum(bool(detector.detect(on_paper(kind(rng), rng)[0])) for _ in range(20)) <= 1


@pytest.mark.parametrize("confidence", [-0.1, 50, float("nan")])
def test_a_confidence_out_of_range_is_refused(confidence):
    with pytest.raises(ValueError, match="from 0 to 1"):
        Detector(confidence=confidence)


@pytest.mark.parametrize(("colour", "width", "light"), [((90, 125, 200), 22, 0.5), ((25, 45, 60), 40, 0.25)])
def test_a_thorough_search_finds_small_and_dark_caps_and_nothing_on_a_bare_table(detector, colour, width, light):
    rng = np.random.default_rng(0)
    image = expose(rng, table(rng, 640, 480))
    assert detector.detect((light * image).astype(np.uint8), thorough=True) == []
    lay(image, cast_cap(rng, width, np.array(colour)), np.array([300.0, 200]))
    (cap,) = detector.detect((light * image).astype(np.uint8), thorough=True)
    assert cap.centre == pytest.approx([300, 200], abs=1.5)
