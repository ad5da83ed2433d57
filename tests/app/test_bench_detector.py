import json

import numpy as np
import typer
from typer.testing import CliRunner

from app.bench.detector.renders import cast_cap, tabletop
from app.cli.bench.detector import detector
from vision.dataset import Label, Picture
from vision.label_sets.writing import write_picture


def run(*arguments):
    app = typer.Typer()
    app.command()(detector)
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


def test_a_ray_cast_caps_truth_touches_its_outline_on_the_far_side():
    for seed in range(10):
        cap = cast_cap(np.random.default_rng(seed), 60)
        rows, columns = np.nonzero(cap.through < 0.2)
        outline = np.array([columns.min(), rows.min(), columns.max(), rows.max()]) + np.array([-0.5, -0.5, 0.5, 0.5])
        gaps = np.abs(outline - np.r_[cap.keypoints.min(axis=0), cap.keypoints.max(axis=0)])
        assert np.minimum(gaps[:2], gaps[2:]).max() < 1.2  # the side wall shows on the other side only


def test_photos_are_scored_against_their_labels(tmp_path):
    image, truth = tabletop(np.random.default_rng(0), count=3)
    boxes = [np.r_[points.min(axis=0), points.max(axis=0)] for points in truth[:2]]
    write_picture(tmp_path, "a", Picture(image, [Label(box) for box in boxes]))
    for line in map(json.loads, run("photos", "--photos", tmp_path, "--json").stdout.splitlines()):
        assert (line["caps"], line["recall"], line["false_caps"]) == (2, 1, 1)
    assert run("photos").exit_code == 2
