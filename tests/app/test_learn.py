import json

import cv2
import numpy as np
import pytest

from app.bench.detector.renders import cast_cap, expose, lay, table

KINDS = {"cola": (40, 40, 220), "water": (220, 90, 30), None: (40, 190, 60)}


def photograph(rng):
    """One cap of each kind, and each one's YOLO box."""
    image, boxes = table(rng, 640, 480), {}
    for (name, colour), u in zip(KINDS.items(), rng.permutation([130.0, 320.0, 510.0]), strict=True):
        product = np.random.default_rng(colour)  # each kind has one print, as a product does
        points = lay(image, cast_cap(product, 60, np.array(colour)), np.array([u, rng.uniform(100, 380)]))
        boxes[name] = np.r_[points.mean(axis=0) / (640, 480), 1.08 * np.ptp(points, axis=0) / (640, 480)]
    return expose(rng, image), boxes


@pytest.fixture
def site(tmp_path):
    rng, folder = np.random.default_rng(0), tmp_path / "línea 2"
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True)
    (folder / "data.yaml").write_text("names: [cola, water]\n")
    for number in range(4):
        image, boxes = photograph(rng)
        cv2.imwrite(folder / "images" / f"{number}.png", image)
        lines = [" ".join(map(str, [index, *boxes[name]])) for index, name in enumerate(["cola", "water"])]
        (folder / "labels" / f"{number}.txt").write_text("\n".join(lines))
    return folder


def test_learned_parts_are_found_by_class_and_a_cap_without_a_box_is_left(capgrasp, site, tmp_path):
    learned = capgrasp("learn", site, "--output", tmp_path / "new/parts.json", "--json")
    assert learned.returncode == 0, learned.stderr
    assert json.loads(learned.stdout)["classes"] == {"cola": 4, "water": 4}

    image, boxes = photograph(np.random.default_rng(1))
    cv2.imwrite(tmp_path / "later.png", image)
    found = json.loads(
        capgrasp("detect", tmp_path / "later.png", "--parts", tmp_path / "new/parts.json", "--json").stdout
    )
    assert sorted((cap["class"], cap["colour"]) for cap in found["caps"]) == [("cola", "red"), ("water", "blue")]
    for cap in found["caps"]:
        assert np.mean(cap["keypoints"], axis=0) == pytest.approx(boxes[cap["class"]][:2] * (640, 480), abs=2)
        assert cap["diameter_mm"] is None  # a photo has no scale


def test_it_overwrites_nothing_but_a_parts_file_and_needs_a_box(capgrasp, site):
    refused = capgrasp("learn", site, "--output", site / "data.yaml")
    assert (refused.returncode, (site / "data.yaml").read_text()) == (2, "names: [cola, water]\n")
    assert "no parts file" in refused.stderr
    for labels in (site / "labels").iterdir():
        labels.write_text("")
    refused = capgrasp("learn", site, "--output", site / "parts.json")
    assert refused.returncode == 2
    assert not (site / "parts.json").exists()
