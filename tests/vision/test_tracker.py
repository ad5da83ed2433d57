from dataclasses import replace

import numpy as np
import pytest

from app.bench.detector.lock import follow_approach
from app.bench.detector.renders import cast_cap, expose, lay, table
from vision.frame import Frame
from vision.tracker import Tracker

RED = np.array([40, 40, 220])


class Scene:
    """Identical caps 50 px wide, wherever they are asked for. The tracker starts locked onto one at (200, 240)."""

    def __init__(self, detector):
        rng = np.random.default_rng(0)
        self.surface, self.cap = expose(rng, table(rng, 640, 480)), cast_cap(rng, 50, RED)
        self.tracker, self.number = Tracker(detector), 0
        (first,) = detector.detect(self.image([(200, 240)]))
        self.tracker.lock(first, 0.0)
        self.shape = first.keypoints - first.centre

    def image(self, places):
        image = self.surface.copy()
        for place in places:
            lay(image, self.cap, np.array(place, float))
        return image

    def step(self, *places, expected=None):
        self.number += 1
        frame = Frame(self.image(places), self.number / 30, self.number)
        cap = self.tracker.follow(frame, None if expected is None else self.shape + expected)
        return cap and pytest.approx(tuple(cap.centre), abs=0.6)


@pytest.fixture
def scene(detector):
    return Scene(detector)


@pytest.mark.parametrize(("noise_px", "share"), [(1.5, 1.0), (0.2, 0.8)], ids=["vague", "sharp"])
def test_only_a_sharp_rim_may_be_of_another_size_than_expected(scene, detector, monkeypatch, noise_px, share):
    def the_liner(image, cap):
        return replace(cap, keypoints=0.8 * scene.shape + (200, 240), noise_px=noise_px, refined=True)

    monkeypatch.setattr(detector, "refine", the_liner)
    cap = scene.tracker.follow(Frame(scene.image([(200, 240)]), 0.03, 1), scene.shape + (202, 241))
    assert cap.keypoints == pytest.approx(share * scene.shape + (200, 240))


def test_a_fast_cap_is_followed_with_no_guide(scene):
    for u in np.cumsum([10, 20, 25, 25, 25, 10, -10, -25]) + 200:
        assert scene.step((u, 240), (u, 295)) == (u, 240)


def test_a_guide_finds_the_cap_even_when_a_twin_has_taken_its_old_place(scene):
    assert scene.step((200, 240), (255, 240), expected=(252, 243)) == (255, 240)


def test_a_cap_that_the_network_gives_up_on_is_held_by_its_rim_but_only_where_it_is_expected(scene, monkeypatch):
    monkeypatch.setattr("vision.detector.Detector.look", lambda *arguments: [])
    assert scene.step((201, 241), expected=(200, 240)) == (201, 241)
    assert scene.step((210, 240), expected=(200, 240)) is None
    assert scene.step(expected=(200, 240)) is None


@pytest.mark.parametrize("expected", [None, (200, 240)])
def test_a_touching_twin_is_not_taken_for_a_missing_cap(scene, expected):
    assert scene.step((200, 240), (251, 240), expected=expected) == (200, 240)
    for _ in range(40):
        assert scene.step((251, 240), expected=expected) is None
    assert scene.step((200, 240), (251, 240), expected=expected) == (200, 240)


def test_a_twin_that_crosses_the_hidden_caps_place_is_not_taken(scene):
    assert scene.step((200, 240), (80, 248)) == (200, 240)
    for u in range(90, 330, 10):
        assert scene.step((u, 248)) is None
    assert scene.step((200, 240), (330, 248)) == (200, 240)


def test_a_cap_that_moved_while_hidden_is_found_again(scene):
    scene.step((200, 240))
    for _ in range(15):
        assert scene.step() is None
    assert scene.step((270, 260)) == (270, 260)


@pytest.mark.parametrize("expected", [(-500, 240), (np.nan, 0), (1e12, 0)])
def test_a_guide_that_points_nowhere_sees_nothing(scene, expected):
    assert scene.step((200, 240), expected=expected) is None


@pytest.mark.parametrize("guided", [True, False])
def test_the_lock_holds_through_approaches_with_occlusion_and_twins(detector, guided):
    ends = [follow_approach(detector, np.random.default_rng(seed), guided) for seed in range(8)]
    assert "swapped" not in ends
    assert ends.count("held") >= 7
